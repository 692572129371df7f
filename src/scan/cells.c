#include "scan/cells.h"

#include "scan/type.h"

/* ---- Straightening ---- */

static mesh turned(const mesh *m)
{
    mesh result = *m;

    for (int row = 0; row < RULES; row++)
        for (int column = 0; column < RULES; column++)
            result.crossings[row][column] = m->crossings[RULES - 1 - column][row];
    return result;
}

static void straighten(const pyramid *p, const mesh *m, uint8_t *straight)
{
    frame outline = nonet_mesh_outline(m);
    const image *im = nonet_level_for(p, cell_area(&outline) / CELLS, CELL_SIDE);
    /* Two samples to a pixel, since the level may have up to twice the detail. */
    point aside = times(plus(outline.right, outline.down), 0.25f / GRID_SIDE);

    for (int y = 0; y < GRID_SIDE; y++)
        for (int x = 0; x < GRID_SIDE; x++) {
            point at =
                nonet_mesh_point(m, ((float)x + 0.5f) / CELL_SIDE, ((float)y + 0.5f) / CELL_SIDE);
            *straight++ =
                (uint8_t)((grey_at(im, plus(at, aside)) + grey_at(im, minus(at, aside)) + 1) / 2);
        }
}

static bool is_in_picture(const image *im, const mesh *m, int cell)
{
    for (int i = 0; i < 4; i++) {
        point at = nonet_mesh_point(m, (float)column_of(cell) + (i & 1 ? 0.7f : 0.3f),
                                    (float)row_of(cell) + (i & 2 ? 0.7f : 0.3f));
        if (!is_inside(im, at))
            return false;
    }
    return true;
}

/* ---- Classifying ---- */

/* Adds the scores of one view of a cell: turned by quarters, and moved by a pixel or so. */
static void look(const uint8_t *corner, const tones *t, int turns, int right, int down,
                 int scores[CLASSES])
{
    int16_t patch[PATCH * PATCH], levels[256];
    int start = (MARGIN + down) * GRID_SIDE + MARGIN + right, across = 1, below = GRID_SIDE,
        own[CLASSES];

    for (int i = 0; i < turns; i++) {
        int up = -below;
        start += (PATCH - 1) * below;
        below = across;
        across = up;
    }
    for (int grey = 0; grey < 256; grey++) {
        int level = t->ink * (grey - t->paper) * ONE / t->full;
        levels[grey] = (int16_t)(level < -ONE ? -ONE : level > 2 * ONE ? 2 * ONE : level);
    }
    for (int y = 0; y < PATCH; y++)
        for (int x = 0; x < PATCH; x++)
            patch[y * PATCH + x] = levels[corner[start + y * below + x * across]];
    nonet_classify(patch, own);
    for (int i = 0; i < CLASSES; i++)
        scores[i] += own[i];
}

static cell_odds odds_of(const int scores[CLASSES], int views)
{
    cell_odds odds = {.best = 0};

    for (int i = 1; i < CLASSES; i++)
        if (scores[i] > scores[odds.best])
            odds.best = i;
    for (int i = 0; i < CLASSES; i++)
        odds.costs[i] = (scores[odds.best] - scores[i]) / views;
    return odds;
}

/* A cell that is not plain at first sight is judged by five views. */
static cell_odds weigh(const uint8_t *corner, const tones *t)
{
    int scores[CLASSES] = {0}, rivals = 0;

    /* Most cells are bare paper, and need no classifier. */
    if (4 * strength(t, t->ink) < t->full)
        return odds_of((const int[CLASSES]){20 * ONE}, 1);
    look(corner, t, 0, 0, 0, scores);
    cell_odds odds = odds_of(scores, 1);
    for (int i = 0; i < CLASSES; i++)
        rivals += i != odds.best && odds.costs[i] < 7 * ONE;
    if (rivals == 0)
        return odds;
    for (int i = 0; i < 4; i++)
        look(corner, t, 0, i & 1 ? 1 : -1, i & 2 ? 1 : -1, scores);
    return odds_of(scores, 5);
}

/* The quarter turns after which the inked cells look most like upright digits. */
static int turns_to_upright(const uint8_t *straight, const tones all[CELLS])
{
    enum { DECISIVE = 30 * ONE };
    int totals[4] = {0}, best = 0, rivals = 3;

    for (int cell = 0; cell < CELLS && rivals > 0; cell++) {
        const tones *t = &all[cell];
        for (int turns = 0; turns < 4 && strength(t, t->ink) == t->full; turns++) {
            int scores[CLASSES] = {0};
            look(corner_of(straight, cell), t, turns, 0, 0, scores);
            cell_odds odds = odds_of(scores, 1);
            int cost = odds.best == STRANGE_INK ? -4 * ONE : odds.costs[STRANGE_INK];
            totals[turns] += odds.best == 0 ? 0 : cost < 4 * ONE ? cost : 4 * ONE;
        }
        for (int turns = best = rivals = 0; turns < 4; turns++)
            best = totals[turns] > totals[best] ? turns : best;
        for (int turns = 0; turns < 4; turns++)
            rivals += turns != best && totals[best] - totals[turns] < DECISIVE;
    }
    return best;
}

void nonet_weigh_cells(const pyramid *p, const mesh *m, uint8_t *straight, lit_grid *lit,
                       cell_odds odds[CELLS])
{
    mesh upright = *m;

    straighten(p, m, straight);
    nonet_light_evenly(straight, lit);
    int turns = turns_to_upright(lit->grey, lit->cells);
    for (int i = 0; i < turns; i++)
        upright = turned(&upright);
    if (turns > 0) {
        straighten(p, &upright, straight);
        nonet_light_evenly(straight, lit);
    }
    for (int cell = 0; cell < CELLS; cell++)
        odds[cell] = weigh(corner_of(lit->grey, cell), &lit->cells[cell]);
    nonet_compare_type(lit->grey, lit->cells, odds);
    for (int cell = 0; cell < CELLS; cell++)
        if (!is_in_picture(p->levels, &upright, cell))
            odds[cell] = (cell_odds){.best = STRANGE_INK};
}
