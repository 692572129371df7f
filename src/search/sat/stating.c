/* Taking a problem, and listing what follows from each literal. */
#include "search/sat/state.h"

bool nonet_sat_is_full(const sat *s)
{
    return s->is_full;
}

/* Returns room for literals of different variables, of which at most one is to be true; or NULL. */
static literal *new_exclusion(sat *s, int count)
{
    s->pair_count += (size_t)count * (size_t)(count - 1) / 2;
    s->is_full |= s->pair_count > MOST_GIVEN_PAIRS;
    if (s->is_full)
        return NULL;
    literal *room = buffer_extend(&s->exclusions, (size_t)(count + 1) * sizeof *room);
    s->out_of_memory |= !room;
    if (room)
        *room++ = (literal)count;
    return room;
}

static void add_pair(sat *s, literal first, literal second)
{
    literal *room = new_exclusion(s, 2);

    if (room) {
        room[0] = negation(first);
        room[1] = negation(second);
    }
}

static void add_clause(sat *s, const literal *literals, int size)
{
    s->is_full |= s->clause_count == MOST_GIVEN_CLAUSES ||
                  COUNT(&s->literals, literal) >= MOST_GIVEN_LITERALS;
    if (!s->is_full)
        s->tally_count = nonet_sat_keep(s, literals, size, 0) + 1;
}

/* One that is too long for a tally is cut up, and a new variable joins each two parts. */
static void add_tallied(sat *s, literal *literals, int size)
{
    literal tail[LONGEST_TALLIED];

    for (; size > LONGEST_TALLIED; size -= LONGEST_TALLIED - 2) {
        literal *cut = literals + size - (LONGEST_TALLIED - 1);
        memcpy(tail, cut, (LONGEST_TALLIED - 1) * sizeof *tail);
        *cut = nonet_sat_new_literal(s, 1);
        tail[LONGEST_TALLIED - 1] = negation(*cut);
        add_clause(s, tail, LONGEST_TALLIED);
    }
    add_clause(s, literals, size);
}

void nonet_sat_add(sat *s, const literal *literals, int count)
{
    literal *kept = s->reasons;
    int size = 0;
    bool satisfied = false;

    if (s->has_started)
        nonet_sat_go_back(s, 0);
    for (int i = 0; i < count; i++) {
        literal l = kept[size] = literals[i];
        satisfied |= s->is_true[l] | s->marks[negation(l)];
        size += !(is_set(s, l) | s->marks[l]);
        s->marks[l] = true;
    }
    for (int i = 0; i < count; i++)
        s->marks[literals[i]] = false;
    if (satisfied)
        return;
    if (size == 0)
        s->is_refuted = true;
    else if (size == 1)
        assign(s, kept[0], BY_GUESS, 0);
    else if (s->has_started)
        nonet_sat_keep(s, kept, size, 0);
    else if (size == 2)
        add_pair(s, kept[0], kept[1]);
    else
        add_tallied(s, kept, size);
}

void nonet_sat_exclude(sat *s, const literal *literals, int count)
{
    literal *open = s->learnt, *room;
    int size = 0;
    bool is_plain = true;

    for (int i = 0; i < count; i++) {
        literal l = open[size] = literals[i];
        is_plain &= is_false(s, l) | !(s->is_true[l] | s->marks[l >> 1]);
        s->marks[l >> 1] = true;
        size += !is_false(s, l);
    }
    for (int i = 0; i < count; i++)
        s->marks[literals[i] >> 1] = false;
    if (is_plain && size > 1 && (room = new_exclusion(s, size)))
        memcpy(room, open, (size_t)size * sizeof *room);
    for (int i = 1; i < size && !is_plain; i++)
        for (int j = 0; j < i; j++)
            nonet_sat_add(s, (literal[]){negation(open[i]), negation(open[j])}, 2);
}

/* ---- Starting ---- */

