#include "coach/coach.h"

#include "classic/rate/scale.h"
#include "coach/diagnosis.h"
#include "coach/human/route.h"
#include "coach/human/words.h"
#include "coach/mistakes.h"
#include "coach/rated/source.h"
#include "coach/records.h"
#include "rules/workload.h"

enum { MOST_HINT_WORDS = 280, WORDS_OF_HEADING = 5 };

struct coach {
    coach_setup setup;
    nonet_advice advice;

    nonet_puzzle puzzle; /* shares its constraints with the caller's */
    uint8_t solution[MOST_CELLS];
    bool marks_are_notes;
    bool is_draft; /* it has several solutions, of which `solution` is one */
    layout layout;
    position start;
    uint32_t notes[MOST_CELLS];
    route route; /* its notebook and `is_stuck` serve both sources */
    rated_source rated;
    arena arena;
    uint16_t cells[MOST_CELLS];
    nonet_candidate mistakes[MOST_CELLS];
    buffer suspects;
};

const size_t nonet_coach_size = sizeof(coach);

void nonet_coach_release(void *memory)
{
    coach *c = memory;

    nonet_layout_release(&c->layout);
    nonet_route_release(&c->route);
    nonet_rated_release(&c->rated);
    nonet_arena_release(&c->arena);
    free(c->suspects.bytes);
}

void nonet_coach_set_up(coach *c, coach_setup setup)
{
    c->setup = setup;
    c->layout.language = setup.options.language;
    c->rated.logic = setup.logic;
    c->rated.stop = &setup.engines.classic->stop;
    c->rated.arena = &c->arena;
    c->rated.layout = &c->layout;
}

const nonet_advice *nonet_advice_of(const coach *c)
{
    return &c->advice;
}

static bool is_rated(const coach *c)
{
    return c->setup.options.style == STYLE_RATING;
}

static void take_puzzle(coach *c, const nonet_puzzle *p)
{
    nonet_arena_clear(&c->arena);
    c->puzzle = *p;
    nonet_layout_take(&c->layout, &c->puzzle);
    c->marks_are_notes = c->is_draft = false;
    c->advice = (nonet_advice){.cells = c->cells, .mistakes = c->mistakes};
}

static void drop_marks(nonet_puzzle *p)
{
    for (int cell = 0; cell < p->cell_count; cell++)
        p->candidates[cell] = mask_up_to(p->size);
}

/* Returns the verdict. A saved game may come as the puzzle: if its clues alone have one solution,
 * its candidates are only the player's marks, and may be wrong. */
static int judge(coach *c, const nonet_puzzle *p)
{
    nonet_puzzle bare = *p;

    if (p->board.extra_cells)
        return nonet_fail(c->setup.why, NONET_ERROR_UNSUPPORTED,
                          "there are no steps for a puzzle with extra cells");
    if (!nonet_is_classic(p))
        c->setup.options.style = STYLE_HUMAN;
    take_puzzle(c, p);
    drop_marks(&bare);
    int verdict = (int)nonet_count_any(c->setup.engines, &bare, NONET_MULTIPLE, c->solution);
    c->marks_are_notes = verdict == NONET_UNIQUE;
    if (verdict != NONET_MULTIPLE || !nonet_has_limited_cells(p))
        return verdict;
    verdict = (int)nonet_count_any(c->setup.engines, p, NONET_MULTIPLE, c->solution);
    if (verdict < 0 || verdict == NONET_UNIQUE || !c->setup.options.notes)
        return verdict;
    drop_marks(&c->puzzle);
    return NONET_MULTIPLE;
}

static int refusal_for(int verdict)
{
    return verdict < 0 ? verdict : verdict ? NONET_ERROR_MULTIPLE : NONET_ERROR_UNSOLVABLE;
}

