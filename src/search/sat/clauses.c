/* Storing clauses, finding them by their literals, and forgetting them. */
#include "search/sat/state.h"

enum {
    WORST_RANK = 255,
    FIRST_NEW_CLAUSES = 1000, /* between prunings. More save conflicts, but each takes longer. */
    NEW_CLAUSES_STEP = 200,
    MOST_NEW_CLAUSES = 5000
};

/* ---- Lists ---- */

static void empty_lists(const sat *s, literal_lists *lists)
{
    memset(lists->of, 0, 2 * (size_t)s->variable_count * sizeof *lists->of);
    buffer_clear(&lists->items);
}

/* Returns where the room is. */
static uint32_t reserve(sat *s, literal_lists *lists, size_t count)
{
    uint32_t first = (uint32_t)COUNT(&lists->items, uint16_t);

    if (buffer_extend(&lists->items, (count + CHUNK) * sizeof(uint16_t)))
        lists->items.size -= CHUNK * sizeof(uint16_t);
    else
        s->out_of_memory = true;
    return first;
}

/* Gives each empty list the room that it asks for. */
static bool lay_out(sat *s, literal_lists *lists)
{
    uint32_t total = 0;

    for (int l = 0; l < 2 * s->variable_count; l++) {
        lists->of[l].first = lists->of[l].room ? total : 0; /* which stays in the cache */
        total += lists->of[l].room;
    }
    reserve(s, lists, total);
    return !s->out_of_memory;
}

/* A full list moves to the end, with twice the room. */
static inline void append(sat *s, literal_lists *lists, literal l, int item)
{
    size_t count = lists->of[l].count;

    if (count == lists->of[l].room) {
        size_t room = count < MOST_CLAUSES / 4 ? 2 * count + 8 : MOST_CLAUSES;
        uint32_t first = reserve(s, lists, room);
        uint16_t *items = ITEMS(&lists->items, uint16_t);
        if (s->out_of_memory)
            return;
        memcpy(items + first, items + lists->of[l].first, count * sizeof *items);
        lists->of[l].first = first;
        lists->of[l].room = (uint16_t)room;
    }
    ITEMS(&lists->items, uint16_t)[lists->of[l].first + lists->of[l].count++] = (uint16_t)item;
}

static void drop_repeats(sat *s, literal l)
{
    literal *items = ITEMS(&s->implied.items, literal) + s->implied.of[l].first;
    uint16_t kept = 0;

    for (int i = 0; i < s->implied.of[l].count; i++) {
        literal item = items[i];
        items[kept] = item;
        kept = (uint16_t)(kept + !s->marks[item]);
        s->marks[item] = true;
    }
    for (int i = 0; i < kept; i++)
        s->marks[items[i]] = false;
    s->implied.of[l].count = kept;
}

static void list_pairs(sat *s)
{
    const literal *pairs = ITEMS(&s->pairs, literal);
    size_t count = COUNT(&s->pairs, literal);

    empty_lists(s, &s->implied);
    for (size_t i = 0; i < count; i++) {
        uint16_t *room = &s->implied.of[negation(pairs[i])].room;
        *room = (uint16_t)(*room + (*room < UINT16_MAX));
    }
    if (!lay_out(s, &s->implied))
        return;
    for (size_t i = 0; i < count; i++) {
        literal l = negation(pairs[i]);
        if (s->implied.of[l].count == UINT16_MAX)
            drop_repeats(s, l);
        append(s, &s->implied, l, pairs[i ^ 1]);
    }
    for (int l = 0; l < 2 * s->variable_count; l++)
        drop_repeats(s, (literal)l);
}

/* ---- Storing ---- */

static void store(sat *s, const literal *literals, int size, int glue)
{
    uint32_t first = (uint32_t)COUNT(&s->literals, literal);

    buffer_add(&s->literals,
               (slice){(const uint8_t *)literals, (const uint8_t *)(literals + size)});
    s->out_of_memory |= s->literals.failed;
    s->clauses[s->clause_count++] =
        (clause){first, (uint16_t)size, (uint8_t)(glue < UINT8_MAX ? glue : UINT8_MAX), 1};
}

int nonet_sat_keep(sat *s, const literal *literals, int size, int glue)
{
    int index = s->clause_count, levels = s->level < s->saved_levels ? s->level : s->saved_levels;
    uint32_t tally = 0, *lost = s->forced; /* at each level that is saved */

    store(s, literals, size, glue);
    memset(lost, 0, (size_t)(levels + 1) * sizeof *lost);
    s->tallies[index] = 0;
    for (int i = 0; i < size; i++) {
        assignment a = s->assignments[literals[i] >> 1];
        append(s, &s->weakened, negation(literals[i]), index);
        tally += tally_of(literals[i]);
        lost[a.level < levels ? a.level : levels] += tally_of(literals[i]);
        s->tallies[index] +=
            s->values[literals[i]] && a.time < s->tallied ? 0 : tally_of(literals[i]);
    }
    for (int level = 0; level < levels; level++)
        ITEMS(&s->saved, uint32_t)[level * s->saved_stride + index] = tally -= lost[level];
    return index;
}

