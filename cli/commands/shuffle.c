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

static outcome answer(worker *w)
{
    uint8_t grid[NONET_CELLS];
    uint16_t room_for_marks[NONET_CELLS], *marks = current_marks(w) ? room_for_marks : NULL;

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
        "the puzzle's place in the input, so a file of solutions can be shuffled to match.\n",
    .examples = "  nonet shuffle puzzle.txt\n"
                "  nonet shuffle --seed 7 puzzles.txt -o disguised.txt\n",
    .options = (const option[]){SEED_OPTION, {0}},
    .columns = columns,
    .first_batch = 1024,
    .begin = begin,
    .answer = answer,
    .finish = report_seed,
};
