/* A step as data: what it concludes, what it rests on, and the parts that its words speak of. */
#ifndef NONET_DEDUCTION_H
#define NONET_DEDUCTION_H

#include "coach/human/position.h"

/* A title and a whole sentence, whose gaps name parts by their role: see words.c. */
typedef struct {
    const char *title, *sentence;
} wording;

/* Between sentences of one wording that are translated apart, since other wordings share them. */
#define THEN "\v"

/* Before a sentence that is said only if some part has the role. */
#define IF(role) "?" role THEN

typedef struct {
    const char *role;
    cellset cells;
    uint32_t digits;
    int unit, condition; /* indices in the layout, or NONE */
    int number;          /* a sum, or 0 */
} part;

typedef enum {
    CAUSE_CELL,  /* a cell holds exactly one digit */
    CAUSE_HOUSE, /* a house holds a digit somewhere */
    CAUSE_PEER,  /* cells that see each other differ */
    CAUSE_SET,   /* an almost locked set can lose only one digit */
    CAUSE_FISH,  /* without its fin, a finned X-Wing is an X-Wing */
    CAUSE_RULE,
    CAUSE_SUPPOSITION,
    CAUSE_CONTRADICTION,
    CAUSE_REFUTATION
} cause;

/* "If `from` is true or false, `to` is true or false." They and `via` count from the deduction's
 * first part. */
typedef struct {
    int from, to, via;
    bool from_true, to_true;
    cause cause;
    int branch, depth;
    const char *sentence; /* NULL if it goes without saying */
} inference;

typedef struct {
    int cell;
    uint32_t digits;
} cell_digits;

typedef enum {
    PARTS,
    INFERENCES,
    STRIKES,  /* all that the pattern rules out, whether or not it is still a candidate */
    PREMISES, /* the candidates that must be gone for it to hold */
    LIST_COUNT
} list_kind;

typedef struct {
    int technique; /* a row of the table */
    int weight;
    int effort;    /* of following it, to choose between steps that do the same */
    int serial;    /* among those begun in its row's search */
    bool is_rough; /* it has more premises than it needs */
    int sequels;   /* the further removals that it is known to lead to */
    const wording *wording;
    const char *preface; /* a sentence before that, or NULL */
    bool recalls_rule;   /* it opens with what the rule of its first part means */
    int cell, digit;     /* what it places, or NONE */
    uint64_t effect;     /* a hash of what it changes */
    /* A step from the rater has no row or wording, and comes with these. */
    struct {
        const char *name, *title, *text;
        bool is_branching;
    } told;
    size_t start[LIST_COUNT], end[LIST_COUNT]; /* bytes of its notebook's lists */
} deduction;

/* Deductions, with the lists that they point into. It starts out zeroed. */
typedef struct {
    buffer deductions, lists[LIST_COUNT];
} notebook;

#define LIST_START(book, d, kind, type) \
    (ITEMS(&(book)->lists[kind], type) + (d)->start[kind] / sizeof(type))
#define LIST_LENGTH(d, kind, type) ((int)(((d)->end[kind] - (d)->start[kind]) / sizeof(type)))

static inline int length_of_book(const notebook *book)
{
    return (int)COUNT(&book->deductions, deduction);
}

static inline deduction *entry(const notebook *book, int index)
{
    return ITEMS(&book->deductions, deduction) + index;
}

/* Each of these takes the index of an item in the deduction's own list. */
static inline const part *part_of(const notebook *book, const deduction *d, int index)
{
    return LIST_START(book, d, PARTS, part) + index;
}

static inline const inference *inference_of(const notebook *book, const deduction *d, int index)
{
    return LIST_START(book, d, INFERENCES, inference) + index;
}

void nonet_notebook_clear(notebook *book);
void nonet_notebook_release(notebook *book);
bool nonet_notebook_failed(const notebook *book);
void nonet_notebook_copy(notebook *to, const notebook *from, const deduction *d);
void nonet_notebook_shorten(notebook *book, int length);

bool nonet_deduction_holds(const notebook *book, const deduction *d, const position *p);

/* Applies it. With `singles`, the position has none, and those that follow are filled. */
void nonet_deduction_apply(const notebook *book, const deduction *d, const layout *l, position *p,
                           unsigned singles);

/* The candidates of each cell that it takes from a position. */
void nonet_deduction_removals(const notebook *book, const deduction *d, const layout *l,
                              const position *p, uint32_t *removed);

#endif
