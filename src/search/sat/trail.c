/* Setting literals, following them up, and going back.
 *
 * Lists are short and vary in length, so a loop over each would end in a mispredicted branch. So
 * the effects of all new literals are gathered into queues, which loops without branches read.
 */
#include "search/sat/state.h"

void nonet_sat_guess(sat *s, literal l)
{
    size_t stride = (size_t)s->tally_count * sizeof *s->tallies, end = (size_t)s->level * stride;

    if (s->saved_levels == s->level && end < MOST_SAVED_BYTES) {
        s->saved.size = end;
        void *room = buffer_extend(&s->saved, stride);
        if (!room) {
            s->out_of_memory = true;
            return;
        }
        memcpy(room, s->tallies, (size_t)s->tally_count * sizeof *s->tallies);
        s->saved_levels++;
    }
    s->level_starts[++s->level] = (uint16_t)s->trail_size;
    if (!s->is_true[l])
        assign(s, l, BY_GUESS, 0);
}

/* If the level's tallies were not saved, they are made again from the last that were. */
void nonet_sat_go_back(sat *s, int level)
{
    if (level >= s->level)
        return;
    int start = s->level_starts[level + 1];
    int saved = level < s->saved_levels ? level : s->saved_levels - 1;

    nonet_sat_rate(s, start);
    for (int time = start, end = s->trail_size; time < end; time++)
        s->is_true[s->trail[time]] = false;
    memcpy(s->tallies, ITEMS(&s->saved, uint32_t) + saved * s->tally_count,
           (size_t)s->tally_count * sizeof *s->tallies);
    for (int time = s->level_starts[saved + 1]; time < start; time++) {
        effect_list list = s->effects_of[s->trail[time]];
        const effect *effects = ITEMS(&s->effects, effect) + list.first;
        for (int i = 0; i < list.weakened; i++)
            s->tallies[effects[i].target] -= tally_of(effects[i].source);
    }
    s->trail_size = s->gathered = s->watched = s->theorised = start;
    s->saved_levels = saved + (saved < level);
    s->level = level;
}

/* Effects that are yet to be followed up. */
typedef struct {
    effect *first, *end;
} queue;

typedef struct {
    queue tallies, pairs;
} agenda;

enum { STRIDE = 4 }; /* effects that are followed up at once, so a queue is padded */

static inline void enqueue(queue *q, const effect *list, size_t count, size_t chunk)
{
    memcpy(q->end, list, chunk * sizeof *list);
    if (__builtin_expect(count > chunk, false))
        for (size_t done = chunk; done < count; done += CHUNK)
            memcpy(q->end + done, list + done, CHUNK * sizeof *list);
    q->end += count;
}

/* What pairs set is mostly a digit's loss, which implies little; the rest often imply much. */
static inline void gather(const sat *s, const effect *effects, agenda *a, size_t l, cause how)
{
    const effect *list = effects + s->effects_of[l].first;
    size_t weakened = s->effects_of[l].weakened, implied = s->effects_of[l].implied;

    enqueue(&a->tallies, list, weakened, CHUNK);
    enqueue(&a->pairs, list + weakened, implied, how == BY_PAIR ? CHUNK / 2 : 3 * CHUNK);
}

static inline effect *drain(queue *q, effect padding)
{
    effect *end = q->end;

    for (int i = 0; i < STRIDE; i++)
        end[i] = padding;
    q->end = q->first;
    return end;
}

/* Adds a literal to those that are forced, unless it is true already. It counts as true at once. */
static inline size_t force(sat *s, effect *forced, size_t count, effect e)
{
    bool *is_true = &s->is_true[e.target];

    forced[count] = e;
    count += !*is_true;
    *is_true = true;
    return count;
}

static inline size_t follow_pairs(sat *s, queue *q, effect *forced)
{
    size_t count = 0;

    for (const effect *at = q->first, *end = drain(q, (effect){ALWAYS, 0}); at < end; at += STRIDE)
        for (int i = 0; i < STRIDE; i++)
            count = force(s, forced, count, at[i]);
    return count;
}

