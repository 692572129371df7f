/* What a formula rules out, and why. */
#include "rules/formula/diagram.h"
#include "puzzle/cellset.h"
#include "rules/sums.h"

/* ---- Diagrams ---- */

/* The states of a set that one place's transitions leave, to be taken one at a time. */
typedef struct {
    const state_set *set;
    int word, last;
    uint64_t left;
} state_scan;

static inline state_scan scan_layer(const state_set *set, layer l)
{
    if (l.at == l.end)
        return (state_scan){set, 0, 0, 0};
    int first = l.at->from;
    return (state_scan){set, first >> 6, l.end[-1].from,
                        set->words[first >> 6] & UINT64_MAX << (first & 63)};
}

/* 0 at the end. */
static inline int next_state(state_scan *scan)
{
    while (!scan->left)
        if (++scan->word > scan->last >> 6)
            return 0;
        else
            scan->left = scan->set->words[scan->word];
    int state = 64 * scan->word + __builtin_ctzll(scan->left);
    scan->left &= scan->left - 1;
    return state <= scan->last ? state : 0;
}

/* Forward and then back, over only the states that are reached: in mid-search those are few. */
bool nonet_find_paths(const formula_node *n, const digit_mask *domains, state_set *live,
                      digit_mask *read)
{
    memset(live, 0, (size_t)(diagram_states(n) / 64 + 1) * sizeof *live->words);
    live->words[diagram_start(n) >> 6] = (uint64_t)1 << (diagram_start(n) & 63);
    for (int place = 0; place < n->count; place++) {
        int digits = (int)digits_at(n, place, domains), state;
        for (state_scan scan = scan_layer(live, layer_of(n, place)); (state = next_state(&scan));)
            for (layer l = ways_from(n, state); l.at < l.end; l.at++)
                live->words[l.at->to >> 6] |= (uint64_t)((l.at->digits & digits) != 0)
                                              << (l.at->to & 63);
    }
    if (!has_state(live, 0))
        return false;
    for (int place = n->count - 1; place >= 0; place--) {
        int digits = (int)digits_at(n, place, domains), kept = 0, state;
        for (state_scan scan = scan_layer(live, layer_of(n, place)); (state = next_state(&scan));) {
            int used = 0;
            for (layer l = ways_from(n, state); l.at < l.end; l.at++)
                used |= l.at->digits & -(int)has_state(live, l.at->to);
            live->words[state >> 6] ^= (uint64_t) !(used & digits) << (state & 63);
            kept |= used;
        }
        read[place] = (digit_mask)(kept & digits);
    }
    return true;
}

static bool prune_diagram(const formula_node *n, digit_mask *domains)
{
    state_set live;
    digit_mask read[MOST_CELLS];

    if (!nonet_find_paths(n, domains, &live, read))
        return false;
    for (int place = 0; place < n->count; place++)
        if (n->items[place] != LINE_BREAK && !(domains[n->items[place]] &= read[place]))
            return false;
    return true;
}

enum { LEADS_OUT = 1, REACHED = 2 };

/* Notes for each state whether it can reach the end, and returns that of the start. */
static bool mark_ways_out(const formula_node *n, const digit_mask *domains, uint8_t *leads_out)
{
    memset(leads_out, 0, (size_t)diagram_states(n));
    leads_out[0] = LEADS_OUT;
    for (int place = n->count - 1; place >= 0; place--) {
        int digits = (int)digits_at(n, place, domains);
        for (layer l = layer_of(n, place); l.at < l.end; l.at++)
            leads_out[l.at->from] |= leads_out[l.at->to] & ((l.at->digits & digits) != 0);
    }
    return leads_out[diagram_start(n)];
}

/* Goes forward through every digit but those that would open a way to the end. The idea is from
 * Gange, Stuckey and Szymanek. */