static int set_out(coach *c, const uint8_t *entries, const uint32_t *marks)
{
    layout *l = &c->layout;
    int status = nonet_layout_build(l, &c->puzzle, c->solution, c->marks_are_notes);

    if (status < 0)
        return status;
    c->route.notes = NULL;
    c->route.finder.l = l;
    c->route.finder.stop = &c->setup.engines.classic->stop;
    c->route.rows = ~c->setup.options.without;
    if (!(c->route.rows & nonet_rows_named(slice_of("forcing-net"))))
        c->route.rows &= ~nonet_rows_named(slice_of("brute-force")); /* it stands in for a net */
    if ((c->route.is_draft = c->is_draft)) {
        l->allows_swaps = false;
        c->route.rows &= ~nonet_rows_from(FAMILY_FORCING);
    }
    nonet_position_start(l, &c->start);
    for (int cell = 0; cell < l->cell_count; cell++)
        if (has(&l->clues, cell))
            continue;
        else if (entries && entries[cell])
            nonet_position_fill(l, &c->start, cell, l->solution[cell]);
        else if (marks && marks[cell])
            c->start.marks[cell] &= marks[cell];
    return NONET_OK;
}

/* Readies a puzzle with several solutions for steps, with one that has the entries. Returns 1, or 0
 * if none has. Suppositions are left out: a draft has too many, and most are true somewhere. */
static int take_draft(coach *c, const uint8_t *entries)
{
    nonet_puzzle tried = c->puzzle;

    c->is_draft = true;
    c->setup.options.style = STYLE_HUMAN;
    for (int cell = 0; entries && cell < tried.cell_count; cell++)
        tried.clues[cell] = tried.clues[cell] ? tried.clues[cell] : entries[cell];
    return (int)nonet_count_any(c->setup.engines, &tried, 1, c->solution);
}

static voice voice_of(coach *c)
{
    return (voice){&c->arena.text, c->setup.options.language};
}

static int conclude(coach *c, const char *status)
{
    c->advice.status = status;
    c->advice.text = nonet_arena_text(&c->arena);
    return c->arena.failed ? NONET_ERROR_MEMORY : NONET_OK;
}

static int say_and_conclude(coach *c, const char *english, const char *status)
{
    TELL(voice_of(c), english);
    return conclude(c, status);
}

static bool publish(coach *c, int count, bool side_by_side)
{
    c->advice.step_count = c->advice.shown_count = count;
    c->advice.steps =
        nonet_publish(&c->arena, &c->layout, &c->route.steps, count, &c->start, side_by_side);
    return c->advice.steps;
}

static bool has_mistakes(coach *c, const uint8_t *entries, const uint32_t *marks)
{
    int count =
        nonet_find_mistakes(&c->puzzle, c->solution, entries, marks, c->mistakes, voice_of(c));

    for (int i = 0; i < count; i++)
        c->cells[i] = c->mistakes[i].cell;
    return (c->advice.cell_count = c->advice.mistake_count = count) > 0;
}

/* ---- Explaining ---- */

static void summarize(coach *c)
{
    nonet_advice *advice = &c->advice;
    int hardest = 0, singles = 0, searched = 0;

    for (int i = 0; i < advice->step_count; i++) {
        hardest = advice->steps[i]->rating > advice->steps[hardest]->rating ? i : hardest;
        singles += advice->steps[i]->brief != NULL;
        searched += !is_rated(c) && family_of(entry(&c->route.steps, i)) == FAMILY_BRUTE_FORCE;
    }
    if (c->is_draft) {
        TELL(voice_of(c),
             "The puzzle has several solutions. Logic without suppositions stops here, with "
             "{count} cells empty.",
             "count", NUMBER(c->route.here.open_count));
        return;
    }
    if (c->route.is_stuck) {
        TELL(voice_of(c), "None of the techniques in use makes progress from here.");
        return;
    }
    if (!advice->step_count) {
        TELL(voice_of(c), "The grid is already complete.");
        return;
    }
    advice->weight = advice->steps[hardest]->rating;
    advice->technique = advice->steps[hardest]->technique;
    advice->title = advice->steps[hardest]->title;
    TELL(voice_of(c),
         is_rated(c) && advice->step_count == 1
             ? N_("Solved in 1 step. The hardest is step 1 ({technique}), so the puzzle rates "
                  "{rating}: {level}.")
         : is_rated(c)  ? N_("Solved in {count} steps. The hardest is step {number} ({technique}), "
                              "so the puzzle rates {rating}: {level}.")
         : searched > 1 ? N_("Solved, but not by argument alone: {count} digits come from brute "
                             "force, first in step {number}.")
         : searched ? N_("Solved, but not by argument alone: the digit of step {number} comes from "
                         "brute force.")
         : singles == advice->step_count
             ? N_("Solved by singles alone. The hardest is step {number} ({technique}).")
             : N_("Solved. The hardest step is number {number} ({technique})."),
         "number", NUMBER(hardest + 1), "technique", advice->title, "count",
         NUMBER(is_rated(c) ? advice->step_count : searched), "rating", RATING(advice->weight),
         "level", nonet_in(c->layout.language, nonet_level(advice->weight)));
}

