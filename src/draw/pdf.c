/* Drawing in PDF 1.4, with the built-in Helvetica. The file is written in one pass: each page's
 * length follows it as an object of its own. */
#include <stdlib.h>

#include "draw/canvas.h"

/* The numbers of the objects. Each page then has three: itself, its contents and their length. */
enum { CATALOG = 1, PAGE_TREE, REGULAR_FONT, BOLD_FONT, INFORMATION, FIRST_PAGE, PER_PAGE = 3 };

typedef struct {
    canvas canvas; /* first, so that its functions can find the rest */
    const pdf_document *document;
    uint64_t *offsets; /* by object */

    /* What the page has set so far, which need not be said again. */
    int fill_shade;
    pen pen;
    text_style font;
} pdf_writer;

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

static void set_fill(pdf_writer *pdf, int shade)
{
    if (shade != pdf->fill_shade)
        OPERATE(pdf->canvas.out, "g\n", shade);
    pdf->fill_shade = shade;
}

/* PDF measures from the bottom. */
static int upwards(const pdf_writer *pdf, int y)
{
    return pdf->document->height - y;
}

static void fill(canvas *c, rectangle area, int shade)
{
    pdf_writer *pdf = (pdf_writer *)c;

    set_fill(pdf, shade);
    OPERATE(c->out, "re f\n", area.x, upwards(pdf, area.y + area.height), area.width, area.height);
}

static void line(canvas *c, int x1, int y1, int x2, int y2, pen p)
{
    pdf_writer *pdf = (pdf_writer *)c;

    if (p.width != pdf->pen.width || p.shade != pdf->pen.shade) {
        OPERATE(c->out, "w ", p.width);
        OPERATE(c->out, "G\n", p.shade);
    }
    pdf->pen = p;
    OPERATE(c->out, "m ", x1, upwards(pdf, y1));
    OPERATE(c->out, "l S\n", x2, upwards(pdf, y2));
}

static void text(canvas *c, int x, int baseline, text_style style, const char *words)
{
    pdf_writer *pdf = (pdf_writer *)c;

    set_fill(pdf, style.shade);
    nonet_put_text(c->out, "BT ");
    if (style.size != pdf->font.size || style.bold != pdf->font.bold)
        nonet_put(c->out, "/%c %s Tf ", style.bold ? 'B' : 'R', DECIMAL(style.size));
    pdf->font = style;
    OPERATE(c->out, "Td (", x - width_of(words, style) * (int)style.align / 2,
            upwards(pdf, baseline));
    for (slice rest = slice_of(words); !is_empty(rest);) {
        int32_t character = nonet_take_character(&rest);
        bool special = character == '(' || character == ')' || character == '\\';
        nonet_put_text(c->out,
                       (char[]){'\\', (char)nonet_winansi_code(character), '\0'} + !special);
    }
    nonet_put_text(c->out, ") Tj ET\n");
}

/* ---- The file ---- */

static sink *begin_object(pdf_writer *pdf, int number)
{
    pdf->offsets[number] = pdf->canvas.out->total;
    nonet_put(pdf->canvas.out, "%d 0 obj\n", number);
    return pdf->canvas.out;
}

static void put_page_tree(pdf_writer *pdf)
{
    const pdf_document *d = pdf->document;
    sink *out = begin_object(pdf, PAGE_TREE);

    nonet_put(out,
              "<< /Type /Pages /Count %d /MediaBox [0 0 %s %s]\n"
              "/Resources << /Font << /R %d 0 R /B %d 0 R >> >>\n/Kids [\n",
              d->page_count, DECIMAL(d->width), DECIMAL(d->height), REGULAR_FONT, BOLD_FONT);
    for (int page = 0; page < d->page_count; page++)
        nonet_put(out, "%d 0 R\n", FIRST_PAGE + PER_PAGE * page);
    nonet_put(out, "] >>\nendobj\n");
}

static void put_font(pdf_writer *pdf, int number, const char *name)
{
    nonet_put(
        begin_object(pdf, number),
        "<< /Type /Font /Subtype /Type1 /BaseFont /%s /Encoding /WinAnsiEncoding >>\nendobj\n",
        name);
}

/* The title is in UTF-16 here, where each character of the font takes one unit. */
static void put_information(pdf_writer *pdf)
{
    const char *title = pdf->document->title;
    sink *out = begin_object(pdf, INFORMATION);

    nonet_put(out, "<< /Producer (nonet)");
    if (*title) {
        nonet_put(out, " /Title <feff");
        for (slice rest = slice_of(title); !is_empty(rest);)
            nonet_put(out, "%04x", (unsigned)nonet_take_character(&rest));
        nonet_put(out, ">");
    }
    nonet_put(out, " >>\nendobj\n");
}

static void put_page(pdf_writer *pdf, int index)
{
    int number = FIRST_PAGE + PER_PAGE * index;
    sink *out = begin_object(pdf, number);

    nonet_put(out, "<< /Type /Page /Parent %d 0 R /Contents %d 0 R >>\nendobj\n", PAGE_TREE,
              number + 1);
    nonet_put(begin_object(pdf, number + 1), "<< /Length %d 0 R >>\nstream\n", number + 2);
    uint64_t start = out->total;
    pdf->fill_shade = BLACK;
    pdf->pen.width = pdf->font.size = 0;
    nonet_put(out, "2 J\n");
    pdf->document->draw_page(&pdf->canvas, index, pdf->document->subject);
    int length = (int)(out->total - start);
    nonet_put(out, "\nendstream\nendobj\n");
    nonet_put(begin_object(pdf, number + 2), "%d\nendobj\n", length);
}

static void put_index(const pdf_writer *pdf, int objects)
{
    sink *out = pdf->canvas.out;
    uint64_t start = out->total;

    nonet_put(out, "xref\n0 %d\n0000000000 65535 f \n", objects);
    for (int number = 1; number < objects; number++)
        nonet_put(out, "%010llu 00000 n \n", (unsigned long long)pdf->offsets[number]);
    nonet_put(out, "trailer\n<< /Size %d /Root %d 0 R /Info %d 0 R >>\nstartxref\n%010llu\n%s\n",
              objects, CATALOG, INFORMATION, (unsigned long long)start, "%%EOF");
}

bool nonet_write_pdf(sink *out, const pdf_document *document)
{
    int objects = FIRST_PAGE + PER_PAGE * document->page_count;
    pdf_writer pdf = {.canvas = {fill, line, text, out}, .document = document};

    if (!(pdf.offsets = calloc((size_t)objects, sizeof *pdf.offsets)))
        return false;
    nonet_put(out, "%s", "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"); /* high bytes mark a file as binary */
    nonet_put(begin_object(&pdf, CATALOG), "<< /Type /Catalog /Pages %d 0 R >>\nendobj\n",
              PAGE_TREE);
    put_page_tree(&pdf);
    put_font(&pdf, REGULAR_FONT, "Helvetica");
    put_font(&pdf, BOLD_FONT, "Helvetica-Bold");
    put_information(&pdf);
    for (int page = 0; page < document->page_count && !out->refused; page++)
        put_page(&pdf, page);
    put_index(&pdf, objects);
    free(pdf.offsets);
    return true;
}
