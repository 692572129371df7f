/* Writes ISS's notation. A rule that ISS has no type for goes as its formula. */
#include "puzzle/cellset.h"
#include "text/forms/iss_parts.h"

typedef struct {
    const nonet_puzzle *puzzle;
    buffer *out;
    slice label;
    int columns[MOST_CELLS + 1]; /* not 0 at the extra cells that start a group */
    int pending, bits;           /* of a symbol in base 64 */
    bool is_unfit;
} writer;

static int group_start(const writer *w, int cell)
{
    while (!w->columns[cell])
        cell--;
    return cell;
}

/* A group is named for its first cell, in two letters. */
static void put_group(const writer *w, int start)
{
    nonet_print(w->out, "%c%c", 'A' + start / 26, 'A' + start % 26);
}

static void put_cell(const writer *w, int cell)
{
    const nonet_board *b = &w->puzzle->board;
    static const char figures[] = "123456789abcdefg";

    if (cell == LINE_BREAK) {
        buffer_add_text(w->out, "~-");
    } else if (cell < b->cell_count) {
        nonet_print(w->out, "~R%cC%c", figures[cell / b->columns], figures[cell % b->columns]);
    } else {
        buffer_add_text(w->out, "~V");
        put_group(w, group_start(w, cell));
        if (!w->columns[cell] || !w->columns[cell + 1])
            buffer_add_number(w->out, cell - group_start(w, cell) + 1);
    }
}

static void put_cells(const writer *w, const int *cells, int count)
{
    for (int i = 0; i < count; i++)
        put_cell(w, cells[i]);
}

static void put_values(const writer *w, digit_mask digits, const char *first_joint)
{
    FOR_EACH_BIT (digit, digits) {
        nonet_print(w->out, "%s%d", first_joint, value_of(w->puzzle, digit + 1));
        first_joint = "_";
    }
}

static void put_given(const writer *w, int cell, digit_mask digits)
{
    buffer_add_text(w->out, digits ? "." : ".Or.End");
    if (digits)
        put_cell(w, cell);
    put_values(w, digits, "_");
}

static void put_label(const writer *w)
{
    buffer_add_text(w->out, "~_");
    for (const uint8_t *at = w->label.at; at < w->label.end; at++)
        nonet_print(w->out, *at < 0x80 && (is_letter(*at) || is_digit(*at)) ? "%c" : "%%%02X", *at);
}

static void put_bits(writer *w, int number, int count)
{
    while (count-- > 0) {
        w->pending = (2 * w->pending + (number >> count & 1)) & 63;
        if (++w->bits % 6 == 0)
            buffer_add_byte(w->out, (uint8_t)ISS_BASE64[w->pending]);
    }
}

static int bits_for(int most)
{
    return most ? mask_highest((digit_mask)most) : 1;
}

static int by_source(const void *a, const void *b)
{
    const transition *x = a, *y = b;

    return x->from != y->from ? x->from - y->from
           : x->to != y->to   ? x->to - y->to
                              : x->digits - y->digits;
}

/* ISS wants the start first, then the states that accept, and then the rest. Returns how many there
 * are, and gives how many but the start accept. `names` comes zeroed. */
static int rename_states(const formula_node *n, transition *t, int count, int *names,
                         int *accepting)
{
    int known = 1;

    for (int i = 1; i <= arguments_of(n)[0]; i++)
        if (arguments_of(n)[i] && !names[arguments_of(n)[i]])
            names[arguments_of(n)[i]] = known++;
    *accepting = known - 1;
    for (int i = 0; i < 2 * count; i++) {
        int *state = i % 2 ? &t[i / 2].to : &t[i / 2].from;
        if (*state && !names[*state])
            names[*state] = known++;
        *state = names[*state];
    }
    qsort(t, (size_t)count, sizeof *t, by_source);
    return known;
}

