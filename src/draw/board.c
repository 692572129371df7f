#include "draw/board.h"

#include "draw/formats.h"

/* ---- Digits ---- */

static void draw_digit(const sketch *s, point centre, nonet_text style, int digit)
{
    nonet_sketch_text(s, centre, style, (char[]){symbol_of(s->puzzle->symbols, digit), '\0'});
}

/* Each mark has its own place, as on a telephone. Among cages they keep below the sums. */
static void draw_marks(sketch *s, int cell, digit_mask marks)
{
    int size = s->puzzle->size, columns = 2;

    while (columns * columns < size)
        columns++;
    int rows = (size + columns - 1) / columns;
    int width = s->cages[cell] ? 66 : 81, height = s->cages[cell] ? 54 : 81;
    int across = of_cell(s, width) / columns, down = of_cell(s, height) / rows;
    int room = smaller(width / columns, height / rows);
    nonet_text style =
        nonet_lettering(s, smaller(room - 2, 28), room * (s->cages[cell] ? 13 : 14) / 10);
    point middle = moved(centre_of(s, cell), 0, s->cages[cell] ? of_cell(s, 8) : 0);

    /* Text that has had to grow needs all of the cell. */
    across = larger(across, style.size * 4 / 5);
    down = larger(down, style.size * 4 / 5);
    style.ink = &s->inks[INK_MUTED];
    for (; marks; marks &= marks - 1) {
        int place = mask_lowest(marks) - 1;
        draw_digit(s,
                   moved(middle, (place % columns * 2 + 1 - columns) * across / 2,
                         (place / columns * 2 + 1 - rows) * down / 2),
                   style, place + 1);
    }
}

static void draw_digits(sketch *s, board_view b)
{
    const nonet_puzzle *p = b.puzzle;
    bool has_sums = !b.is_brief && nonet_has_rule(p, RULE_CAGE);
    nonet_text style = nonet_lettering(s,
                                       has_sums                             ? 52
                                       : constraint_count(p) && !b.is_brief ? 58
                                                                            : 64,
                                       72);

    for (int cell = 0; cell < p->cell_count; cell++) {
        style.bold = b.sets_clues_apart ? p->clues[cell] != 0 : s->least_text >= LARGE_TEXT;
        if (b.digits[cell])
            draw_digit(s, moved(centre_of(s, cell), 0, has_sums ? of_cell(s, 5) : 0), style,
                       b.digits[cell]);
        else if (b.marks && b.marks[cell])
            draw_marks(s, cell, b.marks[cell]);
    }
}

const digit_mask *nonet_given_marks(const nonet_puzzle *p, digit_mask *marks)
{
    for (int cell = 0; cell < p->cell_count; cell++)
        marks[cell] = p->candidates[cell] == mask_up_to(p->size) ? 0 : p->candidates[cell];
    return nonet_has_limited_cells(p) ? marks : NULL;
}

void nonet_possible_marks(const nonet_puzzle *p, digit_mask *marks)
{
    uint8_t digits[MOST_CELLS];
    house_list house;
    breach where;

    memcpy(digits, p->clues, sizeof digits);
    memcpy(marks, p->candidates, (size_t)p->cell_count * sizeof *marks);
    for (int index = 0; index < house_count(p); index++) {
        digit_mask given = 0;
        nonet_list_house(p, index, &house);
        for (int i = 0; i < house.count; i++)
            given |= digits[house.cells[i]] ? mask_of(digits[house.cells[i]]) : 0;
        for (int i = 0; i < house.count; i++)
            marks[house.cells[i]] &= ~given;
    }
    for (int cell = 0; cell < p->cell_count; cell++) {
        for (int digit = 1; digit <= p->size && constraint_count(p) && !p->clues[cell]; digit++) {
            digits[cell] = (uint8_t)digit;
            if (marks[cell] & mask_of(digit) && nonet_find_breach(p, digits, &where))
                marks[cell] &= ~mask_of(digit);
        }
        digits[cell] = p->clues[cell];
    }
}

/* ---- Lines ---- */

/* Weights grow more slowly than the cell, so that small grids still print crisply. */
int nonet_wall_width(int cell_side)
{
    return 80 + cell_side / 20;
}

/* A place on a line of the grid: `line` cells down and `along` across, or the other way about. */
static point on_line(const sketch *s, bool is_upright, int line, int along)
{
    return moved(s->corner, (is_upright ? line : along) * s->cell_side,
                 (is_upright ? along : line) * s->cell_side);
}

typedef enum { EDGE_NONE, EDGE_THIN, EDGE_WALL } edge_kind;

static edge_kind edge_at(const nonet_puzzle *p, bool is_upright, int line, int along,
                         bool shows_regions)
{
    int row = is_upright ? along : line, column = is_upright ? line : along;
    int after = board_cell(&p->board, row, column);
    int before = board_cell(&p->board, row - !is_upright, column - is_upright);

    if (before == ABSENT || after == ABSENT)
        return before == after ? EDGE_NONE : EDGE_WALL;
    return shows_regions && p->regions[before] != p->regions[after] ? EDGE_WALL : EDGE_THIN;
}

