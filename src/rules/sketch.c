#include "rules/sketch.h"

#include <stdio.h>

/* ---- Text ---- */

nonet_text nonet_lettering(sketch *s, int usual, int most)
{
    s->needs.tightest_text = smaller(s->needs.tightest_text, most);
    return (nonet_text){.size = larger(of_cell(s, usual), s->least_text),
                        .align = ALIGN_CENTRE,
                        .ink = &s->inks[INK_TEXT]};
}

void nonet_sketch_text(const sketch *s, point centre, nonet_text style, const char *words)
{
    draw_text(s->canvas, saying(style, slice_of(words)),
              moved(centre, 0, style.size * s->canvas->digit_height / 2000));
}

void nonet_sketch_number(const sketch *s, point centre, nonet_text style, int number)
{
    nonet_sketch_text(s, centre, style, NUMBER(number));
}

void nonet_sketch_tags(sketch *s, const cell_id *cells, int count, const char *mark)
{
    enum { LETTERS = 26 };
    char letters[3] = {(char)('a' + s->needs.tags % LETTERS)};

    if (s->is_wordless)
        return;
    if (s->needs.tags >= LETTERS)
        letters[1] = (char)('a' + (s->needs.tags / LETTERS - 1) % LETTERS);
    s->needs.tags += !mark;
    nonet_text style = nonet_lettering(s, 22, 36);
    style.align = ALIGN_RIGHT;
    for (int i = 0; i < count; i++) {
        int inner = of_cell(s, s->cages[cells[i]] ? 80 : 87),
            back = s->tags[cells[i]] * style.size * 6 / 10;
        nonet_sketch_text(s, moved(corner_of(s, cells[i]), inner - back, inner - style.size / 3),
                          style, mark ? mark : letters);
        s->tags[cells[i]] = (uint8_t)(s->tags[cells[i]] + strlen(mark ? mark : letters));
    }
}

/* ---- Lines ---- */

/* The library does without libm. */
static int64_t square_root(int64_t square)
{
    int64_t root = square;

    while (root > 0 && root > square / root)
        root = (root + square / root) / 2;
    return root;
}

point nonet_towards(point from, point to, int distance)
{
    int64_t right = to.x - from.x, down = to.y - from.y;
    int64_t length = square_root(right * right + down * down);

    return length ? moved(from, (int)(right * distance / length), (int)(down * distance / length))
                  : from;
}

static bool touch(const nonet_board *board, int first, int second)
{
    cell_place a = place_of(board, first), b = place_of(board, second);

    return abs(a.row - b.row) <= 1 && abs(a.column - b.column) <= 1;
}

void nonet_sketch_line(const sketch *s, const cell_id *cells, int count, nonet_shape pen,
                       int short_of_first, int short_of_last)
{
    point points[MOST_CELLS];
    nonet_shape thin = round_pen(s, INK_SHAFT, 2);

    assert(count > 0);
    for (int i = 0; i < count; i++)
        points[i] = centre_of(s, cells[i]);
    if (count > 1) {
        points[0] = nonet_towards(points[0], points[1], of_cell(s, short_of_first));
        points[count - 1] =
            nonet_towards(points[count - 1], points[count - 2], of_cell(s, short_of_last));
    }
    for (int start = 0, end = 1; end <= count; end++) {
        if (end < count && touch(&s->puzzle->board, cells[end - 1], cells[end]))
            continue;
        if (end < count)
            draw_line(s->canvas, points[end - 1], points[end], thin);
        pen.points = points + start;
        pen.count = end - start;
        if (pen.count > 1)
            s->canvas->shape(s->canvas->user, &pen);
        else
            draw_circle(s->canvas, points[start], pen.width / 2, (nonet_shape){.fill = pen.stroke});
        start = end;
    }
}

void nonet_sketch_band(const sketch *s, const constraint *c, band b)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);
    nonet_shape core = round_pen(s, INK_PAPER, b.core.width);

    core.dash = of_cell(s, b.core.dash);
    core.gap = of_cell(s, b.core.gap);
    nonet_sketch_line(s, cells, c->count, pen_of(s, ink_of(s, b.ink), b.width), 0, 0);
    if (b.core.width)
        nonet_sketch_line(s, cells, c->count, core, 0, 0);
}

void nonet_sketch_head(const sketch *s, point from, point tip, int length, nonet_shape pen)
{
    point base = nonet_towards(tip, from, of_cell(s, length));
    int right = (tip.y - base.y) * 3 / 4, down = (base.x - tip.x) * 3 / 4;

    pen.points = (point[]){moved(base, right, down), tip, moved(base, -right, -down)};
    pen.count = 3;
    s->canvas->shape(s->canvas->user, &pen);
}

/* ---- Between cells, and outside them ---- */