static inline size_t follow_tallies(sat *s, queue *q, effect *forced)
{
    const effect *end = drain(q, (effect){MOST_GIVEN_CLAUSES, 0});
    size_t last_count = 0, count = 0;

    s->tallies[MOST_GIVEN_CLAUSES] = UINT32_MAX;
    for (const effect *at = q->first; at < end; at += STRIDE)
        for (int i = 0; i < STRIDE; i++) {
            uint16_t index = forced[last_count].source = at[i].target;
            last_count += (s->tallies[index] -= tally_of(at[i].source)) < 2 * TALLY_UNIT;
        }
    for (size_t i = 0; i < last_count; i++) {
        uint16_t index = forced[i].source;
        count = force(s, forced, count, (effect){(uint16_t)s->tallies[index], index});
    }
    return count;
}

/* The first of the forced literals is false, or a later one is its negation. */
static void fail(sat *s, const effect *forced, size_t count, cause how)
{
    for (size_t i = 0; i < count; i++)
        s->is_true[forced[i].target] = false;
    for (; !is_false(s, forced->target); forced++)
        assign(s, forced->target, how, forced->source);
    s->reasons[0] = forced->target;
    s->reasons[1] = forced->source;
    s->conflict = how == BY_PAIR ? s->reasons : literals_of(s, &s->clauses[forced->source]);
    s->conflict_size = how == BY_PAIR ? 2 : s->clauses[forced->source].size;
}

static inline __attribute__((always_inline)) bool
set_forced(sat *s, agenda *a, const effect *forced, size_t count, cause how)
{
    const effect *effects = ITEMS(&s->effects, effect);
    size_t size = (size_t)s->trail_size;
    uint16_t level = (uint16_t)s->level;

    for (const effect *end = forced + count; forced < end; forced++, size++) {
        size_t l = forced->target;
        if (s->is_true[l ^ 1]) {
            s->trail_size = (int)size;
            fail(s, forced, (size_t)(end - forced), how);
            return false;
        }
        s->assignments[l >> 1] = (assignment){forced->source, (uint16_t)size, (uint16_t)how, level};
        s->trail[size] = (literal)l;
        gather(s, effects, a, l, how);
    }
    s->gathered = s->trail_size = (int)size;
    return true;
}

static bool follow_theory(sat *s)
{
    int from = s->theorised, end = s->trail_size;

    s->conflict = s->reasons;
    s->conflict_size = s->theory.propagate(s->theory.user, s->trail + from, end - from, s->reasons);
    s->theorised = end;
    return s->conflict_size == NO_CONFLICT;
}

/* Pairs and tallies, until they force no more. */
static bool follow_given(sat *s)
{
    size_t room = COUNT(&s->effects, effect);
    effect *first = ITEMS(&s->queues, effect), *forced = first + 2 * room;
    agenda a = {{first, first}, {first + room, first + room}};

    while (s->gathered < s->trail_size)
        gather(s, ITEMS(&s->effects, effect), &a, s->trail[s->gathered++], BY_GUESS);
    for (bool holds = true; holds;)
        if (a.pairs.end > a.pairs.first)
            holds = set_forced(s, &a, forced, follow_pairs(s, &a.pairs, forced), BY_PAIR);
        else if (a.tallies.end > a.tallies.first)
            holds = set_forced(s, &a, forced, follow_tallies(s, &a.tallies, forced), BY_CLAUSE);
        else
            return true;
    return false;
}

bool nonet_sat_propagate(sat *s)
{
    for (bool holds = true; holds;)
        if (s->gathered < s->trail_size)
            holds = follow_given(s);
        else if (s->watched < s->trail_size)
            holds = nonet_sat_follow_watches(s);
        else if (s->theory.propagate && s->theorised < s->trail_size)
            holds = follow_theory(s);
        else
            return true;
    return false;
}

void nonet_sat_imply(sat *s, literal l, int reason)
{
    assign(s, l, BY_THEORY, reason);
}

bool nonet_sat_was_set_before(const sat *s, literal earlier, literal later)
{
    return s->assignments[earlier >> 1].time < s->assignments[later >> 1].time;
}
