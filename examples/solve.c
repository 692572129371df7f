/* Solves one puzzle, then counts the solutions of a batch. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <nonet.h>

int main(void)
{
    const char *text =
        "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..";
    uint8_t grid[NONET_CELLS], solution[NONET_CELLS];
    char drawing[512];

    for (int cell = 0; cell < NONET_CELLS; cell++)
        grid[cell] = text[cell] == '.' ? 0 : (uint8_t)(text[cell] - '0');

    /* One puzzle needs no context. */
    if (nonet_solve(NULL, grid, NULL, solution) != NONET_UNIQUE)
        return 1;
    nonet_write("grid", solution, NULL, drawing, sizeof drawing);
    fputs(drawing, stdout);

    /* A batch: the puzzle, and the puzzle without its first clue. */
    uint8_t grids[2 * NONET_CELLS];
    int64_t counts[2];
    nonet_context *context;

    memcpy(grids, grid, NONET_CELLS);
    memcpy(grids + NONET_CELLS, grid, NONET_CELLS);
    grids[NONET_CELLS + 2] = 0;
    if (nonet_context_new("9x9", &context) != NONET_OK)
        return 1;
    int status = nonet_count_many(context, 2, grids, NULL, NONET_NO_LIMIT, NULL, counts);
    if (status == NONET_OK)
        printf("solutions: %" PRId64 " and %" PRId64 "\n", counts[0], counts[1]);
    else
        fprintf(stderr, "%s\n", nonet_message(context));
    nonet_context_free(context);
    return status != NONET_OK;
}
