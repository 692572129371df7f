/* Writes a puzzle as text. */
#include <string.h>

#include "grid/grid.h"
#include "nonet.h"

static char *write_line(char *out, const uint8_t *grid)
{
    for (int cell = 0; cell < CELLS; cell++)
        *out++ = ".123456789"[grid[cell]];
    *out++ = '\n';
    return out;
}

static char *write_rows(char *out, const uint8_t *grid)
{
    for (int cell = 0; cell < CELLS; cell++) {
        *out++ = (char)('0' + grid[cell]);
        *out++ = column_of(cell) == 8 ? '\n' : ' ';
    }
    return out;
}

static char *write_text(char *out, const char *text)
{
    while (*text)
        *out++ = *text++;
    return out;
}

static char *write_grid(char *out, const uint8_t *grid)
{
    static const char ruler[] = "+-------+-------+-------+\n";

    for (int cell = 0; cell < CELLS; cell++) {
        if (cell % 27 == 0)
            out = write_text(out, ruler);
        if (cell % 3 == 0)
            out = write_text(out, "| ");
        *out++ = ".123456789"[grid[cell]];
        out = write_text(out, column_of(cell) == 8 ? " |\n" : " ");
    }
    return write_text(out, ruler);
}

int nonet_write(const char *form, const uint8_t *grid, const uint16_t *candidates, char *text,
                size_t size)
{
    char whole[512], *end;

    if (!form || !grid || (size && !text))
        return NONET_ERROR_ARGUMENT;
    if (!nonet_cells_in_range(grid, candidates, CELLS))
        return NONET_ERROR_GRID;
    if (strcmp(form, "line") == 0)
        end = write_line(whole, grid);
    else if (strcmp(form, "rows") == 0)
        end = write_rows(whole, grid);
    else if (strcmp(form, "grid") == 0)
        end = write_grid(whole, grid);
    else
        return NONET_ERROR_UNSUPPORTED;

    size_t length = (size_t)(end - whole);
    if (size) {
        size_t stored = length < size ? length : size - 1;
        memcpy(text, whole, stored);
        text[stored] = '\0';
    }
    return (int)length;
}
