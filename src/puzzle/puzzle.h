/* Any Sudoku as data. Cells are numbered from 0 in reading order, and digits from 1. Digits never
 * repeat in a row, column or region; all else is a constraint, whose meaning is in src/rules. */
#ifndef NONET_PUZZLE_H
#define NONET_PUZZLE_H

#include "base/buffer.h"
#include "base/message.h"
#include "puzzle/digits.h"
#include "puzzle/names.h"
#include "puzzle/symbols.h"

enum {
    MOST_CELLS = LARGEST_SIZE * LARGEST_SIZE,
    MOST_CONSTRAINTS = 4096,
    MOST_CONSTRAINT_CELLS = 65536, /* in all constraints together; one has at most MOST_CELLS */
    MOST_VALUE = 99999,
    MOST_LISTED_DIGITS = 4,
    NO_REGION = -1,
    NO_VALUE = -1
};

typedef uint16_t cell_id;

/* One cage, line or dot, or one rule of the whole grid. rules/rules.h says, shape by shape, what
 * the fields hold. */
typedef struct {
    int rule;                           /* a rule_id */
    int value;                          /* or NO_VALUE */
    int count;                          /* of its cells */
    int bulb;                           /* how many of them, at the start, are an arrow's bulb */
    int first;                          /* where they start in the puzzle's `cells` */
    uint8_t digits[MOST_LISTED_DIGITS]; /* a quadruple's, then zeros */
} constraint;

/* Callers write the three arrays themselves, and then ask nonet_puzzle_validate. A solution obeys
 * both the clues and the candidates. */
typedef struct nonet_puzzle {
    int size, cell_count;
    uint8_t clues[MOST_CELLS];         /* 0 for an empty cell */
    int8_t regions[MOST_CELLS];        /* 0 to size-1, or NO_REGION */
    digit_mask candidates[MOST_CELLS]; /* all digits, unless the puzzle limits the cell */
    buffer constraints, cells;         /* of `constraint` and `cell_id` */

    /* What only readers and writers need. */
    bool boxes_are_assumed; /* its text did not show whether they are wide or tall */
    symbol_set symbols;
    buffer notes; /* each is its kind, its text and a NUL */
} nonet_puzzle;

/* A solution is a byte for each cell. */
typedef enum { NOTE_TITLE = 1, NOTE_AUTHOR, NOTE_RULES, NOTE_SOLUTION } note_kind;

/* The latest note of a kind counts. It is empty if there is none, and a NUL follows it. */
void nonet_add_note(nonet_puzzle *p, note_kind kind, slice text);
slice nonet_note(const nonet_puzzle *p, note_kind kind);

/* Makes a zeroed or used puzzle an empty grid with the usual boxes, keeping its memory. */
int nonet_puzzle_reset(nonet_puzzle *p, int size, message *why);

/* Makes a zeroed or used puzzle equal to another. Fails only for want of memory. */
int nonet_puzzle_assign(nonet_puzzle *to, const nonet_puzzle *from);

/* Frees what the puzzle holds, and leaves it fit for either function above. */
void nonet_puzzle_release(nonet_puzzle *p);

/* Refuses clues, candidates or regions out of range, and a region of more than `size` cells. So a
 * region is smaller only if some cells have none. Constraints are checked as they are added. */
int nonet_puzzle_validate(const nonet_puzzle *p, message *why);

/* The rows of a usual box: the largest divisor of the size that is not above its square root. */
int nonet_box_height(int size);
int nonet_usual_region(int size, int cell);
bool nonet_has_usual_boxes(const nonet_puzzle *p);

/* The rows of its regions if those are boxes of any shape, or else 0. */
int nonet_height_of_boxes(const nonet_puzzle *p);

/* Numbers boxes of `height` rows, which must divide the size, in reading order. */
void nonet_lay_boxes(int size, int height, int8_t *regions);

/* Whether it is 9x9 with the usual boxes and no constraint, and so for the classic engines. */
bool nonet_is_classic(const nonet_puzzle *p);

/* Lists the cells of house 0 to 3 * size - 1 (rows, columns, regions) in reading order, and returns
 * how many. */
int nonet_house_cells(const nonet_puzzle *p, int house, cell_id *cells);

static inline int constraint_count(const nonet_puzzle *p)
{
    return (int)COUNT(&p->constraints, constraint);
}

static inline const constraint *constraint_at(const nonet_puzzle *p, int index)
{
    return ITEMS(&p->constraints, constraint) + index;
}

static inline const cell_id *constraint_cells(const nonet_puzzle *p, const constraint *c)
{
    return c->count ? ITEMS(&p->cells, cell_id) + c->first : NULL;
}

/* What a cell may hold, by its clue and its candidates. */
static inline digit_mask starting_mask(const nonet_puzzle *p, int cell)
{
    return p->candidates[cell] & (p->clues[cell] ? mask_of(p->clues[cell]) : UINT32_MAX);
}

static inline int clue_count(const nonet_puzzle *p)
{
    int count = 0;

    for (int cell = 0; cell < p->cell_count; cell++)
        count += p->clues[cell] != 0;
    return count;
}

/* Whether a grid of the puzzle's size holds no digit above that. */
static inline bool digits_fit(const nonet_puzzle *p, const uint8_t *digits)
{
    for (int cell = 0; cell < p->cell_count; cell++)
        if (digits[cell] > p->size)
            return false;
    return true;
}

/* Whether its candidates rule out some digit. */
bool nonet_has_limited_cells(const nonet_puzzle *p);

/* Between a 9x9 puzzle and the classic engines' arrays, either of which may be NULL in the first.
 * The second returns `room`, or NULL if no cell is limited. */
void nonet_load_classic(nonet_puzzle *p, const uint8_t *grid, const uint16_t *candidates);
const uint16_t *nonet_classic_candidates(const nonet_puzzle *p, uint16_t *room);

#endif
