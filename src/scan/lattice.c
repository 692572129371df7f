#include "scan/lattice.h"

#include "scan/lines.h"

enum {
    SEED = RULES,         /* the row and column of the seed's top left corner */
    SPAN = 2 * RULES + 2, /* room for any grid that has the seed, and one more cell each way */
    FEWEST_SIDES = 110,
    FEWEST_RUNGS = 4, /* of the ten sides that cross a row or a column of cells */
    UNKNOWNS = 8
};

typedef struct {
    point at;
    bool found, queued;
    bool ruled[2]; /* to the next crossing on the right, and the next below */
} node;

typedef struct {
    const image *im;
    frame seed;
    node nodes[SPAN][SPAN];
} lattice;

/* ---- Expecting a crossing ---- */

/* The normal equations of a least-squares fit, with the right-hand sides last. */
typedef double equations[UNKNOWNS][UNKNOWNS + 1];

static void observe(equations e, const double terms[UNKNOWNS + 1], double weight)
{
    for (int i = 0; i < UNKNOWNS; i++)
        for (int j = i; terms[i] != 0 && j <= UNKNOWNS; j++)
            e[i][j] += weight * terms[i] * terms[j];
}

/* They are symmetric and positive definite, so the upper half suffices, without pivoting. */
static void solve(equations e, double *unknowns)
{
    for (int i = 0; i < UNKNOWNS; i++)
        for (int row = i + 1; row < UNKNOWNS; row++) {
            double factor = e[i][row] / e[i][i];
            for (int j = row; j <= UNKNOWNS; j++)
                e[row][j] -= factor * e[i][j];
        }
    for (int i = UNKNOWNS - 1; i >= 0; i--) {
        unknowns[i] = e[i][UNKNOWNS];
        for (int j = i + 1; j < UNKNOWNS; j++)
            unknowns[i] -= e[i][j] * unknowns[j];
        unknowns[i] /= e[i][i];
    }
}

/* Fits a perspective to the other crossings, of which the nearest count most. A crossing that is
 * (u, v) cells from this one is at (x, y), in units of the seed's sides from where the seed alone
 * would put this one:
 *
 *     x = (h0 u + h1 v + h2) / (1 + h6 u + h7 v)      y = (h3 u + h4 v + h5) / (1 + h6 u + h7 v)
 *
 * What the crossings leave open is taken from the seed. */
static frame expect(const lattice *l, int row, int column)
{
    enum { NEAR = 4 };
    static const double like_seed[UNKNOWNS] = {1, 0, 0, 0, 1, 0, 0, 0};
    static const double trust[UNKNOWNS] = {1e-3, 1e-3, 1e-9, 1e-3, 1e-3, 1e-9, 0.03, 0.03};
    frame f = l->seed;
    equations e = {{0}};
    double h[UNKNOWNS];

    f.at = in_frame(&f, (float)(column - SEED), (float)(row - SEED));
    for (int i = 0; i < UNKNOWNS; i++) {
        e[i][i] = trust[i];
        e[i][UNKNOWNS] = trust[i] * like_seed[i];
    }
    for (int r = row > NEAR ? row - NEAR : 0; r <= row + NEAR && r < SPAN; r++)
        for (int c = column > NEAR ? column - NEAR : 0; c <= column + NEAR && c < SPAN; c++) {
            if (!l->nodes[r][c].found || (r == row && c == column))
                continue;
            point offset = minus(l->nodes[r][c].at, f.at);
            double x = cross(offset, f.down) / cell_area(&f),
                   y = cross(f.right, offset) / cell_area(&f);
            double u = c - column, v = r - row, nearness = 2 / (1 + u * u + v * v);
            observe(e, (double[]){u, v, 1, 0, 0, 0, -u * x, -v * x, x}, nearness * nearness);
            observe(e, (double[]){0, 0, 0, u, v, 1, -u * y, -v * y, y}, nearness * nearness);
        }
    solve(e, h);
    const frame axes = {{0, 0}, f.right, f.down};
    return (frame){in_frame(&f, (float)h[2], (float)h[5]),
                   in_frame(&axes, (float)(h[0] - h[2] * h[6]), (float)(h[3] - h[5] * h[6])),
                   in_frame(&axes, (float)(h[1] - h[2] * h[7]), (float)(h[4] - h[5] * h[7]))};
}

/* ---- Growing ---- */

