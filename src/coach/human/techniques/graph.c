#include "coach/human/techniques/graph.h"

#include "coach/human/techniques/almost.h"

/* The weak links take the square of the nodes in bits: 32 MB at the most. */
enum { MOST_NODES = 16000, MOST_GROUPS = 3000, GROUP_SLOTS = 8192, LARGEST_CHAINED_SET = 5 };

typedef struct {
    int16_t first_of_cell[MOST_CELLS]; /* its candidates' nodes follow in order */
    int16_t slots[GROUP_SLOTS];        /* a hash table of the nodes of several cells; 0 is empty */
} node_index;

typedef struct {
    finder *f;
    chain_graph *g;
    buffer *nodes, *links;
    node_index *index;
} builder;

static int candidate_node(const builder *b, int cell, int digit)
{
    return b->index->first_of_cell[cell] + mask_size(b->f->open[cell] & (bit(digit) - 1));
}

static int add_node(builder *b, cellset cells, int digit)
{
    chain_node node = {cells, digit, NONE, false};

    FOR_EACH_CELL (cell, cells)
        node.is_true |= is_true(b->f, cell, digit);
    buffer_add_item(b->nodes, &node, sizeof node);
    return b->nodes->failed ? NONE : b->g->node_count++;
}

/* NONE if there is no room for another. */
static int node_of(builder *b, cellset cells, int digit)
{
    int first = cell_from(&cells, 0);
    uint32_t hash = (uint32_t)digit;

    if (cell_from(&cells, first + 1) < 0)
        return candidate_node(b, first, digit);
    FOR_EACH_CELL (cell, cells)
        hash = (hash + (uint32_t)cell * 32) * 2654435761u;
    for (hash = hash >> 16;; hash++) {
        int16_t *slot = &b->index->slots[hash % GROUP_SLOTS];
        const chain_node *known = ITEMS(b->nodes, chain_node) + *slot;
        if (*slot > 0 && known->digit == digit && !memcmp(&known->cells, &cells, sizeof cells))
            return *slot;
        if (*slot > 0)
            continue;
        if (b->g->node_count >= MOST_NODES ||
            b->g->node_count - b->g->candidate_count >= MOST_GROUPS)
            return NONE;
        return *slot = (int16_t)add_node(b, cells, digit);
    }
}

/* A node's links stay in the order of their making, so the plainest cause is found first. */
static void link_one_way(builder *b, strong_link link)
{
    int *last = &ITEMS(b->nodes, chain_node)[link.from].first_link;

    for (; *last != NONE; last = &ITEMS(b->links, strong_link)[*last].next)
        if (ITEMS(b->links, strong_link)[*last].to == link.to)
            return;
    *last = (int)COUNT(b->links, strong_link);
    buffer_add_item(b->links, &link, sizeof link);
}

static void link_strongly(builder *b, int one, int other, cause why, int via)
{
    if (one != NONE && other != NONE && !b->links->failed)
        link_one_way(b, (strong_link){one, other, NONE, why, via});
    if (one != NONE && other != NONE && !b->links->failed)
        link_one_way(b, (strong_link){other, one, NONE, why, via});
}

/* Splits a digit's places in a house in two, where each part can rule something out. */
static void link_in_house(builder *b, int house, int digit, bool grouped)
{
    const finder *f = b->f;
    cellset cells = holders(f, house, digit);
    int count = mask_size(f->places[house][digit]);

    if (count == 2) {
        int first = cell_from(&cells, 0);
        link_strongly(b, candidate_node(b, first, digit),
                      candidate_node(b, cell_from(&cells, first + 1), digit), CAUSE_HOUSE, house);
    }
    for (int other = 0; grouped && count > 2 && other < f->l->house_count; other++) {
        cellset inside = both(cells, unit_at(f, other)->set), rest = without(cells, inside);
        if (set_size(inside) > 1 && any(rest) &&
            (set_size(rest) == 1 || meet(seeing_all(f, rest), without(f->with[digit], cells))))
            link_strongly(b, node_of(b, inside, digit), node_of(b, rest, digit), CAUSE_HOUSE,
                          house);
    }
}