static bool blame_diagram(const formula_node *n, const digit_mask *domains, digit_mask *blamed)
{
    uint8_t marks[MOST_DIAGRAM_STATES];

    if (mark_ways_out(n, domains, marks))
        return false;
    marks[diagram_start(n)] |= REACHED;
    for (int place = 0; place < n->count; place++) {
        digit_mask none = 0, *barred = n->items[place] < 0 ? &none : &blamed[n->items[place]];
        for (layer l = layer_of(n, place); l.at < l.end; l.at++)
            if (marks[l.at->from] & REACHED && marks[l.at->to] & LEADS_OUT)
                *barred |= (digit_mask)l.at->digits;
        for (layer l = layer_of(n, place); l.at < l.end; l.at++)
            if (marks[l.at->from] & REACHED && (digit_mask)l.at->digits & ~*barred)
                marks[l.at->to] |= REACHED;
    }
    return true;
}

/* ---- Connected cells ---- */

enum { UNMET, WALL, JOINED };

/* Spreads from the first cell that is surely in the piece, through those that may be. Where the
 * piece has a size, a path may take only as many unsure cells as that leaves. Returns how many are
 * sure, or -1 if they cannot be joined. */
static int spread(const formula_node *n, const digit_mask *domains, uint8_t *met, int *stray)
{
    digit_mask inside = (digit_mask)arguments_of(n)[0];
    int columns = arguments_of(n)[1], size = arguments_of(n)[2], sure = 0, possible = 0;
    int now[MOST_CELLS], next[MOST_CELLS], count = 0, joined = 0;

    memset(met, UNMET, (size_t)n->count);
    for (int i = 0; i < n->count; i++) {
        possible += (domains[n->items[i]] & inside) != 0;
        if (!(domains[n->items[i]] & ~inside) && !sure++)
            met[now[count++] = i] = JOINED;
    }
    for (int spare = size ? size - sure : MOST_CELLS; count > 0; spare--) {
        int later = 0;
        for (; count > 0; joined++) {
            int at = now[--count], column = at % columns;
            int sides[] = {at - columns, at + columns, column ? at - 1 : -1,
                           column + 1 < columns ? at + 1 : -1};
            for (const int *side = sides; side < sides + 4; side++) {
                if (*side < 0 || *side >= n->count || met[*side])
                    continue;
                digit_mask digits = domains[n->items[*side]];
                if (!(digits & ~inside))
                    met[now[count++] = *side] = JOINED;
                else if (spare > 0 && digits & inside)
                    met[next[later++] = *side] = JOINED;
                else if (spare > 0)
                    met[*side] = WALL;
            }
        }
        memcpy(now, next, (size_t)(count = later) * sizeof *now);
    }
    for (*stray = n->count - 1; *stray >= 0; --*stray)
        if (met[*stray] != JOINED && !(domains[n->items[*stray]] & ~inside))
            return -1;
    return !possible || (size && (sure > size || (sure ? joined : possible) < size)) ? -1 : sure;
}

static bool prune_connected(const formula_node *n, digit_mask *domains)
{
    uint8_t met[MOST_CELLS];
    int stray, sure = spread(n, domains, met, &stray);

    for (int i = 0; i < n->count && sure > 0; i++)
        if (met[i] != JOINED)
            domains[n->items[i]] &= ~(digit_mask)arguments_of(n)[0];
    return sure >= 0;
}

/* The walls around the first sure cell, that cell, and one that is cut off from it. Where the piece
 * has a size, all the sure cells count. */
static bool blame_connected(const formula_node *n, const digit_mask *domains, digit_mask *blamed)
{
    digit_mask inside = (digit_mask)arguments_of(n)[0];
    uint8_t met[MOST_CELLS];
    int stray, sure = 0;

    if (spread(n, domains, met, &stray) >= 0)
        return false;
    for (int i = 0; i < n->count; i++)
        if (met[i] == WALL)
            blamed[n->items[i]] |= inside;
        else if (!(domains[n->items[i]] & ~inside) && (!sure++ || i == stray || arguments_of(n)[2]))
            blamed[n->items[i]] |= ~inside;
    return sure > 0;
}

/* ---- Couples ---- */

/* For each digit of the second side, those of the first that it is, may be, and may twice be with.
 */
typedef struct {
    digit_mask taken[LARGEST_SIZE], once[LARGEST_SIZE], twice[LARGEST_SIZE];
    const int *repeated; /* a couple that holds what another does, or NULL */
} couple_places;

