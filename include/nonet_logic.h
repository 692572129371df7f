/* ---- Rating, explaining and hinting ----
 *
 * A RATING is in tenths on the scale of Sudoku Explainer 1.2.1, so 72 means 7.2. These calls need
 * a context, which owns the records that they give until its next call that rates, explains, hints
 * or generates. After a failure the record is NULL. Texts are plain ASCII English, whose wording
 * may change. An array with a count of 0 may be NULL. */

/* The rating of a puzzle that defeats every technique. */
#define NONET_BEYOND_SCALE 200

/* "easy" below 15, "medium" below 25, "hard" below 50, or else "diabolical". */
NONET_API const char *nonet_level(int rating);

typedef struct nonet_technique {
    const char *name;    /* "x-wing": never changes */
    const char *title;   /* "X-Wing" */
    int lowest, highest; /* the ratings that its steps can have */
} nonet_technique;

/* The techniques, from 0, in the order that they are tried. NULL when there is no such index. */
NONET_API const nonet_technique *nonet_technique_at(int index);

typedef struct nonet_rating {
    int er;              /* the hardest step */
    int ep;              /* the hardest step up to the first placement */
    int ed;              /* the first step */
    int exceeded;        /* 1 if it stopped at `max`: then `er` is only a lower bound above `max`,
                          * the texts are NULL, and the other fields cover the steps so far */
    const char *level;   /* of `er` */
    const char *hardest; /* the name of the first technique to reach `er`; NULL if there is none */
    int technique_count;
    const int *counts; /* the number of steps, by the index of nonet_technique_at */
} nonet_rating;

/* Rates a puzzle, stopping once its rating is known to exceed `max` (0 for no such limit). A full
 * grid rates 0. Fails with NONET_ERROR_UNSOLVABLE or NONET_ERROR_MULTIPLE. */
NONET_API int nonet_rate(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                         int max, const nonet_rating **rating);

/* These two are values that come in arrays, so they will never grow. */
typedef struct nonet_candidate {
    uint8_t cell, digit;
} nonet_candidate;

/* "If `from` is true (1) or false (0), then `to` is true or false." */
typedef struct nonet_link {
    nonet_candidate from, to;
    uint8_t from_true, to_true;
    uint16_t branch; /* which of the step's cases it belongs to, from 0 */
} nonet_link;

typedef struct nonet_step {
    const char *technique; /* a technique's name: "forcing-chain" */
    const char *title;     /* what players call this very shape: "W-Wing" */
    const char *text;      /* why it holds and what follows; a chain takes a line for each link */
    int rating;

    /* The position before the step. A filled cell's candidates are its digit. */
    const uint8_t *grid;
    const uint16_t *candidates;

    /* What follows. A placement also takes its digit from its peers, which is not listed. */
    int placed_count, removed_count;
    const nonet_candidate *placed, *removed;

    /* What justifies it: the cells, houses and candidates of the pattern, and a chain's links. */
    int cell_count, house_count, pattern_count, link_count;
    const uint8_t *cells, *houses;
    const nonet_candidate *pattern;
    const nonet_link *links;
} nonet_step;

typedef struct nonet_explanation {
    const nonet_rating *rating;
    const char *text; /* a closing summary */
    int step_count;   /* they fill the grid, unless the rating is NONET_BEYOND_SCALE */
    const nonet_step *const *steps;
} nonet_explanation;

/* Gives the steps that the rating is made of. Fails as nonet_rate does. */
NONET_API int nonet_explain(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                            const nonet_explanation **explanation);

enum nonet_reveal { NONET_REVEAL_WHERE, NONET_REVEAL_TECHNIQUE, NONET_REVEAL_ALL };

/* A hint holds nothing that its level of revelation hides.
 *
 *   status        cells
 *   "step"        where to look; there may be houses instead, or as well
 *   "mistake"     those of the mistakes
 *   "solved"      none
 *   "multiple"    where two of the puzzle's solutions differ
 *   "unsolvable"  the clues that the text proposes to remove */
typedef struct nonet_advice {
    const char *status;
    const char *text; /* what to tell the player, before any steps */
    int cell_count, house_count;
    const uint8_t *cells, *houses;

    /* The player's wrong digit, or 0 where the cell's marks have lost the right one. */
    int mistake_count;
    const nonet_candidate *mistakes;

    /* The first step's, from NONET_REVEAL_TECHNIQUE on; or else NULL. */
    const char *technique, *title;

    /* With NONET_REVEAL_ALL: the last step places a digit, and needs all those before it. */
    int step_count;
    const nonet_step *const *steps;
} nonet_advice;

/* Advises a player of the puzzle `grid` and `candidates`, who has filled in `entries` (a grid,
 * with or without the clues) and pencilled `marks` (candidates; 0 for a cell not yet marked).
 * Either or both may be NULL. A puzzle without exactly one solution is not a failure here. */
NONET_API int nonet_hint(nonet_context *context, const uint8_t *grid, const uint16_t *candidates,
                         const uint8_t *entries, const uint16_t *marks, int reveal,
                         const nonet_advice **advice);
