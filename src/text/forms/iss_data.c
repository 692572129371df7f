/* ISS's types that carry data: tables, automata, patterns and connected cells. */
#include "text/forms/iss_parts.h"

/* The type's value is 1 if the table is of every two cells, and not only of neighbours. */
void nonet_iss_pairs(iss *r, const iss_type *type)
{
    slice key = take_argument(r), label = slice_of("");
    int size = r->puzzle->size, table[LARGEST_SIZE] = {0};

    if (!has_only(key, ISS_BASE64) || length_of(key) > (size_t)(size * size / 6) + 1) {
        nonet_iss_fault(r, "the table is damaged, or is for more digits");
        return;
    }
    for (int i = 0; i < size * size; i++)
        table[i / size] |= table_bit(key, i) << i % size;
    while (nonet_iss_next_list(r, &label, false)) {
        for (int i = 0; i < r->count && type->value; i++)
            for (int j = 0; j < i; j++)
                nonet_put_node(r->f, NODE_PAIRS, (int[]){r->cells[j], r->cells[i]}, 2, table, size);
        if (!type->value)
            nonet_put_node(r->f, NODE_PAIRS, r->cells, r->count, table, size);
        nonet_iss_end_rule(r, label);
    }
}

/* Bytes in base 64, read from the highest bit. */
typedef struct {
    slice text;
    int at, end;
} bit_stream;

static bit_stream bits_of(iss *r, slice text)
{
    if (!has_only(text, ISS_BASE64))
        nonet_iss_fault(r, "its data is not in base 64");
    return (bit_stream){text, 0, is_sound(r) ? (int)length_of(text) * 6 / 8 * 8 : 0};
}

static int take_bits(bit_stream *s, int count)
{
    int number = 0;

    for (; count > 0; count--, s->at++)
        number =
            2 * number + (s->at < s->end && six_bits(s->text.at[s->at / 6]) >> (5 - s->at % 6) & 1);
    return number;
}

typedef struct {
    bool is_packed;
    int state_bits, symbols, symbol_bits, count_bits, starts;
    size_t body;
} nfa_header;

/* ISS may have several starts. State 0 then stands for them all, and the others move up. A step
 * joins the one before if it can; transitions start at `body`. */
static void put_step(formula f, const nfa_header *h, int from, int symbol, int to)
{
    int shift = h->starts > 1, digit = symbol <= f.puzzle->size ? 1 << symbol : 0;

    for (int copy = 0; copy <= (shift && from < h->starts); copy++) {
        transition step = {copy ? 0 : from + shift, to + shift, digit};
        int *last = f.out->size > h->body ? ITEMS(f.out, int) + COUNT(f.out, int) - 3 : NULL;
        if (last && last[0] == step.from && last[1] == step.to)
            last[2] |= digit;
        else
            buffer_add_item(f.out, &step, sizeof step);
    }
}

/* Writes an automaton's arguments. States come in order: starts, others that accept, the rest. */
static bool unpack_nfa(formula f, bit_stream s)
{
    int format = take_bits(&s, 2);
    nfa_header h = {.is_packed = format == 1, .state_bits = take_bits(&s, 4) + 1};

    h.symbols = take_bits(&s, 4) + 1;
    while (1 << h.symbol_bits < h.symbols)
        h.symbol_bits++;
    h.starts = take_bits(&s, h.state_bits);
    int others = take_bits(&s, h.state_bits), shift = h.starts > 1;
    if (format > 1 || h.starts < 1 || h.starts > 30)
        return false;
    int accepting = take_bits(&s, h.starts);
    h.count_bits = h.is_packed ? h.symbols : take_bits(&s, 4);
    nonet_put_int(f, mask_size((digit_mask)accepting) + others);
    for (int state = 0; state < h.starts + others; state++)
        if (state >= h.starts || accepting >> state & 1)
            nonet_put_int(f, state + shift);
    h.body = f.out->size;
    for (int from = 0; h.count_bits && s.end - s.at >= h.count_bits; from++) {
        int head = take_bits(&s, h.count_bits);
        for (int i = 0; i < (h.is_packed ? h.symbols : head) && s.at <= s.end; i++) {
            int symbol = h.is_packed ? i : take_bits(&s, h.symbol_bits);
            if (!h.is_packed || head >> i & 1)
                put_step(f, &h, from, symbol, take_bits(&s, h.state_bits));
        }
    }
    return s.at <= s.end;
}

void nonet_iss_nfa(iss *r, const iss_type *type)
{
    slice packed = take_argument(r), label = slice_of("");
    buffer arguments = {0};
    formula f = {r->puzzle, &arguments};

    (void)type;
    if (is_empty(packed))
        nonet_put_int(f, 0);
    else if (!unpack_nfa(f, bits_of(r, packed)) || arguments.failed)
        nonet_iss_fault(r, "the automaton is damaged, or too large");
    while (nonet_iss_next_list(r, &label, true) && !r->f.out->failed) {
        nonet_put_node(r->f, NODE_AUTOMATON, r->cells, r->count, ITEMS(&arguments, int),
                       (int)COUNT(&arguments, int));
        nonet_iss_end_rule(r, label);
    }
    free(arguments.bytes);
}

void nonet_iss_regex(iss *r, const iss_type *type)
{
    slice packed = take_argument(r), label = slice_of("");
    buffer pattern = {0};

    (void)type;
    if (has_byte(packed, '%'))
        nonet_unescape_iss(packed, &pattern);
    else
        for (bit_stream s = bits_of(r, packed); s.at < s.end;)
            buffer_add_byte(&pattern, (uint8_t)take_bits(&s, 8));
    while (nonet_iss_next_list(r, &label, false) && !(r->f.out->failed |= pattern.failed)) {
        const char *fault = nonet_put_regex(r->f, r->cells, r->count, contents(&pattern));
        if (fault)
            nonet_iss_fault(r, "%s", fault);
        nonet_iss_end_rule(r, contents(&pattern));
    }
    free(pattern.bytes);
}

void nonet_iss_connected(iss *r, const iss_type *type)
{
    const cell_group *g = nonet_iss_group(r, take_argument(r));
    const nonet_board *b = &r->puzzle->board;
    digit_mask digits = 0;

    (void)type;
    for (slice values = take_argument(r); !is_empty(values);)
        digits |= nonet_mask_of_value(
            r->puzzle, nonet_iss_number(r, take_until(&values, '_'), b->lowest, b->highest));
    int size = is_empty(r->arguments) ? 0 : nonet_iss_number(r, take_argument(r), 0, g->count);
    for (int i = 0; i < g->count; i++)
        r->cells[i] = g->first + i;
    nonet_put_node(r->f, NODE_CONNECTED, r->cells, g->count, (int[]){(int)digits, g->columns, size},
                   3);
    if (size)
        nonet_put_count(r->f, r->cells, g->count, digits, size, size);
}
