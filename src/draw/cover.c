/* A paperback's cover as one sheet: back, spine and front. The measures are those of Amazon KDP's
 * page "Create a Paperback Cover". */
#include "draw/type.h"

enum {
    BLEED = INCH / 8,
    FOLD_PLAY = INCH / 16, /* how far a fold may stray */
    FEWEST_PAGES_FOR_SPINE_TEXT = 80,
    BARCODE_WIDTH = 2 * INCH,
    BARCODE_HEIGHT = 12 * INCH / 10,
    BARCODE_INSET = INCH / 4,
    MOST_SAMPLES = 2
};

static const nonet_ink ground = {"cover", 0x14304f}, white = {"paper", 0xffffff},
                       gold = {"accent", 0xffc845}, picture = {"picture", 0x14304f};
static const nonet_ink tile_inks[] = {
    {"accent", 0xffc845}, {"tile", 0xf47c5d}, {"tile", 0x4cc3b5}, {"tile", 0xf6efe0}};
static const nonet_ink pale_gold = {"clue", 0xffe9ae};

/* A leaf is printed on both sides, so an odd count is rounded up. */
static int spine_width(const book_plan *plan)
{
    int64_t millionths = plan->book->is_cream ? 2500 : 2252; /* of an inch, for each page */
    int pages = page_count(plan) + page_count(plan) % 2;

    return (int)((pages * millionths * INCH + 500000) / 1000000);
}

static nonet_text cover_style(const book_plan *plan, int size, bool bold, const nonet_ink *ink)
{
    return (nonet_text){.size = larger(size, plan->style.least_text),
                        .bold = bold,
                        .align = ALIGN_CENTRE,
                        .ink = ink};
}

/* ---- The book's own puzzles, as ornament ---- */

/* A row of coloured tiles with the digits of a solution. It runs off the sheet at both ends. */
static void draw_frieze(const book_plan *plan, rectangle strip)
{
    const canvas *c = plan->style.canvas;
    opened_entry room;
    board_view b = nonet_open_entry(plan->book, nonet_showpiece(plan), true, &room);
    int side = plan->book->width / 9, count = (strip.width + side - 1) / side;
    int spare = strip.height - side;

    for (int i = 0; i < count; i++) {
        int left = strip.x + (strip.x ? i * side : strip.width - (i + 1) * side);
        int digit = b.digits[(i + (strip.x ? 0 : count)) % b.puzzle->cell_count];
        point middle = {left + side / 2, strip.y + spare + side / 2};
        fill_rectangle(c, (point){left, strip.y}, side, strip.height,
                       &tile_inks[(i + !strip.x) % 4]);
        if (i < 9)
            draw_text(c,
                      saying(cover_style(plan, side / 2, true, &ground), slice_of(NUMBER(digit))),
                      moved(middle, 0, side / 2 * c->digit_height / 2000));
    }
}

static point cells_across(const nonet_board *board, sketch_needs needs)
{
    return (point){needs.outside[LEFT] + board->columns + needs.outside[RIGHT],
                   needs.outside[TOP] + board->rows + needs.outside[BOTTOM]};
}

static int cell_on_card(board_view b, int side)
{
    point cells = cells_across(&b.puzzle->board, nonet_board_needs(b));

    return side * 93 / 100 / larger(cells.x, cells.y);
}

static bool is_legible(board_view b, int side)
{
    return cell_on_card(b, side) * nonet_board_needs(b).tightest_text / 100 >= LEAST_TEXT;
}

/* A puzzle on a white card. It goes without any numbers that would be too small to print. */
static void draw_card(const book_plan *plan, const book_entry *entry, point corner, int side)
{
    nonet_ink inks[INK_COUNT];
    board_style style = {plan->style.canvas, inks, LEAST_LINE, LEAST_TEXT};
    opened_entry room;
    board_view b = nonet_open_entry(plan->book, entry, false, &room);

    memcpy(inks, nonet_colours, sizeof inks);
    inks[INK_CLUE] = pale_gold;
    b = (board_view){b.puzzle, b.digits, .sets_clues_apart = true};
    b.is_brief = !is_legible(b, side);
    if (!is_legible(b, side))
        b = (board_view){b.puzzle, .is_brief = true};
    sketch_needs needs = nonet_board_needs(b);
    point cells = cells_across(&b.puzzle->board, needs);
    int cell = cell_on_card(b, side);

    fill_rectangle(style.canvas, corner, side, side, &white);
    nonet_draw_board(style,
                     moved(corner, (side - cells.x * cell) / 2 + needs.outside[LEFT] * cell,
                           (side - cells.y * cell) / 2 + needs.outside[TOP] * cell),
                     cell, b);
}