static void find_couples(const formula_node *n, const digit_mask *domains, couple_places *c)
{
    memset(c, 0, sizeof *c);
    for (const int *two = n->items; two < n->items + n->count; two += 2) {
        digit_mask a = domains[two[0]], b = domains[two[1]];
        FOR_EACH_BIT (second, b) {
            c->twice[second] |= c->once[second] & a;
            c->once[second] |= a;
        }
        if (mask_has_several(a) || mask_has_several(b))
            continue;
        c->repeated = c->taken[first_of(b)] & a ? two : c->repeated;
        c->taken[first_of(b)] |= a;
    }
}

/* If there are as many couples of cells as of digits, each of those must be somewhere. */
static int digits_all_coupled(const formula_node *n)
{
    return n->count == 2 * *arguments_of(n) * *arguments_of(n) ? *arguments_of(n) : 0;
}

static bool prune_couples(const formula_node *n, digit_mask *domains)
{
    couple_places c;
    int size = digits_all_coupled(n);

    find_couples(n, domains, &c);
    for (int second = 0; second < size; second++)
        if (c.once[second] != mask_up_to(size))
            return false;
    for (const int *two = n->items; two < n->items + n->count && !c.repeated; two += 2) {
        digit_mask a = domains[two[0]], b = domains[two[1]], firsts = 0, seconds = 0;
        if (!mask_has_several(a) && !mask_has_several(b))
            continue;
        FOR_EACH_BIT (second, b) {
            digit_mask lone = size ? a & ~c.twice[second] : 0, open = a & ~c.taken[second];
            firsts = lone ? lone & -lone : firsts | open;
            seconds = lone ? 1u << second : seconds | (digit_mask)(open != 0) << second;
            if (lone)
                break;
        }
        if (!(domains[two[0]] &= firsts) || !(domains[two[1]] &= seconds))
            return false;
    }
    return !c.repeated;
}

/* Two couples that hold the same, or else the losses that leave some digits no couple. */
static bool blame_couples(const formula_node *n, const digit_mask *domains, digit_mask *blamed)
{
    couple_places c;
    int size = digits_all_coupled(n), second = 0;

    find_couples(n, domains, &c);
    while (second < size && c.once[second] == mask_up_to(size))
        second++;
    for (const int *two = n->items; two < n->items + n->count; two += 2)
        if (c.repeated) {
            digit_mask a = domains[c.repeated[0]], b = domains[c.repeated[1]];
            if (domains[two[0]] == a && domains[two[1]] == b) {
                blamed[two[0]] |= ~a;
                blamed[two[1]] |= ~b;
            }
        } else if (second < size) {
            bool side = !(domains[two[1]] >> second & 1);
            blamed[two[side]] |= 1u << (side ? second : first_of(~c.once[second]));
        }
    return c.repeated || second < size;
}

/* ---- The rest ---- */

static bool prune_variety(const formula_node *n, digit_mask *domains)
{
    digit_mask fixed = 0, all = 0;
    int zero = arguments_of(n)[1], may_add = 0, must_add = 0;

    for (int i = 1; i < n->count; i++) {
        all |= domains[n->items[i]];
        fixed |= mask_has_several(domains[n->items[i]]) ? 0 : domains[n->items[i]];
    }
    for (int i = 1; i < n->count; i++) {
        may_add += (domains[n->items[i]] & ~fixed) != 0;
        must_add |= !(domains[n->items[i]] & fixed);
    }
    int known = zero + mask_size(fixed), unused = mask_size(all & ~fixed);
    digit_mask counts = domains[*n->items] &=
        mask_between(known + must_add, known + (may_add < unused ? may_add : unused));
    for (int i = 1; i < n->count && counts && mask_highest(counts) == known; i++)
        if (!(domains[n->items[i]] &= fixed))
            return false;
    return counts;
}

static bool prune_sum(const formula_node *n, digit_mask *domains)
{
    digit_mask masks[MOST_CELLS];

    for (int i = 0; i < n->count; i++)
        masks[i] = domains[n->items[i]];
    if (!nonet_prune_sum(masks, arguments_of(n) + 1, n->count, arguments_of(n)[0]))
        return false;
    for (int i = 0; i < n->count; i++)
        if (!(domains[n->items[i]] &= masks[i]))
            return false;
    return true;
}

