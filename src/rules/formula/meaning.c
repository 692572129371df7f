/* Which formulas are well formed, and what they mean. */
#include "rules/formula/formula.h"

#include "base/utf8.h"
#include "puzzle/cellset.h"

static bool are_within(const int *numbers, int count, int least, int most)
{
    for (int i = 0; i < count; i++)
        if (numbers[i] < least || numbers[i] > most)
            return false;
    return true;
}

static const char *fault_of_automaton(const nonet_puzzle *p, const formula_node *n)
{
    const int *a = arguments_of(n);
    int count;

    if (n->argument_count < 1 || a[0] < 0 || a[0] >= n->argument_count ||
        (n->argument_count - 1 - a[0]) % 3)
        return "a damaged automaton";
    const transition *t = transitions_of(n, &count);
    bool is_sound = are_within(a + 1, a[0], 0, MOST_STATES - 1);
    for (int i = 0; i < count; i++)
        is_sound &= are_within((int[]){t[i].from, t[i].to}, 2, 0, MOST_STATES - 1) &&
                    are_within(&t[i].digits, 1, 0, (int)mask_up_to(p->size + 1));
    return !is_sound ? "an automaton with a state above 65535, or a digit out of range"
           : (int64_t)count * n->count > MOST_UNROLLED ? "an automaton too large for its line"
                                                       : NULL;
}

static const char *fault_of_node(const nonet_puzzle *p, const formula_node *n)
{
    const int *a = arguments_of(n);
    int count = n->argument_count, all = (int)mask_up_to(p->size);

    if (n->count > MOST_CELLS || (n->count == 0) != (n->kind <= NODE_ANY))
        return "a part with no cells, or too many";
    if (!are_within(n->items, n->count, n->kind == NODE_AUTOMATON ? LINE_BREAK : 0,
                    p->cell_count - 1))
        return "a cell outside the grid";
    switch (n->kind) {
    case NODE_LABEL:
        return count <= LONGEST_RULE_LABEL && are_within(a, count, 1, UINT8_MAX)
                   ? NULL
                   : "a label of more than 200 bytes, or with a NUL";
    case NODE_ALL:
    case NODE_ANY:
        return NULL;
    case NODE_DIGITS:
    case NODE_PAIRS:
        return count == (n->kind == NODE_PAIRS ? p->size : 1) && are_within(a, count, 0, all)
                   ? NULL
                   : "a damaged table";
    case NODE_DISTINCT:
    case NODE_COUPLES:
    case NODE_VARIETY:
        return count || (n->kind == NODE_COUPLES && n->count % 2) ? "a damaged list" : NULL;
    case NODE_SUM:
        return count == n->count + 1 && are_within(a, 1, -MOST_VALUE, MOST_VALUE) &&
                       are_within(a + 1, n->count, -MOST_WEIGHT, MOST_WEIGHT)
                   ? NULL
                   : "a sum that lacks a weight up to 1000 for each cell, or a total up to 99999";
    case NODE_AUTOMATON:
        return fault_of_automaton(p, n);
    case NODE_CONNECTED:
        return count == 3 && are_within(a, 1, 0, all) && are_within(a + 1, 1, 1, MOST_CELLS) &&
                       are_within(a + 2, 1, 0, MOST_CELLS)
                   ? NULL
                   : "connected cells whose digits, columns or size are out of range";
    default:
        return "a part of an unknown kind";
    }
}

static const char *fault_of_run(const nonet_puzzle *p, node_run run, int depth)
{
    if (depth > MOST_NESTING)
        return "parts nested more than 32 deep";
    FOR_EACH_NODE (n, run) {
        if (run.end - (const int *)(const void *)n < 3 || n->count < 0 || n->argument_count < 0 ||
            (int64_t)n->count + n->argument_count > run.end - n->items)
            return "a part that is cut short";
        const char *fault = fault_of_node(p, n);
        if (!fault && (n->kind == NODE_ALL || n->kind == NODE_ANY))
            fault = fault_of_run(p, children_of(n), depth + 1);
        if (fault)
            return fault;
    }
    return NULL;
}

int nonet_check_formula(const nonet_puzzle *p, node_run run, message *why)
{
    const char *fault = fault_of_run(p, run, 0);

    return fault ? nonet_fail(why, NONET_ERROR_ARGUMENT, "the custom rule has %s", fault)
                 : NONET_OK;
}

static void mend_label(int *numbers, int count)
{
    uint8_t bytes[LONGEST_RULE_LABEL];

    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)numbers[i];
    for (slice rest = {bytes, bytes + count}; !is_empty(rest);)
        if (nonet_take_character(&rest) == NOT_UTF8)
            numbers[rest.at - 1 - bytes] = '?';
}

void nonet_mend_labels(int *numbers, int count)
{
    node_run run = {numbers, numbers + count};

    FOR_EACH_NODE (n, run) {
        int *arguments = numbers + (arguments_of(n) - numbers);
        if (n->kind == NODE_LABEL)
            mend_label(arguments, n->argument_count);
        else if (n->kind == NODE_ALL || n->kind == NODE_ANY)
            nonet_mend_labels(arguments, n->argument_count);
    }
}