/* ---- Pruning ---- */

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
        size += !s->values[l];
        satisfied |= s->values[l] > 0;
    }
    c->first = to;
    c->size = (uint16_t)size;
    s->is_refuted |= !satisfied && size == 0;
    if (!satisfied && size == 1)
        assign(s, kept[0], BY_GUESS, 0);
    return !satisfied && size > 1;
}

/* Drops the clauses ranked above `cut`, and the oldest `surplus` of that rank. */
static void compact(sat *s, int cut, int surplus)
{
    int count = s->clause_count;
    uint32_t end = 0;

    s->tallied = s->trail_size;
    s->clause_count = s->given_count = 0;
    for (int i = 0; i < count; i++) {
        clause c = s->clauses[i];
        int rank = rank_of(&c);
        if (rank > cut || (rank == cut && surplus-- > 0) || !simplify(s, &c, end))
            continue;
        end += c.size;
        c.uses /= 4;
        s->given_count += c.glue == 0;
        s->clauses[s->clause_count++] = c;
    }
    s->literals.size = end * sizeof(literal);
}

static void list_clauses(sat *s)
{
    int new_clauses = FIRST_NEW_CLAUSES + NEW_CLAUSES_STEP * s->prunings;

    s->clause_limit =
        s->clause_count + (new_clauses < MOST_NEW_CLAUSES ? new_clauses : MOST_NEW_CLAUSES);
    s->saved_levels = 0;
    s->saved_stride = s->clause_limit;
    empty_lists(s, &s->weakened);
    for (size_t i = 0; i < COUNT(&s->literals, literal); i++)
        s->weakened.of[negation(ITEMS(&s->literals, literal)[i])].room++;
    if (!lay_out(s, &s->weakened))
        return;
    for (int index = 0; index < s->clause_count; index++) {
        const literal *literals = literals_of(s, &s->clauses[index]);
        s->tallies[index] = 0;
        for (int i = 0; i < s->clauses[index].size; i++) {
            append(s, &s->weakened, negation(literals[i]), index);
            s->tallies[index] += tally_of(literals[i]);
        }
    }
}

void nonet_sat_prune(sat *s)
{
    int counts[WORST_RANK + 1] = {0}, cut = WORST_RANK;
    int surplus = (s->clause_count - s->given_count + 1) / 2;

    for (int i = 0; i < s->clause_count; i++)
        counts[rank_of(&s->clauses[i])]++;
    for (; cut > 1 && counts[cut] < surplus; cut--)
        surplus -= counts[cut];
    compact(s, cut, surplus);
    s->prunings += s->prunings < MOST_NEW_CLAUSES;
    list_clauses(s);
}

/* ---- Stating ---- */

bool nonet_sat_is_full(const sat *s)
{
    return s->is_full;
}

static void add_pair(sat *s, literal first, literal second)
{
    if (COUNT(&s->pairs, literal) / 2 == MOST_GIVEN_PAIRS) {
        s->is_full = true;
        return;
    }
    literal *pair = buffer_extend(&s->pairs, 2 * sizeof *pair);
    s->out_of_memory |= !pair;
    if (pair) {
        pair[0] = first;
        pair[1] = second;
    }
}

void nonet_sat_add(sat *s, const literal *literals, int count)
{
    literal *kept = s->reasons;
    int size = 0;
    bool satisfied = false;

    if (count == 2 && literals[0] > NEVER && literals[1] > NEVER &&
        (literals[0] ^ literals[1]) > 1 && !s->has_started) {
        add_pair(s, literals[0], literals[1]);
        return;
    }
    if (s->has_started)
        nonet_sat_go_back(s, 0);
    for (int i = 0; i < count; i++) {
        literal l = literals[i];
        satisfied |= s->values[l] > 0 || s->marks[negation(l)];
        if (!s->values[l] && !s->marks[l])
            s->marks[kept[size++] = l] = true;
    }
    for (int i = 0; i < size; i++)
        s->marks[kept[i]] = false;
    if (satisfied)
        return;
    if (size == 0)
        s->is_refuted = true;
    else if (size == 1)
        assign(s, kept[0], BY_GUESS, 0);
    else if (size == 2 && !s->has_started)
        add_pair(s, kept[0], kept[1]);
    else if (s->has_started || (s->clause_count < MOST_GIVEN_CLAUSES &&
                                COUNT(&s->literals, literal) < MOST_GIVEN_LITERALS))
        store(s, kept, size, 0);
    else
        s->is_full = true;
    if (s->has_started && size > 1 && !s->out_of_memory) {
        compact(s, WORST_RANK, 0);
        list_clauses(s);
    }
}

void nonet_sat_start(sat *s, const theory *t)
{
    s->has_started = true;
    if (t)
        s->theory = *t;
    if (s->out_of_memory)
        return;
    list_pairs(s);
    compact(s, WORST_RANK, 0);
    list_clauses(s);
}
