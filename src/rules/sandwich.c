/* In a row or column, the digits between the crusts, which are 1 and the largest, sum to the value.
 */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/invent.h"
#include "rules/sums.h"
#include "rules/formula/formula.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    int crusts[LARGEST_SIZE], count = 0;

    (void)where;
    for (int i = 0; i < c->count; i++)
        if (digits[cells[i]] == 1 || digits[cells[i]] == p->size)
            crusts[count++] = i;
    if (count != 2)
        return count > 2 || nonet_sum_range(p, cells, c->count, digits).least ==
                                nonet_sum_range(p, cells, c->count, digits).most;
    sum_range sum = nonet_sum_range(p, cells + crusts[0] + 1, crusts[1] - crusts[0] - 1, digits);
    return c->value < sum.least || c->value > sum.most;
}

/* Adds to `kept` what fits with the crusts at `left` and `right`. The cells outside them are a cage
 * as much as those inside. */
static void keep_for_crusts(const digit_mask *masks, int size, int total, int left, int right,
                            digit_mask *kept)
{
    digit_mask crusts = mask_of(1) | mask_of(size), filling[LARGEST_SIZE];
    digit_mask ends[2] = {masks[left] & crusts, masks[right] & crusts};
    int places[LARGEST_SIZE], inside = right - left - 1;

    if ((ends[0] | ends[1]) != crusts)
        return;
    for (int i = 0; i < size - 2; i++) {
        places[i] = (left + 1 + i + (i >= inside)) % size;
        filling[i] = masks[places[i]] & ~crusts;
        if (!filling[i])
            return;
    }
    if (!nonet_prune_cage(filling, inside, total) ||
        !nonet_prune_cage(filling + inside, size - 2 - inside, size * (size - 1) / 2 - 1 - total))
        return;
    for (int i = 0; i < size - 2; i++)
        kept[places[i]] |= filling[i];
    kept[left] |= ends[1] == crusts ? ends[0] : crusts ^ ends[1];
    kept[right] |= ends[0] == crusts ? ends[1] : crusts ^ ends[0];
}

static bool prune(const nonet_puzzle *p, const constraint *c, digit_mask *masks)
{
    digit_mask kept[LARGEST_SIZE] = {0}, crusts = mask_of(1) | mask_of(p->size);

    for (int left = 0; left < p->size; left++)
        for (int right = left + 1; right < p->size && masks[left] & crusts; right++) {
            int inside = right - left - 1, total = c->value + inside * digit_for(p, 0);
            if (masks[right] & crusts && total >= inside * (inside + 3) / 2 &&
                total <= inside * (2 * p->size - inside - 1) / 2)
                keep_for_crusts(masks, p->size, total, left, right, kept);
        }
    memcpy(masks, kept, (size_t)p->size * sizeof *masks);
    return true;
}

/* The state is four times the sum so far, plus the crusts that have been passed. */
static int64_t step(const machine *m, int64_t state, int place, int value)
{
    state += value == m->lowest || value == m->b ? 1 : state % 4 == 1 ? 4 * value : 0;
    if (state % 4 == 2)
        return state / 4 == m->a ? state : REJECT;
    return state % 4 == 3 || state / 4 > m->a || place == m->last ? REJECT : state;
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    nonet_put_machine(f, cells, c->count,
                      (machine){step, .a = c->value, .b = f.puzzle->board.highest});
}

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_line_clue(s, c);
}

/* A clue for every row and column, on the left and the top. */
static int invent(invention *v)
{
    int size = v->puzzle->size, status = NONET_OK;
    house_list line;

    for (int house = 0; house < 2 * size && status == NONET_OK; house++) {
        constraint clue = {RULE_SANDWICH, .count = size};
        nonet_list_house(v->puzzle, house, &line);
        for (int i = 0, crusts = 0; i < size; i++) {
            int digit = v->solution[line.cells[i]];
            if (digit == 1 || digit == size)
                crusts++;
            else if (crusts == 1)
                clue.value += digit;
        }
        status = v->add(v->puzzle, clue, line.cells, NULL, NULL);
    }
    return status;
}

const rule_entry nonet_rule_sandwich = {
    .name = N_("sandwich sum"),
    .key = "sandwichsum",
    .shape = SHAPE_OUTSIDE,
    .value = VALUE_NEEDED,
    .least_value = 0,
    .prune = prune,
    .formulate = formulate,
    .is_broken = is_broken,
    .state = nonet_state_own,
    .draw = draw,
    .invent = invent,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("The digits other than {ends.digits} make {rest.number}. So with {clue.number} "
                   "between those two, {outside.number} lies outside them."),
    .genre = N_("Sandwich"),
    .gist = N_("A number outside a row or column is the sum of the digits between its {lowest} and "
               "its {size}."),
};
