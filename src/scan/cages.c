#include "scan/cages.h"

enum { SHALLOWEST = 4, DEEPEST = 11, FIRST_STEP = 12, STEPS = 41, FEWEST_DASHED = 8 };

/* ---- Outlines ---- */

/* How much of the way along a side there is a thin line at that depth, and in how many pieces. */
static int line_length(const close_view *v, int cell, int side, int depth, int *pieces)
{
    float ridges[STEPS], most = 0;
    int length = 0;

    for (int i = 0; i < STEPS; i++) {
        int along = FIRST_STEP + i;
        float outside = smaller(ink_by_side(v, cell, side, along, depth - 2),
                                ink_by_side(v, cell, side, along, depth - 3));
        ridges[i] = ink_by_side(v, cell, side, along, depth) -
                    larger(outside, ink_by_side(v, cell, side, along, depth + 3));
        most = larger(most, ridges[i]);
    }
    float least = larger(0.1f * ink_range(v, cell), most * 0.4f);
    *pieces = 0;
    for (int i = 0; i < STEPS; i++) {
        length += ridges[i] > least;
        *pieces += ridges[i] > least && (i == 0 || ridges[i - 1] <= least);
    }
    return length;
}

static bool is_dashed(const close_view *v, int cell, int side, int depth)
{
    int pieces, length = line_length(v, cell, side, depth, &pieces);

    return pieces >= 3 && 3 * length > STEPS;
}

/* The depth at which most sides are dashed, or 0 if few are. */
static int depth_of_dashes(const close_view *v)
{
    int best = 0, most = FEWEST_DASHED - 1;

    for (int depth = SHALLOWEST; depth <= DEEPEST; depth++) {
        int count = 0;
        /* A sample of the sides will do, as long as it shows none. */
        for (int cell = 0; cell < v->size * v->size; cell++)
            for (int side = BOTTOM_SIDE; side < SIDES; side++)
                count += (count > 0 || cell % 2 == side % 2) && is_dashed(v, cell, side, depth);
        if (count > most) {
            most = count;
            best = depth;
        }
    }
    return best;
}

static bool is_outlined(const close_view *v, int cell, int side, int depth)
{
    int pieces;

    for (int near = depth - 1; near <= depth + 1; near++)
        if (3 * line_length(v, cell, side, near, &pieces) > STEPS)
            return true;
    return false;
}

bool nonet_has_cages(const close_view *v)
{
    return depth_of_dashes(v) > 0;
}

/* How many steps aside a line is that has no gaps near this crossing. */
static float solid_offset(const close_view *v, bool is_upright, int line, int crossing)
{
    enum { SWAY = 6, SAMPLES = 24 };
    int first = crossing == 0 ? 0 : crossing == v->size ? crossing - 2 : crossing - 1;
    float heights[2 * SWAY + 1], most = 0, sum = 0, moment = 0;

    for (int offset = -SWAY; offset <= SWAY; offset++) {
        float ridges[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            float along = (float)(first * FINE) + 5.3f * (float)i + 3, ink[3];
            for (int j = 0; j < 3; j++) {
                float across = (float)(line * FINE + offset + 4 * (j - 1));
                ink[j] = is_upright ? ink_at(v, 0, across, along) : ink_at(v, 0, along, across);
            }
            ridges[i] = ink[1] - smaller(ink[0], ink[2]);
        }
        qsort(ridges, SAMPLES, sizeof *ridges, compare_floats);
        most = larger(most, heights[offset + SWAY] = ridges[SAMPLES / 6]);
    }
    for (int offset = -SWAY; offset <= SWAY; offset++) {
        float weight = larger(0, heights[offset + SWAY] - most / 2);
        sum += weight;
        moment += weight * (float)offset;
    }
    return sum > 0 ? moment / sum : 0;
}

mesh nonet_mesh_between_cages(close_view v)
{
    mesh flat = *v.mesh, found;

    nonet_flatten_mesh(&flat);
    v.mesh = &flat;
    found = flat;
    for (int row = 0; row <= v.size; row++)
        for (int column = 0; column <= v.size; column++)
            found.crossings[row][column] =
                nonet_mesh_point(&flat, (float)column + solid_offset(&v, true, column, row) / FINE,
                                 (float)row + solid_offset(&v, false, row, column) / FINE);
    return found;
}

/* ---- Sums ---- */

/* The corner of a cell, at two pixels to a step. */
enum { WIDE = 76, HIGH = 56, INSET = 3 };
typedef float corner_ink[HIGH][WIDE];

typedef struct {
    int left, right, top, bottom; /* the second of each is past the end */
} bounds;

static void draw_corner(const close_view *v, int cell, corner_ink ink)
{
    float paper = (float)(v->lit->ink * v->lit->cells[cell].paper), most = 1;

    for (int y = 0; y < HIGH; y++)
        for (int x = 0; x < WIDE; x++) {
            ink[y][x] = ink_at(v, cell, INSET + (float)x / 2, INSET + (float)y / 2) - paper;
            most = x > 4 && y > 4 ? larger(most, ink[y][x]) : most;
        }
    for (int y = 0; y < HIGH; y++)
        for (int x = 0; x < WIDE; x++)
            ink[y][x] = clamped(ink[y][x] / most, 1);
}

