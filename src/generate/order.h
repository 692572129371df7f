/* What the general generator is asked for. */
#ifndef NONET_ORDER_H
#define NONET_ORDER_H

#include "classic/generate/wishes.h"
#include "rules/rules.h"

/* The classic generator's settings, and one more. All zeros are the defaults. */
typedef struct {
    wishes wishes;
    unsigned genres; /* a bit for each row of nonet_genres */
} request;

/* "size" and "rules". */
extern const setting nonet_request_settings[];

static inline bool is_for_classic(const request *r)
{
    return (r->wishes.size == 0 || r->wishes.size == 9) && !r->genres;
}

/* When a word of "rules" takes effect: in the solved grid, in its regions, or once that is made. */
typedef enum { OF_GRID, OF_REGIONS, OF_DOTS, OF_LINES, OF_MARKS, OF_CAGES } genre_kind;

typedef struct {
    const char *word;
    const char *title;
    genre_kind kind;
    int rule_count;
    rule_id rules[2]; /* those that it lays, by the `invent` of any that has one */
} genre;

enum { GENRE_COUNT = 21 };
extern const genre nonet_genres[GENRE_COUNT];

/* Invents the constraints of its rules. */
int nonet_lay_genre(const genre *g, struct invention *v);

typedef enum { EASY, MEDIUM, HARD, DIABOLICAL, ANY_LEVEL } tier;

typedef struct {
    uint64_t salt; /* mixed into seeds, so that no two orders share their solved grids */
    int size, cell_count;
    unsigned genres;
    tier level;
    int symmetry;
    bool full, has_clues;
    range clues;
} order;

/* Combines the settings, or fails with the reason why they do not go together. */
int nonet_order_of(const request *r, order *o, message *why);

/* How many of the order's genres are of a kind. */
int nonet_genres_of_kind(const order *o, genre_kind kind);

/* Whether it has cages, lines, dots or other marks. */
bool nonet_is_marked(const order *o);

/* Adds "6x6 Diagonal Killer Sudoku". */
void nonet_name_order(const order *o, buffer *text);

#endif
