/* A regular expression as an automaton with a state for each symbol in it: Glushkov's. A repetition
 * reads its operand again for each copy. */
#include "puzzle/cellset.h"
#include "rules/formula/formula.h"

enum { MOST_SYMBOLS = MOST_CELLS, MOST_READS = 100000, NO_BOUND = INT32_MAX };

/* The sets are of symbols, which count from 1. */
typedef struct {
    cellset first, last;
    bool may_be_empty;
} fragment;

typedef struct {
    const nonet_puzzle *puzzle;
    slice text;
    const char *fault;
    int count, reads;
    digit_mask digits[MOST_SYMBOLS + 1];
    cellset follows[MOST_SYMBOLS + 1];
} parser;

static const fragment nothing = {.may_be_empty = true};

static fragment fail(parser *r, const char *fault)
{
    r->fault = r->fault ? r->fault : fault;
    return nothing;
}

static bool take(parser *r, int byte)
{
    bool is_next = !r->fault && !is_empty(r->text) && *r->text.at == byte;

    r->text.at += is_next;
    return is_next;
}

static void link_up(parser *r, const fragment *a, const fragment *b)
{
    FOR_EACH_CELL (symbol, a->last)
        r->follows[symbol] = either(r->follows[symbol], b->first);
}

static fragment join(parser *r, fragment a, fragment b)
{
    link_up(r, &a, &b);
    return (fragment){a.may_be_empty ? either(a.first, b.first) : a.first,
                      b.may_be_empty ? either(a.last, b.last) : b.last,
                      a.may_be_empty && b.may_be_empty};
}

static int take_digit(parser *r)
{
    int value = is_empty(r->text) ? -1 : digit_value(*r->text.at++, 36);

    if (nonet_mask_of_value(r->puzzle, value))
        return digit_for(r->puzzle, value);
    fail(r, "the pattern lacks one of the puzzle's digits where it needs one");
    return 1;
}

static digit_mask take_class(parser *r)
{
    bool is_negated = take(r, '^');
    digit_mask digits = 0;

    do {
        int low = take_digit(r), high = take(r, '-') ? take_digit(r) : low;
        if (high < low)
            fail(r, "the pattern has a range that falls");
        digits |= mask_between(low, high);
    } while (!r->fault && !take(r, ']'));
    return is_negated ? ~digits : digits;
}

static fragment take_choice(parser *r, int depth);

static fragment take_atom(parser *r, int depth)
{
    if (++r->reads > MOST_READS || depth > MOST_NESTING || r->count == MOST_SYMBOLS)
        return fail(r, "the pattern has more than 625 symbols when written out, or 32 levels");
    if (take(r, '(')) {
        fragment inside = take_choice(r, depth + 1);
        return take(r, ')') ? inside : fail(r, "the pattern has a '(' that is not closed");
    }
    digit_mask digits = take(r, '.')   ? UINT32_MAX
                        : take(r, '[') ? take_class(r)
                                       : mask_of(take_digit(r));
    r->digits[++r->count] = digits & mask_up_to(r->puzzle->size);
    return (fragment){just(r->count), just(r->count), false};
}

static bool take_bounds(parser *r, int *least, int *most)
{
    *least = take(r, '+');
    *most = NO_BOUND;
    if (*least || take(r, '*'))
        return true;
    *most = 1;
    if (take(r, '?'))
        return true;
    if (!take(r, '{'))
        return false;
    *least = *most = number_of(take_all(&r->text, "0123456789"));
    if (take(r, ',')) {
        slice figures = take_all(&r->text, "0123456789");
        *most = is_empty(figures) ? NO_BOUND : number_of(figures);
    }
    if (*least < 0 || *most < *least || !take(r, '}'))
        fail(r, "the pattern has a repetition that is not {n}, {n,} or {n,m}");
    return !r->fault;
}

/* An atom and the repetitions of it that start before `end`. */
static fragment take_repeated(parser *r, const uint8_t *end, int depth)
{
    const uint8_t *start = r->text.at;
    fragment whole = take_atom(r, depth);
    int least, most;

    for (const uint8_t *sign; (sign = r->text.at) < end && take_bounds(r, &least, &most);) {
        slice after = r->text;
        fragment copy = whole;
        int copies = most != NO_BOUND ? most : least ? least : 1;
        whole = nothing;
        for (int i = 0; i < copies && !r->fault; i++) {
            r->text.at = start;
            copy = i ? take_repeated(r, sign, depth + 1) : copy;
            copy.may_be_empty |= i >= least;
            if (most == NO_BOUND && i == copies - 1)
                link_up(r, &copy, &copy);
            whole = join(r, whole, copy);
        }
        r->text = after;
    }
    return whole;
}

static fragment take_choice(parser *r, int depth)
{
    fragment all = {0};

    do {
        fragment way = nothing;
        while (!r->fault && !is_empty(r->text) && !is_one_of(*r->text.at, "|)"))
            way = join(r, way, take_repeated(r, r->text.end, depth));
        all = (fragment){either(all.first, way.first), either(all.last, way.last),
                         all.may_be_empty || way.may_be_empty};
    } while (take(r, '|'));
    return all;
}

const char *nonet_put_regex(formula f, const int *cells, int count, slice pattern)
{
    parser r = {.puzzle = f.puzzle, .text = pattern};
    fragment whole = join(&r, (fragment){.last = just(0)}, take_choice(&r, 0));

    if (r.fault || !is_empty(r.text))
        return r.fault ? r.fault : "the pattern has a ')' that closes nothing";
    size_t start = nonet_open_node(f, NODE_AUTOMATON, cells, count);
    nonet_put_int(f, set_size(whole.last));
    FOR_EACH_CELL (state, whole.last)
        nonet_put_int(f, state);
    for (int from = 0; from <= r.count; from++)
        FOR_EACH_CELL (to, r.follows[from]) {
            nonet_put_int(f, from);
            nonet_put_int(f, to);
            nonet_put_int(f, (int)r.digits[to]);
        }
    nonet_close_node(f, start);
    return NULL;
}
