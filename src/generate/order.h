/* What the general generator is asked for. */
#ifndef NONET_ORDER_H
#define NONET_ORDER_H

#include "classic/generate/wishes.h"
#include "rules/rules.h"

/* The settings beyond the classic generator's. All zeros are the defaults. */
typedef struct {
    int size;        /* or 0 for 9 */
    unsigned genres; /* a bit for each row of nonet_genres */
} variety;

extern const setting nonet_variety_settings[];

static inline bool is_classic_variety(const variety *v)
{
    return (v->size == 0 || v->size == 9) && !v->genres;
}

/* When a word of "rules" takes effect: in the solved grid, in its regions, or once that is made. */
typedef enum { OF_GRID, OF_REGIONS, OF_DOTS, OF_LINES, OF_CAGES } genre_kind;

typedef struct {
    const char *word;
    const char *title;
    genre_kind kind;
    int rule_count;
    rule_id rules[2]; /* those to invent */
} genre;

enum { GENRE_COUNT = 11 };
extern const genre nonet_genres[GENRE_COUNT];

typedef enum { EASY, MEDIUM, HARD, DIABOLICAL, ANY_LEVEL } tier;

typedef struct {
    uint64_t salt; /* mixed into seeds, so that no two orders share their solved grids */
    int size;
    unsigned genres;
    tier level;
    int symmetry;
    bool full, has_clues;
    range clues;
} order;

/* Combines the settings, or fails with the reason why they do not go together. */
int nonet_order_of(const variety *v, const wishes *w, order *o, message *why);

/* How many of the order's genres are of a kind. */
int nonet_genres_of_kind(const order *o, genre_kind kind);

/* Adds "6x6 Diagonal Killer Sudoku". */
void nonet_name_order(const order *o, buffer *text);

#endif