static void link_in_sets(builder *b)
{
    int count = nonet_list_almost_sets(b->f), nodes[LARGEST_SIZE];

    for (int i = 0; i < count && set_at(b->f, i)->size <= LARGEST_CHAINED_SET; i++) {
        const almost_set *set = set_at(b->f, i);
        int known = 0;
        FOR_EACH_BIT (digit, set->size > 1 ? set->digits : 0) {
            const set_digit *d = digit_in(b->f, set, digit);
            if (!d->threatens)
                continue;
            nodes[known] = node_of(b, d->holders, digit);
            for (int other = 0; other < known; other++)
                link_strongly(b, nodes[other], nodes[known], CAUSE_SET, i);
            known++;
        }
    }
}

/* One line has two places for a digit. Unless a parallel line has it in its fin, beyond those two
 * crossing lines, each of them has it in one of the two lines. */
static void link_by_fish(builder *b, int line, int digit)
{
    const finder *f = b->f;
    int n = f->l->size, first = first_parallel(f->l, line);
    uint32_t covers = f->places[line][digit];

    for (int other = first; mask_size(covers) == 2 && other < first + n; other++) {
        uint32_t places = f->places[other][digit];
        if (covers & ~places || places == covers)
            continue;
        cellset fin = cells_at(unit_at(f, other), places & ~covers);
        if (!meet(seeing_all(f, fin), without(f->with[digit], unit_at(f, other)->set)))
            continue;
        FOR_EACH_BIT (i, covers)
            link_strongly(
                b, node_of(b, fin, digit),
                node_of(b, pair_of(unit_at(f, line)->cells[i], unit_at(f, other)->cells[i]), digit),
                CAUSE_FISH, FISH_BASE * line + other);
    }
}

static bool prune_for_link(const finder *f, const condition *c, uint32_t *marks)
{
    return nonet_condition_prune(f->l, c, marks, open_cells_under(f, c) <= MOST_TRIED_CELLS);
}

/* Without one candidate, a clue may leave another cell only one. */
static void link_in_condition(builder *b, int index)
{
    const finder *f = b->f;
    const condition *c = &f->l->conditions[index];
    uint32_t marks[MOST_CELLS];

    FOR_EACH_LISTED (cell, c->cells)
        FOR_EACH_BIT (digit, mask_size(f->open[*cell]) > 2 ? f->open[*cell] : 0) {
            FOR_EACH_LISTED (other, c->cells)
                marks[*other] = f->p->marks[*other];
            marks[*cell] &= ~bit(digit);
            b->f->work += 4;
            if (!prune_for_link(f, c, marks))
                continue;
            FOR_EACH_LISTED (other, c->cells)
                if (mask_has_several(f->open[*other]) && is_lone(marks[*other]) && *other != *cell)
                    link_strongly(b, candidate_node(b, *cell, digit),
                                  candidate_node(b, *other, first_of(marks[*other])), CAUSE_RULE,
                                  index);
        }
}

static void set_bit(uint64_t *row, int index)
{
    row[index >> 6] |= UINT64_C(1) << (index & 63);
}

static void intersect_members(const builder *b, int node, int words)
{
    const chain_node *group = &b->g->nodes[node];
    uint64_t *row = weak_row(b->g, node);

    memset(row, 0xff, (size_t)words * sizeof *row);
    FOR_EACH_CELL (cell, group->cells) {
        const uint64_t *member = weak_row(b->g, candidate_node(b, cell, group->digit));
        for (int i = 0; i < words; i++)
            row[i] &= member[i];
    }
}

