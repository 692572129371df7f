/* The rules that a constraint may have. Each is one file, which fills in a `rule_entry`, and one
 * line of the table below. */
#ifndef NONET_RULES_H
#define NONET_RULES_H

#include "puzzle/voice.h"

#define EACH_RULE(X)                           \
    X(RULE_DIAGONAL_UP, diagonal_up)           \
    X(RULE_DIAGONAL_DOWN, diagonal_down)       \
    X(RULE_ANTIKNIGHT, antiknight)             \
    X(RULE_ANTIKING, antiking)                 \
    X(RULE_DISJOINT, disjoint)                 \
    X(RULE_NONCONSECUTIVE, nonconsecutive)     \
    X(RULE_NEGATIVE_RATIO, negative_ratio)     \
    X(RULE_NEGATIVE_XV, negative_xv)           \
    X(RULE_EXTRA_REGION, extra_region)         \
    X(RULE_CAGE, cage)                         \
    X(RULE_ODD, odd)                           \
    X(RULE_EVEN, even)                         \
    X(RULE_DIFFERENCE, difference)             \
    X(RULE_RATIO, ratio)                       \
    X(RULE_XV, xv)                             \
    X(RULE_QUADRUPLE, quadruple)               \
    X(RULE_LITTLE_KILLER, little_killer)       \
    X(RULE_SANDWICH, sandwich)                 \
    X(RULE_ARROW, arrow)                       \
    X(RULE_THERMOMETER, thermometer)           \
    X(RULE_RENBAN, renban)                     \
    X(RULE_WHISPERS, whispers)                 \
    X(RULE_PALINDROME, palindrome)             \
    X(RULE_BETWEEN, between)                   \
    X(RULE_REGION_SUM, region_sum)             \
    X(RULE_GREATER_THAN, greater_than)         \
    X(RULE_MINIMUM, minimum)                   \
    X(RULE_MAXIMUM, maximum)                   \
    X(RULE_CLONE, clone)                       \
    X(RULE_SLOW_THERMOMETER, slow_thermometer) \
    X(RULE_NABNER, nabner)                     \
    X(RULE_ENTROPIC, entropic)                 \
    X(RULE_MODULAR, modular)                   \
    X(RULE_ZIPPER, zipper)                     \
    X(RULE_SUM, sum)                           \
    X(RULE_DOUBLE_ARROW, double_arrow)         \
    X(RULE_LOCKOUT, lockout)                   \
    X(RULE_COUNTING_CIRCLES, counting_circles) \
    X(RULE_ROW_INDEXER, row_indexer)           \
    X(RULE_COLUMN_INDEXER, column_indexer)     \
    X(RULE_BOX_INDEXER, box_indexer)           \
    X(RULE_XSUM, xsum)                         \
    X(RULE_SKYSCRAPER, skyscraper)             \
    X(RULE_EQUAL_SUMS, equal_sums)             \
    X(RULE_CUSTOM, custom)

#define AS_RULE_ID(id, name) id,
typedef enum { EACH_RULE(AS_RULE_ID) RULE_COUNT } rule_id;

typedef struct {
    bool has[RULE_COUNT];
} rule_set;

/* How f-puzzles writes a rule under its key, and what the constraint's cells are. */
typedef enum {
    SHAPE_FLAG,     /* true. No cells. */
    SHAPE_NEGATIVE, /* the key is a word in the list "negative". No cells. */
    SHAPE_CELL,     /* [{cell}] */
    SHAPE_PAIR,     /* [{cells, value}]: two different cells */
    SHAPE_CELLS,    /* [{cells, value}]: different cells, in any order */
    SHAPE_DIGITS,   /* [{cells, values}]: the same, with digits as its payload */
    SHAPE_DIAGONAL, /* [{cell, direction, cells, value}]: a whole diagonal, from the clue's end */
    SHAPE_OUTSIDE,  /* [{cell, value}]: a whole row or column, from the clue's end */
    SHAPE_ARROW,    /* [{cells, lines}]: a constraint for each line. The `bulb` cells, which are put
                     * in reading order, and then the whole line, whose first cell is not summed. */
    SHAPE_LINE,     /* [{lines, value}]: a constraint for each line, which may revisit a cell */
    SHAPE_CLONE,    /* [{cells, cloneCells}]: the one list, and then the other */
    SHAPE_PARTS,    /* [{lines}]: all the lines. Each but the last has its last cell twice. */
    SHAPE_FORMULA   /* nonet's own. The payload is a formula, and the cells follow from it. */
} rule_shape;

typedef enum {
    VALUE_NONE,     /* it must be NO_VALUE */
    VALUE_OPTIONAL, /* NO_VALUE means the rule's default, or for a cage any sum */
    VALUE_NEEDED,   /* f-puzzles means nothing by a clue without one, so a reader leaves it out */
    VALUE_LETTER    /* the same, and it is 5 or 10, written "V" or "X" */
} value_use;

/* Where filled cells break a rule. */
typedef struct {
    int constraint; /* its index, or -1 for a row, column, region or a cell's candidates */
    int house;      /* that row, column or region, or else -1 */
    int count;
    cell_id cells[MOST_CELLS]; /* the two that clash, or else all of the constraint's */
} breach;

