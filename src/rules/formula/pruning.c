/* What a formula rules out, and why. */
#include "rules/formula/diagram.h"

/* ---- Diagrams ---- */

bool nonet_mark_ways_out(const formula_node *n, const digit_mask *domains, uint8_t *leads_out)
{
    memset(leads_out, 0, (size_t)diagram_states(n));
    leads_out[0] = true;
    for (int place = n->count - 1; place >= 0; place--) {
        int digits = (int)digits_at(n, place, domains);
        for (layer l = layer_of(n, place); l.at < l.end; l.at++)
            leads_out[l.at->from] |= leads_out[l.at->to] & ((l.at->digits & digits) != 0);
    }
    return leads_out[diagram_start(n)];
}

enum { LEADS_OUT = 1, REACHED = 2 };

static bool prune_diagram(const formula_node *n, digit_mask *domains)
{
    uint8_t marks[MOST_DIAGRAM_STATES];

    if (!nonet_mark_ways_out(n, domains, marks))
        return false;
    marks[diagram_start(n)] |= REACHED;
    for (int place = 0; place < n->count; place++) {
        int digits = (int)digits_at(n, place, domains), kept = 0;
        for (layer l = layer_of(n, place); l.at < l.end; l.at++) {
            int used = l.at->digits & digits & -(marks[l.at->from] >> 1 & marks[l.at->to]);
            marks[l.at->to] |= used ? REACHED : 0;
            kept |= used;
        }
        if (!kept)
            return false;
        if (n->items[place] != LINE_BREAK)
            domains[n->items[place]] = (digit_mask)kept;
    }
    return true;
}

/* Goes forward through every digit but those that would open a way to the end. The idea is from
 * Gange, Stuckey and Szymanek. */
static bool blame_diagram(const formula_node *n, const digit_mask *domains, digit_mask *blamed)
{
    uint8_t marks[MOST_DIAGRAM_STATES];

    if (nonet_mark_ways_out(n, domains, marks))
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

/* ---- The rest ---- */

static bool prune_couples(const formula_node *n, digit_mask *domains)
{
    digit_mask taken[2][LARGEST_SIZE] = {{0}}; /* by one side's digit, the other's */

    for (const int *two = n->items; two < n->items + n->count; two += 2) {
        digit_mask a = domains[two[0]], b = domains[two[1]];
        if (mask_has_several(a) || mask_has_several(b))
            continue;
        if (taken[0][mask_lowest(a) - 1] & b)
            return false;
        taken[0][mask_lowest(a) - 1] |= b;
        taken[1][mask_lowest(b) - 1] |= a;
    }
    for (int i = 0; i < n->count; i++) {
        digit_mask own = domains[n->items[i]], *other = &domains[n->items[i ^ 1]];
        if (!mask_has_several(own) && mask_has_several(*other) &&
            !(*other &= ~taken[i & 1][mask_lowest(own) - 1]))
            return false;
    }
    return true;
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
    switch (n->kind) {
    case NODE_ALL:
    case NODE_ANY:
        FOR_EACH_NODE (part, children_of(n))
            if (nonet_blame_node(part, domains, blamed) == (n->kind == NODE_ALL))
                return n->kind == NODE_ALL;
        return n->kind == NODE_ANY;
    case NODE_DIGITS:
        for (int i = 0; i < n->count; i++)
            if (!(domains[n->items[i]] & (digit_mask)arguments_of(n)[0])) {
                blamed[n->items[i]] |= (digit_mask)arguments_of(n)[0];
                return true;
            }
        return false;
    case NODE_DIAGRAM:
        return blame_diagram(n, domains, blamed);
    default:
        return n->kind == NODE_CONNECTED && blame_connected(n, domains, blamed);
    }
}
