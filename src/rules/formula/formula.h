/* A rule as data. A formula is a run of nodes, all of which must hold. A node is ints:
 *
 *     | kind | cell count | argument count | cells ... | arguments ... |
 *
 * Masks have bit d-1 for digit d. C programs write formulas too, so the kinds keep their numbers.
 */
#ifndef NONET_FORMULA_H
#define NONET_FORMULA_H

#include "puzzle/puzzle.h"

typedef enum {
    NODE_LABEL,     /* bytes of UTF-8, for people */
    NODE_ALL,       /* nodes, all of which hold */
    NODE_ANY,       /* nodes, at least one of which holds */
    NODE_DIGITS,    /* a mask, which has the digit of each cell */
    NODE_DISTINCT,  /* none: the cells differ */
    NODE_PAIRS,     /* for each digit, a mask of those that the next cell may then hold */
    NODE_SUM,       /* a total of values, and a weight for each cell */
    NODE_AUTOMATON, /* how many states accept, those, and `transition`s. It starts in state 0. */
    NODE_CONNECTED, /* a mask; how many columns the cells are laid in; and how many cells hold one
                     * of the mask, or 0 for any number but none. Those are joined by their sides.
                     */
    NODE_COUPLES,   /* none: the cells are taken in twos, and no two twos hold the same */
    NODE_VARIETY,   /* none: the first cell says how many different digits the others hold */
    NODE_DIAGRAM    /* only in facts: an automaton, unrolled (diagram.h) */
} node_kind;

enum {
    MOST_STATES = 65536,
    MOST_NESTING = 32,
    MOST_WEIGHT = 1000,
    MOST_UNROLLED = 1 << 26, /* an automaton's cells times its transitions */
    LONGEST_RULE_LABEL = 200,
    LINE_BREAK = -1 /* among an automaton's cells: it reads the digit after the last */
};

typedef struct formula_node {
    int kind, count, argument_count;
    int items[];
} formula_node;

typedef struct {
    int from, to, digits;
} transition;

typedef struct {
    const int *at, *end;
} node_run;

static inline const int *arguments_of(const formula_node *n)
{
    return n->items + n->count;
}

static inline node_run children_of(const formula_node *n)
{
    return (node_run){arguments_of(n), arguments_of(n) + n->argument_count};
}

static inline node_run alone(const formula_node *n)
{
    return (node_run){&n->kind, children_of(n).end};
}

static inline const formula_node *node_at(const int *at)
{
    return (const formula_node *)(const void *)at;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable */
#define FOR_EACH_NODE(n, run)                                                \
    for (const formula_node *n = node_at((run).at); n != node_at((run).end); \
         n = node_at(alone(n).end))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline node_run formula_of(const nonet_puzzle *p, const constraint *c)
{
    const int *start = ITEMS(&p->payloads, int) + c->first_payload;

    return (node_run){start, start + c->payload_count};
}

static inline node_run nodes_in(const buffer *b)
{
    return (node_run){ITEMS(b, int), b->size ? ITEMS(b, int) + COUNT(b, int) : ITEMS(b, int)};
}

static inline const transition *transitions_of(const formula_node *n, int *count)
{
    int skipped = 1 + arguments_of(n)[0];

    *count = (n->argument_count - skipped) / 3;
    return (const transition *)(const void *)(arguments_of(n) + skipped);
}

/* ---- meaning.c ---- */

/* Checks a formula from outside. The others take it to be sound. */
int nonet_check_formula(const nonet_puzzle *p, node_run run, message *why);

/* Puts '?' for each byte of a label that is not UTF-8. U+FFFD could make the label too long. */
void nonet_mend_labels(int *numbers, int count);

/* Lists each cell that it names once, and returns how many. */
int nonet_formula_cells(node_run run, cell_id *cells);

/* Adds the text of its first label. */
void nonet_formula_label(node_run run, buffer *out);

/* Its node, if it has just one beside any label; or else NULL. */
const formula_node *nonet_only_part(node_run run);

/* The definition. A node with an empty cell is taken to hold. */
bool nonet_formula_holds(const nonet_puzzle *p, node_run run, const uint8_t *digits);

/* ---- writing.c ---- */

/* A formula being written. `out` fails if it outgrows a limit. */
typedef struct formula {
    const nonet_puzzle *puzzle;
    buffer *out;
} formula;

void nonet_put_int(formula f, int number);

/* Arguments are put between these two, the second of which takes what the first returned. */
size_t nonet_open_node(formula f, node_kind kind, const int *cells, int count);
void nonet_close_node(formula f, size_t start);

void nonet_put_node(formula f, node_kind kind, const int *cells, int count, const int *arguments,
                    int argument_count);

/* Repeats the last node, which starts there, with other cells. */
void nonet_put_again(formula f, size_t start, const int *cells);

void nonet_put_label(formula f, slice text);
void nonet_put_digits(formula f, int cell, digit_mask digits);

/* The digit with this value, or none. */
digit_mask nonet_mask_of_value(const nonet_puzzle *p, int value);

/* The test takes values. NULL weights are all 1. */
void nonet_put_pair(formula f, int first, int second, bool (*fits)(int, int, int), int value);
void nonet_put_sum(formula f, const int *cells, const int *weights, int count, int total);

/* An automaton given by a function, which is asked only of the states that it reaches. It starts in
 * any of the first `starts` states, and accepts whatever it has not rejected by the end. */
enum { REJECT = -1 };
typedef struct machine {
    int64_t (*step)(const struct machine *m, int64_t state, int place, int value);
    int starts, a, b, c; /* the last three are the step's own */
    const int *list;     /* as is this */
    int last, lowest;    /* these are filled in: the last place, and the first digit's value */
} machine;
void nonet_put_machine(formula f, const int *cells, int count, machine m);

/* From `least` to `most` of the cells hold one of the digits. */
void nonet_put_count(formula f, const int *cells, int count, digit_mask digits, int least,
                     int most);

/* ---- facts_of.c ---- */

struct fact_list;
void nonet_state_constraint(struct fact_list *list, const constraint *c);

/* ---- regex.c ---- */

/* Returns what is wrong with the pattern, or NULL. */
const char *nonet_put_regex(formula f, const int *cells, int count, slice pattern);

#endif
