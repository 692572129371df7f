/* Lines that go round the classes of digits: low, middle and high on an entropic line, and the
 * remainders by 3, or by the value, on a modular one. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/formula/formula.h"

static int period_of(const constraint *c)
{
    return value_or(c, 3);
}

/* If the digits do not divide by three, the low and the high class are still equal. */
static int class_of(const nonet_puzzle *p, const constraint *c, int digit)
{
    int outer = (p->size + 1) / 3;

    return c->rule == RULE_MODULAR ? value_of(p, digit) % period_of(c)
                                   : (digit > outer) + (digit > p->size - outer);
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);

    (void)where;
    for (int i = 0; i < c->count; i++)
        for (int j = i + 1; j < c->count && j < i + period_of(c); j++)
            if (digits[cells[i]] && digits[cells[j]] &&
                class_of(p, c, digits[cells[i]]) == class_of(p, c, digits[cells[j]]))
                return true;
    return false;
}

/* Cells a period apart are of one class, and nearer ones are not. */
static void formulate(formula f, const constraint *c, const int *cells)
{
    int tables[2][LARGEST_SIZE] = {{0}}, size = f.puzzle->size;

    for (int a = 0; a < size; a++)
        for (int b = 0; b < size; b++)
            tables[class_of(f.puzzle, c, a + 1) == class_of(f.puzzle, c, b + 1)][a] |= 1 << b;
    for (int i = 0; i < c->count; i++)
        for (int gap = 1; gap <= period_of(c) && gap <= size && i + gap < c->count; gap++)
            nonet_put_node(f, NODE_PAIRS, (int[]){cells[i], cells[i + gap]}, 2,
                           tables[gap == period_of(c)], size);
}

static const tint peach = TINT("entropic", 0xffc09a, 0xc8), teal = TINT("modular", 0x6cd0c4, 0xb0);

static void draw(sketch *s, const constraint *c)
{
    if (period_of(c) != 3)
        note_unusual(s, c);
    nonet_sketch_lettered_band(s, c, c->rule == RULE_MODULAR ? &teal : &peach,
                               c->rule == RULE_MODULAR ? "M" : "E");
}

#define CYCLE                                                                          \
    .shape = SHAPE_LINE, .is_broken = is_broken, .formulate = formulate, .draw = draw, \
    .layer = LAYER_BANDS

const rule_entry nonet_rule_entropic = {
    .name = N_("entropic line"),
    .key = "entropicline",
    CYCLE,
    .reminder =
        N_("Three cells running on an entropic line hold a low, a middle and a high digit."),
    .genre = N_("Entropic"),
    .gist = N_("Three cells running on a line marked E hold a low, a middle and a high digit."),
    .in_app = {"Entropic Line", "#FFCCAA",
               "Three cells running on a peach line hold a low, a middle and a high digit.",
               .marked = MARK_NONE},
};

const rule_entry nonet_rule_modular = {
    .name = N_("modular line"),
    .key = "modularline",
    .value = VALUE_OPTIONAL,
    .least_value = 2,
    CYCLE,
    .reminder = N_("Three cells running on a modular line leave different remainders by 3."),
    .numbered_reminder =
        N_("As many cells running as a modular line's number leave different remainders by it."),
    .genre = N_("Modular"),
    .gist = N_("Three cells running on a line marked M leave different remainders by 3."),
    .unusual_gist = N_("On a line marked M, as many cells running as its number, or else 3, leave "
                       "different remainders by that."),
    .in_app = {"Modular Line", "#33BBAA",
               "On a teal line, as many cells running as its number, or else 3, leave different "
               "remainders by that.",
               .marked = MARK_NONE},
};
