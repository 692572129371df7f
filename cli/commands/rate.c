/* nonet rate */
#include "output/rating.h"

enum { MOST_COLUMNS = 128 };

static int max; /* in tenths; 0 for none */

/* A column for each technique follows these. */
static const char *columns[MOST_COLUMNS] = {"status", "er", "ep", "ed", "level", "hardest"};

static void take_max(const char *value)
{
    max = nonet_parse_rating(value);
    if (max < 10 || max > NONET_BEYOND_SCALE)
        die("--max takes a rating from 1.0 to 20.0 with at most one decimal, not '%s'", value);
}

static void begin(void)
{
    const nonet_technique *technique;
    int column = 0;

    while (columns[column])
        column++;
    for (int i = 0; column < MOST_COLUMNS - 1 && (technique = nonet_technique_at(i)); i++)
        columns[column++] = technique->name;
}

static void put_row(worker *w, const void *record)
{
    const nonet_rating *rating = record;

    begin_row(w, current_grid(w));
    field_members(w, rating->exceeded ? "status" : NULL);
    for (int i = 0;
         settings.format->has_columns && !rating->exceeded && i < rating->technique_count; i++)
        field_number(w, nonet_technique_at(i)->name, (uint64_t)rating->counts[i]);
    end_row(w);
}

static void put_for_people(worker *w, const void *record)
{
    enum { LABEL = 12 };
    const nonet_rating *rating = record;
    buffer *out = w->out;

    put_puzzle_heading(w);
    put_label(out, N_("Rating"), LABEL);
    if (rating->exceeded)
        PUT_SAID(out, "above {rating}", "rating", RATING(max));
    else
        PUT_SAID(out, "{rating}, {level} (ED={rating}/{ep}/{ed})", "rating", RATING(rating->er),
                 "level", SAID(rating->level), "ep", RATING(rating->ep), "ed", RATING(rating->ed));
    put_char(out, '\n');
    for (int i = rating->technique_count - 1, listed = 0; !rating->exceeded && i >= 0; i--)
        if (rating->counts[i]) {
            put_label(out, listed++ ? "" : N_("Steps"), LABEL);
            put_format(out, "%2d x %s\n", rating->counts[i], SAID(nonet_technique_at(i)->title));
        }
}

static void put_plain(worker *w, const void *record)
{
    const nonet_rating *rating = record;
    buffer *out = w->out;

    put_puzzle_heading(w);
    if (rating->exceeded) {
        put_char(out, '>');
        put_rating(out, max);
    } else {
        put_text(out, "ED=");
        put_three_ratings(out, rating);
        put_char(out, ' ');
        put_text(out, rating->level);
    }
    put_char(out, '\n');
}

static void put_level_row(worker *w, const void *record)
{
    const nonet_advice *advice = record;

    begin_row(w, current_grid(w));
    field_name(w, "status", advice->status);
    field_text(w, "level", advice->level);
    field_text(w, "hardest", advice->technique);
    end_row(w);
}

static void put_level(worker *w, const void *record)
{
    const nonet_advice *advice = record;

    put_puzzle_heading(w);
    put_text(w->out, advice->level ? advice->level : advice->status);
    put_format(w->out, advice->technique ? " (%s)\n" : "\n", advice->technique);
}

static void put_level_for_people(worker *w, const void *record)
{
    const nonet_advice *advice = record;

    if (!is_translated() || !advice->level || !advice->title) {
        put_level(w, record);
        return;
    }
    put_puzzle_heading(w);
    PUT_SAID(w->out, "{level} ({technique})", "level", SAID(advice->level), "technique",
             advice->title);
    put_char(w->out, '\n');
}

/* The scale is for classic puzzles, so the others are judged by the coach. */
static outcome answer_by_coach(worker *w)
{
    const nonet_advice *advice;
    int status = nonet_puzzle_explain(w->context, current_puzzle(w), &advice);

    if (status < 0)
        return report_unrated(w, status, NULL);
    show(w, &(views){put_level_row, put_level, put_level_for_people}, advice);
    return OUTCOME_FINE;
}

static outcome answer(worker *w)
{
    const nonet_rating *rating;

    if (!current_is_classic(w))
        return answer_by_coach(w);
    int status = nonet_rate(w->context, current_grid(w), current_candidates(w), max, &rating);

    if (status < 0)
        return report_unrated(w, status, NULL);
    show(w, &(views){put_row, put_plain, put_for_people}, rating);
    return OUTCOME_FINE;
}

const command rate_command = {
    .name = "rate",
    .summary = "rate the difficulty of puzzles",
    .description =
        "Rates each puzzle on the scale of Sudoku Explainer 1.2.1, as ED=ER/EP/ED and a level.\n"
        "ER is the hardest step, EP the hardest up to the first placement, and ED the first step.\n"
        "The levels are easy (below 1.5), medium (below 2.5), hard (below 5.0) and diabolical.\n"
        "A terminal, JSON and CSV also count the steps of each technique.\n"
        "A puzzle of another size or with other rules gets only a level and its hardest\n"
        "technique, from the steps of 'nonet explain'; --max does not apply to it.\n",
    .examples = "  nonet rate puzzle.txt\n"
                "  nonet rate --format csv puzzles.txt\n"
                "  nonet rate --max 9.0 --timeout 10 hardest.txt\n",
    .options =
        (const option[]){
            {"max", 0, "R", "stop once a rating is known to exceed R, and print >R",
             .take = take_max},
            {0},
        },
    .columns = columns,
    .takes_any_puzzle = true,
    .first_batch = 1,
    .begin = begin,
    .answer = answer,
};