static int gather_cells(node_run run, cellset *met, cell_id *cells, int count)
{
    FOR_EACH_NODE (n, run) {
        if (n->kind == NODE_ALL || n->kind == NODE_ANY)
            count = gather_cells(children_of(n), met, cells, count);
        for (int i = 0; i < n->count; i++)
            if (n->items[i] != LINE_BREAK && !has(met, n->items[i])) {
                include(met, n->items[i]);
                cells[count++] = (cell_id)n->items[i];
            }
    }
    return count;
}

int nonet_formula_cells(node_run run, cell_id *cells)
{
    int count = gather_cells(run, &NO_CELLS, cells, 0);

    /* One that names none is still true or false, and needs a place to be so. */
    cells[0] = count ? cells[0] : 0;
    return count ? count : 1;
}

const formula_node *nonet_only_part(node_run run)
{
    const formula_node *only = NULL;
    int count = 0;

    FOR_EACH_NODE (n, run)
        if (n->kind != NODE_LABEL)
            only = count++ ? NULL : n;
    return only;
}

void nonet_formula_label(node_run run, buffer *out)
{
    FOR_EACH_NODE (n, run)
        if (n->kind == NODE_LABEL) {
            for (int i = 0; i < n->argument_count; i++)
                buffer_add_byte(out, (uint8_t)arguments_of(n)[i]);
            return;
        }
}

static bool is_accepted(const formula_node *n, const int *held)
{
    uint8_t states[2][MOST_STATES / 8] = {{1}};
    int count;
    const transition *t = transitions_of(n, &count);

    for (int i = 0; i < n->count; i++) {
        uint8_t *now = states[i & 1], *next = memset(states[!(i & 1)], 0, sizeof *states);
        for (int j = 0; j < count; j++)
            if (now[t[j].from / 8] >> t[j].from % 8 & 1 && t[j].digits >> (held[i] - 1) & 1)
                next[t[j].to / 8] |= (uint8_t)(1 << t[j].to % 8);
    }
    for (int i = 1; i <= arguments_of(n)[0]; i++)
        if (states[n->count & 1][arguments_of(n)[i] / 8] >> arguments_of(n)[i] % 8 & 1)
            return true;
    return false;
}

/* Empties the piece at a place, and returns how large it was. */
static int clear_piece(const formula_node *n, int *held, int at)
{
    int columns = arguments_of(n)[1];

    if (at < 0 || at >= n->count || !held[at] || !(arguments_of(n)[0] >> (held[at] - 1) & 1))
        return 0;
    held[at] = 0;
    return 1 + clear_piece(n, held, at - columns) + clear_piece(n, held, at + columns) +
           (at % columns ? clear_piece(n, held, at - 1) : 0) +
           ((at + 1) % columns ? clear_piece(n, held, at + 1) : 0);
}

static bool leaf_holds(const nonet_puzzle *p, const formula_node *n, const uint8_t *digits)
{
    const int *a = arguments_of(n);
    int held[MOST_CELLS] = {0}, total = 0, pieces = 0;
    digit_mask later = 0;
    bool holds = true;

    for (int i = 0; i < n->count; i++)
        if (!(held[i] = n->items[i] == LINE_BREAK ? p->size + 1 : digits[n->items[i]]))
            return true;
    if (n->kind == NODE_AUTOMATON)
        return is_accepted(n, held);
    for (int i = 0; i < n->count; i++) {
        holds &= n->kind != NODE_DIGITS || a[0] >> (held[i] - 1) & 1;
        holds &= n->kind != NODE_PAIRS || i == 0 || a[held[i - 1] - 1] >> (held[i] - 1) & 1;
        for (int j = 0; n->kind == NODE_DISTINCT && j < i; j++)
            holds &= held[i] != held[j] || n->items[i] == n->items[j];
        for (int j = 1; n->kind == NODE_COUPLES && i % 2 && j < i; j += 2)
            holds &= held[i] != held[j] || held[i - 1] != held[j - 1];
        later |= i > 0 && held[i] ? mask_of(held[i]) : 0;
        int more = n->kind == NODE_SUM         ? a[1 + i] * value_of(p, held[i])
                   : n->kind == NODE_CONNECTED ? clear_piece(n, held, i)
                                               : 0;
        total += more;
        pieces += more != 0;
    }
    return n->kind == NODE_SUM         ? total == a[0]
           : n->kind == NODE_VARIETY   ? mask_size(later) == value_of(p, *held)
           : n->kind == NODE_CONNECTED ? pieces == 1 && (!a[2] || total == a[2])
                                       : holds;
}

bool nonet_formula_holds(const nonet_puzzle *p, node_run run, const uint8_t *digits)
{
    FOR_EACH_NODE (n, run) {
        bool holds = false;
        if (n->kind == NODE_ANY) {
            FOR_EACH_NODE (way, children_of(n))
                holds = holds || nonet_formula_holds(p, alone(way), digits);
        } else {
            holds = n->kind == NODE_ALL ? nonet_formula_holds(p, children_of(n), digits)
                                        : leaf_holds(p, n, digits);
        }
        if (!holds)
            return false;
    }
    return true;
}