/* In the plain layout: for each state, how many steps it has, and each one's symbol and target. */
static void put_packed(writer *w, const formula_node *n, transition *t, int count, int *names)
{
    int accepting, states = rename_states(n, t, count, names, &accepting), most = 0;
    int state_bits = bits_for(states - 1), symbols = w->puzzle->size, *steps = names;
    bool start_accepts = false;

    for (int i = 1; i <= arguments_of(n)[0]; i++)
        start_accepts |= !arguments_of(n)[i];
    for (int i = 0; i < n->count; i++)
        symbols = n->items[i] == LINE_BREAK ? w->puzzle->size + 1 : symbols;
    memset(steps, 0, MOST_STATES * sizeof *steps);
    for (int i = 0; i < count; i++)
        most |= steps[t[i].from] += mask_size((digit_mask)(t[i].digits &= (1 << symbols) - 1));
    w->is_unfit |= symbols > 16 || bits_for(most) > 15;
    w->bits = 0;
    put_bits(w, state_bits - 1, 6);
    put_bits(w, symbols - 1, 4);
    put_bits(w, 1, state_bits);
    put_bits(w, accepting, state_bits);
    put_bits(w, start_accepts, 1);
    put_bits(w, bits_for(most), 4);
    for (int state = 0, i = 0; state < states; state++) {
        put_bits(w, steps[state], bits_for(most));
        for (; i < count && t[i].from == state; i++)
            FOR_EACH_BIT (digit, t[i].digits) {
                put_bits(w, digit, bits_for(symbols - 1));
                put_bits(w, t[i].to, state_bits);
            }
    }
    put_bits(w, 0, -w->bits & 7);
    put_bits(w, 0, (6 - w->bits % 6) % 6);
}

static void put_automaton(writer *w, const formula_node *n)
{
    int count;
    const transition *given = transitions_of(n, &count);
    transition *t = malloc(((size_t)count + 1) * sizeof *t);
    int *names = calloc(MOST_STATES, sizeof *names);

    buffer_add_text(w->out, ".NFA~");
    if (t && names)
        put_packed(w, n, memcpy(t, given, (size_t)count * sizeof *t), count, names);
    w->out->failed |= !t || !names;
    put_label(w);
    free(t);
    free(names);
}

static void put_table(const writer *w, const int *table)
{
    int size = w->puzzle->size;

    buffer_add_text(w->out, ".Pair~");
    for (int first = 0; first < size * size; first += 6) {
        int symbol = 0;
        for (int i = first; i < first + 6 && i < size * size; i++)
            symbol |= (table[i / size] >> i % size & 1) << (i - first);
        buffer_add_byte(w->out, (uint8_t)ISS_BASE64[symbol]);
    }
    put_label(w);
}

/* ISS takes weights up to 100, so a cell with a greater one is named several times. */
static void put_sum(const writer *w, const formula_node *n)
{
    nonet_print(w->out, ".Sum~%d_=", arguments_of(n)[0]);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < n->count; i++) {
            int left = arguments_of(n)[1 + i];
            do {
                int part = left > 100 ? 100 : left < -100 ? -100 : left;
                if (pass)
                    put_cell(w, n->items[i]);
                else
                    nonet_print(w->out, "_%d", part);
                left -= part;
            } while (left);
        }
}

/* ISS connects only a whole group. */
static void put_connected(writer *w, const formula_node *n)
{
    int first = n->items[0];

    w->is_unfit |= w->columns[first] != arguments_of(n)[1] ||
                   !w->columns[first + n->count > MOST_CELLS ? 0 : first + n->count] ||
                   !arguments_of(n)[0];
    for (int i = 1; i < n->count; i++)
        w->is_unfit |= n->items[i] != first + i || w->columns[n->items[i]];
    buffer_add_text(w->out, first ? ".ConnectedValues~V" : ".ConnectedValues~");
    if (first)
        put_group(w, first);
    put_values(w, (digit_mask)arguments_of(n)[0], "~");
    if (arguments_of(n)[2])
        nonet_print(w->out, "~%d", arguments_of(n)[2]);
}

static bool share_a_line(const nonet_board *b, int first, int second)
{
    return first != second && first < b->cell_count && second < b->cell_count &&
           (first / b->columns == second / b->columns || first % b->columns == second % b->columns);
}

