/* Plain backtracking, in reading order, that asks only whether a rule is broken. */
#include "rules/rules.h"
#include "search/search.h"

static bool is_lawful(const nonet_puzzle *p, const uint8_t *digits, int cell, breach *where)
{
    return starting_mask(p, cell) & mask_of(digits[cell]) && !nonet_find_breach(p, digits, where);
}

int64_t nonet_oracle_list(const nonet_puzzle *p, const stop_signal *stop, int64_t limit,
                          nonet_solution_callback *each, void *user)
{
    uint8_t digits[MOST_CELLS];
    cell_id empty[MOST_CELLS];
    breach where;
    int empty_count = 0;
    int64_t found = 0;

    memcpy(digits, p->clues, sizeof digits);
    if (nonet_find_breach(p, digits, &where))
        return 0;
    for (int cell = 0; cell < p->cell_count; cell++)
        if (!digits[cell])
            empty[empty_count++] = (cell_id)cell;
    for (int depth = 0; depth >= 0 && found < limit;) {
        if (depth == empty_count) {
            found++;
            if (each && each(user, digits))
                return NONET_ERROR_STOPPED;
            depth--;
        } else if (++digits[empty[depth]] > p->size) {
            digits[empty[depth--]] = 0;
            if (stop && stop_requested(stop))
                return NONET_ERROR_STOPPED;
        } else if (is_lawful(p, digits, empty[depth], &where)) {
            depth++;
        }
    }
    return found;
}
