#include "scan/lattice.h"

#include "scan/lines.h"

enum {
    SEED = LARGEST_GRID + 1, /* the row and column of the seed's top left corner */
    SPAN = 2 * SEED + 2,     /* room for any grid that has the seed, and one more cell each way */
    USUAL_SIZE = 9,
    ALL_SIDES = 180,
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
    bool is_flat; /* far crossings count as much as near ones */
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
    const int near = l->is_flat ? LARGEST_GRID : 4;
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
    for (int r = row > near ? row - near : 0; r <= row + near && r < SPAN; r++)
        for (int c = column > near ? column - near : 0; c <= column + near && c < SPAN; c++) {
            if (!l->nodes[r][c].found || (r == row && c == column))
                continue;
            point offset = minus(l->nodes[r][c].at, f.at);
            double x = cross(offset, f.down) / cell_area(&f),
                   y = cross(f.right, offset) / cell_area(&f);
            double u = c - column, v = r - row, nearness = l->is_flat ? 1 : 2 / (1 + u * u + v * v);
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

/* ---- Choosing a square of cells ---- */

typedef struct {
    int top, left, size;
    int sides; /* how many in ALL_SIDES were seen */
} square;

/* Of the sides that cross one column (way 0) or one row (way 1) of a square's cells, how many in
 * `scale` were seen. The strip may be the one just outside the square. */
static int rungs(const lattice *l, square s, int way, int strip, int scale)
{
    int count = 0, place = (way ? s.top : s.left) + strip;

    for (int i = 0; i <= s.size && place >= 0; i++)
        count += (way ? l->nodes[place][s.left + i] : l->nodes[s.top + i][place]).ruled[way];
    return count * scale / (s.size + 1);
}

/* Gives 0 if one of the square's rows or columns is missing. It takes more to believe in an
 * unusual size, since a 9x9 may have a frame, or may be seen only in part. */
static int sides_seen(const lattice *l, square s)
{
    int count = 0;

    for (int way = 0; way < 2; way++)
        for (int strip = 0; strip < s.size; strip++) {
            int seen = rungs(l, s, way, strip, s.size + 1);
            if (10 * seen < (s.size == USUAL_SIZE ? 4 : 6) * (s.size + 1))
                return 0;
            count += seen;
        }
    count = count * ALL_SIDES / (2 * s.size * (s.size + 1));
    return count >= (s.size == USUAL_SIZE ? 110 : s.size < USUAL_SIZE ? 120 : 150) ? count : 0;
}

static bool goes_on(const lattice *l, square s)
{
    for (int way = 0; way < 2; way++)
        if (rungs(l, s, way, -1, 10) > 6 || rungs(l, s, way, s.size, 10) > 6)
            return true;
    return false;
}

static square best_square(const lattice *l, int size)
{
    square best = {0}, s = {.size = size};

    for (s.top = 0; s.top < SPAN - size; s.top++)
        for (s.left = 0; s.left < SPAN - size; s.left++)
            if ((s.sides = sides_seen(l, s)) > best.sides)
                best = s;
    return best;
}

/* The largest square that is ruled. One of an unusual size must end where its lines do. A 9x9 in a
 * frame can pass for a 10x10 or an 11x11, so those must be as well ruled as it is. */
static square choose_square(const lattice *l)
{
    square usual = best_square(l, USUAL_SIZE);

    if (usual.size && !goes_on(l, usual))
        return usual;
    for (int size = LARGEST_GRID; size > usual.size && size >= SMALLEST_GRID; size--) {
        square s = best_square(l, size);
        if (s.size && !goes_on(l, s) && (size > USUAL_SIZE + 2 || s.sides >= usual.sides))
            return s;
    }
    return usual;
}

/* Crossings that were missed, or that a digit or a crease drew aside, go where the rest put them.
 */
static void fill_mesh(lattice *l, square s, mesh *m)
{
    int top = s.top, left = s.left;

    for (int row = 0; row < SPAN; row++)
        for (int column = 0; column < SPAN; column++)
            if (row < top || row > top + s.size || column < left || column > left + s.size)
                l->nodes[row][column].found = false;
    for (int row = 0; row <= s.size; row++)
        for (int column = 0; column <= s.size; column++) {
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

    *work += 4;
    if (!plant(&l))
        return false;
    *work += grow(&l);
    square s = choose_square(&l);
    if (!s.size)
        return false;
    *found = (mesh){.size = s.size, .goes_on = goes_on(&l, s)};
    fill_mesh(&l, s, found);
    found->quality = s.sides - found->strays * USUAL_SIZE * USUAL_SIZE / (s.size * s.size);
    return true;
}

void nonet_flatten_mesh(mesh *m)
{
    lattice l = {.seed = nonet_mesh_outline(m), .is_flat = true};

    l.seed.right = times(l.seed.right, 1 / (float)m->size);
    l.seed.down = times(l.seed.down, 1 / (float)m->size);
    for (int row = 0; row <= m->size; row++)
        for (int column = 0; column <= m->size; column++)
            l.nodes[SEED + row][SEED + column] =
                (node){.at = m->crossings[row][column], .found = true};
    for (int row = 0; row <= m->size; row++)
        for (int column = 0; column <= m->size; column++)
            m->crossings[row][column] = expect(&l, SEED + row, SEED + column).at;
    m->strays = 0;
}

point nonet_mesh_point(const mesh *m, float x, float y)
{
    int column = (int)clamped(x, (float)m->size - 1), row = (int)clamped(y, (float)m->size - 1);
    const point *above = &m->crossings[row][column], *below = &m->crossings[row + 1][column];

    x -= (float)column;
    return between(between(above[0], above[1], x), between(below[0], below[1], x), y - (float)row);
}

frame nonet_mesh_outline(const mesh *m)
{
    const float side = (float)m->size, half = side / 2;
    frame f = {nonet_mesh_point(m, half, half),
               minus(nonet_mesh_point(m, side, half), nonet_mesh_point(m, 0, half)),
               minus(nonet_mesh_point(m, half, side), nonet_mesh_point(m, half, 0))};

    f.at = in_frame(&f, -0.5f, -0.5f);
    return f;
}
