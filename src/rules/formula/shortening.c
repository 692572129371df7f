/* A sum over most of a house is that house's total less the other cells. The shorter sum has far
 * tighter bounds. */
#include "puzzle/cellset.h"
#include "puzzle/houses.h"
#include "rules/formula/diagram.h"

/* False unless its cells have just as many digits between them, and so hold each. */
static bool find_total(const nonet_puzzle *p, const house_list *house, int *total)
{
    digit_mask digits = 0;

    for (int i = 0; i < house->count; i++)
        digits |= p->candidates[house->cells[i]];
    *total = 0;
    FOR_EACH_BIT (digit, digits)
        *total += value_of(p, digit + 1);
    return mask_size(digits) == house->count;
}

/* How many fewer cells the sum has once the house is taken from it `times` times. */
static int saving(const house_list *house, const int *weights, int times)
{
    int saved = 0;

    for (int i = 0; i < house->count; i++)
        saved += (weights[house->cells[i]] == times) - (weights[house->cells[i]] == 0);
    return saved;
}

static bool take_best_house(const nonet_puzzle *p, int *weights, int *total)
{
    house_list house, best = {0};
    int most = 0, best_times = 0, best_total = 0;

    for (int i = 0, own; i < house_count(p); i++) {
        nonet_list_house(p, i, &house);
        for (int j = 0; j <= house.count / 2 && house.count > 0; j++) {
            int times = weights[house.cells[j]], saved = times ? saving(&house, weights, times) : 0;
            if (saved > most && find_total(p, &house, &own))
                best = house, most = saved, best_times = times, best_total = own;
        }
    }
    for (int i = 0; i < best.count; i++)
        weights[best.cells[i]] -= best_times;
    *total -= best_times * best_total;
    return most > 0;
}

void nonet_put_shorter_sum(formula f, const formula_node *n)
{
    int weight_at[MOST_CELLS] = {0}, cells[MOST_CELLS], weights[MOST_CELLS];
    int total = arguments_of(n)[0], count = 0;

    for (int i = 0; i < n->count; i++)
        weight_at[n->items[i]] += arguments_of(n)[1 + i];
    while (take_best_house(f.puzzle, weight_at, &total))
        continue;
    for (int cell = 0; cell < f.puzzle->cell_count; cell++)
        if (weight_at[cell]) {
            cells[count] = cell;
            weights[count++] = weight_at[cell];
        }
    if (count == 0) { /* it holds or fails whatever the digits */
        cells[0] = n->items[0];
        weights[count++] = 0;
    }
    nonet_put_sum(f, cells, weights, count, total);
}
