/* Makes three symmetric puzzles of medium level, then strips them of what only the symmetry needed.
 */
#include <stdio.h>

#include <nonet.h>

enum { PUZZLES = 3, SEED = 2026 };

static void print_puzzles(const uint8_t *grids)
{
    char line[NONET_CELLS + 2];

    for (int i = 0; i < PUZZLES; i++) {
        nonet_write("line", grids + i * NONET_CELLS, NULL, line, sizeof line);
        fputs(line, stdout);
    }
}

static int make_puzzles(nonet_context *context)
{
    uint8_t grids[PUZZLES * NONET_CELLS];
    int64_t verdicts[PUZZLES];

    if (nonet_set(context, "level", "medium") < 0 ||
        nonet_set(context, "symmetry", "rotate180") < 0 ||
        nonet_generate(context, SEED, 0, PUZZLES, grids, NULL) < 0)
        return 1;
    print_puzzles(grids);

    if (nonet_set(context, "symmetry", "none") < 0 ||
        nonet_minimize(context, SEED, 0, PUZZLES, grids, grids, verdicts) < 0)
        return 1;
    print_puzzles(grids);
    return 0;
}

int main(void)
{
    nonet_context *context;

    if (nonet_context_new("9x9", &context) != NONET_OK)
        return 1;
    int failed = make_puzzles(context);
    if (failed)
        fprintf(stderr, "%s\n", nonet_message(context));
    nonet_context_free(context);
    return failed;
}
