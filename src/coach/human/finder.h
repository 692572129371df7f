/* What a technique is given: a position seen in several ways, and a notebook for what it finds.
 *
 * A technique reports a step with nonet_begin, any of the calls below it, and nonet_finish. It
 * reports every step that it sees, and applies none. */
#ifndef NONET_FINDER_H
#define NONET_FINDER_H

#include "base/stop.h"
#include "coach/human/deduction.h"

/* Memory that techniques keep from one search to the next. */
typedef enum {
    SCRATCH_PLACES,
    SCRATCH_SETS,
    SCRATCH_SET_DIGITS,
    SCRATCH_SET_PAIRS,
    SCRATCH_NODES,
    SCRATCH_NODE_INDEX,
    SCRATCH_STRONG_LINKS,
    SCRATCH_WEAK_LINKS,
    SCRATCH_KILLS,
    SCRATCH_CHAIN_WALK,
    SCRATCH_EVENTS,
    SCRATCH_EVENT_PREMISES,
    SCRATCH_WATCHERS,
    SCRATCH_TRIAL_PLACES,
    SCRATCH_CHANGES,
    SCRATCH_SINGLES,
    SCRATCH_BALANCING,
    SCRATCH_TALLY,
    SCRATCH_COUNT
} scratch_kind;

/* A hint also looks for what only a player who keeps no marks needs, and a list for what is too
 * large to be worth a path's time. */
typedef enum { FOR_PATH, FOR_HINT, FOR_LIST } purpose;

typedef struct {
    const layout *l;
    const stop_signal *stop;
    int error;
    purpose purpose;
    int goal; /* the cell that a hint is to fill, or NONE */

    /* Effort is counted, not timed, so that a puzzle always gets the same steps. */
    int64_t work, most_work;
    int next_balancing; /* far sums are dear, so after a failure they wait for so few candidates */

    const position *p;
    uint32_t open[MOST_CELLS];        /* the marks, but 0 for a filled cell */
    cellset with[LARGEST_SIZE];       /* the open cells that have a digit */
    cellset pairs;                    /* those with two candidates */
    uint32_t (*places)[LARGEST_SIZE]; /* by unit and digit: which of its open cells have it */
    bool sets_are_listed;
    int candidate_count;
    uint32_t harmless[MOST_CELLS]; /* candidates known to start no forcing chain or net */

    notebook found;
    int technique, weight; /* the row being searched */
    int begun;             /* its steps so far */
    int refined;           /* the serial of the only one that is wanted, or 0 for all */
    deduction draft;
    buffer scratch[SCRATCH_COUNT];
} finder;

/* Turns to a position, which must stay as it is meanwhile, and empties the notebook. */
void nonet_finder_look(finder *f, const position *p);
void nonet_finder_release(finder *f);

/* True once the caller has asked to stop, or memory has run out. */
bool nonet_finder_must_end(finder *f);

/* Zeroed memory in a scratch buffer, or NULL after noting the error. */
void *nonet_finder_scratch(finder *f, scratch_kind which, size_t size);

void nonet_begin(finder *f, const wording *words);

/* These two return the part's index. */
int nonet_add_part(finder *f, part added);
int nonet_name(finder *f, const char *role, cellset cells, uint32_t digits, int unit_index);

void nonet_infer(finder *f, inference made);
void nonet_strike(finder *f, cellset cells, uint32_t digits);

/* The step needs these cells to lack those of `digits` that they lack now. */
void nonet_rest_on(finder *f, cellset cells, uint32_t digits);

/* The same for all digits, but for the earlier steps' removals that it `holds` without, so that a
 * path can drop those steps. Only the marks of these cells are given. */
typedef bool premise_test(finder *f, const void *about, const uint32_t *marks);
void nonet_rest_on_least(finder *f, cellset cells, premise_test *holds, const void *about);

/* To find the least that a step needs is dear, so it waits until the step is chosen. Its row is
 * then searched again. */
static inline bool may_be_rough(finder *f)
{
    return f->draft.is_rough = f->purpose != FOR_LIST && f->draft.serial != f->refined;
}

/* A hash of the row being searched, the marks of some cells, and a number. A puzzle with conditions
 * remembers those for which a search found nothing. */
uint64_t nonet_question(finder *f, cellset cells, uint64_t number);

static inline bool is_fruitless(const finder *f, uint64_t question)
{
    return f->l->fruitless[question % FRUITLESS_SLOTS] == question;
}

static inline void note_fruitless(const finder *f, uint64_t question)
{
    f->l->fruitless[question % FRUITLESS_SLOTS] = question;
}

/* Keeps the step, unless it changes nothing or an easier one of its technique does the same. */
void nonet_finish(finder *f);

/* Calls `each` for every choice of `size` of the masks whose union has at most `most` bits. Masks
 * that are 0 are left out. */
typedef void subset_callback(finder *f, void *about, uint32_t chosen, uint32_t united);
typedef struct {
    const uint32_t *masks;
    int count, size, most;
    subset_callback *each;
    void *about;
} subset_search;
void nonet_each_subset(finder *f, subset_search search);

static inline const unit *unit_at(const finder *f, int index)
{
    return &f->l->units[index];
}

static inline bool sees(const finder *f, int a, int b)
{
    return has(&f->l->peers[a], b);
}

static inline bool is_true(const finder *f, int cell, int digit)
{
    return f->l->solution[cell] == digit;
}

/* The cells that see every one of a set, which is not empty. */
static inline cellset seeing_all(const finder *f, cellset cells)
{
    cellset seeing = f->l->everywhere;

    FOR_EACH_CELL (cell, cells)
        seeing = both(seeing, f->l->peers[cell]);
    return seeing;
}

static inline cellset cells_at(const unit *u, uint32_t places)
{
    cellset cells = NO_CELLS;

    FOR_EACH_BIT (i, places)
        include(&cells, u->cells[i]);
    return cells;
}

static inline cellset holders(const finder *f, int unit_index, int digit)
{
    return both(unit_at(f, unit_index)->set, f->with[digit]);
}

static inline uint32_t digits_of(const finder *f, cellset cells)
{
    uint32_t digits = 0;

    FOR_EACH_CELL (cell, cells)
        digits |= f->open[cell];
    return digits;
}

static inline int open_cells_under(const finder *f, const condition *c)
{
    int count = 0;

    FOR_EACH_LISTED (cell, c->cells)
        count += f->open[*cell] != 0;
    return count;
}

static inline void list_marks(const finder *f, const unit *u, uint32_t *marks)
{
    for (int i = 0; i < u->size; i++)
        marks[i] = f->open[u->cells[i]];
}

/* Names cells whose every candidate matters. */
static inline int name_cells(finder *f, const char *role, cellset cells, int unit_index)
{
    nonet_rest_on(f, cells, f->l->all);
    return nonet_name(f, role, cells, digits_of(f, cells), unit_index);
}

/* Names some of a condition's cells. */
static inline int name_rule(finder *f, const char *role, const condition *c, cellset cells,
                            int number)
{
    return nonet_add_part(
        f, (part){role, cells, digits_of(f, cells), NONE, (int)(c - f->l->conditions), number});
}

/* Names a house whose every place for these digits matters. */
static inline int name_places(finder *f, const char *role, int house, uint32_t digits)
{
    uint32_t places = 0;

    FOR_EACH_BIT (digit, digits)
        places |= f->places[house][digit];
    nonet_rest_on(f, unit_at(f, house)->set, digits);
    return nonet_name(f, role, cells_at(unit_at(f, house), places), digits, house);
}

#endif