point nonet_sketch_hub(const sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);
    point low = centre_of(s, cells[0]), high = low;

    for (int i = 1; i < c->count; i++) {
        point centre = centre_of(s, cells[i]);
        low = (point){smaller(low.x, centre.x), smaller(low.y, centre.y)};
        high = (point){larger(high.x, centre.x), larger(high.y, centre.y)};
    }
    point hub = {(low.x + high.x) / 2, (low.y + high.y) / 2};
    int columns = (high.x - low.x) / s->cell_side + 1, rows = (high.y - low.y) / s->cell_side + 1;
    if (columns <= 2 && rows <= 2 && columns * rows == c->count && c->count > 1)
        return hub;
    if (columns % 2 && rows % 2) { /* it would hide a digit, so it moves to an inner corner */
        int half = s->cell_side / 2;
        hub = moved(hub, hub.x - half > s->corner.x ? -half : half,
                    hub.y - half > s->corner.y ? -half : half);
    }
    for (int i = 0; i < c->count; i++) {
        point end = nonet_towards(centre_of(s, cells[i]), hub, of_cell(s, 28));
        draw_line(s->canvas, hub, end, round_pen(s, INK_SHAFT, 3));
        draw_circle(s->canvas, end, of_cell(s, 5), brush(s, INK_SHAFT));
    }
    return hub;
}

void nonet_sketch_dot(sketch *s, const constraint *c, ink_id ink, int usual)
{
    point hub = nonet_sketch_hub(s, c);
    nonet_shape dot = round_pen(s, INK_TEXT, 2);

    dot.fill = &s->inks[ink];
    if (c->value == NO_VALUE || c->value == usual) {
        draw_circle(s->canvas, hub, of_cell(s, 12), dot);
        return;
    }
    note_unusual(s, c);
    nonet_text style = nonet_lettering(s, 24, 36);
    style.bold = true;
    style.ink = &s->inks[ink == INK_WHITE_DOT ? INK_BLACK_DOT : INK_WHITE_DOT];
    draw_circle(s->canvas, hub, style.size * (c->value > 9 ? 80 : 64) / 100, dot);
    nonet_sketch_number(s, hub, style, c->value);
}

point nonet_sketch_outside(sketch *s, const constraint *c, int down, int right)
{
    enum { MOST_STEPS = 4 };
    int size = s->puzzle->size, first = constraint_cells(s->puzzle, c)[0];
    int row = first / size - down, column = first % size - right;
    uint8_t *taken = &s->outside[(row + 1) * (size + 2) + column + 1];
    /* A second clue in one place steps further back along its own line. */
    int steps = *taken = (uint8_t)smaller(*taken + 1, MOST_STEPS);
    row -= (steps - 1) * down;
    column -= (steps - 1) * right;
    int beyond[SIDE_COUNT] = {-column, -row, column + 1 - size, row + 1 - size};
    point place =
        moved(centre_of(s, first), -steps * right * s->cell_side, -steps * down * s->cell_side);

    for (int side = 0; side < SIDE_COUNT; side++)
        s->needs.outside[side] = larger(s->needs.outside[side], beyond[side]);
    nonet_sketch_number(s, place, nonet_lettering(s, c->value > 99 ? 36 : 44, 56), c->value);
    return place;
}

point nonet_sketch_line_clue(sketch *s, const constraint *c)
{
    const cell_id *cells = constraint_cells(s->puzzle, c);
    int size = s->puzzle->size;

    return nonet_sketch_outside(s, c, cells[1] / size - cells[0] / size,
                                cells[1] % size - cells[0] % size);
}

void nonet_sketch_lettered_line(sketch *s, const cell_id *cells, int count, const tint *ink,
                                const char *words)
{
    point first = centre_of(s, cells[0]);
    point place = count > 1 && cells[1] != cells[0]
                      ? nonet_towards(first, centre_of(s, cells[1]), of_cell(s, 50))
                      : moved(first, 0, -of_cell(s, 33));
    nonet_text style = nonet_lettering(s, 22, 36);
    int radius = style.size * (3 + 3 * (int)strlen(words)) / 10;
    int right = s->corner.x + s->puzzle->board.columns * s->cell_side,
        bottom = s->corner.y + s->puzzle->board.rows * s->cell_side;

    place.x = smaller(larger(place.x, s->corner.x + radius), right - radius);
    place.y = smaller(larger(place.y, s->corner.y + radius), bottom - radius);
    nonet_sketch_line(s, cells, count, pen_of(s, ink_of(s, ink), 20), 0, 0);
    style.bold = true;
    draw_circle(s->canvas, place, radius, (nonet_shape){.fill = ink_of(s, ink)});
    nonet_sketch_text(s, place, style, words);
}

void nonet_sketch_lettered_band(sketch *s, const constraint *c, const tint *ink, const char *letter)
{
    char words[32];

    snprintf(words, sizeof words, "%s%s", letter, c->value == NO_VALUE ? "" : NUMBER(c->value));
    nonet_sketch_lettered_line(s, constraint_cells(s->puzzle, c), c->count, ink, words);
}

bool nonet_is_one_piece(const nonet_board *b, const cell_id *cells, int count)
{
    cell_place order[MOST_CELLS];
    int joined = 1;

    for (int i = 0; i < count; i++)
        order[i] = place_of(b, cells[i]);
    /* The cells that are known to be joined to the first move to the front. */
    for (int from = 0; from < joined && joined < count; from++) {
        for (int i = joined; i < count; i++) {
            cell_place at = order[i];
            if (abs(at.row - order[from].row) + abs(at.column - order[from].column) != 1)
                continue;
            order[i] = order[joined];
            order[joined++] = at;
        }
    }
    return joined >= count;
}
