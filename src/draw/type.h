/* Setting type: lines that must fit, and paragraphs that run on over pages. */
#ifndef NONET_TYPE_H
#define NONET_TYPE_H

#include "draw/plan.h"

/* Never smaller than the book allows, and in large print never grey. */
static inline nonet_text lettering(const book_plan *plan, int size, bool bold, ink_id ink,
                                   int align)
{
    return (nonet_text){.size = larger(size, plan->style.least_text),
                        .bold = bold,
                        .align = align,
                        .ink = &plan->style.inks[plan->book->large_print ? INK_TEXT : ink]};
}

static inline int width_of(const book_plan *plan, nonet_text style, slice words)
{
    return extent_of(plan->style.canvas, saying(style, words)).width;
}

static inline int leading_of(nonet_text style)
{
    return style.size * (style.bold ? 125 : 142) / 100;
}

static inline void draw_rule(const book_plan *plan, point from, int length, ink_id ink)
{
    draw_line(plan->style.canvas, moved(from, LEAST_LINE / 2, 0),
              moved(from, length - LEAST_LINE / 2, 0),
              (nonet_shape){.stroke = &plan->style.inks[ink], .width = LEAST_LINE});
}

/* Frees a text that has been set. */
static inline void discard(book_plan *plan, buffer *text)
{
    plan->out_of_memory |= text->failed;
    free(text->bytes);
    *text = (buffer){0};
}

/* One line, made smaller if it is wider than `room`, and cut short with an ellipsis if that is not
 * enough. Returns its width. */
int nonet_set_line(const book_plan *plan, nonet_text style, slice words, point baseline, int room);

/* Lines that fill an area from its top, and then the same area of further leaves. */
typedef struct {
    const book_plan *plan;
    rectangle area;
    int drawn_leaf; /* NO_LEAF only measures */
    int leaf, depth;
} flow;

enum { NO_LEAF = -1 };

/* Takes room, on the next leaf if this one has too little. Returns whether it is on the leaf that
 * is drawn, with its top left corner. */
bool nonet_take_room(flow *f, int height, point *corner);

/* Sets as many lines as the words need, `indent` from the left. */
void nonet_set_paragraph(flow *f, nonet_text style, slice words, int indent);

/* A name, a row of dots and a number. It takes twice the height of its text. */
void nonet_set_contents_line(flow *f, slice name, int page_number);

static inline int baseline_of(nonet_text style)
{
    return (leading_of(style) + style.size * 7 / 10) / 2;
}

#endif
