/* No digit repeats in a killer cage, and its digits sum to its value, if it has one. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/invent.h"

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    return nonet_has_repeats(p, c, digits, where) ||
           (c->value != NO_VALUE && nonet_misses_total(p, c, digits));
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    nonet_state_no_repeats(p, c, facts);
    if (c->value != NO_VALUE)
        nonet_state_cage(facts, constraint_cells(p, c), c->count, c->value);
}

/* ---- Drawing ---- */

typedef struct {
    const sketch *sketch;
    bool holds[MOST_CELLS];
    int inset;
    int sum_cell;  /* or -1 */
    point sum_end; /* the dashes keep clear of the sum's corner, as far as this */
} outline;

static bool holds(const outline *o, int row, int column)
{
    int cell = board_cell(&o->sketch->puzzle->board, row, column);

    return cell != ABSENT && o->holds[cell];
}

/* The dashes are stretched to start and end with a whole one, which makes clean corners. */
static void draw_dashes(const sketch *s, point from, point to)
{
    nonet_shape pen = round_pen(s, INK_TEXT, 2);
    int length = to.x - from.x + to.y - from.y, period = larger(of_cell(s, 14), 4 * pen.width);

    pen.round = false;
    pen.gap = period * 4 / 10 + pen.width;
    period = (length + pen.gap) / larger((length + pen.gap + period / 2) / period, 1);
    pen.dash = period - pen.gap;
    if (length > 0 && pen.dash > 0)
        draw_line(s->canvas, from, to, pen);
}

/* Draws the stretch of outline that starts at this cell, if one does, along its side that faces
 * (down, right). It stops short at an outer corner of the cage, and runs on at an inner one. */
static void draw_side(const outline *o, int cell, int down, int right)
{
    const sketch *s = o->sketch;
    cell_place at = place_of(&s->puzzle->board, cell);
    int row = at.row, column = at.column, count = 0;
    int below = right != 0, beside = down != 0, half = s->cell_side / 2;
    bool runs_on = holds(o, row - below, column - beside);

    if (runs_on && !holds(o, row - below + down, column - beside + right))
        return;
    for (; holds(o, row, column) && !holds(o, row + down, column + right); count++) {
        row += below;
        column += beside;
    }
    int start = -half + (runs_on ? -o->inset : o->inset);
    int end = count * s->cell_side - half + (holds(o, row, column) ? o->inset : -o->inset);
    point middle = moved(centre_of(s, cell), right * (half - o->inset), down * (half - o->inset));
    point from = moved(middle, beside * start, below * start);
    if (cell == o->sum_cell && down + right < 0)
        from = beside ? (point){o->sum_end.x, from.y} : (point){from.x, o->sum_end.y};
    if (count)
        draw_dashes(s, from, moved(middle, beside * end, below * end));
}

/* In the cage's first top left corner, or a later one if another cage has taken that. */
static void draw_sum(sketch *s, const constraint *c, outline *o)
{
    nonet_text style = nonet_lettering(s, 25, 42);
    numeral sum = nonet_numeral(c->value);

    for (int cell = 0; cell < s->puzzle->cell_count; cell++) {
        cell_place at = o->holds[cell] ? place_of(&s->puzzle->board, cell) : (cell_place){0};
        if (o->holds[cell] && !holds(o, at.row - 1, at.column) &&
            !holds(o, at.row, at.column - 1) &&
            (o->sum_cell < 0 || s->sum_characters[cell] < s->sum_characters[o->sum_cell]))
            o->sum_cell = cell;
    }
    int height = style.size * s->canvas->digit_height / 1000, space = style.size / 4;
    point baseline =
        moved(corner_of(s, o->sum_cell),
              o->inset - of_cell(s, 2) + s->sum_characters[o->sum_cell] * style.size / 2,
              o->inset - of_cell(s, 1) + height);
    style = saying(style, slice_of(sum.text));
    style.align = ALIGN_LEFT;
    draw_text(s->canvas, style, baseline);
    o->sum_end = moved(baseline, extent_of(s->canvas, style).width + space, space * 3 / 2);
    s->sum_characters[o->sum_cell] = (uint8_t)(s->sum_characters[o->sum_cell] + style.length + 1);
}

/* A cage that overlaps earlier ones lies inside them. */
static void draw(sketch *s, const constraint *c)
{
    enum { DEEPEST = 3 };
    const cell_id *cells = constraint_cells(s->puzzle, c);
    outline o = {.sketch = s, .sum_cell = -1};
    int depth = 0;

    for (int i = 0; i < c->count; i++) {
        o.holds[cells[i]] = true;
        depth = larger(depth, smaller(s->cages[cells[i]], DEEPEST));
    }
    o.inset = of_cell(s, 12 + 7 * depth);
    if (c->value != NO_VALUE)
        draw_sum(s, c, &o);
    for (int i = 0; i < c->count; i++) {
        s->cages[cells[i]] = (uint8_t)(depth + 1);
        for (int way = -1; way <= 1; way += 2) {
            draw_side(&o, cells[i], way, 0);
            draw_side(&o, cells[i], 0, way);
        }
    }
    if (!nonet_is_one_piece(&s->puzzle->board, cells, c->count))
        nonet_sketch_tags(s, cells, c->count, NULL);
}

/* The generator has found the shapes by solving. They come in reading order. */
static int invent(invention *v)
{
    bool is_caged[MOST_CELLS] = {0};
    int status = NONET_OK;

    for (int first = 0; first < v->puzzle->cell_count && status == NONET_OK; first++) {
        constraint c = {.rule = RULE_CAGE};
        cell_id cells[LARGEST_SIZE];
        if (is_caged[first])
            continue;
        for (int cell = first; cell < v->puzzle->cell_count; cell++)
            if (v->cage_of[cell] == v->cage_of[first]) {
                is_caged[cell] = true;
                cells[c.count++] = (cell_id)cell;
                c.value += v->solution[cell];
            }
        status = v->add(v->puzzle, c, cells, NULL, NULL);
    }
    return status;
}

const rule_entry nonet_rule_cage = {
    .name = N_("killer cage"),
    .key = "killercage",
    .shape = SHAPE_CELLS,
    .value = VALUE_OPTIONAL,
    .least_value = 1,
    .is_broken = is_broken,
    .state = state,
    .invent = invent,
    .draw = draw,
    .layer = LAYER_CAGES,
    .genre = N_("Killer"),
    .gist =
        N_("The digits in a dashed cage do not repeat, and add up to the number in its corner."),
};
