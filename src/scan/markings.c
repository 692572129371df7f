#include "scan/markings.h"

enum { SHADE = 7 }; /* the least difference of colour that is taken for shading */

/* ---- Lines and dots ---- */

/* Whether a line runs through most of the corners on a diagonal, where digits do not reach. */
static bool has_diagonal_line(const close_view *v, bool rising)
{
    int seen = 0;

    for (int i = 0; i < 2 * v->size; i++) {
        int cell = i / 2 * v->size + (rising ? v->size - 1 - i / 2 : i / 2), hits = 0;
        for (int step = 8; step < 16; step++) {
            float y = (float)(i % 2 ? FINE - step : step), x = rising ? FINE - y : y;
            float aside = rising ? 3.5f : -3.5f;
            float flank =
                larger(ink_at(v, cell, x + 3.5f, y + aside), ink_at(v, cell, x - 3.5f, y - aside));
            hits += ink_at(v, cell, x, y) - flank > 0.05f * ink_range(v, cell);
        }
        seen += hits >= 3;
    }
    return 3 * seen >= 4 * v->size;
}

/* How far the middle of a side stands out from its ends at that depth, as a share of full ink. */
static float bump(const close_view *v, int cell, int side, int depth)
{
    float first = ink_by_side(v, cell, side, 13, depth),
          last = ink_by_side(v, cell, side, FINE - 13, depth);
    float low = smaller(first, last), high = larger(first, last), most = 0;

    for (int along = 24; along <= 40; along += 2) {
        float ink = ink_by_side(v, cell, side, along, depth);
        most = larger(most, larger(ink - high, low - ink));
    }
    return most / ink_range(v, cell);
}

/* Whether something lies across the middle of a side: a dot, a letter or a line. Digits and pencil
 * marks stop short of it. */
static bool is_crossed(const close_view *v, int cell, int side)
{
    for (int depth = 3; depth <= 5; depth++)
        if (bump(v, cell, side, depth) < 0.1f || bump(v, cell, side, -depth) < 0.1f)
            return false;
    return true;
}

/* Whether a line or a circle passes a cell's top left corner, between opposite cells. */
static bool is_corner_crossed(const close_view *v, int cell)
{
    float paper = (float)(v->lit->ink * v->lit->cells[cell].paper),
          least = 0.12f * ink_range(v, cell);
    int ways[2] = {0};

    for (int i = 0; i < 4; i++) {
        float right = i & 1 ? 1 : -1, down = i & 2 ? 1 : -1, faintest = 255;
        for (int step = 6; step <= 14; step += 2) {
            float x = right * (float)step, y = down * (float)step;
            float flank = larger(ink_at(v, cell, right * 26, down * 7),
                                 ink_at(v, cell, right * 7, down * 26));
            faintest = smaller(faintest, ink_at(v, cell, x, y) - larger(flank, paper));
        }
        ways[i == 1 || i == 2] += faintest > least;
    }
    return ways[0] == 2 || ways[1] == 2;
}

static int count_crossings(const close_view *v, const cell_odds *odds)
{
    int count = 0;

    for (int cell = 0; cell < v->size * v->size; cell++) {
        for (int side = TOP_SIDE; side <= LEFT_SIDE; side++) {
            int beyond = cell_beyond(v->size, cell, side);
            count += beyond >= 0 && odds[cell].best != STRANGE_INK &&
                     odds[beyond].best != STRANGE_INK && is_crossed(v, cell, side);
        }
        count += cell > v->size && cell % v->size > 0 && is_corner_crossed(v, cell);
    }
    return count;
}

/* Empty cells with a disc or a square in them, as for odd and even digits. */
static int count_shapes(const close_view *v, const cell_odds *odds)
{
    int count = 0;

    for (int cell = 0; cell < v->size * v->size; cell++) {
        float middle = 255, rim = -255;
        for (int i = 0; i < 4; i++) {
            float right = i & 1 ? 1 : -1, down = i & 2 ? 1 : -1, half = FINE / 2.0f;
            middle = smaller(middle, ink_at(v, cell, half + 9 * right, half + 9 * down));
            rim = larger(rim, ink_at(v, cell, half + 26 * right, half + 26 * down));
        }
        count += odds[cell].best == 0 && middle - rim > 0.08f * ink_range(v, cell);
    }
    return count;
}

/* Whether there is ink in line with several rows or columns, and none between them, as a sandwich's
 * sums are set. */
static bool has_outside_marks(const close_view *v)
{
    for (int side = 0; side < SIDES; side++) {
        int count = 0;
        for (int cell = 0; cell < v->size * v->size; cell++) {
            if (cell_beyond(v->size, cell, side) >= 0)
                continue;
            float middle = -255, ends = -255;
            for (int depth = -10; depth > -42; depth -= 2) {
                for (int along = 24; along <= 40; along += 4)
                    middle = larger(middle, ink_by_side(v, cell, side, along, depth));
                for (int along = 0; along <= FINE; along += FINE)
                    ends = larger(ends, ink_by_side(v, cell, side, along, depth));
            }
            count += middle - ends > 0.3f * ink_range(v, cell);
        }
        if (count >= 4)
            return true;
    }
    return false;
}

