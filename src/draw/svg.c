/* Drawing in SVG. It uses no ids or style sheets, so any number of pictures can share a page. */
#include "draw/canvas.h"

static void put_escaped(sink *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '&' || *text == '<' || *text == '>')
            nonet_put(out, "&#%d;", *text);
        else
            nonet_put(out, "%c", (unsigned char)*text);
    }
}

static void put_colour(sink *out, const char *attribute, int shade)
{
    int level = shade * 255 / WHITE;
    nonet_put(out, " %s=\"#%02x%02x%02x\"", attribute, level, level, level);
}

static void fill(canvas *c, rectangle area, int shade)
{
    nonet_put(c->out, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"", DECIMAL(area.x),
              DECIMAL(area.y), DECIMAL(area.width), DECIMAL(area.height));
    put_colour(c->out, "fill", shade);
    nonet_put(c->out, "/>\n");
}

static void line(canvas *c, int x1, int y1, int x2, int y2, pen p)
{
    nonet_put(c->out, "<path d=\"M%s %sL%s %s\" stroke-width=\"%s\"", DECIMAL(x1), DECIMAL(y1),
              DECIMAL(x2), DECIMAL(y2), DECIMAL(p.width));
    put_colour(c->out, "stroke", p.shade);
    nonet_put(c->out, "/>\n");
}

static void text(canvas *c, int x, int baseline, text_style style, const char *words)
{
    static const char *const anchors[] = {" text-anchor=\"start\"", "", " text-anchor=\"end\""};

    nonet_put(c->out, "<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s%s", DECIMAL(x), DECIMAL(baseline),
              DECIMAL(style.size), style.bold ? " font-weight=\"bold\"" : "", anchors[style.align]);
    put_colour(c->out, "fill", style.shade);
    nonet_put(c->out, ">");
    put_escaped(c->out, words);
    nonet_put(c->out, "</text>\n");
}

canvas nonet_begin_svg(sink *out, int width, int height, const char *title)
{
    canvas c = {fill, line, text, out};

    nonet_put(out,
              "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" "
              "viewBox=\"0 0 %s %s\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" "
              "text-anchor=\"middle\" stroke-linecap=\"square\">\n<title>",
              DECIMAL(width), DECIMAL(height), DECIMAL(width), DECIMAL(height));
    put_escaped(out, *title ? title : "Sudoku");
    nonet_put(out, "</title>\n");
    fill(&c, (rectangle){0, 0, width, height}, WHITE); /* for pages with a dark theme */
    return c;
}

void nonet_end_svg(canvas *c)
{
    nonet_put(c->out, "</svg>\n");
}
