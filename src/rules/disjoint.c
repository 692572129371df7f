/* Cells in the same place of their regions, counted in reading order, differ. */
#include "rules/checks.h"

typedef struct {
    int count;
    cell_id cells[LARGEST_SIZE];
} group;

static void list_groups(const nonet_puzzle *p, group *groups)
{
    int met[MOST_REGIONS] = {0};

    for (int cell = 0; cell < p->cell_count; cell++)
        if (p->regions[cell] != NO_REGION) {
            group *g = &groups[met[p->regions[cell]]++];
            g->cells[g->count++] = (cell_id)cell;
        }
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    group groups[LARGEST_SIZE] = {0};

    (void)c;
    list_groups(p, groups);
    for (int i = 0; i < p->size; i++)
        if (nonet_repeats(groups[i].cells, groups[i].count, digits, where))
            return true;
    return false;
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    group groups[LARGEST_SIZE] = {0};

    (void)c;
    list_groups(p, groups);
    for (int i = 0; i < p->size; i++)
        nonet_state_distinct(facts, groups[i].cells, groups[i].count);
}

const rule_entry nonet_rule_disjoint = {
    .name = N_("disjoint groups rule"),
    .key = "disjointgroups",
    .shape = SHAPE_FLAG,
    .needs_square = true,
    .is_broken = is_broken,
    .state = state,
    .genre = N_("Disjoint"),
    .gist = N_("Cells in the same position within their boxes never hold the same digit."),
};
