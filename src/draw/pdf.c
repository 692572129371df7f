/* Drawing in PDF 1.4, with the built-in Helvetica. The file is written in one pass: each page's
 * length follows it as an object of its own, and the list of pages comes last. */
#include "draw/font.h"
#include "draw/formats.h"

/* The numbers of the objects. Each page then has three: itself, its contents and their length. */
enum { PAGE_TREE = 1, REGULAR_FONT, BOLD_FONT, INFORMATION, CATALOG, FIRST_PAGE, PER_PAGE = 3 };

static void operate(sink *out, const char *name, const int *hundredths, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        nonet_put_text(out, DECIMAL(hundredths[i]));
        nonet_put_text(out, " ");
    }
    nonet_put_text(out, name);
}

/* Writes the operands, and then their operator. */
#define OPERATE(out, name, ...) \
    operate(out, name, (int[]){__VA_ARGS__}, sizeof(int[]){__VA_ARGS__} / sizeof(int))

/* Only a cover has colour. A grey is set as one, so that a press uses black ink alone. */
static void put_ink(sink *out, const nonet_ink *ink, const char *as_grey, const char *as_colour)
{
    int parts[3];

    for (int i = 0; i < 3; i++)
        parts[i] = (int)(ink->rgb >> (16 - 8 * i) & 0xff) * 100 / 0xff;
    bool is_grey = parts[0] == parts[2] && parts[1] == parts[2];
    operate(out, is_grey ? as_grey : as_colour, parts, is_grey ? 1 : 3);
}

static void set_fill(pdf_writer *pdf, const nonet_ink *ink)
{
    if (ink != pdf->pen.fill)
        put_ink(pdf->out, ink, "g\n", "rg\n");
    pdf->pen.fill = ink;
}

static void set_pen(pdf_writer *pdf, nonet_shape pen)
{
    if (pen.stroke != pdf->pen.stroke || pen.width != pdf->pen.width ||
        pen.round != pdf->pen.round) {
        OPERATE(pdf->out, pen.round ? "w 1 J " : "w 2 J ", pen.width);
        put_ink(pdf->out, pen.stroke, "G\n", "RG\n");
    }
    if (pen.gap)
        nonet_put(pdf->out, "[%s %s] 0 d\n", DECIMAL(pen.dash), DECIMAL(pen.gap));
    else if (pdf->pen.gap)
        nonet_put_text(pdf->out, "[] 0 d\n");
    pen.fill = pdf->pen.fill;
    pdf->pen = pen;
}

/* Four Bézier curves, whose handles are 0.5523 of the radius long. */
static void put_circle(sink *out, int x, int y, int radius)
{
    OPERATE(out, "m ", x + radius, y);
    for (int quarter = 0, a = radius, b = 0; quarter < 4; quarter++) {
        int next_a = -b, next_b = a;
        OPERATE(out, "c ", x + a + next_a * 553 / 1001, y + b + next_b * 553 / 1001,
                x + next_a + a * 553 / 1001, y + next_b + b * 553 / 1001, x + next_a, y + next_b);
        a = next_a;
        b = next_b;
    }
}

/* PDF measures from the bottom. */
static void draw_shape(void *user, const nonet_shape *shape)
{
    pdf_writer *pdf = user;
    const point *points = shape->points;

    if (shape->fill)
        set_fill(pdf, shape->fill);
    if (shape->stroke)
        set_pen(pdf, *shape);
    if (shape->count == 1)
        put_circle(pdf->out, points->x, pdf->height - points->y, shape->radius);
    for (int i = 0; i < shape->count && shape->count > 1; i++)
        OPERATE(pdf->out, i ? "l " : "m ", points[i].x, pdf->height - points[i].y);
    nonet_put_text(pdf->out, !shape->stroke ? "f\n" : shape->fill ? "B\n" : "S\n");
}

static void draw_words(void *user, const nonet_text *text)
{
    pdf_writer *pdf = user;
    const uint8_t *start = (const uint8_t *)text->bytes;
    nonet_extent extent;

    nonet_measure_helvetica(NULL, text, &extent);
    set_fill(pdf, text->ink);
    nonet_put_text(pdf->out, "BT ");
    if (text->size != pdf->font.size || text->bold != pdf->font.bold)
        nonet_put(pdf->out, "/%c %s Tf ", text->bold ? 'B' : 'R', DECIMAL(text->size));
    pdf->font = *text;
    int before = extent.width * text->align / 2, up = pdf->height - text->at.y;
    if (text->turned)
        OPERATE(pdf->out, "Tm (", 0, -100, 100, 0, text->at.x, up + before);
    else
        OPERATE(pdf->out, "Td (", text->at.x - before, up);
    for (slice rest = {start, start + text->length}; !is_empty(rest);) {
        int code = nonet_winansi_code(nonet_take_character(&rest));
        nonet_put_text(pdf->out, (char[]){'\\', (char)code, '\0'} + !is_one_of(code, "()\\"));
    }
    nonet_put_text(pdf->out, ") Tj ET\n");
}

static void measure(void *user, const nonet_text *text, nonet_extent *extent)
{
    const uint8_t *start = (const uint8_t *)text->bytes;

    nonet_measure_helvetica(user, text, extent);
    for (slice rest = {start, start + extent->length}; !is_empty(rest) && !extent->missing;) {
        int32_t character = nonet_take_character(&rest);
        extent->missing = nonet_winansi_code(character) ? 0 : character;
    }
}