static void put_couples(const writer *w, const formula_node *n)
{
    for (const int *a = n->items; a < n->items + n->count; a += 2)
        for (const int *b = n->items; b < a; b += 2) {
            if (share_a_line(&w->puzzle->board, *a, *b))
                continue;
            buffer_add_text(w->out, ".Or");
            for (int side = 0; side < 2; side++)
                if (a[side] != b[side]) {
                    buffer_add_text(w->out, ".AllDifferent");
                    put_cells(w, (int[]){b[side], a[side]}, 2);
                }
            buffer_add_text(w->out, ".End");
        }
}

static void put_node(writer *w, const formula_node *n)
{
    cell_id different[MOST_CELLS];

    switch (n->kind) {
    case NODE_ALL:
    case NODE_ANY:
        buffer_add_text(w->out, n->kind == NODE_ALL ? ".And" : ".Or");
        FOR_EACH_NODE (part, children_of(n)) {
            bool is_several =
                n->kind == NODE_ANY && (part->kind == NODE_DIGITS || part->kind == NODE_COUPLES ||
                                        part->kind == NODE_LABEL);
            buffer_add_text(w->out, is_several ? ".And" : "");
            put_node(w, part);
            buffer_add_text(w->out, is_several ? ".End" : "");
        }
        buffer_add_text(w->out, ".End");
        break;
    case NODE_DIGITS:
        for (int i = 0; i < n->count; i++)
            put_given(w, n->items[i], (digit_mask)arguments_of(n)[0]);
        break;
    case NODE_DISTINCT:
        buffer_add_text(w->out, ".AllDifferent");
        for (int i = 0, count = nonet_formula_cells(alone(n), different); i < count; i++)
            put_cell(w, different[i]);
        break;
    case NODE_PAIRS:
        put_table(w, arguments_of(n));
        put_cells(w, n->items, n->count);
        break;
    case NODE_AUTOMATON:
        put_automaton(w, n);
        put_cells(w, n->items, n->count);
        break;
    case NODE_SUM:
        put_sum(w, n);
        break;
    case NODE_CONNECTED:
        put_connected(w, n);
        break;
    case NODE_VARIETY:
        buffer_add_text(w->out, ".CountDistinct");
        put_cells(w, n->items, n->count);
        break;
    case NODE_COUPLES:
        put_couples(w, n);
        break;
    default:
        break;
    }
}

/* False if no type of ISS says just what the constraint does. */
static bool put_own_type(const writer *w, const constraint *c)
{
    const nonet_puzzle *p = w->puzzle;
    const cell_id *cells = constraint_cells(p, c);
    const char *name = nonet_plain_iss_type(c->rule);
    cell_id different[MOST_CELLS];
    bool needs_value = nonet_rules[c->rule]->value != VALUE_NONE;

    if (c->rule == RULE_ANTIKNIGHT || c->rule == RULE_ANTIKING)
        name = c->rule == RULE_ANTIKING ? "AntiKing" : "AntiKnight";
    if (c->rule == RULE_DIAGONAL_UP || c->rule == RULE_DIAGONAL_DOWN)
        name = c->rule == RULE_DIAGONAL_UP ? "Diagonal~1" : "Diagonal~-1";
    if (c->rule == RULE_SUM || c->bulb == 1)
        name = c->bulb ? "Arrow" : "Sum";
    if (!name || (needs_value && c->value == NO_VALUE) ||
        (c->rule == RULE_RENBAN && nonet_different_cells(cells, c->count, different) < c->count))
        return false;
    nonet_print(w->out, needs_value ? ".%s~%d" : ".%s", name, c->value);
    for (int i = 0; i < c->count; i++)
        if (!c->bulb || i != 1)
            put_cell(w, cells[i]);
    return true;
}

