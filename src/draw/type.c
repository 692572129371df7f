#include "draw/type.h"

#define ELLIPSIS "\xe2\x80\xa6"

int nonet_set_line(const book_plan *plan, nonet_text style, slice words, point baseline, int room)
{
    uint8_t cut[4 * LONGEST_TITLE + sizeof ELLIPSIS];
    int width = width_of(plan, style, words);

    if (width > room) {
        style.size = larger((int)((int64_t)style.size * room / width) - 1, plan->style.least_text);
        width = width_of(plan, style, words);
    }
    size_t kept = length_of(words) < 4 * LONGEST_TITLE ? length_of(words) : 4 * LONGEST_TITLE;
    memcpy(cut, words.at, kept);
    while (width > room) {
        if (kept == 0)
            return 0;
        do
            kept--;
        while (kept > 0 && (cut[kept] & 0xc0) == 0x80);
        memcpy(cut + kept, ELLIPSIS, strlen(ELLIPSIS) + 1);
        words = slice_of((const char *)cut);
        width = width_of(plan, style, words);
    }
    draw_text(plan->style.canvas, saying(style, words), baseline);
    return width;
}

bool nonet_take_room(flow *f, int height, point *corner)
{
    if (f->depth > 0 && f->depth + height > f->area.height) {
        f->leaf++;
        f->depth = 0;
    }
    *corner = (point){f->area.x, f->area.y + f->depth};
    f->depth += height;
    return f->leaf == f->drawn_leaf;
}

void nonet_set_paragraph(flow *f, nonet_text style, slice words, int indent)
{
    const canvas *c = f->plan->style.canvas;
    point corner;

    style.room = f->area.width - indent;
    while (!is_empty(words)) {
        size_t length = extent_of(c, saying(style, words)).length;
        slice line = {words.at, words.at + (length ? length : length_of(words))};
        if (nonet_take_room(f, leading_of(style), &corner))
            draw_text(c, saying(style, strip(line, " ")),
                      moved(corner, indent + style.room * style.align / 2, baseline_of(style)));
        words = strip((slice){line.end, words.end}, " ");
    }
}

void nonet_set_contents_line(flow *f, slice name, int page_number)
{
    const book_plan *plan = f->plan;
    nonet_text left = lettering(plan, plan->body_size, false, INK_TEXT, ALIGN_LEFT);
    nonet_text right = lettering(plan, plan->body_size, true, INK_TEXT, ALIGN_RIGHT);
    int gap = left.size / 2;
    point start;

    if (!nonet_take_room(f, left.size * 2, &start))
        return;
    start.y += left.size * 4 / 3;
    point end = moved(start, f->area.width, 0);
    end.x -= gap + nonet_set_line(plan, right, slice_of(NUMBER(page_number)), end, f->area.width);
    start.x += gap + nonet_set_line(plan, left, name, start, end.x - start.x);
    /* From the right, so that the dots of all lines stand above each other. */
    end.x -= (end.x - f->area.x) % gap;
    if (end.x > start.x)
        draw_line(
            plan->style.canvas, end, start,
            (nonet_shape){
                .stroke = &plan->style.inks[INK_MUTED], .width = POINT, .round = true, .gap = gap});
}
