/* nonet split */
#include <stdlib.h>

#include "output/report.h"

enum { MOST_PARTS = 10000 };

static int most = 64;

static void take_parts(const char *value)
{
    most = (int)parse_number("--parts", value, 1, MOST_PARTS);
}

static void begin(void)
{
    if (settings.append)
        die("split gives many rows for each puzzle, so it cannot --append");
}

typedef struct {
    const nonet_puzzle *puzzle;
    bool is_first;
} part;

static void put_row(worker *w, const void *record)
{
    const part *p = record;

    begin_row(w, current_grid(w));
    field_name(w, "status", "ok");
    if (current_is_classic(w))
        field_grid(w, "part", nonet_puzzle_clues(p->puzzle), current_marks(w));
    else
        field_puzzle(w, "part", p->puzzle);
    end_row(w);
}

static void put_plain(worker *w, const void *record)
{
    const part *p = record;

    if (p->is_first)
        begin_block(w);
    else if (!settings.format->is_one_line)
        put_char(w->out, '\n');
    if (current_is_classic(w))
        put_marked_grid(w, nonet_puzzle_clues(p->puzzle), current_marks(w));
    else
        put_passed_on(w, p->puzzle);
}

static outcome answer(worker *w)
{
    const nonet_board *board = current_board(w);
    size_t cells = (size_t)board->cell_count + (size_t)board->extra_cells;
    uint8_t *clues = allocate((size_t)most, cells);
    int count = nonet_puzzle_split(w->context, current_puzzle(w), false, most, clues);
    nonet_puzzle *made;

    if (nonet_puzzle_new(9, &made) < 0 || nonet_puzzle_copy(made, current_puzzle(w)) < 0)
        die("out of memory");
    for (int i = 0; i < count; i++) {
        nonet_puzzle_fill(NULL, made, clues + (size_t)i * cells, NULL, NULL);
        show(w, &(views){put_row, put_plain, NULL}, &(part){made, i == 0});
        write_if_due(w);
    }
    nonet_puzzle_free(made);
    free(clues);
    return count < 0 ? report_failure(w, count) : OUTCOME_FINE;
}

const command split_command = {
    .name = "split",
    .summary = "cut a hard puzzle into parts, for several machines",
    .description =
        "Prints each puzzle several times, with further clues. Each of its solutions belongs to\n"
        "exactly one of these parts, so their counts add up to its own. On one machine there is\n"
        "no need: solve, count, check and candidates use every core.\n",
    .examples = "  nonet split --parts 100 killer.json -o parts.txt\n"
                "  nonet split sparse.txt | nonet count --limit none\n",
    .options =
        (const option[]){
            {"parts", 0, "N", "at most N parts of each puzzle", "64", .take = take_parts},
            {0},
        },
    .columns = (const char *const[]){"status", "part", "candidates", NULL},
    .takes_any_puzzle = true,
    .first_batch = 4,
    .begin = begin,
    .answer = answer,
};