/* Takes the blot of ink that has this pixel out of `open`. */
static bounds take_blot(bool open[HIGH][WIDE], int x, int y)
{
    uint16_t queue[HIGH * WIDE] = {(uint16_t)(y * WIDE + x)};
    bounds b = {x, x + 1, y, y + 1};

    open[y][x] = false;
    for (int next = 0, count = 1; next < count; next++)
        for (int i = 0; i < 9; i++) {
            x = queue[next] % WIDE + i % 3 - 1;
            y = queue[next] / WIDE + i / 3 - 1;
            if (x < 0 || y < 0 || x >= WIDE || y >= HIGH || !open[y][x])
                continue;
            open[y][x] = false;
            queue[count++] = (uint16_t)(y * WIDE + x);
            b = (bounds){x < b.left ? x : b.left, x >= b.right ? x + 1 : b.right,
                         y < b.top ? y : b.top, y >= b.bottom ? y + 1 : b.bottom};
        }
    return b;
}

/* The box about the figures: blots too tall and wide for dashes, and too short for lines. */
static bounds find_figures(corner_ink ink)
{
    bool open[HIGH][WIDE];
    bounds all = {WIDE, 0, HIGH, 0};

    for (int y = 0; y < HIGH; y++)
        for (int x = 0; x < WIDE; x++)
            open[y][x] = ink[y][x] > 0.35f;
    for (int x = 0; x < WIDE; x++)
        for (int y = 0; y < HIGH; y++) {
            if (!open[y][x])
                continue;
            bounds b = take_blot(open, x, y);
            if (b.bottom - b.top < 12 || b.right - b.left < 5 || b.bottom == HIGH ||
                b.right == WIDE)
                continue;
            if (all.right == 0)
                all = b;
            else if (b.left < all.right + 10 && abs(b.bottom - all.bottom) < 4 &&
                     b.right > all.right)
                all.right = b.right;
        }
    return all;
}

/* The figure within the bounds, or -1. */
static int read_figure(corner_ink ink, bounds b)
{
    enum { FIGURE_HEIGHT = 18 };
    float scale = (float)(b.bottom - b.top) / FIGURE_HEIGHT;
    int16_t patch[PATCH * PATCH];
    int scores[CLASSES], best = FIGURE_ZERO;

    for (int row = 0; row < PATCH; row++)
        for (int column = 0; column < PATCH; column++) {
            float sum = 0;
            for (int i = 0; i < 4; i++) {
                float right = (float)(2 * column - PATCH) + (i & 1 ? 1.5f : 0.5f);
                float down = (float)(2 * row - PATCH) + (i & 2 ? 1.5f : 0.5f);
                int x = (int)(((float)(b.left + b.right) + scale * right) / 2);
                int y = (int)(((float)(b.top + b.bottom) + scale * down) / 2);
                if (x >= b.left && x < b.right && y >= b.top && y < b.bottom)
                    sum += ink[y][x];
            }
            patch[row * PATCH + column] = (int16_t)(sum * 1.15f * ONE / 4);
        }
    nonet_classify(ANY_SYMBOL, patch, scores);
    for (int digit = 1; digit <= DIGITS; digit++)
        best = scores[digit] > scores[best] ? digit : best;
    return nonet_odds_of(scores, 1).costs[best] > 4 * ONE ? -1 : best % FIGURE_ZERO;
}

/* The column with the least ink in the middle third. */
static int gap_between(corner_ink ink, bounds b)
{
    int third = (b.right - b.left) / 3, gap = b.left + third;
    float least = HIGH;

    for (int x = b.left + third; x < b.right - third; x++) {
        float sum = 0;
        for (int y = b.top; y < b.bottom; y++)
            sum += ink[y][x];
        if (sum < least) {
            least = sum;
            gap = x;
        }
    }
    return gap;
}

/* Gives 0 or less if there is none. */
static int read_sum(const close_view *v, int cell)
{
    corner_ink ink;

    draw_corner(v, cell, ink);
    bounds tens = find_figures(ink), units = tens;
    if (tens.right == 0)
        return 0;
    if (tens.right - tens.left < tens.bottom - tens.top)
        return read_figure(ink, tens);
    tens.right = units.left = gap_between(ink, tens);
    int first = read_figure(ink, tens), second = read_figure(ink, units);
    return first < 1 || second < 0 ? 0 : 10 * first + second;
}

bool nonet_find_cages(const close_view *v, layout *l)
{
    int depth = depth_of_dashes(v), size = v->size, cells = size * size, count = 0, total = 0;
    uint8_t firsts[GRID_CELLS];

    if (depth == 0)
        return false;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        firsts[cell] = (uint8_t)cell;
    /* Sums get in the way at the top and the left, so the other two sides decide. */
    for (int cell = 0; cell < cells; cell++)
        for (int side = BOTTOM_SIDE; side < SIDES; side++)
            if (cell_beyond(size, cell, side) >= 0 && !is_outlined(v, cell, side, depth))
                join_groups(firsts, cells, cell, cell_beyond(size, cell, side));
    for (int cell = 0; cell < cells; cell++) {
        l->cages[cell] = firsts[cell] == cell ? (uint8_t)count : l->cages[firsts[cell]];
        if (firsts[cell] != cell)
            continue;
        if ((l->sums[count] = read_sum(v, cell)) <= 0)
            return false;
        total += l->sums[count++];
    }
    if (total != cells * (size + 1) / 2)
        return false;
    l->cage_count = count;
    return true;
}