/* The order in which rules are drawn. The lines of the grid come before the last. */
typedef enum {
    LAYER_GROUND,
    LAYER_BULBS,
    LAYER_BANDS,
    LAYER_STROKES,
    LAYER_CAGES,
    LAYER_OVER_LINES
} rule_layer;

struct fact_list;
struct formula;
struct invention;
struct pair_rule;
struct sketch;

typedef struct {
    const char *name; /* as sentences have it: "killer cage" */
    const char *key;  /* f-puzzles': "killercage" */
    rule_shape shape;
    value_use value;
    int least_value; /* f-puzzles' "0" means no value for a cage or little killer, whose least is 1
                      */

    bool needs_square; /* it means nothing on another board */
    int most_payload;

    /* Whether the filled cells break it; `digits` has 0 for the others. It is exact once the
     * constraint's cells are filled. This is the rule's definition, and shares nothing with the two
     * below. `where` comes empty, and may be left so to mean all the constraint's cells. */
    bool (*is_broken)(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where);

    /* Says all that the constraint means, as facts (rules/facts.h). If this is NULL, what
     * `formulate` writes is stated. */
    void (*state)(const nonet_puzzle *p, const constraint *c, struct fact_list *facts);

    /* A test on pairs of cells (rules/pairs.h), or NULL. It is stated before `state`, and either
     * function above may be NULL if it says all. */
    const struct pair_rule *pairs;

    /* For a rule that states a FACT_OWN. `masks` has the candidates of the constraint's cells, in
     * its order, and none is empty. Removes some that cannot be, and returns false or empties a
     * mask if nothing fits, as it must when all are single and break the rule. */
    bool (*prune)(const nonet_puzzle *p, const constraint *c, digit_mask *masks);

    /* All that it means as a formula, given its cells. A rule that states a FACT_OWN needs this. */
    void (*formulate)(struct formula f, const constraint *c, const int *cells);

    /* Its marks on the grid (rules/sketch.h), or NULL. */
    void (*draw)(struct sketch *s, const constraint *c);
    rule_layer layer;

    /* What the coach says before a step by this rule alone, or NULL. The second stands in for it
     * where the constraint has a value. Unlike the gist, they suppose no picture. */
    const char *reminder, *numbered_reminder;

    /* For readers: "Killer", as in "Killer Sudoku", and a sentence that says what it means, which
     * may have the gaps {lowest}, {size} and {half}. The last stands in for that if `draw` notes
     * something unusual. They name no colour, since books are grey. */
    const char *genre, *gist, *unusual_gist;

    /* For a rule that f-puzzles and SudokuPad draw only when told to: its name there, the colour of
     * its line if it has one, the gist that goes with that drawing, and where a symbol goes. */
    struct {
        const char *name, *colour, *gist;
        enum {
            MARK_NONE,
            MARK_FIRST,
            MARK_ENDS,
            MARK_EACH,
            MARK_OUTSIDE,
            MARK_SIGN,
            MARK_LETTER
        } marked;
        const char *mark;
    } in_app;

    /* For a rule that the generator adds to a solved grid: adds constraints that the grid obeys
     * (rules/invent.h). Fails only for want of memory. */
    int (*invent)(struct invention *v);
} rule_entry;

#define AS_RULE_DECLARATION(id, name) extern const rule_entry nonet_rule_##name;
EACH_RULE(AS_RULE_DECLARATION)

/* By rule_id. */
extern const rule_entry *const nonet_rules[RULE_COUNT];

/* Checks a constraint against its rule's shape, the grid and the limits in puzzle.h, and adds it.
 * `first` and `first_payload` are ignored, and `payload` may be NULL if there is none. A rule of
 * the whole grid is kept once, however often it is added. */
int nonet_add_constraint(nonet_puzzle *p, constraint c, const cell_id *cells, const int *payload,
                         message *why);

/* Adds a custom rule. */
int nonet_add_formula(nonet_puzzle *p, const buffer *written, message *why);

/* Adds a rule of SHAPE_FLAG or SHAPE_NEGATIVE. */
int nonet_add_flag(nonet_puzzle *p, rule_id rule, message *why);

/* Adds Windoku's extra regions. The size must be 4, 9, 16 or 25. */
int nonet_add_windows(nonet_puzzle *p, message *why);

static inline bool nonet_has_rule(const nonet_puzzle *p, rule_id rule)
{
    for (int i = 0; i < constraint_count(p); i++)
        if (constraint_at(p, i)->rule == (int)rule)
            return true;
    return false;
}

/* For SHAPE_PARTS: how many cells the first part has. The next starts one beyond those. */
static inline int length_of_part(const cell_id *cells, int count)
{
    int length = 1;

    while (length < count && cells[length] != cells[length - 1])
        length++;
    return length;
}

/* The constraint's rule's `is_broken`. */
bool nonet_is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                     breach *where);

/* Finds the first thing that the filled cells break: a house, a cell's candidates, or a constraint.
 * `digits` may be the clues; it is not compared with them. */
bool nonet_find_breach(const nonet_puzzle *p, const uint8_t *digits, breach *where);

/* Adds "r1c1 and r1c9 are both 5 in row 1" or "the killer cage of 12 is broken at r1c1 and r1c2".
 */
void nonet_describe_breach(const nonet_puzzle *p, const uint8_t *digits, const breach *where,
                           voice v);

#endif
