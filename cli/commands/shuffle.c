/* nonet shuffle */
#include "options/seed.h"
#include "output/report.h"

static const char *columns[] = {"status", "shuffled", "candidates", NULL};

static void begin(void)
{
    choose_seed();
    if (settings.append) /* the row has its own marks already */
        columns[2] = NULL;
}

static void put_row(worker *w, const void *unused)
{
    (void)unused;
    begin_row(w, current_grid(w));
    field_name(w, "status", "ok");
    field_puzzle(w, "shuffled", w->classic);
    end_row(w);
}

static void put_plain(worker *w, const void *unused)
{
    (void)unused;
    begin_block(w);
    put_passed_on(w, w->classic);
}

static outcome answer(worker *w)
{
    uint8_t grid[NONET_CELLS];
    uint16_t room_for_marks[NONET_CELLS], *marks = current_marks(w) ? room_for_marks : NULL;

    if (!current_is_classic(w)) {
        if (nonet_puzzle_shuffle(current_puzzle(w), run_seed, current_number(w), w->classic) < 0)
            die("out of memory");
        show(w, &(views){put_row, put_plain, NULL}, NULL);
        return OUTCOME_FINE;
    }
    nonet_shuffle(w->context, current_grid(w), current_marks(w), run_seed, current_number(w), grid,
                  marks);
    report_grid(w, "ok", "shuffled", grid, marks);
    return OUTCOME_FINE;
}

const command shuffle_command = {
    .name = "shuffle",
    .summary = "disguise puzzles as random equivalent ones",
    .description =
        "Prints a random equivalent of each puzzle: its digits renamed, its bands, stacks, rows\n"
        "and columns permuted, and perhaps transposed. The choice depends only on the seed and\n"
        "the puzzle's place in the input, so a file of solutions can be shuffled to match.\n"
        "A puzzle with other rules gets those of these moves that its rules allow.\n",
    .examples = "  nonet shuffle puzzle.txt\n"
                "  nonet shuffle --seed 7 puzzles.txt -o disguised.txt\n",
    .options = (const option[]){SEED_OPTION, {0}},
    .columns = columns,
    .takes_any_puzzle = true,
    .first_batch = 1024,
    .begin = begin,
    .answer = answer,
    .finish = report_seed,
};
