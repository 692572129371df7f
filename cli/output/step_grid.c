#include "output/step_grid.h"

#include "options/settings.h"

typedef enum { PLAIN, PATTERN, REMOVED, PLACED } role;

static const struct {
    const char *sign, *colour;
} looks[] = {[PLAIN] = {"", ""},
             [PATTERN] = {"*", "1;36"},
             [REMOVED] = {"-", "1;31"},
             [PLACED] = {"=", "1;32"}};

typedef struct {
    const nonet_step *step;
    uint8_t roles[NONET_CELLS][10];
    int widths[9]; /* of the columns */
} picture;

static void assign(picture *p, const nonet_candidate *candidates, int count, role r)
{
    for (int i = 0; i < count; i++)
        p->roles[candidates[i].cell][candidates[i].digit] = (uint8_t)r;
}

static void put_digits(buffer *out, const char *digits, role r)
{
    if (r != PLAIN && settings.colour)
        put_format(out, "\033[%sm%s%s\033[0m", looks[r].colour, looks[r].sign, digits);
    else
        put_format(out, "%s%s", looks[r].sign, digits);
}

/* Candidates are grouped by role, as in 26*1-8. Returns the cell's width; with no `out`, that is
 * all it does. */
static int put_cell(buffer *out, const picture *p, int cell)
{
    int width = 0;

    if (p->step->grid[cell]) {
        if (out)
            put_format(out, "[%d]", p->step->grid[cell]);
        return 3;
    }
    for (role r = PLAIN; r <= PLACED; r++) {
        char digits[10] = "";
        int count = 0;
        for (int digit = 1; digit <= 9; digit++)
            if (p->step->candidates[cell] >> (digit - 1) & 1 && p->roles[cell][digit] == r)
                digits[count++] = (char)('0' + digit);
        if (out && count)
            put_digits(out, digits, r);
        width += count + (count && r != PLAIN);
    }
    return width;
}

static void put_ruler(buffer *out, const picture *p)
{
    put_text(out, "     ");
    for (int column = 0; column < 9; column++)
        put_format(out, "%s%.*s", column % 3 ? "" : "+", p->widths[column] + 2,
                   "--------------------");
    put_text(out, "+\n");
}

static void put_column_names(buffer *out, const picture *p)
{
    put_text(out, "     ");
    for (int column = 0; column < 9; column++)
        put_format(out, "%s c%-*d", column % 3 ? "" : " ", column < 8 ? p->widths[column] : 1,
                   column + 1);
    put_char(out, '\n');
}

static void put_row(buffer *out, const picture *p, int row)
{
    put_format(out, "  r%d ", row + 1);
    for (int column = 0; column < 9; column++) {
        put_text(out, column % 3 ? " " : "| ");
        int width = put_cell(out, p, 9 * row + column);
        put_format(out, "%*s", p->widths[column] - width + 1, "");
    }
    put_text(out, "|\n");
}

void put_step_grid(buffer *out, const nonet_step *step)
{
    picture p = {.step = step};

    assign(&p, step->pattern, step->pattern_count, PATTERN);
    assign(&p, step->removed, step->removed_count, REMOVED);
    assign(&p, step->placed, step->placed_count, PLACED);
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int width = put_cell(NULL, &p, cell);
        if (width > p.widths[cell % 9])
            p.widths[cell % 9] = width;
    }
    put_column_names(out, &p);
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0)
            put_ruler(out, &p);
        put_row(out, &p, row);
    }
    put_ruler(out, &p);
}

void put_step_grid_legend(buffer *out)
{
    put_text(out, "In the grids, [9] is filled, ");
    put_digits(out, "12", PATTERN);
    put_text(out, " are the reason, ");
    put_digits(out, "34", REMOVED);
    put_text(out, " are removed, ");
    put_digits(out, "5", PLACED);
    put_text(out, " is placed.\n");
}
