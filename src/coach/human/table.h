/* The coach's techniques, easiest first. */
#ifndef NONET_HUMAN_TABLE_H
#define NONET_HUMAN_TABLE_H

#include "coach/human/finder.h"
#include "coach/options.h"

/* Steps of one family are of like difficulty. A path takes none while an easier family has one. */
typedef enum {
    FAMILY_SINGLES,
    FAMILY_SMALL_RULES,
    FAMILY_RULES,
    FAMILY_BASICS,
    FAMILY_PATTERNS,
    FAMILY_LARGE_PATTERNS,
    FAMILY_CHAINS,
    FAMILY_RICH_CHAINS,
    FAMILY_FISH_CHAINS,
    FAMILY_FAR_SUMS,
    FAMILY_FORCING,
    FAMILY_RICH_NETS,
    FAMILY_NESTED,
    FAMILY_BRUTE_FORCE
} family;

typedef void technique_search(finder *f, int variety);

/* A technique has several rows if its varieties differ in difficulty. */
typedef struct {
    const char *name;
    family family;
    int weight; /* on about the scale of the ratings; a long step adds up to MOST_ADDED_WEIGHT */
    technique_search *find;
    int variety;
    bool needs_variant; /* no classic puzzle is known to need it */
} technique_row;

enum { MOST_ADDED_WEIGHT = 4 };

extern const technique_row nonet_rows[];
extern const int nonet_row_count;

static inline family family_of(const deduction *d)
{
    return nonet_rows[d->technique].family;
}

/* The names, each once, or NULL past the last. */
const char *nonet_row_name(int index);
technique_set nonet_rows_named(slice name);
technique_set nonet_rows_from(family easiest);

/* Adds a row's steps to the finder's notebook. */
void nonet_search_row(finder *f, int row);

enum { BY_CAGES = 1, BY_SMALL_ONES = 2 }; /* flags */
enum { ONE_SUM, SEVERAL_SUMS };
enum { UNIQUE_RECTANGLES, AVOIDABLE_RECTANGLES, HIDDEN_RECTANGLES };
enum { X_CHAINS, XY_CHAINS, PLAIN_CHAINS, GROUPED_CHAINS, SET_CHAINS, FISH_CHAINS };
enum { FORCING_CHAINS, FORCING_NETS, RICH_NETS };

technique_search nonet_spot_full_houses, nonet_spot_hidden_singles, nonet_spot_naked_singles,
    nonet_spot_by_rules, nonet_spot_innies, nonet_spot_rule_pointing, nonet_spot_rule_claiming,
    nonet_spot_leftovers, nonet_spot_locked, nonet_spot_naked_subsets, nonet_spot_hidden_subsets,
    nonet_spot_fish, nonet_spot_finned_fish, nonet_spot_turbots, nonet_spot_empty_rectangles,
    nonet_spot_colourings, nonet_spot_remote_pairs, nonet_spot_wings, nonet_spot_w_wings,
    nonet_spot_rectangles, nonet_spot_unique_loops, nonet_spot_bugs, nonet_spot_sue_de_coqs,
    nonet_spot_als_xz, nonet_spot_als_xy_wings, nonet_spot_chains, nonet_spot_forcing,
    nonet_spot_nested_nets, nonet_spot_brute_force, nonet_spot_by_rivals, nonet_spot_linked_rules,
    nonet_spot_counts, nonet_spot_same_digits, nonet_spot_sum_bounds, nonet_spot_far_sums;

/* A part of the harder row of rule-claiming. */
void nonet_spot_rule_reach(finder *f);

#endif
