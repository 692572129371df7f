#include "scan/cells.h"

#include "scan/type.h"

/* ---- Straightening ---- */

static mesh turned(const mesh *m)
{
    mesh result = *m;

    for (int row = 0; row <= m->size; row++)
        for (int column = 0; column <= m->size; column++)
            result.crossings[row][column] = m->crossings[m->size - column][row];
    return result;
}

static void straighten(const pyramid *p, const mesh *m, uint8_t *straight)
{
    frame outline = nonet_mesh_outline(m);
    const image *im =
        nonet_level_for(p, cell_area(&outline) / (float)(m->size * m->size), CELL_SIDE);
    int side = m->size * CELL_SIDE;
    /* Two samples to a pixel, since the level may have up to twice the detail. */
    point aside = times(plus(outline.right, outline.down), 0.25f / (float)side);

    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            point at =
                nonet_mesh_point(m, ((float)x + 0.5f) / CELL_SIDE, ((float)y + 0.5f) / CELL_SIDE);
            straight[y * GRID_SIDE + x] =
                (uint8_t)((grey_at(im, plus(at, aside)) + grey_at(im, minus(at, aside)) + 1) / 2);
        }
}

/* Each pixel near a diagonal is blended from those on either side of the line. */
static void wipe_diagonals(uint8_t *straight, int side)
{
    enum { ASIDE = 3 };

    for (int y = ASIDE; y < side - ASIDE; y++)
        for (int rising = 0; rising < 2; rising++) {
            uint8_t *on = straight + y * GRID_SIDE + (rising ? side - 1 - y : y);
            for (int x = 1 - ASIDE; x < ASIDE; x++)
                on[x] =
                    (uint8_t)((on[-ASIDE] * (ASIDE - x) + on[ASIDE] * (ASIDE + x)) / (2 * ASIDE));
        }
}

static bool is_in_picture(const image *im, const mesh *m, int cell)
{
    int row = cell / m->size;

    for (int i = 0; i < 4; i++) {
        point at = nonet_mesh_point(m, (float)(cell % m->size) + (i & 1 ? 0.7f : 0.3f),
                                    (float)row + (i & 2 ? 0.7f : 0.3f));
        if (!is_inside(im, at))
            return false;
    }
    return true;
}

/* ---- Classifying ---- */

/* Adds the scores of one view of a cell: turned by quarters, and moved by a pixel or so. */
static void look(classifier which, const uint8_t *corner, const tones *t, int turns, int right,
                 int down, int scores[CLASSES])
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
    nonet_classify(which, patch, own);
    for (int i = 0; i < CLASSES; i++)
        scores[i] += own[i];
}

/* A cell that is not plain at first sight is judged by five views. */
static cell_odds weigh(classifier which, const uint8_t *corner, const tones *t)
{
    int scores[CLASSES] = {0}, rivals = 0;

    /* Most cells are bare paper, and need no classifier. */
    if (4 * strength(t, t->ink) < t->full)
        return nonet_odds_of((const int[CLASSES]){20 * ONE}, 1);
    look(which, corner, t, 0, 0, 0, scores);
    cell_odds odds = nonet_odds_of(scores, 1);
    for (int i = 0; i < CLASSES; i++)
        rivals += i != odds.best && odds.costs[i] < 7 * ONE;
    if (rivals == 0)
        return odds;
    for (int i = 0; i < 4; i++)
        look(which, corner, t, 0, i & 1 ? 1 : -1, i & 2 ? 1 : -1, scores);
    return nonet_odds_of(scores, 5);
}

/* The quarter turns after which the inked cells look most like upright digits. */
static int turns_to_upright(const lit_grid *lit)
{
    enum { DECISIVE = 30 * ONE };
    int totals[4] = {0}, best = 0, rivals = 3;

    for (int cell = 0; cell < lit->size * lit->size && rivals > 0; cell++) {
        const tones *t = &lit->cells[cell];
        for (int turns = 0; turns < 4 && strength(t, t->ink) == t->full; turns++) {
            int scores[CLASSES] = {0};
            look(lit->size > DIGITS ? ANY_SYMBOL : PRINTED_DIGITS,
                 corner_of(lit->grey, lit->size, cell), t, turns, 0, 0, scores);
            cell_odds odds = nonet_odds_of(scores, 1);
            int cost = odds.best == STRANGE_INK ? -4 * ONE : odds.costs[STRANGE_INK];
            if (lit->size > DIGITS && odds.best != STRANGE_INK)
                cost = rival_cost(&odds, odds.best) / 2;
            totals[turns] += odds.best == 0 ? 0 : cost < 4 * ONE ? cost : 4 * ONE;
        }
        for (int turns = best = rivals = 0; turns < 4; turns++)
            best = totals[turns] > totals[best] ? turns : best;
        for (int turns = 0; turns < 4; turns++)
            rivals += turns != best && totals[best] - totals[turns] < DECISIVE;
    }
    return best;
}

