#include "coach/human/table.h"

const technique_row nonet_rows[] = {
    {"full-house", FAMILY_SINGLES, 10, nonet_spot_full_houses, 0, false},
    {"hidden-single", FAMILY_SINGLES, 12, nonet_spot_hidden_singles, true, false},
    {"naked-single", FAMILY_SINGLES, 14, nonet_spot_naked_singles, 3, false},
    {"hidden-single", FAMILY_SINGLES, 15, nonet_spot_hidden_singles, false, false},
    {"naked-single", FAMILY_SINGLES, 18, nonet_spot_naked_singles, LARGEST_SIZE, false},
    {"rule", FAMILY_SMALL_RULES, 19, nonet_spot_by_rules, BY_SMALL_ONES, true},
    {"cage-combination", FAMILY_SMALL_RULES, 20, nonet_spot_by_rules, BY_SMALL_ONES | BY_CAGES,
     true},
    {"rule", FAMILY_RULES, 21, nonet_spot_by_rules, 0, true},
    {"cage-combination", FAMILY_RULES, 21, nonet_spot_by_rules, BY_CAGES, true},
    {"innies-outies", FAMILY_RULES, 22, nonet_spot_innies, 1, true},
    {"rule", FAMILY_BASICS, 25, nonet_spot_by_rivals, 0, true},
    {"pointing", FAMILY_BASICS, 26, nonet_spot_locked, false, false},
    {"rule-pointing", FAMILY_BASICS, 27, nonet_spot_rule_pointing, false, true},
    {"claiming", FAMILY_BASICS, 28, nonet_spot_locked, true, false},
    {"naked-pair", FAMILY_BASICS, 30, nonet_spot_naked_subsets, 2, false},
    {"innies-outies", FAMILY_BASICS, 31, nonet_spot_innies, 3, true},
    {"rule-claiming", FAMILY_BASICS, 32, nonet_spot_rule_claiming, false, true},
    {"leftovers", FAMILY_BASICS, 33, nonet_spot_leftovers, 0, true},
    {"hidden-pair", FAMILY_BASICS, 34, nonet_spot_hidden_subsets, 2, false},
    {"naked-triple", FAMILY_BASICS, 36, nonet_spot_naked_subsets, 3, false},
    {"x-wing", FAMILY_PATTERNS, 37, nonet_spot_fish, 2, false},
    {"hidden-triple", FAMILY_PATTERNS, 40, nonet_spot_hidden_subsets, 3, false},
    {"swordfish", FAMILY_PATTERNS, 40, nonet_spot_fish, 3, false},
    {"skyscraper", FAMILY_PATTERNS, 40, nonet_spot_turbots, false, false},
    {"two-string-kite", FAMILY_PATTERNS, 41, nonet_spot_turbots, true, false},
    {"xy-wing", FAMILY_PATTERNS, 42, nonet_spot_wings, 2, false},
    {"remote-pair", FAMILY_PATTERNS, 42, nonet_spot_remote_pairs, 0, false},
    {"finned-x-wing", FAMILY_PATTERNS, 43, nonet_spot_finned_fish, 2, false},
    {"empty-rectangle", FAMILY_PATTERNS, 43, nonet_spot_empty_rectangles, 0, false},
    {"xyz-wing", FAMILY_PATTERNS, 44, nonet_spot_wings, 3, false},
    {"w-wing", FAMILY_PATTERNS, 44, nonet_spot_w_wings, 0, false},
    {"innies-outies", FAMILY_PATTERNS, 44, nonet_spot_innies, 6, true},
    {"unique-rectangle", FAMILY_PATTERNS, 45, nonet_spot_rectangles, UNIQUE_RECTANGLES, false},
    {"avoidable-rectangle", FAMILY_PATTERNS, 45, nonet_spot_rectangles, AVOIDABLE_RECTANGLES,
     false},
    {"hidden-rectangle", FAMILY_PATTERNS, 46, nonet_spot_rectangles, HIDDEN_RECTANGLES, false},
    {"simple-colouring", FAMILY_PATTERNS, 47, nonet_spot_colourings, 0, false},
    {"unique-loop", FAMILY_PATTERNS, 48, nonet_spot_unique_loops, 0, false},
    {"bug", FAMILY_PATTERNS, 48, nonet_spot_bugs, 0, false},
    {"naked-quad", FAMILY_LARGE_PATTERNS, 50, nonet_spot_naked_subsets, 4, false},
    {"linked-clues", FAMILY_LARGE_PATTERNS, 50, nonet_spot_linked_rules, 0, true},
    {"digit-count", FAMILY_LARGE_PATTERNS, 50, nonet_spot_counts, 0, true},
    {"sum-bounds", FAMILY_LARGE_PATTERNS, 50, nonet_spot_sum_bounds, SEVERAL_SUMS, true},
    {"same-digit", FAMILY_LARGE_PATTERNS, 50, nonet_spot_same_digits, 0, true},
    {"rule-pointing", FAMILY_LARGE_PATTERNS, 50, nonet_spot_rule_pointing, true, true},
    {"rule-claiming", FAMILY_LARGE_PATTERNS, 51, nonet_spot_rule_claiming, true, true},
    {"jellyfish", FAMILY_LARGE_PATTERNS, 52, nonet_spot_fish, 4, false},
    {"hidden-quad", FAMILY_LARGE_PATTERNS, 54, nonet_spot_hidden_subsets, 4, false},
    {"finned-swordfish", FAMILY_CHAINS, 60, nonet_spot_finned_fish, 3, false},
    {"x-chain", FAMILY_CHAINS, 62, nonet_spot_chains, X_CHAINS, false},
    {"xy-chain", FAMILY_CHAINS, 64, nonet_spot_chains, XY_CHAINS, false},
    {"finned-jellyfish", FAMILY_CHAINS, 66, nonet_spot_finned_fish, 4, false},
    {"sue-de-coq", FAMILY_CHAINS, 66, nonet_spot_sue_de_coqs, 0, false},
    {"aic", FAMILY_CHAINS, 69, nonet_spot_chains, PLAIN_CHAINS, false},
    {"als-xz", FAMILY_CHAINS, 72, nonet_spot_als_xz, 4, false},
    {"aic", FAMILY_RICH_CHAINS, 73, nonet_spot_chains, GROUPED_CHAINS, false},
    {"als-xy-wing", FAMILY_RICH_CHAINS, 76, nonet_spot_als_xy_wings, 3, false},
    {"aic", FAMILY_RICH_CHAINS, 78, nonet_spot_chains, SET_CHAINS, false},
    {"aic", FAMILY_FISH_CHAINS, 81, nonet_spot_chains, FISH_CHAINS, false},
    {"sum-bounds", FAMILY_FAR_SUMS, 82, nonet_spot_far_sums, 0, true},
    {"forcing-chain", FAMILY_FORCING, 83, nonet_spot_forcing, FORCING_CHAINS, false},
    {"forcing-net", FAMILY_FORCING, 87, nonet_spot_forcing, FORCING_NETS, false},
    {"forcing-net", FAMILY_RICH_NETS, 92, nonet_spot_forcing, RICH_NETS, false},
    {"forcing-net", FAMILY_NESTED, 100, nonet_spot_nested_nets, 0, false},
    {"brute-force", FAMILY_BRUTE_FORCE, 120, nonet_spot_brute_force, 0, true},
};

