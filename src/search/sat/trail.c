/* Setting literals, following them up, and going back.
 *
 * Lists are short and vary in length, so a loop over each would end in a mispredicted branch. So
 * the lists of all new literals are first gathered into one, which a loop without branches reads.
 */
#include "search/sat/state.h"

void nonet_sat_guess(sat *s, literal l)
{
    size_t stride = (size_t)s->saved_stride * sizeof *s->tallies, end = (size_t)s->level * stride;

    if (s->saved_levels == s->level && end < MOST_SAVED_BYTES) {
        s->saved.size = end;
        void *room = buffer_extend(&s->saved, stride);
        if (!room) {
            s->out_of_memory = true;
            return;
        }
        memcpy(room, s->tallies, (size_t)s->clause_count * sizeof *s->tallies);
        s->saved_levels++;
    }
    s->level_starts[++s->level] = (uint16_t)s->trail_size;
    if (!s->values[l])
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
        memset(s->values + (s->trail[time] & ~1), 0, 2);
    memcpy(s->tallies, ITEMS(&s->saved, uint32_t) + saved * s->saved_stride,
           (size_t)s->clause_count * sizeof *s->tallies);
    s->trail_size = s->paired = s->theorised = start;
    s->tallied = s->level_starts[saved + 1];
    s->saved_levels = saved + (saved < level);
    s->level = level;
}

typedef uint16_t eight __attribute__((vector_size(16)));

/* Joins the lists of the trail's literals from `*time` on, and notes beside each item the negation
 * of its literal. Returns how many items. */
static inline size_t gather(sat *s, const literal_lists *lists, int *time, int chunk)
{
    const uint16_t *items = ITEMS(&lists->items, uint16_t);
    int at = *time, end = s->trail_size;
    size_t size = 0;

    do {
        literal l = s->trail[at];
        const uint16_t *list = items + lists->of[l].first;
        size_t count = lists->of[l].count, done = 0;
        eight source = (eight){0} + negation(l);
        do {
            memcpy(s->gathered + size + done, list + done, (size_t)chunk * sizeof *list);
            for (int i = 0; i < chunk; i += 8)
                memcpy(s->sources + size + done + i, &source, sizeof source);
        } while ((done += (size_t)chunk) < count);
        size += count;
    } while (++at < end && size < BATCH);
    *time = at;
    return size;
}

static bool fail(sat *s, literal l, cause how, uint16_t reason)
{
    s->reasons[0] = l;
    s->reasons[1] = reason;
    s->conflict = how == BY_PAIR ? s->reasons : literals_of(s, &s->clauses[reason]);
    s->conflict_size = how == BY_PAIR ? 2 : s->clauses[reason].size;
    return false;
}

/* Each of `forced` is | a literal : 16 | its reason : 16 |. One that is true already is set again
 * as variable 0, which is quicker than a branch. */
static inline bool set_forced(sat *s, size_t count, cause how)
{
    uint16_t level = (uint16_t)s->level, size = (uint16_t)s->trail_size;
    bool holds = true;

    for (size_t i = 0; i < count; i++) {
        uint16_t l = (uint16_t)(s->forced[i] >> 16), reason = (uint16_t)s->forced[i];
        int is_true = s->values[l] > 0;
        if (s->values[l] < 0) {
            holds = fail(s, l, how, reason);
            break;
        }
        s->values[l] = 1;
        s->values[negation(l)] = -1;
        s->assignments[l >> 1 & (is_true - 1)] = (assignment){reason, (uint16_t)how, level, size};
        s->trail[size] = l;
        size = (uint16_t)(size + 1 - is_true);
    }
    s->assignments[0] = (assignment){0};
    s->trail_size = size;
    return holds;
}

static bool follow_pairs(sat *s)
{
    size_t size = gather(s, &s->implied, &s->paired, CHUNK / 2), count = 0;

    for (size_t i = 0; i < size; i++) {
        uint32_t l = s->gathered[i];
        s->forced[count] = l << 16 | s->sources[i];
        count += s->values[l] <= 0;
    }
    return set_forced(s, count, BY_PAIR);
}

static bool follow_clauses(sat *s)
{
    size_t size = gather(s, &s->weakened, &s->tallied, CHUNK), count = 0;

    for (size_t i = 0; i < size; i++) {
        uint32_t index = s->gathered[i], tally = s->tallies[index] -= tally_of(s->sources[i]);
        s->forced[count] = tally - 1 + index;
        count += (uint16_t)tally == 1;
    }
    return set_forced(s, count, BY_CLAUSE);
}

static bool follow_theory(sat *s)
{
    int from = s->theorised, end = s->trail_size;

    s->conflict = s->reasons;
    s->conflict_size = s->theory.propagate(s->theory.user, s->trail + from, end - from, s->reasons);
    s->theorised = end;
    return s->conflict_size == NO_CONFLICT;
}

bool nonet_sat_propagate(sat *s)
{
    for (bool holds = true; holds;)
        if (s->paired < s->trail_size)
            holds = follow_pairs(s);
        else if (s->tallied < s->trail_size)
            holds = follow_clauses(s);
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
