#include "classic/rate/technique.h"

#include "base/language.h"

/* A chain's length adds to its rating. The highest ratings follow from the longest chains that 729
 * candidates allow; chains within chains have no such bound. */
const nonet_technique nonet_techniques[TECHNIQUE_COUNT] = {
    [FULL_HOUSE] = {"full-house", N_("Full House"), 10, 10},
    [HIDDEN_SINGLE] = {"hidden-single", N_("Hidden Single"), 12, 15},
    [DIRECT_POINTING] = {"direct-pointing", N_("Direct Pointing"), 17, 17},
    [DIRECT_CLAIMING] = {"direct-claiming", N_("Direct Claiming"), 19, 19},
    [DIRECT_HIDDEN_PAIR] = {"direct-hidden-pair", N_("Direct Hidden Pair"), 20, 20},
    [NAKED_SINGLE] = {"naked-single", N_("Naked Single"), 23, 23},
    [DIRECT_HIDDEN_TRIPLE] = {"direct-hidden-triple", N_("Direct Hidden Triple"), 25, 25},
    [POINTING] = {"pointing", N_("Pointing"), 26, 26},
    [CLAIMING] = {"claiming", N_("Claiming"), 28, 28},
    [NAKED_PAIR] = {"naked-pair", N_("Naked Pair"), 30, 30},
    [X_WING] = {"x-wing", N_("X-Wing"), 32, 32},
    [HIDDEN_PAIR] = {"hidden-pair", N_("Hidden Pair"), 34, 34},
    [NAKED_TRIPLE] = {"naked-triple", N_("Naked Triple"), 36, 36},
    [SWORDFISH] = {"swordfish", N_("Swordfish"), 38, 38},
    [HIDDEN_TRIPLE] = {"hidden-triple", N_("Hidden Triple"), 40, 40},
    [XY_WING] = {"xy-wing", N_("XY-Wing"), 42, 42},
    [XYZ_WING] = {"xyz-wing", N_("XYZ-Wing"), 44, 44},
    [UNIQUE_RECTANGLE] = {"unique-rectangle", N_("Unique Rectangle"), 45, 48},
    [UNIQUE_LOOP] = {"unique-loop", N_("Unique Loop"), 46, 53},
    [NAKED_QUAD] = {"naked-quad", N_("Naked Quad"), 50, 50},
    [JELLYFISH] = {"jellyfish", N_("Jellyfish"), 52, 52},
    [HIDDEN_QUAD] = {"hidden-quad", N_("Hidden Quad"), 54, 54},
    [BUG] = {"bug", N_("Bivalue Universal Grave"), 56, 62},
    [ALIGNED_PAIR] = {"aligned-pair-exclusion", N_("Aligned Pair Exclusion"), 62, 62},
    [X_CYCLE] = {"x-cycle", N_("X-Cycle"), 65, 70},
    [Y_CYCLE] = {"y-cycle", N_("Y-Cycle"), 65, 76},
    [X_CHAIN] = {"x-chain", N_("X-Chain"), 66, 71},
    [MIXED_CYCLE] = {"cycle", N_("Cycle"), 70, 81},
    [FORCING_CHAIN] = {"forcing-chain", N_("Forcing Chain"), 70, 81},
    [ALIGNED_TRIPLE] = {"aligned-triple-exclusion", N_("Aligned Triple Exclusion"), 75, 75},
    [NISHIO] = {"nishio", N_("Nishio"), 75, 86},
    [MULTIPLE_CHAINS] = {"multiple-chains", N_("Multiple Forcing Chains"), 80, 98},
    [DYNAMIC_CHAINS] = {"dynamic-chains", N_("Dynamic Forcing Chains"), 85, 106},
    [DYNAMIC_CHAINS_PLUS] = {"dynamic-chains-plus", N_("Dynamic Forcing Chains Plus"), 90, 111},
    [NESTED_CHAINS] = {"nested-chains", N_("Nested Forcing Chains"), 95, 140},
};

bool nonet_technique_occurs(technique t)
{
    return t != DIRECT_CLAIMING;
}