/* Draws each run of walls, or else each run of the thin lines between them. */
static void draw_lines(const sketch *s, ink_id ink)
{
    const nonet_puzzle *p = s->puzzle;
    edge_kind wanted = ink == INK_WALL ? EDGE_WALL : EDGE_THIN;
    bool rows_are_boxes = nonet_box_height(p->size) == 1 && nonet_has_usual_boxes(p);
    nonet_shape pen = {.stroke = &s->inks[ink],
                       .width = wanted == EDGE_WALL
                                    ? nonet_wall_width(s->cell_side)
                                    : larger(20 + s->cell_side / 100, s->least_line)};
    int side = larger(p->board.rows, p->board.columns);

    for (int i = 0; i < 2 * (side + 1); i++) {
        int line = i / 2, is_upright = i % 2;
        for (int start = 0, end = 0; end <= side; end++) {
            if (edge_at(p, is_upright, line, end, !rows_are_boxes) == wanted)
                continue;
            if (end > start)
                draw_line(s->canvas, on_line(s, is_upright, line, start),
                          on_line(s, is_upright, line, end), pen);
            start = end + 1;
        }
    }
}

/* Walls cannot show that a region is in pieces, or that a cell is in none. */
static void tag_odd_regions(sketch *s)
{
    const nonet_puzzle *p = s->puzzle;
    cell_id cells[MOST_CELLS];

    if (nonet_has_usual_boxes(p))
        return;
    for (int region = NO_REGION; region < region_count(p); region++) {
        int count = 0;
        for (int cell = 0; cell < p->cell_count; cell++)
            if (p->regions[cell] == region)
                cells[count++] = (cell_id)cell;
        if (region == NO_REGION ? count > 0 && count < p->cell_count
                                : !nonet_is_one_piece(&p->board, cells, count))
            nonet_sketch_tags(s, cells, count, region == NO_REGION ? "*" : NULL);
    }
}

/* ---- The whole ---- */

/* Not where a rule has a shade of its own, which theirs would be mistaken for. */
static void shade_clues(const sketch *s)
{
    const nonet_puzzle *p = s->puzzle;

    for (int i = 0; i < constraint_count(p); i++) {
        const rule_entry *rule = nonet_rules[constraint_at(p, i)->rule];
        if (rule->draw && rule->layer < LAYER_STROKES)
            return;
    }
    for (int cell = 0; cell < p->cell_count; cell++)
        if (p->clues[cell])
            fill_rectangle(s->canvas, corner_of(s, cell), s->cell_side, s->cell_side,
                           &s->inks[INK_CLUE]);
}

static void draw_layer(sketch *s, rule_layer layer)
{
    for (int i = 0; i < constraint_count(s->puzzle); i++) {
        const constraint *c = constraint_at(s->puzzle, i);
        if (nonet_rules[c->rule]->draw && nonet_rules[c->rule]->layer == layer)
            nonet_rules[c->rule]->draw(s, c);
    }
}

sketch_needs nonet_draw_board(board_style style, point corner, int cell_side, board_view b)
{
    const nonet_puzzle *p = b.puzzle;
    sketch s = {.canvas = style.canvas,
                .inks = style.inks,
                .puzzle = p,
                .corner = corner,
                .cell_side = cell_side,
                .least_line = style.least_line,
                .least_text = style.least_text,
                .is_wordless = b.is_brief,
                .needs.tightest_text = 100};

    if (b.sets_clues_apart)
        shade_clues(&s);
    for (rule_layer layer = 0; layer < (b.is_brief ? LAYER_BANDS : LAYER_OVER_LINES); layer++)
        draw_layer(&s, layer);
    /* Cages stand out against fainter lines. */
    draw_lines(&s, !b.is_brief && nonet_has_rule(p, RULE_CAGE) ? INK_FAINT_GRID : INK_GRID);
    draw_lines(&s, INK_WALL);
    tag_odd_regions(&s);
    if (!b.is_brief)
        draw_layer(&s, LAYER_OVER_LINES);
    if (b.digits)
        draw_digits(&s, b);
    return s.needs;
}

sketch_needs nonet_board_needs(board_view b)
{
    return nonet_draw_board((board_style){&nonet_blind_canvas, nonet_greys, 0, 0}, (point){0, 0},
                            SCREEN_CELL, b);
}

void nonet_write_board(sink *out, board_view b, bool is_layer)
{
    sketch_needs needs = nonet_board_needs(b);
    const nonet_board *shape = &b.puzzle->board;
    int *outside = needs.outside, edge = is_layer ? 0 : 4 * POINT;
    point corner = {edge + outside[LEFT] * SCREEN_CELL, edge + outside[TOP] * SCREEN_CELL};
    svg_writer svg = {.out = out, .is_layer = is_layer};
    canvas c = nonet_svg_canvas(&svg);

    if (is_layer) {
        svg.origin = (point){-corner.x, -corner.y};
        corner = (point){0, 0};
    }
    c.begin_sheet(c.user,
                  &(nonet_sheet){
                      (outside[LEFT] + shape->columns + outside[RIGHT]) * SCREEN_CELL + 2 * edge,
                      (outside[TOP] + shape->rows + outside[BOTTOM]) * SCREEN_CELL + 2 * edge, ""});
    nonet_draw_board((board_style){&c, nonet_colours, 0, 0}, corner, SCREEN_CELL, b);
    c.end_sheet(c.user);
}
