#include "text/loose/spelling.h"

#include "text/loose/cells.h"
#include "text/loose/prose.h"

/* ---- Signs ---- */

static uint8_t sign_of_glyph(int glyph)
{
    if (is_digit(glyph))
        return (uint8_t)(glyph - '0');
    if (is_letter(glyph))
        return (uint8_t)(FIRST_LETTER_SIGN + lower_case(glyph) - 'a');
    return is_blank(glyph) ? BLANK_SIGN : BAD_SIGN;
}

uint8_t nonet_sign_of(slice word)
{
    /* A sheet's numbers may have become "5.0", and its blanks "NaN". */
    if (length_of(word) > 2 && is_digit(*word.at) && spells((slice){word.end - 2, word.end}, ".0"))
        word.end -= 2;
    if (length_of(word) == 1)
        return sign_of_glyph(*word.at);
    if (length_of(word) > 2)
        return spells(word, "null") || spells(word, "none") || spells(word, "nan") ? BLANK_SIGN
                                                                                   : BAD_SIGN;
    if (has_only(word, "-_"))
        return BLANK_SIGN;
    return is_digit(word.at[0]) && is_digit(word.at[1])
               ? (uint8_t)(10 * (word.at[0] - '0') + word.at[1] - '0')
           : spells(word, "..") ? BLANK_SIGN
                                : BAD_SIGN;
}

static void add_sign(sign_list *list, uint8_t sign)
{
    if (list->count < MOST_CELLS)
        list->signs[list->count] = sign;
    list->count++;
    list->bad += sign == BAD_SIGN;
}

/* Here an empty field is a blank. */
static bool list_fields(slice glyphs, int separator, sign_list *list)
{
    if (separator == '|') {
        glyphs = trim(glyphs);
        if (length_of(glyphs) < 2 || *glyphs.at != '|' || glyphs.end[-1] != '|')
            return false;
        glyphs = (slice){glyphs.at + 1, glyphs.end - 1};
    }
    int fields = count_bytes(glyphs, separator) + 1, first_empty = 0;
    list->count = list->bad = 0;
    while (fields >= SMALLEST_SIZE && list->count < fields && !list->bad) {
        slice field = unquote(take_until(&glyphs, separator));
        add_sign(list, nonet_sign_of(field));
        first_empty = !first_empty && is_empty(field) ? list->count : first_empty;
    }
    list->may_trail = first_empty == fields;
    return list->count && !list->bad;
}

bool nonet_list_signs(slice glyphs, sign_list *list)
{
    size_t shortest = SIZE_MAX, longest = 0;
    slice rest = glyphs, word;

    for (const char *separator = ",;\t|"; *separator; separator++)
        if (has_byte(glyphs, *separator) && list_fields(glyphs, *separator, list))
            return true;
    list->count = list->bad = 0;
    list->may_trail = false;
    while (!is_empty(word = nonet_take_word(&rest))) {
        add_sign(list, nonet_sign_of(word));
        shortest = length_of(word) < shortest ? length_of(word) : shortest;
        longest = length_of(word) > longest ? length_of(word) : longest;
    }
    /* Pairs such as "1." are the boxes of a 4x4, and not numbers. */
    if (longest <= 1 || (list->count >= SMALLEST_SIZE && 4 * list->bad <= list->count))
        return true;
    if (list->count >= DIGITS && shortest != longest)
        return false;
    list->count = list->bad = 0;
    while (!is_empty(word = nonet_take_word(&glyphs)))
        for (; !is_empty(word); word.at++)
            add_sign(list, sign_of_glyph(*word.at));
    return true;
}

/* ---- Digits ---- */

static bool is_letter_sign(uint8_t sign)
{
    return sign >= FIRST_LETTER_SIGN && sign < BLANK_SIGN;
}

/* 0 for a blank, and above the size if it is no digit. An x is a blank unless it is a digit. */
static int digit_of(symbol_set set, int size, uint8_t sign)
{
    int letter = sign - FIRST_LETTER_SIGN;

    if (sign == BLANK_SIGN || (letter == 'x' - 'a' && !(set == SYMBOLS_A_P && letter < size)))
        return 0;
    if (set == SYMBOLS_A_P)
        return is_letter_sign(sign) ? letter + 1 : sign ? BAD_SIGN : 0;
    return (is_letter_sign(sign) ? letter + 10 : sign) + (set == SYMBOLS_0_F);
}

int nonet_least_size(const scope *s, uint8_t sign)
{
    int digit = digit_of(s->symbols, 0, sign);
    int as_letter = digit_of(SYMBOLS_A_P, 0, sign);

    if (s->has_symbols || !is_letter_sign(sign) || digit == 0)
        return digit;
    return as_letter > 10 ? as_letter : 10;
}

/* Returns -1 if the signs fit two spellings. Up to 9x9, the others are only used when named. */
static int guess_symbols(const uint8_t *signs, int size)
{
    int zeros = 0, blanks = 0, numbers = 0, highest = 0;

    for (int cell = 0; cell < size * size && size > DIGITS; cell++) {
        int digit = digit_of(SYMBOLS_1_G, size, signs[cell]);
        zeros += signs[cell] == 0;
        blanks += signs[cell] && !digit;
        numbers += digit && signs[cell] < FIRST_LETTER_SIGN;
        highest = digit > highest && digit != BAD_SIGN ? digit : highest;
    }
    if (highest && !numbers)
        return highest > size ? SYMBOLS_A_P : -1;
    if (zeros == 0 || zeros > size) /* too many to be one digit */
        return SYMBOLS_1_G;
    if (blanks)
        return highest < size ? SYMBOLS_0_F : -1;
    return highest < size ? -1 : SYMBOLS_1_G;
}