/* That of the heaviest step. But a puzzle with cages, lines or dots is easy if it takes only
 * singles and small ones of those, or else none that needs them could be. */
static const char *level_of(const coach *c)
{
    const notebook *steps = &c->route.steps;
    bool is_easy = c->layout.has_drawn_conditions && !is_much_work(c->layout.puzzle);

    for (int i = 0; i < length_of_book(steps); i++)
        is_easy &= family_of(entry(steps, i)) <= FAMILY_SMALL_RULES;
    return nonet_level(is_easy ? 0 : c->advice.weight);
}

int nonet_coach_explain(coach *c, const nonet_puzzle *p)
{
    int status = judge(c, p);

    if (status == NONET_MULTIPLE && c->setup.options.drafts)
        status = take_draft(c, NULL);
    if (status != NONET_UNIQUE)
        return refusal_for(status);
    if (has_mistakes(c, NULL, NULL))
        return NONET_ERROR_UNSOLVABLE;

    route *r = &c->route;
    if ((status = set_out(c, NULL, NULL)) < 0)
        return status;
    status = is_rated(c) ? nonet_rated_solve(&c->rated, &c->start, &r->steps, &r->is_stuck)
                         : nonet_route_solve(r, &c->start);
    if (status == NONET_OK && !is_rated(c) && nonet_is_classic(p) && !c->is_draft)
        status = nonet_rated_grade(&c->rated, &c->start);
    if (status < 0)
        return status;
    if (!publish(c, length_of_book(&r->steps), false))
        return NONET_ERROR_MEMORY;
    summarize(c);
    if (c->is_draft)
        return conclude(c, "multiple");
    c->advice.rating = nonet_is_classic(p) ? &c->rated.rating : NULL;
    c->advice.level = c->advice.rating ? c->advice.rating->level : r->is_stuck ? NULL : level_of(c);
    return conclude(c, r->is_stuck ? "stuck" : "unique");
}

/* ---- Positions ---- */

/* Sets out a sound puzzle as the player has it. Returns 1 if there is a step to look for, or else
 * ends the advice. */
static int take_position(coach *c, const uint8_t *entries, const uint32_t *marks)
{
    marks = c->setup.options.notes || c->is_draft ? NULL : marks;
    if (c->setup.options.notes && c->marks_are_notes)
        drop_marks(&c->puzzle);
    if (has_mistakes(c, entries, marks))
        return conclude(c, "mistake");

    int status = set_out(c, entries, marks);
    if (status < 0 || c->start.open_count > 0)
        return status < 0 ? status : 1;
    return say_and_conclude(c, N_("The puzzle is solved, with no mistakes."), "solved");
}

int nonet_coach_steps(coach *c, const nonet_puzzle *p, const uint8_t *entries,
                      const uint32_t *marks, technique_set wanted)
{
    c->setup.options.style = STYLE_HUMAN;
    int status = judge(c, p);

    if (status == NONET_MULTIPLE && (status = take_draft(c, entries)) == 0)
        return NONET_ERROR_MULTIPLE;
    if (status != NONET_UNIQUE)
        return refusal_for(status);
    if ((status = take_position(c, entries, marks)) <= 0)
        return status;

    route *r = &c->route;
    r->rows &= wanted;
    if ((status = nonet_route_list(r, &c->start)) < 0)
        return status;
    if (!publish(c, length_of_book(&r->steps), true))
        return NONET_ERROR_MEMORY;
    TELL(voice_of(c),
         c->advice.step_count > 1 ? N_("{count} steps are available, easiest first.")
         : c->advice.step_count   ? N_("1 step is available.")
                                  : N_("No such step is available."),
         "count", NUMBER(c->advice.step_count));
    if (!c->is_draft)
        return conclude(c, "step");
    tell_space(voice_of(c));
    return say_and_conclude(c, N_("The puzzle has several solutions."), "multiple");
}