/* If the sum is too large, or with a `sign` of -1 too small, blames the digits that would help.
 * Cells are let off for as long as it would still be so. */
static bool blame_sum(const formula_node *n, int sign, const digit_mask *domains,
                      digit_mask *blamed)
{
    const int *weights = arguments_of(n) + 1;
    int excess = -sign * arguments_of(n)[0];

    for (int i = 0; i < n->count; i++)
        excess += sign * weights[i] *
                  (sign * weights[i] > 0 ? mask_lowest : mask_highest)(domains[n->items[i]]);
    for (int i = 0; i < n->count && excess > 0; i++) {
        digit_mask digits = domains[n->items[i]];
        int help = (mask_lowest(digits) - 1) * sign * weights[i];
        if (sign * weights[i] < 0)
            blamed[n->items[i]] |= ~mask_up_to(mask_highest(digits));
        else if (help >= excess)
            blamed[n->items[i]] |= mask_up_to(mask_lowest(digits) - 1);
        else
            excess -= help;
    }
    return excess > 0;
}

static bool prune_pair(const formula_node *n, digit_mask *domains)
{
    digit_mask firsts = 0, seconds = 0;

    for (digit_mask left = domains[n->items[0]]; left; left &= left - 1) {
        digit_mask fits = (digit_mask)arguments_of(n)[mask_lowest(left) - 1] & domains[n->items[1]];
        firsts |= fits ? left & -left : 0;
        seconds |= fits;
    }
    domains[n->items[0]] = firsts;
    return (domains[n->items[1]] &= seconds) != 0;
}

static bool prune_any(const formula_node *n, const cell_id *cells, int count, digit_mask *domains)
{
    digit_mask before[MOST_CELLS], kept[MOST_CELLS];
    bool holds = false;

    for (int i = 0; i < count; i++) {
        before[i] = domains[cells[i]];
        kept[i] = 0;
    }
    FOR_EACH_NODE (way, children_of(n)) {
        digit_mask fits = nonet_prune_node(way, cells, count, domains) ? UINT32_MAX : 0, lost = 0;
        for (int i = 0; i < count; i++) {
            kept[i] |= domains[cells[i]] & fits;
            lost |= kept[i] ^ before[i];
            domains[cells[i]] = before[i];
        }
        if (!lost)
            return true;
        holds |= fits != 0;
    }
    for (int i = 0; i < count; i++)
        domains[cells[i]] = kept[i];
    return holds;
}

bool nonet_prune_node(const formula_node *n, const cell_id *cells, int count, digit_mask *domains)
{
    switch (n->kind) {
    case NODE_ALL:
        FOR_EACH_NODE (part, children_of(n))
            if (!nonet_prune_node(part, cells, count, domains))
                return false;
        return true;
    case NODE_ANY:
        return prune_any(n, cells, count, domains);
    case NODE_DIGITS:
        for (int i = 0; i < n->count; i++)
            if (!(domains[n->items[i]] &= (digit_mask)arguments_of(n)[0]))
                return false;
        return true;
    case NODE_PAIRS:
        return prune_pair(n, domains);
    case NODE_VARIETY:
        return prune_variety(n, domains);
    case NODE_SUM:
        return prune_sum(n, domains);
    case NODE_CONNECTED:
        return prune_connected(n, domains);
    case NODE_COUPLES:
        return prune_couples(n, domains);
    default:
        return prune_diagram(n, domains);
    }
}

bool nonet_blame_node(const formula_node *n, const digit_mask *domains, digit_mask *blamed)
{
    if (n->kind == NODE_COUPLES)
        return blame_couples(n, domains, blamed);
    if (n->kind == NODE_SUM)
        return blame_sum(n, 1, domains, blamed) || blame_sum(n, -1, domains, blamed);
    return n->kind == NODE_DIAGRAM
               ? blame_diagram(n, domains, blamed)
               : n->kind == NODE_CONNECTED && blame_connected(n, domains, blamed);
}