static void put_constraint(writer *w, const constraint *c)
{
    buffer written = {0}, label = {0};

    if (put_own_type(w, c))
        return;
    nonet_formulate((formula){w->puzzle, &written}, c);
    w->out->failed |= written.failed;
    written.size = written.failed ? 0 : written.size;
    nonet_formula_label(nodes_in(&written), &label);
    w->label = label.size ? contents(&label) : slice_of(nonet_rules[c->rule]->name);
    FOR_EACH_NODE (n, nodes_in(&written))
        put_node(w, n);
    free(written.bytes);
    free(label.bytes);
}

/* Extra cells that must be connected get a group of their own. */
static void find_groups(writer *w, node_run run)
{
    FOR_EACH_NODE (n, run) {
        if (n->kind == NODE_ALL || n->kind == NODE_ANY)
            find_groups(w, children_of(n));
        if (n->kind != NODE_CONNECTED || n->items[0] < w->puzzle->board.cell_count ||
            n->items[0] + n->count > w->puzzle->cell_count || n->count % arguments_of(n)[1])
            continue;
        w->columns[n->items[0]] = arguments_of(n)[1];
        w->columns[n->items[0] + n->count] += !w->columns[n->items[0] + n->count];
    }
}

static void put_board(writer *w)
{
    const nonet_puzzle *p = w->puzzle;
    const nonet_board *b = &p->board;
    int side = b->rows > b->columns ? b->rows : b->columns;

    nonet_print(w->out, ".Shape~%dx%d", b->rows, b->columns);
    if (!b->lowest || b->highest != side || b->repeats)
        nonet_print(w->out, "~%d-%d%s", b->lowest, b->highest, b->repeats ? "~Raw" : "");
    w->columns[0] = b->columns;
    w->columns[b->cell_count] = w->columns[p->cell_count] = 1;
    for (int i = 0; i < constraint_count(p); i++)
        if (constraint_at(p, i)->rule == RULE_CUSTOM)
            find_groups(w, formula_of(p, constraint_at(p, i)));
    for (int start = b->cell_count, end; (end = start + 1) <= p->cell_count; start = end) {
        while (!w->columns[end])
            end++;
        buffer_add_text(w->out, ".Var~");
        put_group(w, start);
        w->is_unfit |= (end - start) % w->columns[start] != 0;
        nonet_print(w->out, "~~%dx%d", (end - start) / w->columns[start], w->columns[start]);
    }
    if (is_square(b) && nonet_has_usual_boxes(p) && nonet_iss_box_rows(b, side))
        return;
    buffer_add_text(w->out, b->repeats ? "" : ".NoBoxes");
    bool is_jigsaw =
        side == p->size && !b->repeats && !memchr(p->regions, NO_REGION, (size_t)b->cell_count);
    buffer_add_text(w->out, is_jigsaw ? ".Jigsaw~" : "");
    for (int cell = 0; cell < b->cell_count && is_jigsaw; cell++)
        buffer_add_byte(w->out, (uint8_t)ISS_BASE64[p->regions[cell]]);
    for (int region = 0; region < region_count(p) && !is_jigsaw; region++)
        for (int cell = 0, count = 0; cell < p->cell_count; cell++)
            if (p->regions[cell] == region) {
                buffer_add_text(w->out, count++ ? "" : ".AllDifferent");
                put_cell(w, cell);
            }
}

bool nonet_write_iss(const nonet_puzzle *p, buffer *out)
{
    writer w = {.puzzle = p, .out = out};

    if (p->board.grid_count > 1 || has_gaps(&p->board) || p->size > ISS_LONGEST_SIDE)
        return false;
    put_board(&w);
    for (int cell = 0, count = 0; cell < p->cell_count; cell++)
        if (starting_mask(p, cell) != mask_up_to(p->size) && starting_mask(p, cell)) {
            buffer_add_text(out, count++ ? "" : ".");
            put_cell(&w, cell);
            put_values(&w, starting_mask(p, cell), "_");
        }
    for (int cell = 0; cell < p->cell_count; cell++)
        if (!starting_mask(p, cell))
            put_given(&w, cell, 0);
    for (int i = 0; i < constraint_count(p); i++)
        put_constraint(&w, constraint_at(p, i));
    return !w.is_unfit;
}