/* ---- Shading ---- */

static bool in_window(int size, int cell)
{
    return size == DIGITS && cell / size % 4 != 0 && cell % size % 4 != 0;
}

static bool on_diagonal(int size, int cell)
{
    return cell / size == cell % size || cell / size + cell % size == size - 1;
}

/* Whether the colour changes nearly everywhere along the edge of a pattern, and seldom elsewhere.
 * Comparing neighbours discounts the light. */
static bool is_shaded(int size, const cell_style *styles, bool (*in_pattern)(int, int))
{
    int sides[2] = {0}, changes[2] = {0};

    for (int cell = 0; cell < size * size; cell++)
        for (int side = TOP_SIDE; side <= LEFT_SIDE; side++) {
            int beyond = cell_beyond(size, cell, side);
            if (beyond < 0)
                continue;
            bool is_edge = in_pattern(size, cell) != in_pattern(size, beyond);
            sides[is_edge]++;
            changes[is_edge] += colours_apart(styles[cell].paper, styles[beyond].paper) > SHADE;
        }
    return 4 * changes[1] > 3 * sides[1] && 2 * changes[0] < sides[0];
}

/* The fewest sharp changes of colour between empty cells of one region that are left, if one row
 * and one column are highlighted. */
static int count_shade_edges(int size, const cell_style *styles, const cell_odds *odds,
                             const int8_t *regions)
{
    int fewest = 2 * GRID_CELLS;

    for (int chosen = 0; chosen < size * size && fewest > 0; chosen++) {
        int count = 0;
        for (int i = 0; i < 2 * size * size; i++) {
            int cell = i / 2, beyond = cell_beyond(size, cell, i % 2);
            if (beyond < 0 || odds[cell].best || odds[beyond].best ||
                regions[cell] != regions[beyond])
                continue;
            bool is_lit = cell / size == chosen / size || beyond / size == chosen / size ||
                          cell % size == chosen % size || beyond % size == chosen % size;
            count += !is_lit && colours_apart(styles[cell].paper, styles[beyond].paper) > 2 * SHADE;
        }
        fewest = count < fewest ? count : fewest;
    }
    return fewest;
}

/* Whether the paper is as even as on a screen or in a scan, so that no mark is a crease. */
static bool is_clean(int size, const cell_style *styles)
{
    int even = 0;

    for (int cell = 1; cell < size * size; cell++)
        even += colours_apart(styles[cell].paper, styles[cell - 1].paper) < 0.5f;
    return 3 * even > size * size;
}

marking nonet_find_marking(const close_view *v, const layout *l, const cell_style *styles,
                           const cell_odds *odds)
{
    int size = v->size, diagonals = has_diagonal_line(v, false) + has_diagonal_line(v, true);
    bool has_windows = is_shaded(size, styles, in_window), clean = is_clean(size, styles);
    int crossings = count_crossings(v, odds), shapes = count_shapes(v, odds);
    bool has_lines = diagonals == 2;

    if (is_shaded(size, styles, on_diagonal))
        diagonals = 2;
    if (diagonals == 1)
        return (marking){"a diagonal line", NULL, MARKING_PLAIN, false};
    /* In a small picture, pencil marks may blur into a line. */
    frame outline = nonet_mesh_outline(v->mesh);
    int excused = has_lines                                              ? 2 * size
                  : cell_area(&outline) < (float)(28 * 28 * size * size) ? 4
                                                                         : 0;
    if (crossings > excused && (clean || crossings >= 2 * size))
        return (marking){"lines or dots between cells", NULL, MARKING_PLAIN, false};
    if (shapes >= 2 && clean)
        return (marking){"shapes in empty cells", NULL, MARKING_PLAIN, false};
    if (diagonals && has_windows)
        return (marking){"marked diagonals and shaded windows", "diagonal,windoku", MARKING_PLAIN,
                         has_lines};
    if (diagonals)
        return (marking){"marked diagonals", "diagonal", MARKING_PLAIN, has_lines};
    if (has_windows)
        return (marking){"shaded windows", "windoku", MARKING_PLAIN, false};
    if (count_shade_edges(size, styles, odds, l->regions) >= 3)
        return (marking){"shaded cells", NULL, clean ? MARKING_SHADING : MARKING_FAINT, false};
    if (crossings > 0 || shapes >= 2)
        return (marking){"marks in or between cells", NULL, MARKING_FAINT, false};
    return (marking){.what = has_outside_marks(v) ? "marks beside the grid" : NULL};
}