static void link_weakly(const builder *b, bool within_cells)
{
    const finder *f = b->f;
    const chain_graph *g = b->g;

    for (int node = 0; node < g->candidate_count; node++) {
        int cell = cell_from(&g->nodes[node].cells, 0), digit = g->nodes[node].digit;
        FOR_EACH_LISTED (peer, f->l->peer_lists[cell])
            if (f->open[*peer] & bit(digit))
                set_bit(weak_row(g, node), candidate_node(b, *peer, digit));
        FOR_EACH_BIT (other, within_cells ? f->open[cell] & ~bit(digit) : 0)
            set_bit(weak_row(g, node), candidate_node(b, cell, other));
    }
    for (int node = 0; node < g->node_count; node++) {
        if (node >= g->candidate_count)
            intersect_members(b, node, g->candidate_words);
        memcpy(kill_row(g, node), weak_row(g, node), (size_t)g->candidate_words * sizeof(uint64_t));
    }
    for (int node = g->candidate_count; node < g->node_count; node++)
        for (int i = 0; i < g->candidate_words; i++)
            for (uint64_t bits = kill_row(g, node)[i]; bits; bits &= bits - 1)
                set_bit(weak_row(g, 64 * i + __builtin_ctzll(bits)), node);
    for (int node = g->candidate_count; node < g->node_count; node++)
        intersect_members(b, node, g->words);
}

/* Narrows a condition's marks for a candidate that is in it or that sees some of it. False if that
 * changes nothing, or breaks it. */
static bool suppose_in(const finder *f, const condition *c, int cell, int digit, uint32_t *marks)
{
    bool changes = false;

    FOR_EACH_LISTED (other, c->cells) {
        uint32_t own = f->p->marks[*other];
        marks[*other] = *other == cell          ? bit(digit)
                        : sees(f, cell, *other) ? own & ~bit(digit)
                                                : own;
        if (!marks[*other])
            return false;
        changes |= marks[*other] != own;
    }
    return changes && prune_for_link(f, c, marks);
}

static void link_candidates(const builder *b, int one, int other)
{
    if (one == other)
        return;
    set_bit(weak_row(b->g, one), other);
    set_bit(weak_row(b->g, other), one);
    set_bit(kill_row(b->g, one), other);
    set_bit(kill_row(b->g, other), one);
}

/* A candidate rules out what the condition then loses, and the peers of a digit that it then fixes.
 */
static void link_by_condition(const builder *b, const condition *c)
{
    finder *f = b->f;
    uint32_t marks[MOST_CELLS], digits = digits_of(f, c->set);
    const cellset *near = c->is_drawn ? &c->seen : &c->set;

    FOR_EACH_CELL (cell, *near)
        FOR_EACH_BIT (digit, f->open[cell] & digits) {
            f->work += 6;
            if (!suppose_in(f, c, cell, digit, marks))
                continue;
            int node = candidate_node(b, cell, digit);
            FOR_EACH_LISTED (other, c->cells) {
                FOR_EACH_BIT (lost, f->open[*other] & ~marks[*other])
                    link_candidates(b, node, candidate_node(b, *other, lost));
                if (*other == cell || !is_lone(marks[*other]) || !f->open[*other])
                    continue;
                FOR_EACH_LISTED (peer, f->l->peer_lists[*other])
                    if (f->open[*peer] & marks[*other])
                        link_candidates(b, node, candidate_node(b, *peer, first_of(marks[*other])));
            }
        }
}

static bool rules_out(const finder *f, const condition *c, const chain_node *a, const chain_node *b)
{
    int from = cell_from(&a->cells, 0), to = cell_from(&b->cells, 0);
    uint32_t marks[MOST_CELLS];

    if (!has(c->is_drawn ? &c->seen : &c->set, from) || !has(&c->seen, to) ||
        !suppose_in(f, c, from, a->digit, marks))
        return false;
    FOR_EACH_LISTED (cell, c->cells)
        if (*cell == to ? !(marks[to] & bit(b->digit))
                        : marks[*cell] == bit(b->digit) && sees(f, *cell, to))
            return true;
    return false;
}

/* One that holds both is the plainest. */
int nonet_condition_between(const finder *f, const chain_node *a, const chain_node *b)
{
    int from = cell_from(&a->cells, 0), to = cell_from(&b->cells, 0);

    for (int held = 2; held >= 0; held--)
        for (int i = 0; i < f->l->stated_count; i++) {
            const condition *c = &f->l->conditions[i];
            if (has(&c->set, from) + has(&c->set, to) == held &&
                (rules_out(f, c, a, b) || rules_out(f, c, b, a)))
                return i;
        }
    return NONE;
}

