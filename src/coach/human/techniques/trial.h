/* Following a supposition, with a record of what happened. trial.c makes the events, proof.c finds
 * those that a contradiction needs, and net.c reports them. It lives in the finder's spare buffers.
 */
#ifndef NONET_TRIAL_H
#define NONET_TRIAL_H

#include "coach/human/table.h"

enum { DEEPEST_SUPPOSITION = 12, READABLE_LENGTH = 100 /* events in a proof */ };

/* `via` is a house, unless it says otherwise. */
typedef enum {
    /* These fill a cell. */
    SUPPOSED,
    ONLY_CANDIDATE,
    ONLY_PLACE,
    ONLY_FIT, /* via a condition */

    /* These take digits from a cell. */
    NARROWED,    /* via a condition */
    POINTED,     /* via a condition that needs the digit in cells that this one sees */
    LOCKED,      /* the same for a house */
    NAKED_PAIR,  /* via a cell, and the `other` */
    HIDDEN_PAIR, /* the cell and the `other` are the only places for the digits that it keeps */
    REFUTED,     /* via the event of a supposition, whose contradiction comes just before this */

    NO_CANDIDATE,
    NO_PLACE,
    BROKEN /* via a condition */
} event_kind;

typedef struct {
    event_kind kind;
    int cell;
    uint32_t digits;
    int via, other;
    int depth;

    /* Once a proof has it. */
    uint32_t needed; /* those of its removals that are; not 0 */
    int first_premise, premise_count;
    int part;
} event;

/* Candidates that had to be gone, and the event that took them. */
typedef struct {
    int cell;
    uint32_t digits;
    int event;
} premise;

typedef struct {
    finder *f;
    bool is_rich; /* it also uses locked candidates, pairs, and the sums of innies and outies */
    buffer *events, *premises;
    int depth; /* of the supposition being followed */

    /* The position under the suppositions. A filled cell keeps its place in its houses. */
    uint32_t marks[MOST_CELLS];
    cellset filled;
    uint32_t (*places)[LARGEST_SIZE];
    int (*taken_by)[LARGEST_SIZE]; /* by cell and digit, if a supposition took it */
    cell_digits *changes;          /* to undo; with no digits, the cell was filled */
    int change_count;

    /* What is still to be looked at. */
    event *singles, clash;
    int single_count;
    bool has_clash;
    cellset stirred_cells;
    uint32_t *stirred_digits; /* by house */
    int words;                /* in each of these sets of conditions */
    uint64_t *watchers;       /* by cell */
    uint64_t *to_narrow, *to_point, *in_hand;
} trial;

/* A point to come back to. */
typedef struct {
    int events, changes;
    size_t premises;
} bookmark;

/* False if memory ran out. */
bool nonet_trial_begin(trial *t, finder *f, bool is_rich);

/* Each follows the consequences, and returns true if they end in a contradiction. The second denies
 * a candidate, for the contradiction that was reached from an event. */
bool nonet_trial_suppose(trial *t, int cell, int digit);
bool nonet_trial_refute(trial *t, int cell, int digit, int supposition);

/* Restores the position, and keeps the events. */
void nonet_trial_undo(trial *t, bookmark to);

/* As nonet_condition_prune, trying the fillings of a sum if few cells have a choice. */
bool nonet_trial_prune(const trial *t, int index, uint32_t *marks);

/* After a contradiction, and before it is undone: marks the events from the supposition on that it
 * needs, and returns how many. With `is_thorough`, a condition's event rests on as few as will do.
 */
int nonet_trial_prove(trial *t, int supposition, bool is_thorough);

/* The cells whose lack of `digits` an event may rest on. */
cellset nonet_event_scope(const trial *t, const event *e, uint32_t *digits);

/* Reports the proof that the first event is false. */
void nonet_report_net(trial *t, const wording *words, int length);

static inline int event_count(const trial *t)
{
    return (int)COUNT(t->events, event);
}

static inline event *event_at(const trial *t, int index)
{
    return ITEMS(t->events, event) + index;
}

static inline premise *grounds_of(const trial *t, const event *e)
{
    return ITEMS(t->premises, premise) + e->first_premise;
}

static inline bool is_by_condition(const event *e)
{
    return (e->kind >= ONLY_FIT && e->kind <= POINTED) || e->kind == BROKEN;
}

static inline bookmark bookmark_of(const trial *t)
{
    return (bookmark){event_count(t), t->change_count, t->premises->size};
}

/* Restores the position, and forgets the events. */
static inline void go_back(trial *t, bookmark to)
{
    nonet_trial_undo(t, to);
    t->events->size = (size_t)to.events * sizeof(event);
    t->premises->size = to.premises;
}

#endif
