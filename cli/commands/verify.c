/* nonet verify */
#include <inttypes.h>
#include <stdatomic.h>

#include "output/report.h"

/* In the order of the summary. */
static const char *const statuses[] = {"correct", "incomplete", "breaks-rule", "changes-clue",
                                       "unreadable"};
enum { CORRECT, STATUS_COUNT = sizeof statuses / sizeof statuses[0] };
enum { INVALID = STATUS_COUNT, TIMEOUT, RIGHT_CELLS, EMPTY_CELLS, TALLY_COUNT };

static _Atomic uint64_t totals[TALLY_COUNT];

static const char *placements;
static const char *columns[] = {"status", "right_cells", "empty_cells", "fault", NULL, NULL};

static void begin(void)
{
    if (placements)
        columns[4] = "placements";
    if (!settings.answer)
        settings.answer = "answer";
    if (!*settings.answer)
        die("--answer needs the name of a column or key");
}

/* A worker keeps its own tallies until the end of its batch, so that threads seldom meet. */
static uint64_t *tallies(const worker *w)
{
    return w->scratch;
}

static void end_record(worker *w, int tally)
{
    tallies(w)[tally]++;
    for (int i = 0; w->index + 1 == w->batch->size && i < TALLY_COUNT; i++) {
        totals[i] += tallies(w)[i];
        tallies(w)[i] = 0;
    }
}

static void count_invalid(worker *w)
{
    end_record(w, INVALID);
}

static void prepare(worker *w)
{
    /* Lines and tables are records, and never translated. Only a first row settles the format. */
    if (settings.format == &line_writer || settings.format->has_columns)
        nonet_set(w->context, "lang", "en");
    nonet_count_many(w->context, w->batch->size, w->batch->grids, batch_candidates(w),
                     NONET_MULTIPLE, w->grids, w->codes);
}

/* "r1c1=6:right r1c2=4:wrong", for each digit that is not the puzzle's own. */
static void put_placements(buffer *out, const worker *w, const nonet_judgement *j)
{
    const nonet_puzzle *p = current_puzzle(w);
    char name[NONET_NAME_SIZE];
    const char *gap = "";

    for (int cell = 0, wrong = 0; j->grid && cell < current_board(w)->cell_count; cell++) {
        bool is_wrong = wrong < j->wrong_count && j->wrong_cells[wrong] == cell;
        wrong += is_wrong;
        if (!j->grid[cell] || j->grid[cell] == nonet_puzzle_clues(p)[cell])
            continue;
        nonet_board_name(current_board(w), cell, name);
        put_format(out, "%s%s=%d:%s", gap, name, j->grid[cell],
                   j->right_cells < 0 ? "unknown"
                   : is_wrong         ? "wrong"
                                      : "right");
        gap = " ";
    }
}

static void end_with_placements(worker *w, const nonet_judgement *j)
{
    buffer listed = {0};

    if (placements) {
        put_placements(&listed, w, j);
        field_text(w, "placements", text_of(&listed));
        buffer_free(&listed);
    }
    end_row(w);
}

/* The columns of a table go straight in: by way of JSON they would take longer than solving. */
static void put_row(worker *w, const void *record)
{
    const nonet_judgement *j = record;

    if (!settings.format->has_columns) {
        begin_row(w, current_grid(w));
        field_members(w, NULL);
        end_with_placements(w, j);
        return;
    }
    begin_row(w, current_grid(w));
    field_name(w, "status", j->status);
    if (j->right_cells >= 0)
        field_number(w, "right_cells", (uint64_t)j->right_cells);
    field_number(w, "empty_cells", (uint64_t)j->empty_cells);
    field_text(w, "fault", j->fault);
    end_with_placements(w, j);
}

static void put_plain(worker *w, const void *record)
{
    const nonet_judgement *j = record;

    put_text(w->out, j->status);
    put_char(w->out, ' ');
    if (j->right_cells >= 0)
        put_number(w->out, (uint64_t)j->right_cells);
    else
        put_char(w->out, '?');
    put_char(w->out, '/');
    put_number(w->out, (uint64_t)j->empty_cells);
    if (placements && j->grid) {
        put_char(w->out, ' ');
        put_placements(w->out, w, j);
    } else if (j->fault) {
        put_char(w->out, ' ');
        put_text(w->out, j->fault);
    }
    put_char(w->out, '\n');
}