bool nonet_clash_at_sight(const finder *f, const chain_node *a, const chain_node *b)
{
    return a->digit == b->digit ? within(b->cells, seeing_all(f, a->cells))
                                : set_size(either(a->cells, b->cells)) == 1;
}

typedef struct {
    const condition *c;
    const chain_node *nodes[2];
} clash;

static bool still_clashes(finder *f, const void *about, const uint32_t *given)
{
    const clash *k = about;
    uint32_t marks[MOST_CELLS];

    FOR_EACH_LISTED (cell, k->c->cells) {
        marks[*cell] = given[*cell];
        for (int i = 0; i < 2; i++) {
            int own = cell_from(&k->nodes[i]->cells, 0);
            uint32_t digit = bit(k->nodes[i]->digit);
            if (!(marks[*cell] &= own == *cell ? digit : sees(f, own, *cell) ? ~digit : f->l->all))
                return true;
        }
    }
    return !prune_for_link(f, k->c, marks);
}

void nonet_rest_on_clash(finder *f, int index, const chain_node *a, const chain_node *b)
{
    const condition *c = &f->l->conditions[index];

    nonet_rest_on_least(f, c->set, still_clashes, &(clash){c, {a, b}});
}

bool nonet_chain_graph_build(finder *f, int variety, chain_graph *g)
{
    builder b = {f, g, &f->scratch[SCRATCH_NODES], &f->scratch[SCRATCH_STRONG_LINKS],
                 nonet_finder_scratch(f, SCRATCH_NODE_INDEX, sizeof(node_index))};

    *g = (chain_graph){0};
    buffer_clear(b.nodes);
    buffer_clear(b.links);
    for (int cell = 0; b.index && cell < f->l->cell_count; cell++) {
        b.index->first_of_cell[cell] = (int16_t)g->node_count;
        FOR_EACH_BIT (digit, f->open[cell])
            add_node(&b, just(cell), digit);
    }
    g->candidate_count = g->node_count;
    if (!b.index || nonet_finder_must_end(f))
        return false;
    FOR_EACH_CELL (cell, f->pairs)
        if (variety != X_CHAINS)
            link_strongly(&b, b.index->first_of_cell[cell], b.index->first_of_cell[cell] + 1,
                          CAUSE_CELL, NONE);
    for (int house = 0; variety != XY_CHAINS && house < f->l->house_count; house++)
        for (int digit = 0; digit < f->l->size; digit++)
            link_in_house(&b, house, digit, variety >= GROUPED_CHAINS);
    for (int i = 0; variety >= PLAIN_CHAINS && i < f->l->stated_count; i++)
        link_in_condition(&b, i);
    if (variety >= SET_CHAINS)
        link_in_sets(&b);
    for (int line = 0; variety == FISH_CHAINS && line < f->l->line_count; line++)
        for (int digit = 0; digit < f->l->size; digit++)
            link_by_fish(&b, line, digit);

    g->nodes = ITEMS(b.nodes, chain_node);
    g->links = ITEMS(b.links, strong_link);
    g->words = (g->node_count + 63) / 64;
    g->candidate_words = (g->candidate_count + 63) / 64;
    size_t rows = (size_t)g->node_count * sizeof(uint64_t);
    g->weak = nonet_finder_scratch(f, SCRATCH_WEAK_LINKS, rows * (size_t)g->words);
    g->kills = nonet_finder_scratch(f, SCRATCH_KILLS, rows * (size_t)g->candidate_words);
    if (nonet_finder_must_end(f))
        return false;
    link_weakly(&b, variety >= PLAIN_CHAINS);
    for (int i = 0; variety >= PLAIN_CHAINS && i < f->l->stated_count; i++)
        link_by_condition(&b, &f->l->conditions[i]);
    return true;
}
