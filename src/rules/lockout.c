/* The line's ends differ by at least the value, and its inner cells lie outside their range. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/formula/formula.h"

static int gap_of(const nonet_puzzle *p, const constraint *c)
{
    return value_or(c, p->size / 2);
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    int start = digits[cells[0]], end = digits[cells[c->count - 1]];

    (void)where;
    for (int i = 1; i < c->count - 1 && start && end; i++)
        if (digits[cells[i]] && (digits[cells[i]] - start) * (end - digits[cells[i]]) >= 0)
            return true;
    return start && end && abs(start - end) < gap_of(p, c);
}

/* It reads both ends first. The state is then 32 times the lower, plus the higher. */
static int64_t step(const machine *m, int64_t state, int place, int value)
{
    if (place == 0)
        return value;
    if (place == 1)
        return llabs(state - value) < m->a ? REJECT
               : state < value             ? 32 * state + value
                                           : 32 * (int64_t)value + state;
    return value < state / 32 || value > state % 32 ? state : REJECT;
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    int order[MOST_CELLS + 1] = {cells[0], cells[c->count - 1]};

    for (int i = 1; i < c->count - 1; i++)
        order[i + 1] = cells[i];
    nonet_put_machine(f, order, c->count + (c->count == 1),
                      (machine){step, .a = gap_of(f.puzzle, c)});
}

static const tint colour = TINT("lockout", 0x9db7ff, 0xb4);

static void draw(sketch *s, const constraint *c)
{
    int reach = of_cell(s, 42);

    nonet_sketch_lettered_band(s, c, &colour, "L");
    for (int end = 0; end < 2; end++) {
        point at = centre_of(s, constraint_cells(s->puzzle, c)[end * (c->count - 1)]);
        point corners[] = {moved(at, -reach, 0), moved(at, 0, -reach), moved(at, reach, 0),
                           moved(at, 0, reach), moved(at, -reach, 0)};
        for (int i = 0; i < 4; i++)
            draw_line(s->canvas, corners[i], corners[i + 1], pen_of(s, ink_of(s, &colour), 6));
    }
}

const rule_entry nonet_rule_lockout = {
    .name = N_("lockout line"),
    .key = "lockout",
    .shape = SHAPE_LINE,
    .value = VALUE_OPTIONAL,
    .least_value = 1,
    .is_broken = is_broken,
    .formulate = formulate,
    .draw = draw,
    .layer = LAYER_BANDS,
    .reminder = N_("The ends of a lockout line are far enough apart, and its other digits lie "
                   "outside their range."),
    .genre = N_("Lockout"),
    .gist = N_("The diamonds of a line marked L differ by at least its number, or else by at least "
               "{low_half}. Its other digits lie outside their range."),
    .in_app = {"Lockout", "#9DB7FF",
               "Two joined diamonds differ by at least their line's number, or else by at least "
               "{low_half}. Its other digits lie outside their range.",
               MARK_ENDS, "◇"},
};