static void refuse_sign(symbol_set set, int size, int cell, uint8_t sign, reading *r)
{
    place_name name = nonet_name_cell(size, cell);

    if (sign == BAD_SIGN)
        nonet_refuse(r, "%s holds neither a digit nor a blank", name.text);
    else if (is_letter_sign(sign) || set != SYMBOLS_1_G)
        nonet_refuse(r, "%s holds %c, and the digits of a %dx%d puzzle are %c to %c", name.text,
                     is_letter_sign(sign) ? 'A' + sign - FIRST_LETTER_SIGN
                     : sign <= DIGITS     ? '0' + sign
                                          : '?',
                     size, size, symbol_of(set, 1), symbol_of(set, size));
    else
        nonet_refuse(r, "%s holds %d, and the digits are 1 to %d", name.text, sign, size);
}

void nonet_read_signs(scope *s, const uint8_t *signs, int size, reading *r)
{
    int set = s->has_symbols ? (int)s->symbols : guess_symbols(signs, size);
    nonet_puzzle *p = nonet_borrow_puzzle(s, size);

    if (set < 0) {
        nonet_refuse(r, "the digits could be spelt in two ways; say which with --symbols "
                        "1-G, 0-F or A-P");
        return;
    }
    p->symbols = (symbol_set)set;
    for (int cell = 0; cell < p->cell_count; cell++) {
        int digit = digit_of(p->symbols, size, signs[cell]);
        if (digit > size) {
            refuse_sign(p->symbols, size, cell, signs[cell], r);
            return;
        }
        p->clues[cell] = (uint8_t)digit;
    }
    nonet_hand_in_puzzle(p, r);
}

/* ---- A puzzle on one line ---- */

/* Only large sizes go without saying, so that a cut-off 9x9 never passes for a small puzzle. */
static bool is_expected(const scope *s, int size)
{
    if (s->size)
        return size == s->size;
    return size == 12 || size == 16 || size == 25 || (size == DIGITS && !spells_classic(s));
}

static bool read_cells(scope *s, slice glyphs, bool is_alone, reading *r)
{
    enum { FEWEST_CELLS = 36, SURELY_NOT_9X9 = 100 };
    int size = SMALLEST_SIZE, strays = 0, blanks = 0, large = 0;
    sign_list list;

    if (!nonet_list_signs(glyphs, &list) || list.count > MOST_CELLS + LARGEST_SIZE)
        return false;
    while (size * size < list.count && size < LARGEST_SIZE)
        size++;
    for (int i = 0; i < list.count && i < MOST_CELLS; i++) {
        int least = nonet_least_size(s, list.signs[i]);
        strays += least > size;
        blanks += least == 0;
        large += least > DIGITS;
    }
    if (8 * strays > list.count || (size == DIGITS && spells_classic(s)))
        return false;
    bool is_square = list.count == size * size;
    if (is_square && is_expected(s, size)) {
        nonet_read_signs(s, list.signs, size, r);
    } else if (is_alone && is_square && !s->size && !strays && list.count >= FEWEST_CELLS) {
        nonet_refuse(r, "%d cells, expected 81", list.count);
        r->other_size = size;
    } else if (is_alone && !s->size && list.count > SURELY_NOT_9X9 && 16 * large > list.count &&
               4 * blanks > list.count) {
        nonet_refuse(r, "%d cells, expected 144, 256 or 625", list.count);
    } else {
        return false;
    }
    return true;
}

bool nonet_read_sized_line(scope *s, slice glyphs, reading *r)
{
    enum { FEWEST_GLYPHS = SMALLEST_SIZE * SMALLEST_SIZE };
    reading later;

    glyphs = nonet_without_comment(glyphs);
    if (length_of(glyphs) < FEWEST_GLYPHS || nonet_is_ruler(trim(glyphs)))
        return false;
    /* Beside its solution, the puzzle is the one with blanks. */
    for (slice rest = glyphs, word; !is_empty(word = nonet_take_word(&rest));) {
        if (length_of(word) == CELLS && spells_classic(s))
            return r->puzzle;
        begin_reading(&later, r->line);
        if (length_of(word) < FEWEST_GLYPHS || !read_cells(s, word, false, &later))
            continue;
        if (r->puzzle && !is_full(r) && later.puzzle && !is_full(&later))
            nonet_refuse(r, "the line holds two puzzles");
        else if (!is_refused(r) && (!r->puzzle || (is_full(r) && !is_full(&later))))
            *r = later;
    }
    return r->puzzle || is_refused(r) || read_cells(s, glyphs, true, r);
}

int nonet_size_of_array(const scope *s, const uint8_t *signs, int count, int rows)
{
    int size = SMALLEST_SIZE, highest = 0;

    while (size * size < count)
        size++;
    if (size * size != count || (rows ? rows != size : !is_expected(s, size)) ||
        (size == DIGITS && spells_classic(s)))
        return 0;
    for (int i = 0; i < count; i++)
        highest = nonet_least_size(s, signs[i]) > highest ? nonet_least_size(s, signs[i]) : highest;
    /* Without a digit above 9, a larger one may be a 9x9 with a border. */
    return size == s->size || (highest != BAD_SIGN && (size <= DIGITS || highest > DIGITS)) ? size
                                                                                            : 0;
}