/* ---- The three panels ---- */

static void set_centred(const book_plan *plan, rectangle area, int y, nonet_text style, slice words)
{
    nonet_set_line(plan, style, words, (point){area.x + area.width / 2, y}, area.width);
}

static void draw_front(book_plan *plan, rectangle trim)
{
    const nonet_book *book = plan->book;
    const canvas *c = plan->style.canvas;
    int unit = trim.height / 100, frieze = trim.width / 9, top = trim.y + frieze + 2 * unit;
    rectangle area = {trim.x + trim.width / 14, top, trim.width * 12 / 14, 0};
    int text_end = trim.y + 33 * unit, foot = trim.y + 86 * unit;
    int side = smaller(trim.width * 76 / 100, foot - text_end - 3 * unit);
    buffer summary = {0};

    if (book->has_cover_picture) {
        fill_rectangle(c, (point){trim.x, 0}, trim.width + BLEED, trim.height + 2 * BLEED,
                       &picture);
        area.y = trim.y + 8 * unit;
        fill_rectangle(c, (point){trim.x, area.y - 2 * unit}, trim.width + BLEED,
                       text_end - area.y + 3 * unit, &ground);
        fill_rectangle(c, (point){trim.x, foot}, trim.width + BLEED, trim.height, &ground);
    } else {
        draw_frieze(plan, (rectangle){trim.x, 0, trim.width + BLEED, BLEED + frieze});
        draw_card(plan, nonet_showpiece(plan),
                  (point){trim.x + (trim.width - side) / 2, (text_end + foot - side) / 2}, side);
    }
    area.height = text_end - area.y - (*book->texts[TEXT_SUBTITLE] ? 5 : 1) * unit;
    nonet_set_title(plan, cover_style(plan, area.width / 7, true, &white), area);
    set_centred(plan, area, text_end - unit, cover_style(plan, 3 * unit, false, &gold),
                slice_of(book->texts[TEXT_SUBTITLE]));
    nonet_summarize_book(&summary, plan);
    set_centred(plan, area, foot + 4 * unit, cover_style(plan, 28 * unit / 10, true, &gold),
                contents(&summary));
    discard(plan, &summary);
    set_centred(plan, area, foot + 9 * unit, cover_style(plan, 3 * unit, false, &white),
                slice_of(book->texts[TEXT_AUTHOR]));
}

/* Lists the kinds of puzzle while there is room, and returns how many samples it chose. */
static int list_kinds(book_plan *plan, rectangle area, const book_entry **samples)
{
    enum { MOST_KINDS = 12 };
    const book_entry *firsts[MOST_KINDS];
    int counts[MOST_KINDS] = {0}, kinds = 0;

    for (int i = 0; i < book_size(plan->book); i++) {
        const book_entry *entry = plan->order[i].entry;
        int kind = 0;
        while (kind < kinds && !nonet_are_akin(&firsts[kind]->kind, &entry->kind))
            kind++;
        if (kind == kinds && kinds < MOST_KINDS)
            firsts[kinds++] = entry;
        if (kind < kinds)
            counts[kind]++;
    }
    nonet_text style = cover_style(
        plan, smaller(area.width / 24, area.height * 2 / 3 / larger(kinds, 1)), false, &white);
    for (int i = 0, y = leading_of(style); i < kinds && y <= area.height; i++) {
        buffer line = {0};
        nonet_name_of_kind(&line, plan->lang, &firsts[i]->kind);
        nonet_print(&line, " · %d", counts[i]);
        set_centred(plan, area, area.y + y, style, contents(&line));
        discard(plan, &line);
        y += leading_of(style);
    }
    int count = smaller(MOST_SAMPLES, book_size(plan->book));
    for (int i = 0; i < count; i++)
        samples[i] = kinds >= count
                         ? firsts[(2 * i + 1) * kinds / 2 / count]
                         : plan->order[(2 * i + 1) * book_size(plan->book) / 2 / count].entry;
    return count;
}

