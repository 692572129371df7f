#include "text/loose/spelling.h"

#include <stdio.h>

#define TWO_SPELLINGS \
    "the digits could be spelt in two ways; say which with --symbols 1-G, 0-F or A-P"

enum { NO_DIGIT = -1 };

/* What a grid is written with. */
typedef struct {
    int digits, zeros, blanks; /* the last leaves out zeros and x */
    int highest;               /* as the usual symbols have it */
    uint32_t letters;          /* a bit for each */
    int unusual;
    uint8_t odd_blank;
} census;

/* Any one symbol, such as '?' or 'e', is the blank if the grid has no other and too many of it for
 * slips. */
static census take_census(const sign *signs, int size)
{
    census c = {0};
    bool is_one_symbol = true, has_symbol = false;

    for (const sign *s = signs; s < signs + size * size; s++)
        has_symbol |= is_unusual(*s) && !is_letter(s->glyph);
    for (const sign *s = signs; s < signs + size * size; s++) {
        bool is_x = lower_case(s->glyph) == 'x';
        int value = s->number != NO_NUMBER ? s->number : is_x ? 0 : digit_value(s->glyph, 36);
        c.digits += s->marks || (s->number && s->number != NO_NUMBER);
        c.zeros += s->glyph == '0';
        c.blanks += !is_x && s->glyph != '0' && (is_blank(s->glyph) || is_unwritten(*s));
        c.highest = value > c.highest ? value : c.highest;
        c.letters |= is_letter(s->glyph) ? 1u << (lower_case(s->glyph) - 'a') : 0;
        if ((is_unusual(*s) || is_x) && is_letter(s->glyph) == !has_symbol) {
            is_one_symbol &= c.unusual++ == 0 || s->glyph == c.odd_blank;
            c.odd_blank = s->glyph;
        }
    }
    if (!is_one_symbol || c.zeros || c.blanks || 5 * c.unusual <= size * size ||
        c.odd_blank >= 0x7f ||
        (c.unusual == size * size && is_letter(c.odd_blank) && lower_case(c.odd_blank) != 'x'))
        c.odd_blank = 0;
    return c;
}

/* For a grid of letters alone: from A on, or else those that it has, as in a wordoku. */
static bool choose_letters(const census *c, int size, symbol_set *set, reading *r)
{
    uint32_t letters = c->letters, x = 1u << ('x' - 'a');

    if (!c->blanks && !c->zeros && (letters & ~x) != 0 && mask_size(letters) != size)
        letters &= ~x;
    if (c->odd_blank && is_letter(c->odd_blank))
        letters &= ~(1u << (lower_case(c->odd_blank) - 'a'));
    if (size > DIGITS && mask_highest(letters) <= size - DIGITS) {
        nonet_refuse(r, TWO_SPELLINGS);
        return false;
    }
    if (mask_highest(letters) <= size)
        letters = mask_up_to(size);
    if (mask_size(letters) != size) {
        nonet_refuse(r,
                     "the grid has %d different letters, expected %d; name them all with --symbols",
                     mask_size(letters), size);
        return false;
    }
    for (int i = 0; letters; letters &= letters - 1)
        set->letters[i++] = (char)('A' + mask_lowest(letters) - 1);
    return true;
}

/* Up to 9x9, 0 is a digit only if the caller says so. */
static bool choose_symbols(const census *c, int size, symbol_set *set, reading *r)
{
    if (!c->digits && mask_has_several(c->letters))
        return choose_letters(c, size, set, r);
    if (size <= DIGITS || c->zeros == 0 || c->zeros > size) /* too many to be one digit */
        return true;
    if ((c->highest < size) != (c->blanks > 0)) {
        nonet_refuse(r, TWO_SPELLINGS);
        return false;
    }
    if (c->blanks)
        *set = (symbol_set){FROM_ZERO};
    return true;
}

