/* Drawing in SVG. It uses no ids or style sheets, so any number of pictures can share a page. */
#include "draw/font.h"
#include "draw/formats.h"

static void put_escaped(sink *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (is_one_of(text[i], "&<>"))
            nonet_put(out, "&#%d;", text[i]);
        else
            nonet_put_text(out, (char[]){text[i], '\0'});
    }
}

static void put_ink(const svg_writer *svg, const char *attribute, const nonet_ink *ink)
{
    if (!ink)
        nonet_put(svg->out, " %s=\"none\"", attribute);
    else if (svg->is_layer)
        nonet_put(svg->out, " %s=\"var(--nonet-%s,#%06x)\"", attribute, ink->name,
                  (unsigned)ink->rgb);
    else
        nonet_put(svg->out, " %s=\"#%06x\"", attribute, (unsigned)ink->rgb);
}

static void draw_shape(void *user, const nonet_shape *shape)
{
    const svg_writer *svg = user;
    const point *points = shape->points;

    if (shape->count == 1) {
        nonet_put(svg->out, "<circle cx=\"%s\" cy=\"%s\" r=\"%s", DECIMAL(points->x),
                  DECIMAL(points->y), DECIMAL(shape->radius));
    } else {
        for (int i = 0; i < shape->count; i++)
            nonet_put(svg->out, "%s%s %s", i ? "L" : "<path d=\"M", DECIMAL(points[i].x),
                      DECIMAL(points[i].y));
    }
    nonet_put_text(svg->out, "\"");
    if (shape->count != 2)
        put_ink(svg, "fill", shape->fill);
    if (shape->stroke) {
        nonet_put(svg->out, " stroke-width=\"%s\"%s", DECIMAL(shape->width),
                  shape->round ? " stroke-linecap=\"round\"" : "");
        put_ink(svg, "stroke", shape->stroke);
    }
    if (shape->gap)
        nonet_put(svg->out, " stroke-dasharray=\"%s %s\"", DECIMAL(shape->dash),
                  DECIMAL(shape->gap));
    nonet_put_text(svg->out, "/>\n");
}

static void draw_words(void *user, const nonet_text *text)
{
    static const char *const anchors[] = {" text-anchor=\"start\"", "", " text-anchor=\"end\""};
    const svg_writer *svg = user;

    nonet_put(svg->out, "<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s%s", DECIMAL(text->at.x),
              DECIMAL(text->at.y), DECIMAL(text->size), text->bold ? " font-weight=\"bold\"" : "",
              anchors[text->align]);
    put_ink(svg, "fill", text->ink);
    nonet_put_text(svg->out, ">");
    put_escaped(svg->out, text->bytes, text->length);
    nonet_put_text(svg->out, "</text>\n");
}

static void begin_sheet(void *user, const nonet_sheet *sheet)
{
    const svg_writer *svg = user;
    const char *title = *sheet->title ? sheet->title : "Sudoku";
    decimal width = nonet_decimal(sheet->width), height = nonet_decimal(sheet->height);

    nonet_put_text(svg->out, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    if (!svg->is_layer)
        nonet_put(svg->out, " width=\"%s\" height=\"%s\"", width.text, height.text);
    nonet_put(svg->out,
              " viewBox=\"%s %s %s %s\" %s text-anchor=\"middle\" stroke-linecap=\"square\" "
              "stroke-linejoin=\"round\">\n",
              DECIMAL(svg->origin.x), DECIMAL(svg->origin.y), width.text, height.text,
              svg->is_layer ? "aria-hidden=\"true\" overflow=\"visible\""
                            : "role=\"img\" font-family=\"Helvetica, Arial, sans-serif\"");
    if (svg->is_layer)
        return;
    nonet_put_text(svg->out, "<title>");
    put_escaped(svg->out, title, strlen(title));
    /* The ground is for pages with a dark theme. */
    nonet_put(svg->out, "</title>\n<rect width=\"%s\" height=\"%s\" fill=\"#ffffff\"/>\n",
              width.text, height.text);
}

static void end_sheet(void *user)
{
    const svg_writer *svg = user;

    nonet_put_text(svg->out, "</svg>\n");
    if (svg->is_file_each)
        nonet_end_file(svg->out);
}

canvas nonet_svg_canvas(svg_writer *svg)
{
    return (canvas){.user = svg,
                    .digit_height = HELVETICA_DIGIT_HEIGHT,
                    .has_colour = true,
                    .begin_sheet = begin_sheet,
                    .end_sheet = end_sheet,
                    .shape = draw_shape,
                    .text = draw_words,
                    .measure = nonet_measure_helvetica};
}