static void draw_back(book_plan *plan, rectangle trim)
{
    int unit = trim.height / 100, frieze = trim.width / 9, top = trim.y + frieze + 7 * unit;
    rectangle area = {trim.x + trim.width / 12, top + 2 * unit, trim.width * 10 / 12, 0};
    point barcode = {trim.x + trim.width - BARCODE_INSET - BARCODE_WIDTH,
                     trim.y + trim.height - BARCODE_INSET - BARCODE_HEIGHT};
    int gap = area.width / 30, side = smaller((area.width - gap) / MOST_SAMPLES, 27 * unit);
    int cards_top = barcode.y - 4 * unit - side;
    const book_entry *samples[MOST_SAMPLES];
    nonet_text imprint = cover_style(plan, 2 * unit, false, &white);

    if (!plan->book->has_cover_picture)
        draw_frieze(plan, (rectangle){0, 0, BLEED + trim.width, BLEED + frieze});
    set_centred(plan, area, top, cover_style(plan, 4 * unit, true, &gold), title_of(plan));
    area.height = cards_top - 3 * unit - area.y;
    int count = list_kinds(plan, area, samples);
    int left = area.x + (area.width - count * (side + gap) + gap) / 2;
    for (int i = 0; i < count; i++)
        draw_card(plan, samples[i], (point){left + i * (side + gap), cards_top}, side);
    fill_rectangle(plan->style.canvas, barcode, BARCODE_WIDTH, BARCODE_HEIGHT, &white);
    imprint.align = ALIGN_LEFT;
    nonet_set_line(plan, imprint, slice_of(plan->book->texts[TEXT_IMPRINT]),
                   (point){area.x, barcode.y + BARCODE_HEIGHT - unit}, barcode.x - area.x - gap);
}

/* It reads from the top down. A thin spine stays bare, since text there is refused. */
static void draw_spine(const book_plan *plan, rectangle spine)
{
    int size = smaller((spine.width - 2 * FOLD_PLAY) * 9 / 10, 20 * POINT);
    nonet_text style = {.size = size, .bold = true, .ink = &white, .turned = true};
    point start = {spine.x + spine.width / 2 - size * 27 / 100, spine.y + spine.height / 14};
    book_plan thin = *plan;

    if (page_count(plan) < FEWEST_PAGES_FOR_SPINE_TEXT || size < LEAST_TEXT)
        return;
    thin.style.least_text = LEAST_TEXT;
    nonet_set_line(&thin, style, title_of(plan), start, spine.height * 7 / 14);
    style.align = ALIGN_RIGHT;
    style.ink = &gold;
    nonet_set_line(&thin, style, slice_of(plan->book->texts[TEXT_AUTHOR]),
                   moved(start, 0, spine.height * 12 / 14), spine.height * 4 / 14);
}

int nonet_check_cover(const nonet_book *book, message *why)
{
    if (!has_pages(book))
        return nonet_fail(why, NONET_ERROR_ARGUMENT, "only a PDF book has a cover");
    if (book->width < 4 * INCH || book->height < 6 * INCH)
        return nonet_fail(why, NONET_ERROR_ARGUMENT, "a cover needs paper of 4x6in or more");
    return NONET_OK;
}

void nonet_draw_cover(book_plan *plan)
{
    const canvas *c = plan->style.canvas;
    int width = plan->book->width, height = plan->book->height, spine = spine_width(plan);
    nonet_sheet sheet = {2 * (BLEED + width) + spine, 2 * BLEED + height,
                         plan->book->texts[TEXT_TITLE]};

    c->begin_sheet(c->user, &sheet);
    fill_rectangle(c, (point){0, 0}, sheet.width, sheet.height, &ground);
    draw_back(plan, (rectangle){BLEED, BLEED, width, height});
    draw_spine(plan, (rectangle){BLEED + width, BLEED, spine, height});
    draw_front(plan, (rectangle){BLEED + width + spine, BLEED, width, height});
    c->end_sheet(c->user);
}
