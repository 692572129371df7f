/* nonet candidates */
#include "output/report.h"
#include "output/say.h"
#include "output/step_grid.h"

/* Each cell's digits, between spaces. */
static void put_groups(worker *w, buffer *out, const nonet_prospects *p)
{
    const nonet_puzzle *puzzle = current_puzzle(w);
    char symbols[SYMBOLS_SIZE];

    list_symbols(puzzle, symbols);
    for (int cell = 0; cell < current_board(w)->cell_count; cell++) {
        put_text(out, cell ? " " : "");
        for (int digit = 1; digit <= nonet_puzzle_size(puzzle); digit++)
            if (p->candidates[cell] >> (digit - 1) & 1)
                put_char(out, symbols[digit]);
    }
}

static void put_row(worker *w, const void *record)
{
    const nonet_prospects *p = record;
    buffer groups = {0};

    begin_row(w, current_grid(w));
    w->row_is_input = false; /* these candidates take the place of its own */
    if (settings.format->has_columns) {
        put_groups(w, &groups, p);
        field_name(w, "status", p->status);
        field_text(w, "candidates", p->verdict ? text_of(&groups) : NULL);
        buffer_free(&groups);
    } else {
        field_members(w, NULL);
    }
    end_row(w);
}

static void put_grid_of_candidates(worker *w, const nonet_prospects *p)
{
    const nonet_puzzle *puzzle = current_puzzle(w);

    put_step_grid(w->out, puzzle,
                  &(nonet_step){.grid = nonet_puzzle_clues(puzzle), .candidates = p->candidates});
}

static void put_plain(worker *w, const void *record)
{
    const nonet_prospects *p = record;

    begin_block(w);
    if (p->verdict == NONET_UNSOLVABLE) {
        put_format(w->out, "%s\n", p->status);
    } else if (settings.format->is_one_line) {
        put_groups(w, w->out, p);
        put_char(w->out, '\n');
    } else {
        put_grid_of_candidates(w, p);
    }
}

static void complain_of_conflict(worker *w, const nonet_prospects *p)
{
    buffer named = {0}, said = {0};

    put_clues_and_rules(&named, current_board(w), p->conflict, p->conflict_count, p->conflict_rules,
                        p->conflict_rule_count);
    PUT_SAID(&said, N_("no solution has all of these: {clues}"), "clues", text_of(&named));
    complain(w, "%s", text_of(&said));
    buffer_free(&named);
    buffer_free(&said);
}

static outcome answer(worker *w)
{
    const nonet_prospects *p;
    int status = nonet_puzzle_prospects(w->context, current_puzzle(w), &p);

    if (status < 0)
        return report_failure(w, status);
    if (p->conflict_count + p->conflict_rule_count > 0)
        complain_of_conflict(w, p);
    show(w, &(views){put_row, put_plain, NULL}, p);
    return p->verdict == NONET_UNSOLVABLE ? OUTCOME_IMPROPER : OUTCOME_FINE;
}

const command candidates_command = {
    .name = "candidates",
    .summary = "show the digits that each cell has in some solution",
    .description =
        "For a draft with any number of solutions, prints the digits that each cell can still\n"
        "have. If there is no solution, it names clues and rules that conflict.\n",
    .examples = "  nonet candidates draft.json\n"
                "  nonet candidates --rules antiknight --format json draft.txt\n",
    .columns = (const char *const[]){"status", "candidates", NULL},
    .takes_any_puzzle = true,
    .tells_progress = true,
    .first_batch = 4,
    .answer = answer,
};
