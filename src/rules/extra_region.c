/* No digit repeats in the cells. */
#include "rules/checks.h"
#include "rules/sketch.h"

static const tint shade = TINT("shade", 0xd8e4f0, 0xdc);

/* Whether shading alone shows which cells are its own: it is the only one, or else it is in one
 * piece and no other lies on it or beside it. */
static bool stands_out(const nonet_puzzle *p, const constraint *c)
{
    const cell_id *cells = constraint_cells(p, c);
    bool is_near[MOST_CELLS] = {0}, is_alone = true;

    for (int i = 0; i < c->count; i++) {
        is_near[cells[i]] = true;
        for (int way = -3; way <= 3; way += 2) {
            int near = neighbour_of(&p->board, cells[i], way / 2, way % 3);
            is_near[near == ABSENT ? cells[i] : near] = true;
        }
    }
    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *other = constraint_at(p, i);
        if (other == c || other->rule != c->rule)
            continue;
        is_alone = false;
        for (int j = 0; j < other->count; j++)
            if (is_near[constraint_cells(p, other)[j]])
                return false;
    }
    return is_alone || nonet_is_one_piece(&p->board, cells, c->count);
}

static void draw(sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);

    for (int i = 0; i < c->count; i++)
        if (!s->tags[cells[i]]) /* or else it is shaded already */
            fill_rectangle(s->canvas, corner_of(s, cells[i]), s->cell_side, s->cell_side,
                           ink_of(s, &shade));
    if (!stands_out(s->puzzle, c))
        nonet_sketch_tags(s, cells, c->count, NULL);
}

const rule_entry nonet_rule_extra_region = {
    .name = N_("extra region"),
    .key = "extraregion",
    .shape = SHAPE_CELLS,
    .is_broken = nonet_has_repeats,
    .state = nonet_state_no_repeats,
    .draw = draw,
    .layer = LAYER_GROUND,
    .genre = N_("Extra-Region"),
    .gist = N_("No digit repeats in a shaded region."),
};