/* ---- The file ---- */

static int object_count(const pdf_writer *pdf)
{
    return (int)COUNT(&pdf->offsets, uint64_t);
}

static uint64_t position(const pdf_writer *pdf)
{
    return pdf->out->total - pdf->start;
}

/* Objects come in the order of their numbers, but for the list of pages. */
static sink *begin_object(pdf_writer *pdf)
{
    uint64_t *offset = buffer_extend(&pdf->offsets, sizeof *offset);

    if (offset)
        *offset = position(pdf);
    nonet_put(pdf->out, "%d 0 obj\n", object_count(pdf) - 1);
    return pdf->out;
}

static void put_font(pdf_writer *pdf, const char *name)
{
    nonet_put(
        begin_object(pdf),
        "<< /Type /Font /Subtype /Type1 /BaseFont /%s /Encoding /WinAnsiEncoding >>\nendobj\n",
        name);
}

/* The title is in UTF-16 here, where each character of the font takes one unit. */
static void put_information(pdf_writer *pdf, const char *title)
{
    sink *out = begin_object(pdf);

    nonet_put(out, "<< /Producer (nonet)");
    if (*title) {
        nonet_put(out, " /Title <feff");
        for (slice rest = slice_of(title); !is_empty(rest);)
            nonet_put(out, "%04x", (unsigned)nonet_take_character(&rest));
        nonet_put(out, ">");
    }
    nonet_put(out, " >>\nendobj\n");
}

static void begin_file(pdf_writer *pdf, const char *title)
{
    pdf->start = pdf->out->total;
    buffer_extend(&pdf->offsets, (PAGE_TREE + 1) * sizeof(uint64_t));
    nonet_put_text(pdf->out, "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"); /* high bytes mark it as binary */
    put_font(pdf, "Helvetica");
    put_font(pdf, "Helvetica-Bold");
    put_information(pdf, title);
    nonet_put(begin_object(pdf), "<< /Type /Catalog /Pages %d 0 R >>\nendobj\n", PAGE_TREE);
}

static void begin_sheet(void *user, const nonet_sheet *sheet)
{
    pdf_writer *pdf = user;

    if (object_count(pdf) == 0)
        begin_file(pdf, sheet->title);
    int number = object_count(pdf);
    nonet_put(begin_object(pdf),
              "<< /Type /Page /Parent %d 0 R /MediaBox [0 0 %s %s] /Contents %d 0 R >>\nendobj\n",
              PAGE_TREE, DECIMAL(sheet->width), DECIMAL(sheet->height), number + 1);
    nonet_put(begin_object(pdf), "<< /Length %d 0 R >>\nstream\n", number + 2);
    pdf->stream = position(pdf);
    pdf->height = sheet->height;
    pdf->pen = (nonet_shape){0};
    pdf->font = (nonet_text){0};
    nonet_put_text(pdf->out, "1 j\n");
}

static void end_sheet(void *user)
{
    pdf_writer *pdf = user;
    int length = (int)(position(pdf) - pdf->stream);

    nonet_put_text(pdf->out, "\nendstream\nendobj\n");
    nonet_put(begin_object(pdf), "%d\nendobj\n", length);
    if (pdf->is_file_each) {
        nonet_end_pdf(pdf);
        nonet_end_file(pdf->out);
    }
}

static void put_page_tree(pdf_writer *pdf)
{
    ITEMS(&pdf->offsets, uint64_t)[PAGE_TREE] = position(pdf);
    nonet_put(pdf->out,
              "%d 0 obj\n<< /Type /Pages /Count %d\n"
              "/Resources << /Font << /R %d 0 R /B %d 0 R >> >>\n/Kids [\n",
              PAGE_TREE, (object_count(pdf) - FIRST_PAGE) / PER_PAGE, REGULAR_FONT, BOLD_FONT);
    for (int number = FIRST_PAGE; number < object_count(pdf); number += PER_PAGE)
        nonet_put(pdf->out, "%d 0 R\n", number);
    nonet_put_text(pdf->out, "] >>\nendobj\n");
}

static void put_index(const pdf_writer *pdf)
{
    unsigned long long start = position(pdf);

    nonet_put(pdf->out, "xref\n0 %d\n0000000000 65535 f \n", object_count(pdf));
    for (int number = 1; number < object_count(pdf); number++)
        nonet_put(pdf->out, "%010llu 00000 n \n",
                  (unsigned long long)ITEMS(&pdf->offsets, uint64_t)[number]);
    nonet_put(pdf->out,
              "trailer\n<< /Size %d /Root %d 0 R /Info %d 0 R >>\nstartxref\n%010llu\n%s\n",
              object_count(pdf), CATALOG, INFORMATION, start, "%%EOF");
}

void nonet_end_pdf(pdf_writer *pdf)
{
    pdf->out_of_memory |= pdf->offsets.failed;
    if (!pdf->offsets.failed && object_count(pdf)) {
        put_page_tree(pdf);
        put_index(pdf);
    }
    free(pdf->offsets.bytes);
    pdf->offsets = (buffer){0};
}

canvas nonet_pdf_canvas(pdf_writer *pdf)
{
    return (canvas){.user = pdf,
                    .digit_height = HELVETICA_DIGIT_HEIGHT,
                    .begin_sheet = begin_sheet,
                    .end_sheet = end_sheet,
                    .shape = draw_shape,
                    .text = draw_words,
                    .measure = measure};
}