/* Whatever a grid of that size cannot hold is strange. */
static cell_odds within(cell_odds odds, int size)
{
    for (int i = size + 1; i < CLASSES; i++)
        if (i != STRANGE_INK) {
            if (odds.costs[i] < odds.costs[STRANGE_INK])
                odds.costs[STRANGE_INK] = odds.costs[i];
            odds.costs[i] = INT16_MAX;
        }
    odds.best = odds.best > size ? STRANGE_INK : odds.best;
    return odds;
}

/* On a strongly coloured cell a digit may be dark, light, or dark with a light outline. Each is
 * drawn as black on white, and the clearest is kept. */
static void weigh_recoloured(classifier which, const uint8_t *corner, tones *t, cell_odds *odds)
{
    static const int shares[][2] = {{1, 0}, {0, 1}, {1, 1}}; /* of the darker, and the lighter */
    const tones plain = {.paper = 255, .darker = 200, .ink = DARK_INK, .full = 200};
    uint8_t drawn[CELL_SIDE * GRID_SIDE];
    int clearest = 0;

    for (int i = 0; i < 3; i++) {
        for (int y = 0; y < CELL_SIDE; y++)
            for (int x = 0, at = y * GRID_SIDE; x < CELL_SIDE; x++, at++) {
                int apart = corner[at] - t->paper;
                int ink = apart < 0 ? shares[i][0] * -apart * plain.full / t->darker
                                    : shares[i][1] * apart * plain.full / t->lighter;
                bool is_rim = x < 4 || y < 4 || x >= CELL_SIDE - 4 || y >= CELL_SIDE - 4;
                drawn[at] = (uint8_t)(is_rim ? 255 : ink < 255 ? 255 - ink : 0);
            }
        cell_odds seen = weigh(which, drawn, &plain);
        int lead = rival_cost(&seen, seen.best);
        if (seen.best != 0 && seen.best != STRANGE_INK && lead > clearest) {
            clearest = lead;
            *odds = seen;
            t->is_recoloured = true;
        }
    }
}

static float usual_paper(const lit_grid *lit)
{
    float papers[GRID_CELLS];

    for (int cell = 0; cell < lit->size * lit->size; cell++)
        papers[cell] = (float)lit->cells[cell].paper;
    return median(papers, lit->size * lit->size);
}

void nonet_weigh_cells(const pyramid *p, mesh *m, bool has_diagonals, uint8_t *straight,
                       lit_grid *lit, cell_odds *odds)
{
    int size = m->size;
    classifier which = size > DIGITS ? ANY_SYMBOL : PRINTED_DIGITS;

    straighten(p, m, straight);
    if (has_diagonals)
        wipe_diagonals(straight, size * CELL_SIDE);
    nonet_light_evenly(straight, size, lit);
    int turns = has_diagonals ? 0 : turns_to_upright(lit);
    for (int i = 0; i < turns; i++)
        *m = turned(m);
    if (turns > 0) {
        straighten(p, m, straight);
        nonet_light_evenly(straight, size, lit);
    }
    float paper = usual_paper(lit);
    for (int cell = 0; cell < size * size; cell++) {
        tones *t = &lit->cells[cell];
        odds[cell] = weigh(which, corner_of(lit->grey, size, cell), t);
        t->is_recoloured = t->ink != lit->ink;
        tones own = nonet_cell_tones(corner_of(straight, size, cell));
        if (magnitude((float)own.paper - paper) > 120 && own.darker > 15 && own.lighter > 30) {
            weigh_recoloured(which, corner_of(straight, size, cell), &own, &odds[cell]);
            t->is_recoloured |= own.is_recoloured;
        }
        odds[cell] = within(odds[cell], size);
    }
    nonet_compare_type(lit, odds);
    for (int cell = 0; cell < size * size; cell++)
        if (!is_in_picture(p->levels, m, cell))
            odds[cell] = (cell_odds){.best = STRANGE_INK};
}

cell_odds nonet_weigh_writing(const lit_grid *lit, int cell)
{
    tones t = lit->cells[cell];

    /* Pencil is often far fainter than print. */
    t.full = strength(&t, t.ink) > 8 ? strength(&t, t.ink) : 8;
    return within(weigh(ANY_SYMBOL, corner_of(lit->grey, lit->size, cell), &t), lit->size);
}