static outcome answer(worker *w)
{
    const record_origin *origin = &w->batch->origins[w->index];
    bool is_unique = w->codes[w->index] == NONET_UNIQUE;
    const nonet_judgement *j;
    int status = nonet_verify(w->context, current_puzzle(w),
                              is_unique ? w->grids + w->index * NONET_CELLS : NULL,
                              w->batch->answers.bytes + origin->answer, origin->answer_size, &j);

    if (status < 0) {
        end_record(w, TIMEOUT);
        return report_failure(w, status);
    }
    show(w, &(views){put_row, put_plain, NULL}, j);
    if (j->right_cells >= 0) {
        tallies(w)[RIGHT_CELLS] += (uint64_t)j->right_cells;
        tallies(w)[EMPTY_CELLS] += (uint64_t)j->empty_cells;
    }
    int tally = CORRECT;
    while (j->fault && tally + 1 < STATUS_COUNT && strcmp(j->status, statuses[tally]) != 0)
        tally++;
    end_record(w, tally);
    return tally == CORRECT ? OUTCOME_FINE : OUTCOME_IMPROPER;
}

/* Rounded down, so that 100.0% means all. */
static void put_share(buffer *out, const char *name, uint64_t part, uint64_t whole)
{
    uint64_t tenths = 1000 * part / whole;

    put_format(out, "%s: %" PRIu64 " of %" PRIu64 " (%" PRIu64 ".%" PRIu64 "%%)\n", name, part,
               whole, tenths / 10, tenths % 10);
}

static outcome finish(outcome worst, buffer *stats)
{
    buffer summary = {0};
    uint64_t rows = 0;

    (void)stats;
    for (int i = 0; i <= TIMEOUT; i++)
        rows += totals[i];
    for (int i = 0; rows && i <= TIMEOUT; i++) {
        const char *name = i == INVALID ? "invalid" : i == TIMEOUT ? "timeout" : statuses[i];
        if (totals[i] || i == CORRECT)
            put_share(&summary, name, totals[i], rows);
    }
    if (totals[EMPTY_CELLS])
        put_share(&summary, "right cells", totals[RIGHT_CELLS], totals[EMPTY_CELLS]);
    write_messages(summary.bytes, summary.length);
    buffer_free(&summary);
    return worst;
}

const command verify_command = {
    .name = "verify",
    .summary = "judge a column of answers against their puzzles",
    .arguments = "[TABLE...]",
    .description =
        "Reads CSV, TSV or JSON Lines with a puzzle and an answer in each row. Answer tags and\n"
        "'final answer' decide which grid is judged, and else the last attempt does; thinking, a\n"
        "check and a restated puzzle are none. Prints the first that applies of unreadable,\n"
        "changes-clue, breaks-rule, incomplete and correct, how many of the puzzle's empty cells\n"
        "are right, and the first fault. Any lawful completion is correct. A summary goes to\n"
        "standard error, and the exit status is 1 unless all are correct.\n",
    .examples = "  nonet verify --answer reply replies.jsonl\n"
                "  nonet verify --answer reply --append replies.csv -o scored.csv\n",
    .options =
        (const option[]){
            {"answer", 0, "NAME", "the column or JSON key that holds the answers", "answer",
             .text = &settings.answer},
            {"placements", 0, NULL, "say of each digit in a position whether it is right",
             .text = &placements},
            {0},
        },
    .formats = (const writer *const[]){&line_writer, &csv_writer, &json_writer, NULL},
    .columns = columns,
    .takes_any_puzzle = true,
    .spacing = NEVER_SPACED,
    .first_batch = 1024,
    .scratch_size = sizeof totals,
    .begin = begin,
    .prepare = prepare,
    .answer = answer,
    .after_unreadable = count_invalid,
    .finish = finish,
};
