#include "text/forms/solo.h"

#include "rules/by_name.h"
#include "text/forms/killers.h"
#include "text/loose/value.h"
#include "text/syntax/percent.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define FIGURES "0123456789"

/* A title such as "3x3:easy" or "3x3#12" is shorter than any real cells, or random seed. */
enum { SHORTEST_CELLS = 20, SHORTEST_SEED = 6 };

/* 0 for one that starts with a zero, or is beyond any use. */
static int number_in(slice number)
{
    return length_of(number) > 3 || is_empty(number) || *number.at == '0' ? 0 : number_of(number);
}

/* A number up to `most` fills a cell, a letter skips 1 to 26, and '_' parts two numbers. */
static bool read_cells(slice text, int size, int most, int *cells, reading *r)
{
    int count = 0;

    memset(cells, 0, MOST_CELLS * sizeof *cells);
    while (!is_empty(text) && !is_refused(r)) {
        slice number = take_all(&text, FIGURES);
        if (!is_empty(number) && (!number_in(number) || number_in(number) > most))
            nonet_refuse(r, "the Solo ID has a value that is not from 1 to %d", most);
        else if (!is_empty(number) && count++ < size * size)
            cells[count - 1] = number_in(number);
        else if (is_empty(number) && is_one_of(*text.at, LOWER_CASE))
            count += *text.at++ - 'a' + 1;
        else if (is_empty(number) && *text.at++ != '_')
            nonet_refuse(r, "the Solo ID has a character that is not a digit, a letter or '_'");
    }
    if (count != size * size && !is_refused(r))
        nonet_refuse(r, "%d cells, expected %d in the Solo ID", count, size * size);
    return !is_refused(r);
}

/* ---- Regions and cages ---- */

/* Numbers the areas, and returns how many. The edges between cells side by side come row by row,
 * and then the others column by column. '_' is a wall, 'a' to 'y' are 1 to 25 open edges and a
 * wall, and 'z' is 26 open edges. One more wall closes the list. */
static int read_walls(slice text, int size, cell_id *areas, reading *r)
{
    int half = size * (size - 1), edge = 0;
    bool is_sound = has_only(text, "_" LOWER_CASE);
    uint8_t ways[MOST_CELLS] = {0};

    for (; is_sound && !is_empty(text); edge += *text.at++ != 'z') {
        for (int open = *text.at == '_' ? 0 : *text.at - 'a' + 1;
             open > 0 && (is_sound = edge < 2 * half); open--, edge++) {
            int line = edge % half / (size - 1), step = edge % (size - 1) + 1;
            ways[edge < half ? line * size + step : step * size + line] |=
                edge < half ? OPEN_LEFT : OPEN_UP;
        }
    }
    if (!is_sound || edge != 2 * half + 1)
        nonet_refuse(r, "the walls in the Solo ID do not fit its grid");
    return is_refused(r) ? 0 : nonet_find_areas(size, ways, areas);
}

static void read_regions(slice text, nonet_puzzle *p, reading *r)
{
    cell_id areas[MOST_CELLS];

    if (read_walls(text, p->size, areas, r) && !nonet_take_regions(p, areas))
        nonet_refuse(r, "the Solo ID has not %d regions of %d cells", p->size, p->size);
}

static void read_cages(slice *text, nonet_puzzle *p, reading *r)
{
    int corners[MOST_CELLS], sums[MOST_CELLS] = {0}, size = p->size;
    cell_id areas[MOST_CELLS];
    int count = read_walls(take_until(text, ','), size, areas, r);

    if (!count || !read_cells(take_until(text, ','), size, size * (size + 1) / 2, corners, r))
        return;
    for (int cell = 0; cell < p->cell_count; cell++) {
        if (corners[cell] && sums[areas[cell]])
            nonet_refuse(r, "the Solo ID gives the cage at %s two sums",
                         nonet_name_cell(&p->board, cell).text);
        sums[areas[cell]] += corners[cell];
    }
    nonet_add_cages(p, areas, sums, count, r);
}

/* ---- The ID ---- */

/* Boxes have `height` rows. */
static void read_variant(scope *s, int size, int height, slice flags, slice text, reading *r)
{
    int clues[MOST_CELLS];

    if (size < SMALLEST_SIZE || size > LARGEST_SIZE) {
        nonet_refuse(r, "the Solo ID is not for a size from %d to %d", SMALLEST_SIZE, LARGEST_SIZE);
        return;
    }
    nonet_puzzle *p = nonet_borrow_puzzle(s, size);
    if (!read_cells(take_until(&text, ','), size, size, clues, r))
        return;
    for (int cell = 0; cell < p->cell_count; cell++)
        p->clues[cell] = (uint8_t)clues[cell];
    nonet_lay_boxes(size, height, p->regions);
    if (has_byte(flags, 'j'))
        read_regions(take_until(&text, ','), p, r);
    if (has_byte(flags, 'k') && !is_refused(r))
        read_cages(&text, p, r);
    if (has_byte(flags, 'x'))
        s->failed |= nonet_add_listed_rules(p, slice_of("diagonal"), NULL) < 0;
    if (!is_empty(text) && !is_refused(r))
        nonet_refuse(r, "the Solo ID has more parts than its type needs");
    if (!is_refused(r))
        nonet_hand_in_puzzle(p, r);
}

bool nonet_read_solo(scope *s, slice word, reading *r)
{
    uint8_t decoded[LONGEST_VALUE];
    bool is_link = contains(word, "solo.html#");

    if (is_link)
        take_until(&word, '#');
    if (is_empty(word) || !is_digit(*word.at) || length_of(word) > sizeof decoded)
        return false;
    slice rest = decode_percents(word, decoded);
    int height = number_in(take_all(&rest, FIGURES));
    bool has_shape = length_of(rest) > 1 && *rest.at == 'x' && is_digit(rest.at[1]);
    rest.at += has_shape;
    int width = has_shape ? number_in(take_all(&rest, FIGURES)) : height;
    slice flags = take_all(&rest, LOWER_CASE "248");
    if (is_empty(rest) || !is_one_of(*rest.at, ":#"))
        return false;
    bool is_seed = *rest.at++ == '#';
    if (length_of(rest) == CELLS && is_run(rest)) /* a labelled line */
        return false;

    if (is_seed)
        nonet_refuse(r, "a Solo random seed holds no puzzle; copy the game ID instead");
    else
        read_variant(s, has_shape || !has_byte(flags, 'j') ? height * width : height, height, flags,
                     rest, r);

    bool is_long = length_of(rest) >= (is_seed ? SHORTEST_SEED : SHORTEST_CELLS);
    bool is_meant =
        is_link || !is_refused(r) || (is_long && (has_shape || starts_with(flags, "j")));
    if (!is_meant)
        begin_reading(r, r->line);
    return is_meant;
}
