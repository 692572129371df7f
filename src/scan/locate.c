#include "scan/locate.h"

#include <string.h>

#include "scan/seeds.h"

enum {
    MOST_SEARCHED_PIXELS = 1200000,
    /* Crossings measured for one level's seeds. Only squared paper and the like need more. */
    MOST_WORK = 4000,
    /* A grid of less quality is grown again from a few seeds of each pass, which may do better. */
    WELL_SEEN = 174,
    MOST_TRIES = 2
};

typedef struct {
    const pyramid *pyramid;
    mesh grids[MOST_GRIDS];
    int tries[MOST_GRIDS], count;
} survey;

static bool covers(const mesh *m, point p)
{
    frame f = nonet_mesh_outline(m);
    float x = cross(minus(p, f.at), f.down), y = cross(f.right, minus(p, f.at));

    return x > 0 && y > 0 && x < cell_area(&f) && y < cell_area(&f);
}

static point centre_of(const mesh *m)
{
    return nonet_mesh_point(m, (float)m->size / 2, (float)m->size / 2);
}

static float area_of(const mesh *m)
{
    frame f = nonet_mesh_outline(m);

    return cell_area(&f);
}

/* The grid so far that covers the point, or else the count. */
static int grid_at(const survey *s, point p)
{
    int i = 0;

    while (i < s->count && !covers(&s->grids[i], p))
        i++;
    return i;
}

static bool is_well_seen(const survey *s, int grid)
{
    return grid < s->count && s->grids[grid].quality >= WELL_SEEN;
}

static int subject(const survey *s)
{
    const image *im = s->pyramid->levels;
    point size = times((point){(float)im->width, (float)im->height}, 1 / im->scale);
    int grid = grid_at(s, times(size, 0.5f));

    return grid < s->count && area_of(&s->grids[grid]) > size.x * size.y / 5 ? grid : s->count;
}

static void keep_best(survey *s, const mesh *m)
{
    int grid = grid_at(s, centre_of(m));

    if (grid == MOST_GRIDS)
        return;
    const mesh *rival = &s->grids[grid];
    if (grid == s->count || (rival->goes_on && m->size > rival->size) ||
        (m->quality > rival->quality && !(m->goes_on && m->size < rival->size)))
        s->grids[grid] = *m;
    s->count += grid == s->count;
    s->tries[grid]++;
}

/* A grid under 9x9 may be a piece of a larger one, so those are surveyed apart. */
static void try_seed(survey *s, survey *small, frame seed, int *work)
{
    point middle = in_frame(&seed, 0.5f, 0.5f);
    int grid = grid_at(s, middle);
    frame third = {seed.at, times(seed.right, 1.0f / 3), times(seed.down, 1.0f / 3)};
    mesh m;

    if (is_well_seen(s, grid) || (grid < s->count && s->tries[grid] >= MOST_TRIES))
        return;
    if ((grid = grid_at(small, middle)) < small->count && small->tries[grid] >= 3 * MOST_TRIES)
        return;
    /* Where the thin lines are faint, the patch may be a whole box. */
    third.at = in_frame(&third, 1, 1);
    for (int i = 0; i < 2; i++)
        if (nonet_grow_mesh(s->pyramid, i ? &third : &seed, &m, work)) {
            keep_best(m.size < 9 ? small : s, &m);
            if (m.size >= 9)
                return;
        }
}

static bool comes_before(const mesh *a, const mesh *b)
{
    frame f = nonet_mesh_outline(a);
    point apart = minus(centre_of(b), centre_of(a));
    float rows = cross(f.right, apart) / cell_area(&f);

    return magnitude(rows) > 0.5f ? rows > 0 : cross(apart, f.down) > 0;
}

static int keep_peers(mesh *grids, int count)
{
    float largest = 0;
    int kept = 0;

    for (int i = 0; i < count; i++)
        if (area_of(&grids[i]) > largest)
            largest = area_of(&grids[i]);
    for (int i = 0; i < count; i++) {
        mesh m = grids[i];
        if (area_of(&m) < largest / 2)
            continue;
        int place = kept++;
        for (; place > 0 && comes_before(&m, &grids[place - 1]); place--)
            grids[place] = grids[place - 1];
        grids[place] = m;
    }
    return kept;
}

int nonet_locate_grids(const pyramid *p, const stop_signal *stop, mesh grids[MOST_GRIDS])
{
    survey s = {.pyramid = p}, small = {.pyramid = p};
    frame seeds[MOST_SEEDS];

    /* Small levels come first: they are quick, and hide blur and grain. */
    for (int pass = 2 * p->count - 1; pass >= 0 && !is_well_seen(&s, subject(&s)); pass--) {
        const image *im = &p->levels[pass / 2];
        polarity lines = pass % 2 ? DARK_INK : LIGHT_INK;
        if (im->width * im->height > MOST_SEARCHED_PIXELS)
            break;
        int count = nonet_find_seeds(im, lines, seeds), work = 0;
        if (count < 0)
            return count;
        memset(s.tries, 0, sizeof s.tries);
        memset(small.tries, 0, sizeof small.tries);
        for (int i = 0; i < count && work < MOST_WORK && !is_well_seen(&s, subject(&s)); i++) {
            if (stop_requested(stop))
                return NONET_ERROR_STOPPED;
            try_seed(&s, &small, seeds[i], &work);
        }
    }
    /* A page may have both kinds. */
    bool has_large = s.count > 0;
    for (int i = 0; i < small.count && s.count < MOST_GRIDS; i++)
        if (grid_at(&s, centre_of(&small.grids[i])) == s.count &&
            (!has_large || is_well_seen(&small, i)))
            s.grids[s.count++] = small.grids[i];
    memcpy(grids, s.grids, (size_t)s.count * sizeof *grids);
    if (subject(&s) == s.count)
        return keep_peers(grids, s.count);
    grids[0] = grids[subject(&s)];
    return 1;
}
