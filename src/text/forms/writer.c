#include "text/forms/writer.h"

#include <assert.h>
#include <string.h>

#include "classic/grid/grid.h"

typedef char *form_writer(char *out, const uint8_t *grid, const uint16_t *candidates);

static char *write_text(char *out, const char *text)
{
    while (*text)
        *out++ = *text++;
    return out;
}

static char *write_copies(char *out, char character, int count)
{
    memset(out, character, (size_t)count);
    return out + count;
}

static char *write_cells(char *out, const uint8_t *cells, int count, char blank)
{
    for (int i = 0; i < count; i++)
        *out++ = (char)(cells[i] ? '0' + cells[i] : blank);
    return out;
}

static char *write_line(char *out, const uint8_t *grid, const uint16_t *candidates)
{
    (void)candidates;
    return write_text(write_cells(out, grid, CELLS, '.'), "\n");
}

/* LibreSudoku skips a line that has dots. */
static char *write_sdm(char *out, const uint8_t *grid, const uint16_t *candidates)
{
    (void)candidates;
    return write_text(write_cells(out, grid, CELLS, '0'), "\n");
}

static char *write_sdk(char *out, const uint8_t *grid, const uint16_t *candidates)
{
    (void)candidates;
    for (int first = 0; first < CELLS; first += 9)
        out = write_text(write_cells(out, grid + first, 9, '.'), "\n");
    return out;
}

static char *write_game(char *out, const uint8_t *grid, const uint16_t *candidates)
{
    (void)candidates;
    out = write_text(out, "<game data=\"");
    return write_text(write_cells(out, grid, CELLS, '0'), "\" />\n");
}

static char *write_rows(char *out, const uint8_t *grid, const uint16_t *candidates)
{
    (void)candidates;
    for (int cell = 0; cell < CELLS; cell++) {
        *out++ = (char)('0' + grid[cell]);
        *out++ = column_of(cell) == 8 ? '\n' : ' ';
    }
    return out;
}

/* What a cell may hold, by the caller's word alone. */
static digit_set stated_digits(const uint8_t *grid, const uint16_t *candidates, int cell)
{
    return (candidates ? candidates[cell] : ALL_DIGITS) &
           (grid[cell] ? digit_bit(grid[cell]) : ALL_DIGITS);
}

static char *write_sukaku(char *out, const uint8_t *grid, const uint16_t *candidates)
{
    for (int cell = 0; cell < CELLS; cell++) {
        digit_set digits = stated_digits(grid, candidates, cell);
        for (int digit = 1; digit <= DIGITS; digit++)
            *out++ = (char)(digits & digit_bit(digit) ? '0' + digit : '.');
    }
    return write_text(out, "\n");
}

static char *write_ruler(char *out, const int widths[9])
{
    for (int first = 0; first < 9; first += 3) {
        *out++ = '+';
        out = write_copies(out, '-', widths[first] + widths[first + 1] + widths[first + 2] + 4);
    }
    return write_text(out, "+\n");
}

/* A boxed grid with a set of digits in each cell, and a dot for the empty set. */
static char *write_frame(char *out, const digit_set *cells)
{
    int widths[9] = {1, 1, 1, 1, 1, 1, 1, 1, 1};

    for (int cell = 0; cell < CELLS; cell++)
        if (__builtin_popcount(cells[cell]) > widths[column_of(cell)])
            widths[column_of(cell)] = __builtin_popcount(cells[cell]);
    for (int cell = 0; cell < CELLS; cell++) {
        if (cell % 27 == 0)
            out = write_ruler(out, widths);
        if (cell % 3 == 0)
            out = write_text(out, "| ");
        char *next = write_copies(out, ' ', widths[column_of(cell)] + 1);
        *out = '.';
        for (unsigned rest = cells[cell]; rest; rest &= rest - 1)
            *out++ = (char)('0' + lowest_digit(rest));
        out = column_of(cell) == 8 ? write_text(next, "|\n") : next;
    }
    return write_ruler(out, widths);
}

static char *write_grid(char *out, const uint8_t *grid, const uint16_t *candidates)
{
    digit_set cells[CELLS];

    (void)candidates;
    for (int cell = 0; cell < CELLS; cell++)
        cells[cell] = grid[cell] ? digit_bit(grid[cell]) : 0;
    return write_frame(out, cells);
}

/* Returns NULL for a cell with no candidate, which this form has no way to show. */
static char *write_marks(char *out, const uint8_t *grid, const uint16_t *candidates)
{
    digit_set cells[CELLS];

    nonet_pencil_in(grid, NULL, cells);
    for (int cell = 0; cell < CELLS; cell++) {
        if (candidates || grid[cell])
            cells[cell] = stated_digits(grid, candidates, cell);
        else if (!(cells[cell] & (cells[cell] - 1)))
            cells[cell] = ALL_DIGITS; /* a lone digit would be read back as a clue */
        if (!cells[cell])
            return NULL;
    }
    return write_frame(out, cells);
}

size_t nonet_write_form(const char *form, const uint8_t *grid, const uint16_t *candidates,
                        char *text)
{
    static const struct {
        const char *name;
        form_writer *write;
    } forms[] = {{"line", write_line},   {"sdm", write_sdm},      {"rows", write_rows},
                 {"grid", write_grid},   {"sdk", write_sdk},      {"opensudoku", write_game},
                 {"marks", write_marks}, {"sukaku", write_sukaku}};
    const char *end = NULL;

    for (size_t i = 0; !end && i < sizeof forms / sizeof forms[0]; i++)
        if (strcmp(form, forms[i].name) == 0)
            end = forms[i].write(text, grid, candidates);
    assert(!end || end < text + NONET_TEXT_SIZE);
    return end ? (size_t)(end - text) : 0;
}
