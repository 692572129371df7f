/* Writing formulas, and making automata of functions. */
#include "rules/formula/formula.h"

void nonet_put_int(formula f, int number)
{
    f.out->failed |= COUNT(f.out, int) >= 4 * MOST_PAYLOAD; /* room to be unrolled */
    if (!f.out->failed)
        buffer_add_item(f.out, &number, sizeof number);
}

size_t nonet_open_node(formula f, node_kind kind, const int *cells, int count)
{
    size_t start = COUNT(f.out, int);

    nonet_put_int(f, (int)kind);
    nonet_put_int(f, count);
    nonet_put_int(f, 0);
    for (int i = 0; i < count; i++)
        nonet_put_int(f, cells[i]);
    return start;
}

void nonet_close_node(formula f, size_t start)
{
    if (f.out->failed)
        return;
    int *head = ITEMS(f.out, int) + start;
    head[2] = (int)(COUNT(f.out, int) - start) - 3 - head[1];
}

void nonet_put_node(formula f, node_kind kind, const int *cells, int count, const int *arguments,
                    int argument_count)
{
    size_t start = nonet_open_node(f, kind, cells, count);

    for (int i = 0; i < argument_count; i++)
        nonet_put_int(f, arguments[i]);
    nonet_close_node(f, start);
}

void nonet_put_again(formula f, size_t start, const int *cells)
{
    size_t end = COUNT(f.out, int);
    size_t bytes = (end - start) * sizeof(int);
    int *copy = f.out->failed || end >= 4 * MOST_PAYLOAD ? NULL : buffer_extend(f.out, bytes);

    if ((f.out->failed |= !copy))
        return;
    memcpy(copy, ITEMS(f.out, int) + start, bytes);
    memcpy(copy + 3, cells, (size_t)node_at(copy)->count * sizeof *cells);
}

void nonet_put_label(formula f, slice text)
{
    size_t start = nonet_open_node(f, NODE_LABEL, NULL, 0);

    for (; !is_empty(text); text.at++)
        nonet_put_int(f, *text.at);
    nonet_close_node(f, start);
}

void nonet_put_digits(formula f, int cell, digit_mask digits)
{
    nonet_put_node(f, NODE_DIGITS, &cell, 1, &(int){(int)(digits & mask_up_to(f.puzzle->size))}, 1);
}

digit_mask nonet_mask_of_value(const nonet_puzzle *p, int value)
{
    return value < p->board.lowest || value > p->board.highest ? 0 : mask_of(digit_for(p, value));
}

void nonet_put_pair(formula f, int first, int second, bool (*fits)(int, int, int), int value)
{
    int table[LARGEST_SIZE] = {0}, size = f.puzzle->size, lowest = f.puzzle->board.lowest;

    for (int a = 0; a < size; a++)
        for (int b = 0; b < size; b++)
            table[a] |= fits(a + lowest, b + lowest, value) << b;
    nonet_put_node(f, NODE_PAIRS, (int[]){first, second}, 2, table, size);
}

void nonet_put_sum(formula f, const int *cells, const int *weights, int count, int total)
{
    size_t start = nonet_open_node(f, NODE_SUM, cells, count);

    nonet_put_int(f, total);
    for (int i = 0; i < count; i++)
        nonet_put_int(f, weights ? weights[i] : 1);
    nonet_close_node(f, start);
}

/* The states met so far, by number, and a hash table of those at the latest place. */
typedef struct {
    int64_t states[MOST_STATES];
    uint16_t slots[2 * MOST_STATES];
} state_table;

/* Slots with a number below `first` are of an earlier place, and so free. */
static int number_state(state_table *t, int64_t state, int first, int *count, size_t mask)
{
    size_t slot = (size_t)((uint64_t)state * UINT64_C(0x9e3779b97f4a7c15) >> 40) & mask;

    for (; t->slots[slot] >= first; slot = (slot + 1) & mask)
        if (t->states[t->slots[slot]] == state)
            return t->slots[slot];
    t->states[*count] = state;
    return t->slots[slot] = (uint16_t)(*count)++;
}

/* Adds the digit to a transition written since `since`, if one has the same target. */
static void put_transition(formula f, size_t since, int from, int to, int digit)
{
    for (size_t i = since; i + 2 < COUNT(f.out, int); i += 3)
        if (ITEMS(f.out, int)[i + 1] == to) {
            ITEMS(f.out, int)[i + 2] |= 1 << digit;
            return;
        }
    nonet_put_int(f, from);
    nonet_put_int(f, to);
    nonet_put_int(f, 1 << digit);
}

/* State 0 stands for all the starts, and state 1 is the end. */
void nonet_put_machine(formula f, const int *cells, int count, machine m)
{
    state_table *t = f.out->failed ? NULL : malloc(sizeof *t);
    size_t start = nonet_open_node(f, NODE_AUTOMATON, cells, count);
    int size = f.puzzle->size, first = 0, end = m.starts ? m.starts : 1, known = 2;

    m.last = count - 1;
    m.lowest = f.puzzle->board.lowest;
    nonet_put_int(f, 1);
    nonet_put_int(f, 1);
    f.out->failed |= !t;
    for (int place = 0; t && place < count && !f.out->failed; place++) {
        int next_first = known;
        size_t slots = 64;
        while (slots < 2 * MOST_STATES && slots < 2 * (size_t)((end - first) * size))
            slots *= 2;
        memset(t->slots, 0, slots * sizeof *t->slots);
        for (int from = first; from < end && !(f.out->failed |= known + size > MOST_STATES);
             from++) {
            size_t since = COUNT(f.out, int);
            for (int digit = 0; digit < size; digit++) {
                int64_t next = m.step(&m, place ? t->states[from] : from, place, digit + m.lowest);
                if (next != REJECT)
                    put_transition(
                        f, since, place ? from : 0,
                        place == m.last ? 1 : number_state(t, next, next_first, &known, slots - 1),
                        digit);
            }
        }
        first = next_first;
        end = known;
    }
    nonet_close_node(f, start);
    free(t);
}

static int64_t step_count(const machine *m, int64_t count, int place, int value)
{
    count += m->a >> (value - m->lowest) & 1;
    return count > m->c || count + m->last - place < m->b ? REJECT : count;
}

void nonet_put_count(formula f, const int *cells, int count, digit_mask digits, int least, int most)
{
    nonet_put_machine(f, cells, count,
                      (machine){step_count, .a = (int)digits, .b = least, .c = most});
}
