#include "text/loose/walls.h"

enum { LIGHT = 16, HEAVY = 24 }; /* a line outweighs any gap */

/* How heavy the wall is on each cell's left and on its top. */
typedef struct {
    int size;
    uint8_t left[MOST_CELLS], top[MOST_CELLS];
} drawing;

static int weight_of(int glyph)
{
    return is_one_of(glyph, "!=") ? HEAVY : is_one_of(glyph, "|-~_+") ? LIGHT : 0;
}

static void weigh_row(drawing *d, slice text, const grid_row *row, uint32_t columns, int cell)
{
    slice line = kept(text, row->text), ruler = kept(text, row->gap.ruler);
    bool has_bars = has_any_of(line, "|!");

    for (size_t place = 0, from = 0; columns; columns &= columns - 1, cell++, from = place) {
        int weight = 0;
        for (place = row->places[__builtin_ctz(columns)]; from < place && from < length_of(line);
             from++)
            weight += has_bars ? weight_of(line.at[from]) * is_one_of(line.at[from], "|!")
                               : line.at[from] == ' ' && !row->empty;
        d->left[cell] = (uint8_t)(weight < 2 * HEAVY ? weight : 2 * HEAVY);
        d->top[cell] = (uint8_t)(row->gap.empty_lines +
                                 (place < length_of(ruler) ? weight_of(ruler.at[place]) : 0));
    }
}

/* Whether the walls at every `step` cells along a line outweigh all the others there. */
static bool has_step(const uint8_t *walls, int stride, int size, int step)
{
    int lightest = UINT8_MAX, heaviest = 0;

    for (int i = 1; i < size; i++) {
        int weight = walls[i * stride];
        lightest = i % step == 0 && weight < lightest ? weight : lightest;
        heaviest = i % step != 0 && weight > heaviest ? weight : heaviest;
    }
    return lightest > heaviest;
}

/* The step that the most rows have, or with `downwards` columns. It counts those. */
static int commonest_step(const drawing *d, bool downwards, int *most)
{
    int size = d->size, best = 0;

    *most = 0;
    for (int step = 2; step < size; step++) {
        int lines = 0;
        for (int i = 0; i < size && size % step == 0; i++)
            lines += downwards ? has_step(d->top + i, size, size, step)
                               : has_step(d->left + i * size, 1, size, step);
        best = lines > *most ? step : best;
        *most = lines > *most ? lines : *most;
    }
    return best;
}

/* Where light lines part all cells, only the heavy ones are walls. */
static bool flood(const drawing *d, nonet_puzzle *p)
{
    uint8_t ways[MOST_CELLS];
    cell_id areas[MOST_CELLS];

    for (int heavy = 0; heavy < 4; heavy++) {
        for (int cell = 0; cell < p->cell_count; cell++)
            ways[cell] = (uint8_t)((cell % p->size && d->left[cell] < (heavy & 1 ? HEAVY : LIGHT)) *
                                       OPEN_LEFT |
                                   (cell >= p->size && d->top[cell] < (heavy & 2 ? HEAVY : LIGHT)) *
                                       OPEN_UP);
        if (nonet_find_areas(p->size, ways, areas) == p->size && nonet_take_regions(p, areas))
            return true;
    }
    return false;
}

/* How many rows have bars, and neither the same one between all cells nor one at every `step`. */
static int count_odd_rows(const drawing *d, int step)
{
    int count = 0;

    for (const uint8_t *row = d->left; row < d->left + d->size * d->size; row += d->size) {
        bool has_bar = false, is_even = true;
        for (int i = 1; i < d->size; i++) {
            has_bar |= row[i] >= LIGHT;
            is_even &= row[i] == row[1];
        }
        count += has_bar && !is_even && !(step && has_step(row, 1, d->size, step));
    }
    return count;
}

void nonet_read_walls(scope *s, slice text, const grid_row *rows, uint32_t columns, reading *r)
{
    enum { SLIPS = 2 }; /* so many rows with a bar out of place make no jigsaw */
    drawing d = {0};
    int size = d.size = rows->size, across, down;

    for (int i = 0; i < size; i++)
        weigh_row(&d, text, &rows[i], columns ? columns : filled_fields(&rows[i]), i * size);
    int width = commonest_step(&d, false, &across), height = commonest_step(&d, true, &down);
    int odd_rows = count_odd_rows(&d, width);

    if ((odd_rows || (down < size && across && down)) && flood(&d, nonet_puzzle_of(s, r)))
        return;
    width = 2 * across > size ? width : 0;
    height = 2 * down > size ? height : 0;
    if (odd_rows > SLIPS - (size < DIGITS) || (width && height && width * height != size)) {
        nonet_refuse(r, "the walls that are drawn do not make %d regions of %d cells", size, size);
    } else if (r->puzzle && (width || height)) {
        nonet_lay_boxes(size, height ? height : size / width, r->puzzle->regions);
        r->puzzle->boxes_are_assumed = false;
    }
}