/* Points at where a player would start: the houses or else the cells of the step's first role. */
static void nudge(coach *c, const nonet_step *first)
{
    const deduction *d = entry(&c->route.steps, 0);
    part parts[LARGEST_SIZE];
    int count = 0;

    for (; count < first->part_count && !strcmp(first->parts[count].role, first->parts->role);
         count++) {
        parts[count] = *part_of(&c->route.steps, d, count);
        parts[count].role = "start";
        if (count == LARGEST_SIZE - 1)
            break;
    }
    if (first->parts->house) {
        c->advice.houses = first->houses;
        c->advice.house_count = count;
    } else {
        c->advice.cells = first->parts->cells;
        c->advice.cell_count = first->parts->cell_count;
    }
    nonet_say(&c->arena.text, &c->layout,
              first->parts->house ? N_("Look at {start.houses}.") : N_("Look at {start}."), parts,
              count);
}

/* Shows the first step, and as many more as fit on a screen. */
static void shorten(nonet_advice *advice)
{
    for (int i = 0, words = 0; i < advice->shown_count; i++) {
        words += WORDS_OF_HEADING + nonet_reading_length(slice_of(advice->steps[i]->text));
        if (i > 0 && words > MOST_HINT_WORDS)
            advice->shown_count = i;
    }
}

static void tell_the_rest(coach *c, int goal)
{
    const notebook *steps = &c->route.steps;
    int cell = entry(steps, length_of_book(steps) - 1)->cell, further = c->advice.shown_count - 1;
    bool is_cut = c->advice.shown_count < length_of_book(steps) || cell == NONE;
    voice v = voice_of(c);

    if (is_cut && goal != NONET_ONE_STEP) {
        tell_space(v);
        TELL(v, "The next digit takes more steps than these. Strike out what they remove, and ask "
                "again.");
    } else if (further > 0) {
        tell_space(v);
        TELL(v,
             further == 1 ? N_("After that, 1 more step places the digit.")
                          : N_("After that, {count} more steps lead to the digit."),
             "count", NUMBER(further));
    }
    if (!c->arena.is_abridged && (!is_cut || goal == NONET_ONE_STEP))
        return;
    tell_space(v);
    if (cell == NONE)
        TELL(v, "The puzzle's explanation has every step in full.");
    else
        TELL(v, "To see all of it, ask for a hint for the cell {cell}.", "cell",
             nonet_name_cell(c->layout.board, cell).text);
}

static void advise(coach *c, int goal, int reveal)
{
    nonet_advice *advice = &c->advice;
    const nonet_step *first = advice->steps[0];
    voice v = voice_of(c);

    if (c->route.notes && c->route.noted_count) {
        TELL(v, "Steps that your notes already show are left out.");
        tell_space(v);
    }
    nudge(c, first);
    if (reveal >= NONET_REVEAL_TECHNIQUE) {
        advice->technique = first->technique;
        advice->title = first->title;
        tell_space(v);
        TELL(v, "The technique to use is {technique}.", "technique", first->title);
    }
    tell_the_rest(c, goal);
    if (reveal < NONET_REVEAL_ALL)
        advice->step_count = advice->shown_count = 0, advice->steps = NULL;
}

/* After the diagnosis of a draft, the steps to a digit that all its solutions have. */
static int add_draft_steps(coach *c, const uint8_t *entries, int goal)
{
    route *r = &c->route;
    int status = take_draft(c, entries);

    if (status <= 0 || (status = set_out(c, entries, NULL)) < 0 || !c->start.open_count ||
        (goal >= 0 && has(&c->start.filled, goal)) ||
        (status = nonet_route_hint(r, &c->start, goal < 0 ? ANY_CELL : goal)) < 0)
        return status;
    tell_space(voice_of(c));
    TELL(voice_of(c), r->is_stuck ? N_("Logic without suppositions finds no further digit.")
                                  : N_("These steps hold in every solution."));
    return NONET_OK;
}