/* Sets where each literal's list is to start, also in `sources`, and returns the room for all. */
static size_t lay_out_effects(sat *s)
{
    const literal *literals = ITEMS(&s->literals, literal), *at = ITEMS(&s->exclusions, literal);
    const clause *last = &s->clauses[s->tally_count ? s->tally_count - 1 : 0];
    effect_list *lists = s->effects_of;
    uint32_t total = 0;

    memset(lists, 0, 2 * (size_t)s->variable_count * sizeof *lists);
    for (size_t i = 0; i < (s->tally_count ? last->first + last->size : 0); i++)
        lists[negation(literals[i])].weakened++;
    for (size_t i = 0; i < COUNT(&s->exclusions, literal); i += 1u + at[i])
        for (size_t j = 1; j <= at[i]; j++)
            lists[at[i + j]].first += at[i];
    for (int l = 0; l < 2 * s->variable_count; l++) {
        uint32_t room = lists[l].weakened + lists[l].first + CHUNK;
        s->sources[l] = lists[l].first = total;
        total += room;
    }
    return total + 4 * CHUNK;
}

/* Gives each literal the clauses that have its negation, and a copy of each of its exclusions. */
static void list_targets(sat *s, uint16_t *targets)
{
    const literal *at = ITEMS(&s->exclusions, literal);
    uint32_t *ends = s->sources;

    for (int index = 0; index < s->tally_count; index++) {
        const literal *literals = literals_of(s, &s->clauses[index]);
        uint32_t tally = 1;
        for (int i = 0, size = s->clauses[index].size; i < size; i++) {
            targets[ends[negation(literals[i])]++] = (uint16_t)index;
            tally += tally_of(literals[i]);
        }
        s->tallies[index] = tally;
    }
    for (size_t i = 0; i < COUNT(&s->exclusions, literal); i += 1u + at[i])
        for (size_t count = at[i], j = 1; j <= count; j++) {
            uint16_t *end = targets + ends[at[i + j]];
            ends[at[i + j]] += (uint32_t)count;
            for (size_t done = 0; done < count; done += CHUNK)
                memcpy(end + done, at + i + 1 + done, CHUNK * sizeof *end);
        }
}

/* A literal implies the negation of each other one in its exclusions, which is listed once. */
static void list_effects(sat *s, const uint16_t *targets, effect *effects)
{
    literal *met_by = s->reasons;
    uint32_t size = 0;

    memset(met_by, UINT8_MAX, 2 * (size_t)s->variable_count * sizeof *met_by);
    for (literal l = 0, last = (literal)(2 * s->variable_count - 1); l <= last; l++) {
        effect_list *list = &s->effects_of[l];
        uint32_t from = list->first, end = s->sources[l];
        list->first = size;
        for (int left = list->weakened; left > 0; left--)
            effects[size++] = (effect){targets[from++], negation(l)};
        for (met_by[l] = l; from < end; from++) {
            literal rival = targets[from];
            effects[size] = (effect){negation(rival), negation(l)};
            size += met_by[rival] != l;
            met_by[rival] = l;
        }
        list->implied = (uint16_t)(size - list->first - list->weakened);
    }
}

void nonet_sat_start(sat *s, const theory *t)
{
    s->has_started = true;
    if (t)
        s->theory = *t;
    if (s->out_of_memory)
        return;
    size_t room = lay_out_effects(s);
    buffer_clear(&s->effects);
    buffer_clear(&s->queues);
    effect *effects = buffer_extend(&s->effects, room * sizeof *effects);
    uint16_t *targets = buffer_extend(&s->queues, 3 * room * sizeof *effects);
    if (!effects || !targets || !buffer_extend(&s->exclusions, CHUNK * sizeof(literal))) {
        s->out_of_memory = true;
        return;
    }
    s->exclusions.size -= CHUNK * sizeof(literal);
    list_targets(s, targets);
    list_effects(s, targets, effects);
    nonet_sat_prune(s);
}
