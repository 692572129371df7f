/* Storing clauses, and forgetting learnt ones. */
#include "search/sat/state.h"

enum {
    WORST_RANK = 255,
    FIRST_NEW_CLAUSES = 1000, /* between prunings. More save conflicts, but each takes longer. */
    NEW_CLAUSES_STEP = 200,
    MOST_NEW_CLAUSES = 5000
};

int nonet_sat_keep(sat *s, const literal *literals, int size, int glue)
{
    uint32_t first = (uint32_t)COUNT(&s->literals, literal);
    literal *room = buffer_extend(&s->literals, (size_t)(size + CHUNK) * sizeof *room);

    if (!room) {
        s->out_of_memory = true;
        return 0;
    }
    s->literals.size -= CHUNK * sizeof *room;
    memcpy(room, literals, (size_t)size * sizeof *room);
    memset(room + size, 0, CHUNK * sizeof *room);
    s->clauses[s->clause_count] =
        (clause){first, (uint16_t)size, (uint8_t)(glue < UINT8_MAX ? glue : UINT8_MAX), 1};
    if (s->has_started)
        nonet_sat_watch(s, s->clause_count);
    return s->clause_count++;
}

/* Lower is better. */
static int rank_of(const clause *c)
{
    int use = c->uses ? 2 * (32 - __builtin_clz(c->uses)) : -4; /* at most 16 */
    int rank = 16 + c->glue + c->size / 8 - use;

    return c->glue == 0 ? 0 : rank < WORST_RANK ? rank : WORST_RANK;
}

/* Moves the clause's open literals to `to`. False if it is satisfied, or has been by this. */
static bool simplify(sat *s, clause *c, uint32_t to)
{
    const literal *old = literals_of(s, c);
    literal *kept = ITEMS(&s->literals, literal) + to;
    int size = 0, satisfied = 0;

    for (int i = 0; i < c->size; i++) {
        literal l = old[i];
        kept[size] = l;
        size += !is_set(s, l);
        satisfied |= s->is_true[l];
    }
    c->first = to;
    c->size = (uint16_t)size;
    s->is_refuted |= !satisfied && size == 0;
    if (!satisfied && size == 1)
        assign(s, kept[0], BY_GUESS, 0);
    return !satisfied && size > 1;
}

/* Drops the watched clauses that are ranked above `cut`, and the oldest `surplus` of that rank. */
static void compact(sat *s, int cut, int surplus)
{
    int count = s->clause_count;
    uint32_t end = s->clauses[s->tally_count].first;

    s->watched = s->trail_size;
    s->clause_count = s->tally_count;
    for (int i = s->tally_count; i < count; i++) {
        clause c = s->clauses[i];
        int rank = rank_of(&c);
        if (rank > cut || (rank == cut && surplus-- > 0) || !simplify(s, &c, end))
            continue;
        end += c.size;
        c.uses /= 4;
        s->clauses[s->clause_count++] = c;
    }
    s->literals.size = end * sizeof(literal);
}

void nonet_sat_prune(sat *s)
{
    int counts[WORST_RANK + 1] = {0}, cut = WORST_RANK;
    int new_clauses = FIRST_NEW_CLAUSES + NEW_CLAUSES_STEP * s->prunings;

    for (int i = s->tally_count; i < s->clause_count; i++)
        counts[rank_of(&s->clauses[i])]++;
    int surplus = s->clause_limit ? (s->clause_count - s->tally_count - counts[0] + 1) / 2 : 0;
    for (; cut > 1 && counts[cut] < surplus; cut--)
        surplus -= counts[cut];
    if (s->clause_count > s->tally_count)
        compact(s, cut, surplus);
    s->prunings += new_clauses < MOST_NEW_CLAUSES;
    s->clause_limit = s->clause_count + new_clauses;
    nonet_sat_watch_all(s);
}
