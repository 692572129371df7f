/* Clauses that are read only when one of their first two literals fails. */
#include "search/sat/state.h"

typedef uint32_t four __attribute__((vector_size(16)));

/* Returns where the room is. */
static uint32_t reserve(sat *s, size_t count)
{
    uint32_t first = (uint32_t)COUNT(&s->watches, watch);

    if (buffer_extend(&s->watches, (count + CHUNK) * sizeof(watch)))
        s->watches.size -= CHUNK * sizeof(watch);
    else
        s->out_of_memory = true;
    return first;
}

/* A full list moves to the end, with twice the room. */
static bool widen(sat *s, watch_list *list)
{
    size_t room = list->count < MOST_CLAUSES / 4 ? 2u * list->count + 4 : MOST_CLAUSES;
    uint32_t first = reserve(s, room);
    watch *watches = ITEMS(&s->watches, watch);

    if (s->out_of_memory)
        return false;
    memcpy(watches + first, watches + list->first, list->count * sizeof *watches);
    list->first = first;
    list->room = (uint16_t)room;
    return true;
}

static inline void add_watch(sat *s, literal l, watch w)
{
    watch_list *list = &s->watches_of[negation(l)];

    if (list->count < list->room || widen(s, list))
        ITEMS(&s->watches, watch)[list->first + list->count++] = w;
}

void nonet_sat_watch(sat *s, int index)
{
    const literal *literals = literals_of(s, &s->clauses[index]);

    for (int i = 0; i < 2; i++)
        add_watch(s, literals[i], (watch){(uint16_t)index, literals[!i]});
}

void nonet_sat_watch_all(sat *s)
{
    memset(s->watches_of, 0, 2 * (size_t)s->variable_count * sizeof *s->watches_of);
    buffer_clear(&s->watches);
    reserve(s, 0);
    for (int index = s->tally_count; index < s->clause_count; index++)
        nonet_sat_watch(s, index);
}

/* Lists in `sources` the watches whose blockers are not true, and returns how many. Each is
 * | the literal whose list it is in : 16 | its place there : 16 |. */
static size_t gather_unblocked(sat *s)
{
    const watch *watches = ITEMS(&s->watches, watch);
    int at = s->watched, end = s->trail_size;
    size_t size = 0, count = 0;

    do {
        literal l = s->trail[at];
        watch_list list = s->watches_of[l];
        four places = (four){0, 1, 2, 3} + ((uint32_t)l << 16);
        size_t done = 0;
        do {
            memcpy(s->visits + size + done, watches + list.first + done, CHUNK * sizeof *watches);
            for (size_t i = 0; i < CHUNK; i += 4, places += 4)
                memcpy(s->sources + size + done + i, &places, sizeof places);
        } while ((done += CHUNK) < list.count);
        size += list.count;
    } while (++at < end && size < BATCH);
    s->watched = at;
#pragma GCC unroll 4
    for (size_t i = 0; i < size; i++) {
        s->sources[count] = s->sources[i];
        count += !s->is_true[s->visits[i].blocker];
    }
    return count;
}

/* The place, from 2, of the first literal that is not false; or at least the clause's size. It
 * looks at several at once, to spare a mispredicted branch, and may read past the end. */
static inline size_t find_open(const sat *s, const literal *literals, size_t size)
{
    for (size_t i = 2; i < size; i += CHUNK / 2) {
        uint32_t falses = 0;
        for (size_t j = 0; j < CHUNK / 2; j++)
            falses |= (uint32_t)is_false(s, literals[i + j]) << 8 * j;
        uint32_t open = falses ^ 0x01010101;
        if (open)
            return i + (size_t)__builtin_ctz(open) / 8;
    }
    return size;
}

/* A list is gone through backwards, so that its last watch can fill a gap. */
bool nonet_sat_follow_watches(sat *s)
{
    for (size_t left = gather_unblocked(s); left-- > 0;) {
        literal source = (literal)(s->sources[left] >> 16), failed = negation(source);
        watch_list *list = &s->watches_of[source];
        watch *listed = ITEMS(&s->watches, watch) + list->first;
        watch *its = listed + (uint16_t)s->sources[left];
        uint16_t index = its->clause;
        clause c = s->clauses[index];
        literal *literals = literals_of(s, &c), other = literals[0] ^ literals[1] ^ failed;
        size_t open = find_open(s, literals, c.size);
        if (open >= c.size) {
            its->blocker = other;
            if (is_false(s, other)) {
                s->conflict = literals;
                s->conflict_size = c.size;
                return false;
            }
            if (!s->is_true[other])
                assign(s, other, BY_CLAUSE, index);
            continue;
        }
        literals[0] = other;
        literals[1] = literals[open];
        literals[open] = failed;
        *its = listed[--list->count];
        add_watch(s, literals[1], (watch){index, other});
    }
    return true;
}
