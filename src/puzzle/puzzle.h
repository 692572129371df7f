/* Any Sudoku as data. Digits count from 1, whatever value the first stands for. They never repeat
 * in a house (puzzle/houses.h); all else is a constraint, whose meaning is in src/rules. */
#ifndef NONET_PUZZLE_H
#define NONET_PUZZLE_H

#include "base/buffer.h"
#include "base/message.h"
#include "puzzle/digits.h"
#include "puzzle/board.h"
#include "puzzle/symbols.h"

enum {
    MOST_CONSTRAINTS = 4096,
    MOST_CONSTRAINT_CELLS = 65536, /* in all constraints together; one has at most MOST_CELLS */
    MOST_PAYLOAD = 1 << 21,        /* in all together */
    MOST_VALUE = 99999,
    MOST_REGIONS = INT8_MAX,
    NO_REGION = -1,
    NO_VALUE = -1
};

/* One cage, line or dot, or one rule of the whole grid. rules/rules.h says, shape by shape, what
 * the fields hold. */
typedef struct {
    int rule;                         /* a rule_id */
    int value;                        /* or NO_VALUE */
    int count;                        /* of its cells */
    int bulb;                         /* how many of them, at the start, are an arrow's bulb */
    int first;                        /* where they start in the puzzle's `cells` */
    int payload_count, first_payload; /* further numbers, such as a quadruple's, in `payloads` */
} constraint;

/* Callers write the three arrays themselves, and then ask nonet_puzzle_validate. A solution obeys
 * both the clues and the candidates. */
typedef struct nonet_puzzle {
    nonet_board board;
    int size;                   /* how many digits there are, and so cells in a whole house */
    int cell_count;             /* with the extra ones */
    uint8_t clues[MOST_CELLS];  /* 0 for an empty cell */
    int8_t regions[MOST_CELLS]; /* below region_count, or NO_REGION */
    digit_mask candidates[MOST_CELLS];   /* all digits, unless the puzzle limits the cell */
    buffer constraints, cells, payloads; /* of `constraint`, `cell_id` and int */

    /* What only readers and writers need. */
    bool boxes_are_assumed; /* its text did not show whether they are wide or tall */
    symbol_set symbols;
    buffer notes; /* each is its kind, its text and a NUL */
} nonet_puzzle;

/* A solution and fog are a byte for each cell. */
typedef enum { NOTE_TITLE = 1, NOTE_AUTHOR, NOTE_RULES, NOTE_SOLUTION, NOTE_FOG } note_kind;

/* Fog hides the clues from a player, but for a lamp's cell and its neighbours, or a light's. */
enum { FOG = 1, FOG_LAMP = 2, FOG_LIGHT = 4 };

/* The latest note of a kind counts. It is empty if there is none, and a NUL follows it. */
void nonet_add_note(nonet_puzzle *p, note_kind kind, slice text);
slice nonet_note(const nonet_puzzle *p, note_kind kind);

static inline bool has_fog(const nonet_puzzle *p)
{
    return p->notes.size && !is_empty(nonet_note(p, NOTE_FOG));
}

/* These make a zeroed or used puzzle an empty one with the usual boxes, keeping its memory. The
 * first gives it a square, and the second a board that is complete. */
int nonet_puzzle_reset(nonet_puzzle *p, int size, message *why);
void nonet_set_board(nonet_puzzle *p, const nonet_board *b);

/* Makes a zeroed or used puzzle equal to another. Fails only for want of memory. */
int nonet_puzzle_assign(nonet_puzzle *to, const nonet_puzzle *from);

/* Frees what the puzzle holds, and leaves it fit for either function above. */
void nonet_puzzle_release(nonet_puzzle *p);

/* Refuses clues, candidates or regions out of range, and a region of more than `size` cells. So a
 * region is smaller only if some cells have none. Constraints are checked as they are added. */
int nonet_puzzle_validate(const nonet_puzzle *p, message *why);

/* The rows of a usual box: the largest divisor of the size that is not above its square root. */
int nonet_box_height(int size);

/* Numbered in reading order. No cell is in one unless every grid is whole, square and made of them.
 */
void nonet_lay_usual_boxes(const nonet_board *b, int8_t *regions);
bool nonet_has_usual_boxes(const nonet_puzzle *p);

/* Whether no cell is in a region. */
bool nonet_is_latin(const nonet_puzzle *p);

/* The rows of its regions if those are boxes of any shape, or else 0. */
int nonet_height_of_boxes(const nonet_puzzle *p);

/* Numbers boxes of `height` rows, which must divide the size, in reading order. */
void nonet_lay_boxes(int size, int height, int8_t *regions);

/* Whether it is 9x9 with the usual boxes and no constraint, and so for the classic engines. */
bool nonet_is_classic(const nonet_puzzle *p);

static inline int region_count(const nonet_puzzle *p)
{
    int count = (p->board.cell_count + p->size - 1) / p->size;

    return count < MOST_REGIONS ? count : MOST_REGIONS;
}

/* What a digit counts for in a sum. */
static inline int value_of(const nonet_puzzle *p, int digit)
{
    return digit + p->board.lowest - 1;
}

static inline int digit_for(const nonet_puzzle *p, int value)
{
    return value - p->board.lowest + 1;
}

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

static inline const int *constraint_payload(const nonet_puzzle *p, const constraint *c)
{
    return c->payload_count ? ITEMS(&p->payloads, int) + c->first_payload : NULL;
}

void nonet_remove_constraint(nonet_puzzle *p, int index);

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
