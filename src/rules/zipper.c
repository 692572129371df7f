/* Cells as far from the line's two ends have the same sum, which a middle cell holds. */
#include "rules/checks.h"
#include "rules/sketch.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    int known = -1;

    (void)where;
    for (int i = 0, j = c->count - 1; i <= j; i++, j--) {
        if (!digits[cells[i]] || !digits[cells[j]])
            continue;
        int sum = value_of(p, digits[cells[i]]) + (i < j ? value_of(p, digits[cells[j]]) : 0);
        if (known >= 0 && sum != known)
            return true;
        known = sum;
    }
    return false;
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    const cell_id *cells = constraint_cells(p, c);
    int last = c->count - 1, middle = last / 2;

    for (int i = 0; i < middle; i++)
        nonet_state_sum(facts,
                        (cell_id[]){cells[i], cells[last - i], cells[middle], cells[last - middle]},
                        (int[]){1, 1, -1, -1}, 3 + last % 2, 0);
}

static const tint colour = TINT("zipper", 0xcdb1ec, 0xc0);

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_lettered_band(s, c, &colour, "Z");
}

const rule_entry nonet_rule_zipper = {
    .name = N_("zipper line"),
    .key = "zipperline",
    .shape = SHAPE_LINE,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_BANDS,
    .reminder = N_("Digits as far from the middle of a zipper have one sum, which a middle cell "
                   "holds."),
    .genre = N_("Zipper"),
    .gist = N_("Digits as far from the middle of a line marked Z have one sum, which a middle cell "
               "holds."),
    .in_app = {"Zipper Line", "#CDB1EC",
               "Digits as far from the middle of a lilac line have one sum, which a middle cell "
               "holds.",
               .marked = MARK_NONE},
};
