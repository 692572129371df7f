/* Draws a book, once it is known that all of it can be drawn. */
#include "base/utf8.h"
#include "draw/formats.h"
#include "draw/plan.h"

static void draw_pages(book_plan *plan)
{
    const nonet_book *book = plan->book;
    const canvas *c = plan->style.canvas;

    for (int number = 1; number <= page_count(plan); number++) {
        page_type type = page_at(plan, number)->type;
        c->begin_sheet(c->user, &(nonet_sheet){book->width, book->height, book->texts[TEXT_TITLE]});
        if (type == PAGE_TITLE)
            nonet_draw_title_page(plan);
        else if (type == PAGE_PUZZLES || type == PAGE_ANSWERS)
            nonet_draw_tiled_page(plan, number);
        else if (type != PAGE_BLANK)
            nonet_draw_text_page(plan, page_at(plan, number), number);
        c->end_sheet(c->user);
    }
}

static void draw_sheets(book_plan *plan, const canvas *c)
{
    const nonet_book *book = plan->book;

    plan->style.canvas = c;
    if (book->is_cover)
        nonet_draw_cover(plan);
    else if (has_pages(book))
        draw_pages(plan);
    else if (book->layout != LAYOUT_PICTURES)
        nonet_draw_picture(plan, 0, true, book->answers);
    for (int i = 0; book->layout == LAYOUT_PICTURES && i < book_size(book); i++)
        for (int as_answer = 0; as_answer <= book->answers; as_answer++)
            nonet_draw_picture(plan, i, !as_answer, as_answer);
}

/* ---- A proof: nothing is drawn, but each character is looked for in the canvas's fonts ---- */

typedef struct {
    const canvas *real;
    bool is_built_in, was_seen[128];
    int status;
    message *why;
} proof;

static void measure_really(void *user, const nonet_text *text, nonet_extent *extent)
{
    const canvas *real = ((proof *)user)->real;

    real->measure(real->user, text, extent);
}

static void check_characters(void *user, const nonet_text *text)
{
    proof *p = user;
    uint8_t character[LONGEST_CHARACTER];
    nonet_text whole = *text;

    if (p->status < 0 || (text->length == 1 && p->was_seen[*text->bytes & 0x7f]))
        return;
    p->was_seen[*text->bytes & 0x7f] |= text->length == 1;
    whole.room = 0;
    int32_t missing = extent_of(p->real, whole).missing;
    if (missing)
        p->status =
            nonet_fail(p->why, NONET_ERROR_UNSUPPORTED, "%s '%.*s' (U+%04X), in \"%.*s\"",
                       p->is_built_in ? "the PDF's font cannot show" : "no installed font has",
                       (int)(nonet_put_character(character, (uint32_t)missing) - character),
                       (const char *)character, (unsigned)missing, (int)text->length, text->bytes);
}

static int check_fonts(book_plan *plan, const canvas *c, message *why)
{
    proof p = {.real = c, .is_built_in = plan->book->format == FORMAT_PDF, .why = why};
    canvas prover = nonet_blind_canvas;

    prover.user = &p;
    prover.measure = measure_really;
    prover.text = check_characters;
    draw_sheets(plan, &prover);
    plan->style.canvas = c;
    return p.status;
}

int nonet_draw_book(const nonet_book *book, const canvas *c, message *why)
{
    book_plan plan = {.book = book,
                      .lang = &book->language,
                      .style = {c, c->has_colour ? nonet_colours : nonet_greys, LEAST_LINE,
                                book->large_print ? LARGE_TEXT : LEAST_TEXT},
                      .body_size = 12 * POINT};
    int status = book->is_cover ? nonet_check_cover(book, why) : NONET_OK;

    if (status < 0)
        return status;
    nonet_order_book(&plan);
    if (!plan.out_of_memory && has_pages(book))
        status = nonet_plan_pages(&plan, why);
    if (!plan.out_of_memory && status == NONET_OK)
        status = check_fonts(&plan, c, why);
    if (!plan.out_of_memory && status == NONET_OK)
        draw_sheets(&plan, c);
    free(plan.order);
    free(plan.sections.bytes);
    free(plan.pages.bytes);
    return plan.out_of_memory ? (int)nonet_noted(why, NONET_ERROR_MEMORY) : status;
}

int nonet_write_book(const nonet_book *book, sink *out, message *why)
{
    bool is_file_each = book->layout == LAYOUT_PICTURES;
    svg_writer svg = {.out = out, .is_file_each = is_file_each};
    pdf_writer pdf = {.out = out, .is_file_each = is_file_each};
    canvas c = book->format == FORMAT_SVG ? nonet_svg_canvas(&svg) : nonet_pdf_canvas(&pdf);
    int status = nonet_draw_book(book, &c, why);

    nonet_end_pdf(&pdf);
    return pdf.out_of_memory ? (int)nonet_noted(why, NONET_ERROR_MEMORY) : status;
}