/* 0 for a blank. */
static int digit_of(const char *symbols, int size, sign s, const census *c)
{
    int upper = is_letter(s.glyph) ? s.glyph & ~0x20 : s.glyph;

    if (s.glyph == SIGN_WIDE) {
        int digit = s.number + (*symbols == '0');
        return size > DIGITS && digit <= size && is_digit(*symbols) ? digit : NO_DIGIT;
    }
    if (is_unwritten(s) || s.glyph == c->odd_blank)
        return 0;
    const char *found = memchr(symbols, upper, (size_t)size);
    return found ? (int)(found - symbols) + 1 : is_blank(s.glyph) ? 0 : NO_DIGIT;
}

static void refuse_sign(const cell_list *list, int cell, int size, symbol_set set, reading *r)
{
    nonet_board square = nonet_square_board(size);
    sign s = list->signs[cell];
    uint8_t text[DIGITS] = {s.glyph}, *end = text + (s.glyph != SIGN_WIDE);
    cell_fault fault;

    r->line = list->first_line + list->lines[cell];
    if (s.glyph == SIGN_WIDE && s.number != NO_NUMBER)
        end += snprintf((char *)text, sizeof text, "%02d", s.number);
    for (unsigned rest = end == text ? s.marks : 0; rest; rest &= rest - 1)
        *end++ = (uint8_t)('0' + lowest_digit(rest));
    nonet_explain_word((slice){text, end}, list->column ? list->column + (size_t)cell : 0, &fault);
    if ((size == DIGITS && are_usual(set)) || (is_unusual(s) && !is_letter(s.glyph)))
        nonet_refuse(r, "%s", fault.text);
    else
        nonet_refuse(r, "%s holds %.*s, and the digits of a %dx%d puzzle are %c to %c",
                     nonet_name_cell(&square, cell).text, (int)(end - text), (const char *)text,
                     size, size, symbol_of(set, 1), symbol_of(set, size));
}

void nonet_set_candidates(const digit_set *cells, reading *r)
{
    for (int cell = 0; cell < CELLS; cell++) {
        r->grid[cell] =
            cells[cell] && !is_several(cells[cell]) ? (uint8_t)lowest_digit(cells[cell]) : 0;
        r->candidates[cell] = cells[cell];
        r->has_marks |= is_several(cells[cell]);
    }
}

/* Groups of digits are candidates only in a 9x9 grid without blanks. */
static bool read_candidates(const cell_list *list, reading *r)
{
    digit_set cells[CELLS];

    for (int cell = 0; cell < CELLS; cell++)
        if (!(cells[cell] = list->signs[cell].marks))
            return false;
    nonet_set_candidates(cells, r);
    return true;
}

void nonet_spell_puzzle(scope *s, const cell_list *list, int size, reading *r)
{
    census c = take_census(list->signs, size);
    symbol_set set = s->symbols;
    uint8_t digits[MOST_CELLS];

    if (s->is_position && c.digits && is_letter(*set.letters))
        set = (symbol_set){0}; /* a position may be in numbers, whatever its puzzle's letters */
    if (!s->has_symbols && !choose_symbols(&c, size, &set, r))
        return;
    if (!are_usual(set) && strlen(set.letters) < (size_t)size) {
        nonet_refuse(r, "--symbols names too few for a %dx%d puzzle", size, size);
        return;
    }
    bool is_classic = size == DIGITS && are_usual(set);
    if (is_classic && read_candidates(list, r))
        return;
    for (int cell = 0; cell < size * size; cell++) {
        int digit =
            digit_of(are_usual(set) ? USUAL_SYMBOLS : set.letters, size, list->signs[cell], &c);
        if (digit == NO_DIGIT) {
            refuse_sign(list, cell, size, set, r);
            return;
        }
        (is_classic ? r->grid : digits)[cell] = (uint8_t)digit;
    }
    if (is_classic)
        return;
    nonet_puzzle *p = nonet_borrow_puzzle(s, size);
    memcpy(p->clues, digits, (size_t)p->cell_count);
    p->symbols = set;
    p->boxes_are_assumed = true;
    nonet_hand_in_puzzle(p, r);
}