enum { ROW_COUNT = sizeof nonet_rows / sizeof *nonet_rows };
_Static_assert(ROW_COUNT <= 8 * sizeof(technique_set), "a technique_set has a bit for each row");
const int nonet_row_count = ROW_COUNT;

technique_set nonet_rows_named(slice name)
{
    technique_set rows = 0;

    for (int row = 0; row < ROW_COUNT; row++)
        rows |= (technique_set)spells(name, nonet_rows[row].name) << row;
    return rows;
}

technique_set nonet_rows_from(family easiest)
{
    technique_set rows = 0;

    for (int row = 0; row < ROW_COUNT; row++)
        rows |= (technique_set)(nonet_rows[row].family >= easiest) << row;
    return rows;
}

const char *nonet_row_name(int index)
{
    for (int row = 0; row < ROW_COUNT; row++)
        if (__builtin_ctzll(nonet_rows_named(slice_of(nonet_rows[row].name))) == row && !index--)
            return nonet_rows[row].name;
    return NULL;
}

void nonet_search_row(finder *f, int row)
{
    f->technique = row;
    f->begun = 0;
    f->weight = nonet_rows[row].weight;
    f->work += (int64_t)f->candidate_count * f->l->size;
    int64_t before = f->work;
    if (!f->error)
        nonet_rows[row].find(f, nonet_rows[row].variety);
    /* A path's allowance is for chains and nets. Patterns are sought whatever they cost. */
    if (f->purpose == FOR_PATH && nonet_rows[row].family < FAMILY_CHAINS)
        f->work = before;
    nonet_finder_must_end(f);
}