static const struct {
    int rows, columns;
} ways[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

static node *neighbour(lattice *l, int row, int column, int way)
{
    row += ways[way].rows;
    column += ways[way].columns;
    return row >= 0 && row < SPAN && column >= 0 && column < SPAN ? &l->nodes[row][column] : NULL;
}

/* Looks for lines from a crossing to its neighbours, and returns how many there are. */
static int join(lattice *l, int row, int column, const frame *f)
{
    node *here = &l->nodes[row][column];
    int count = 0;

    for (int way = 0; way < 4; way++) {
        node *other = neighbour(l, row, column, way);
        if (other && other->found &&
            nonet_is_ruled(l->im, here->at, other->at, way % 2 ? f->right : f->down)) {
            (way < 2 ? here : other)->ruled[way % 2] = true;
            count++;
        }
    }
    return count;
}

/* Measures the seed's own corners, and returns whether lines join them. */
static bool plant(lattice *l)
{
    point corners[4];
    int sides = 0;

    for (int i = 0; i < 4; i++) {
        int down = i / 2, right = i % 2;
        frame f = l->seed;
        f.at = in_frame(&f, (float)right, (float)down);
        corners[i] = nonet_find_crossing(l->im, &f);
        l->nodes[SEED + down][SEED + right] = (node){.at = corners[i], .found = true};
        sides += join(l, SEED + down, SEED + right, &f);
    }
    l->seed = (frame){corners[0],
                      between(minus(corners[1], corners[0]), minus(corners[3], corners[2]), 0.5f),
                      between(minus(corners[2], corners[0]), minus(corners[3], corners[1]), 0.5f)};
    return sides >= 3;
}

/* A crossing is kept if a line leads to it. It is tried again whenever it gains a neighbour. */
static int grow(lattice *l)
{
    int queue[4 * SPAN * SPAN + 4], count = 0;

    for (int i = 0; i < 4; i++)
        queue[count++] = (SEED + i / 2) * SPAN + SEED + i % 2;
    for (int next = 0; next < count; next++) {
        int row = queue[next] / SPAN, column = queue[next] % SPAN;
        node *here = &l->nodes[row][column];
        here->queued = false;
        if (!here->found) {
            frame f = expect(l, row, column);
            here->at = nonet_find_crossing(l->im, &f);
            here->found = join(l, row, column, &f) > 0;
        }
        for (int way = 0; here->found && way < 4; way++) {
            node *other = neighbour(l, row, column, way);
            if (other && !other->found && !other->queued) {
                other->queued = true;
                queue[count++] = queue[next] + ways[way].rows * SPAN + ways[way].columns;
            }
        }
    }
    return count;
}

/* ---- Choosing nine by nine cells ---- */

/* Of the ten sides that cross one column (way 0) or one row (way 1) of a grid's cells, how many
 * were seen. The strip may be the one just outside the grid. */
static int rungs(const lattice *l, int top, int left, int way, int strip)
{
    int count = 0, place = (way ? top : left) + strip;

    for (int i = 0; i < RULES && place >= 0; i++)
        count += (way ? l->nodes[place][left + i] : l->nodes[top + i][place]).ruled[way];
    return count;
}

/* The sides seen in the grid with that corner, or 0 if one of its rows or columns is missing. */
static int sides_seen(const lattice *l, int top, int left)
{
    int count = 0;

    for (int way = 0; way < 2; way++)
        for (int strip = 0; strip < RULES - 1; strip++) {
            int seen = rungs(l, top, left, way, strip);
            if (seen < FEWEST_RUNGS)
                return 0;
            count += seen;
        }
    return count;
}

/* Crossings that were missed, or that a digit or a crease drew aside, go where the rest put them.
 */
static void fill_mesh(lattice *l, int top, int left, mesh *m)
{
    for (int row = 0; row < SPAN; row++)
        for (int column = 0; column < SPAN; column++)
            if (row < top || row >= top + RULES || column < left || column >= left + RULES)
                l->nodes[row][column].found = false;
    for (int row = 0; row < RULES; row++)
        for (int column = 0; column < RULES; column++) {
            const node *n = &l->nodes[top + row][left + column];
            frame f = expect(l, top + row, left + column);
            bool fits = n->found && squared(minus(n->at, f.at)) < 0.015f * cell_area(&f);
            m->crossings[row][column] = fits ? between(n->at, f.at, 0.3f) : f.at;
            m->strays += n->found && !fits;
        }
}

bool nonet_grow_mesh(const pyramid *p, const frame *seed, mesh *found, int *work)
{
    lattice l = {.im = nonet_level_for(p, cell_area(seed), 22), .seed = *seed};
    int top = 0, left = 0;

    *work += 4;
    if (!plant(&l))
        return false;
    *work += grow(&l);
    *found = (mesh){0};
    for (int row = 0; row <= SPAN - RULES; row++)
        for (int column = 0; column <= SPAN - RULES; column++) {
            int sides = sides_seen(&l, row, column);
            if (sides > found->quality) {
                found->quality = sides;
                top = row;
                left = column;
            }
        }
    if (found->quality < FEWEST_SIDES)
        return false;
    for (int way = 0; way < 2; way++)
        found->goes_on |=
            rungs(&l, top, left, way, -1) > 6 || rungs(&l, top, left, way, RULES - 1) > 6;
    fill_mesh(&l, top, left, found);
    found->quality -= found->strays;
    return true;
}

point nonet_mesh_point(const mesh *m, float x, float y)
{
    int column = (int)clamped(x, RULES - 2), row = (int)clamped(y, RULES - 2);
    const point *above = &m->crossings[row][column], *below = &m->crossings[row + 1][column];

    x -= (float)column;
    return between(between(above[0], above[1], x), between(below[0], below[1], x), y - (float)row);
}

frame nonet_mesh_outline(const mesh *m)
{
    const float side = RULES - 1, half = side / 2;
    frame f = {nonet_mesh_point(m, half, half),
               minus(nonet_mesh_point(m, side, half), nonet_mesh_point(m, 0, half)),
               minus(nonet_mesh_point(m, half, side), nonet_mesh_point(m, half, 0))};

    f.at = in_frame(&f, -0.5f, -0.5f);
    return f;
}
