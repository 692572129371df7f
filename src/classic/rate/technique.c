#include "classic/rate/technique.h"

/* A chain's length adds to its rating. The highest ratings follow from the longest chains that 729
 * candidates allow; chains within chains have no such bound. */
const nonet_technique nonet_techniques[TECHNIQUE_COUNT] = {
    [FULL_HOUSE] = {"full-house", "Full House", 10, 10},
    [HIDDEN_SINGLE] = {"hidden-single", "Hidden Single", 12, 15},
    [DIRECT_POINTING] = {"direct-pointing", "Direct Pointing", 17, 17},
    [DIRECT_CLAIMING] = {"direct-claiming", "Direct Claiming", 19, 19},
    [DIRECT_HIDDEN_PAIR] = {"direct-hidden-pair", "Direct Hidden Pair", 20, 20},
    [NAKED_SINGLE] = {"naked-single", "Naked Single", 23, 23},
    [DIRECT_HIDDEN_TRIPLE] = {"direct-hidden-triple", "Direct Hidden Triple", 25, 25},
    [POINTING] = {"pointing", "Pointing", 26, 26},
    [CLAIMING] = {"claiming", "Claiming", 28, 28},
    [NAKED_PAIR] = {"naked-pair", "Naked Pair", 30, 30},
    [X_WING] = {"x-wing", "X-Wing", 32, 32},
    [HIDDEN_PAIR] = {"hidden-pair", "Hidden Pair", 34, 34},
    [NAKED_TRIPLE] = {"naked-triple", "Naked Triple", 36, 36},
    [SWORDFISH] = {"swordfish", "Swordfish", 38, 38},
    [HIDDEN_TRIPLE] = {"hidden-triple", "Hidden Triple", 40, 40},
    [XY_WING] = {"xy-wing", "XY-Wing", 42, 42},
    [XYZ_WING] = {"xyz-wing", "XYZ-Wing", 44, 44},
    [UNIQUE_RECTANGLE] = {"unique-rectangle", "Unique Rectangle", 45, 48},
    [UNIQUE_LOOP] = {"unique-loop", "Unique Loop", 46, 53},
    [NAKED_QUAD] = {"naked-quad", "Naked Quad", 50, 50},
    [JELLYFISH] = {"jellyfish", "Jellyfish", 52, 52},
    [HIDDEN_QUAD] = {"hidden-quad", "Hidden Quad", 54, 54},
    [BUG] = {"bug", "Bivalue Universal Grave", 56, 62},
    [ALIGNED_PAIR] = {"aligned-pair-exclusion", "Aligned Pair Exclusion", 62, 62},
    [X_CYCLE] = {"x-cycle", "X-Cycle", 65, 70},
    [Y_CYCLE] = {"y-cycle", "Y-Cycle", 65, 76},
    [X_CHAIN] = {"x-chain", "X-Chain", 66, 71},
    [MIXED_CYCLE] = {"cycle", "Cycle", 70, 81},
    [FORCING_CHAIN] = {"forcing-chain", "Forcing Chain", 70, 81},
    [ALIGNED_TRIPLE] = {"aligned-triple-exclusion", "Aligned Triple Exclusion", 75, 75},
    [NISHIO] = {"nishio", "Nishio", 75, 86},
    [MULTIPLE_CHAINS] = {"multiple-chains", "Multiple Forcing Chains", 80, 98},
    [DYNAMIC_CHAINS] = {"dynamic-chains", "Dynamic Forcing Chains", 85, 106},
    [DYNAMIC_CHAINS_PLUS] = {"dynamic-chains-plus", "Dynamic Forcing Chains Plus", 90, 111},
    [NESTED_CHAINS] = {"nested-chains", "Nested Forcing Chains", 95, 140},
};

bool nonet_technique_occurs(technique t)
{
    return t != DIRECT_CLAIMING;
}