static int diagnose(coach *c, int verdict, const uint8_t *entries, int goal, int reveal)
{
    diagnosis d = {&c->layout, c->setup.engines, &c->arena.text, .suspects = &c->suspects};
    int status = nonet_diagnose(&d, verdict);

    if (status < 0)
        return status;
    c->advice.cell_count = list_cells(&d.cells, CELLSET_WORDS, c->cells);
    c->advice.suspects = ITEMS(&c->suspects, nonet_candidate);
    c->advice.suspect_count = (int)COUNT(&c->suspects, nonet_candidate);
    bool has_steps =
        verdict == NONET_MULTIPLE && goal != NONET_MISTAKES_ONLY && reveal == NONET_REVEAL_ALL;
    nonet_notebook_clear(&c->route.steps);
    if (has_steps && (status = add_draft_steps(c, entries, goal)) < 0)
        return status;
    conclude(c, verdict == NONET_UNSOLVABLE ? "unsolvable" : "multiple");
    int count = length_of_book(&c->route.steps);
    c->arena.most_words = MOST_HINT_WORDS;
    if (count && publish(c, goal == NONET_ONE_STEP ? 1 : count, false) && goal < 0)
        shorten(&c->advice);
    return c->arena.failed ? NONET_ERROR_MEMORY : NONET_OK;
}

int nonet_coach_hint(coach *c, const nonet_puzzle *p, const uint8_t *entries, const uint32_t *marks,
                     int goal, int reveal)
{
    int status = judge(c, p);

    if (status != NONET_UNIQUE)
        return status < 0 ? status : diagnose(c, status, entries, goal, reveal);
    if ((status = take_position(c, entries, marks)) <= 0)
        return status;
    if (goal == NONET_MISTAKES_ONLY)
        return say_and_conclude(c, N_("There is no mistake so far."), "step");
    if (goal >= 0 && has(&c->start.filled, goal))
        return say_and_conclude(c, N_("That cell is filled already, and there is no mistake."),
                                "step");

    route *r = &c->route;
    for (int cell = 0; cell < p->cell_count; cell++)
        c->notes[cell] = p->candidates[cell] & (marks && marks[cell] ? marks[cell] : UINT32_MAX);
    r->notes = c->setup.options.notes && !is_rated(c) ? c->notes : NULL;
    status = is_rated(c) ? nonet_rated_hint(&c->rated, &c->start, &r->steps, &r->is_stuck)
                         : nonet_route_hint(r, &c->start, goal < 0 ? ANY_CELL : goal);
    if (status < 0)
        return status;
    if (r->is_stuck)
        return say_and_conclude(
            c, N_("There is no mistake, but none of the techniques in use leads to a digit."),
            "step");
    c->arena.most_words = goal < 0 ? MOST_HINT_WORDS : 0;
    if (!publish(c, goal == NONET_ONE_STEP ? 1 : length_of_book(&r->steps), false))
        return NONET_ERROR_MEMORY;
    if (goal < 0 && !is_rated(c))
        shorten(&c->advice);
    advise(c, goal, reveal);
    return conclude(c, "step");
}

int nonet_coach_seek(coach *c, const nonet_puzzle *p, const uint8_t *solution, technique_set wanted,
                     uint8_t *entries, uint32_t *marks)
{
    route *r = &c->route;
    int status;

    take_puzzle(c, p);
    memcpy(c->solution, solution, (size_t)p->cell_count);
    if ((status = set_out(c, NULL, NULL)) < 0 ||
        (status = nonet_route_seek(r, &c->start, wanted)) < 0)
        return status;
    for (int cell = 0; !r->is_stuck && cell < p->cell_count; cell++) {
        entries[cell] = has(&r->here.filled, cell) ? solution[cell] : 0;
        marks[cell] = r->here.marks[cell];
    }
    bool is_too_easy =
        !r->here.open_count && nonet_rows[__builtin_ctzll(wanted)].family < FAMILY_FORCING;
    return !r->is_stuck ? SOUGHT_FOUND : is_too_easy ? SOUGHT_TOO_EASY : SOUGHT_ABSENT;
}
