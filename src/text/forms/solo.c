#include "text/forms/solo.h"

#include "text/loose/value.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

/* A title such as "3x3:easy" or "3x3#12" is shorter than any real cells, or random seed. */
enum { SHORTEST_CELLS = 20, SHORTEST_SEED = 6 };

static slice decode_percents(slice text, uint8_t *out)
{
    const uint8_t *start = out;

    while (!is_empty(text)) {
        bool is_escape = *text.at == '%' && length_of(text) >= 3 &&
                         digit_value(text.at[1], 16) >= 0 && digit_value(text.at[2], 16) >= 0;
        *out++ = is_escape
                     ? (uint8_t)(16 * digit_value(text.at[1], 16) + digit_value(text.at[2], 16))
                     : *text.at;
        text.at += is_escape ? 3 : 1;
    }
    return (slice){start, out};
}

static slice take_all(slice *text, const char *set)
{
    slice taken = {text->at, text->at};

    while (!is_empty(*text) && is_one_of(*text->at, set))
        taken.end = ++text->at;
    return taken;
}

/* A number fills a cell, a letter skips 1 to 26, and '_' parts two numbers. */
static void read_cells(slice text, reading *r)
{
    int count = 0;

    memset(r->grid, 0, CELLS);
    while (!is_empty(text) && !is_refused(r)) {
        slice number = take_all(&text, "0123456789");
        if (length_of(number) > 1 || starts_with(number, "0"))
            nonet_refuse(r, "the Solo ID has a value that is not from 1 to 9");
        else if (!is_empty(number) && count++ < CELLS)
            r->grid[count - 1] = (uint8_t)(*number.at - '0');
        else if (is_empty(number) && is_one_of(*text.at, LOWER_CASE))
            count += *text.at++ - 'a' + 1;
        else if (is_empty(number) && *text.at++ != '_')
            nonet_refuse(r, "the Solo ID has a character that is not a digit, a letter or '_'");
    }
    if (count != CELLS && !is_refused(r))
        nonet_refuse_cell_count(r, count, " in the Solo ID");
}

bool nonet_read_solo(slice word, reading *r)
{
    uint8_t decoded[LONGEST_VALUE];
    bool is_link = contains(word, "solo.html#");

    if (is_link)
        take_until(&word, '#');
    if (is_empty(word) || !is_digit(*word.at) || length_of(word) > sizeof decoded)
        return false;
    slice rest = decode_percents(word, decoded), across = take_all(&rest, "0123456789");
    bool has_shape = length_of(rest) > 1 && *rest.at == 'x' && is_digit(rest.at[1]);
    rest.at += has_shape;
    slice down = has_shape ? take_all(&rest, "0123456789") : across;
    slice flags = take_all(&rest, LOWER_CASE "248");
    if (is_empty(rest) || !is_one_of(*rest.at, ":#"))
        return false;
    bool is_seed = *rest.at++ == '#';
    if (length_of(rest) == CELLS && is_run(rest)) /* a labelled line */
        return false;

    if (is_seed)
        nonet_refuse(r, "a Solo random seed holds no puzzle; copy the game ID instead");
    else if (has_any_of(flags, "xjk"))
        nonet_refuse(
            r, "the Solo ID has diagonals, regions or cages; only classic Sudoku is supported");
    else if (!spells(across, "3") || !spells(down, "3"))
        nonet_refuse(r, "the Solo ID is for another size; " ONLY_9X9);
    else
        read_cells(rest, r);

    bool is_long = length_of(rest) >= (is_seed ? SHORTEST_SEED : SHORTEST_CELLS);
    bool is_meant =
        is_link || !is_refused(r) || (is_long && (has_shape || starts_with(flags, "j")));
    if (!is_meant)
        begin_reading(r, r->line);
    return is_meant;
}
