/* A grid being drawn, and the marks that rules are drawn with. Sizes are in hundredths of a cell.
 */
#ifndef NONET_SKETCH_H
#define NONET_SKETCH_H

#include "base/canvas.h"
#include "rules/formula/wording.h"
#include "rules/rules.h"

enum { LEFT, TOP, RIGHT, BOTTOM, SIDE_COUNT };

/* What a drawing turned out to need. None of it depends on the size of a cell. */
typedef struct {
    int outside[SIDE_COUNT]; /* cells' worth of room for the clues beyond each side */
    int tightest_text;       /* the most that its tightest text may take of a cell */
    rule_set unusual;        /* the rules whose `unusual_gist` applies */
    int tags;                /* how many groups of cells were given a letter */
} sketch_needs;

typedef struct sketch {
    const canvas *canvas;
    const nonet_ink *inks;
    const nonet_puzzle *puzzle;
    point corner; /* the top left one of the cells */
    int cell_side;
    int least_line, least_text;
    bool is_wordless; /* tags are left out, as in a page of answers */

    sketch_needs needs;
    legend legend;
    /* What is taken already, so that two rules never write in one place. */
    uint8_t cages[MOST_CELLS], sum_characters[MOST_CELLS], tags[MOST_CELLS];
    uint8_t outside[(LARGEST_SIZE + 2) * (LARGEST_SIZE + 2)];
} sketch;

static inline int of_cell(const sketch *s, int hundredths)
{
    return s->cell_side * hundredths / 100;
}

static inline point corner_of(const sketch *s, int cell)
{
    cell_place at = place_of(&s->puzzle->board, cell);

    return moved(s->corner, at.column * s->cell_side, at.row * s->cell_side);
}

static inline point centre_of(const sketch *s, int cell)
{
    return moved(corner_of(s, cell), s->cell_side / 2, s->cell_side / 2);
}

/* A rule's own ink, and the grey that stands for it in a book. */
typedef struct {
    nonet_ink colour, grey;
} tint;

#define TINT(name, colour, grey)  \
    {                             \
        {name, colour},           \
        {                         \
            name, (grey)*0x010101 \
        }                         \
    }

static inline const nonet_ink *ink_of(const sketch *s, const tint *t)
{
    return s->inks == nonet_colours ? &t->colour : &t->grey;
}

static inline nonet_shape pen_of(const sketch *s, const nonet_ink *ink, int hundredths)
{
    return (nonet_shape){
        .stroke = ink, .width = larger(of_cell(s, hundredths), s->least_line), .round = 1};
}

static inline nonet_shape round_pen(const sketch *s, ink_id ink, int hundredths)
{
    return pen_of(s, &s->inks[ink], hundredths);
}

static inline nonet_shape brush(const sketch *s, ink_id ink)
{
    return (nonet_shape){.fill = &s->inks[ink]};
}

static inline void note_unusual(sketch *s, const constraint *c)
{
    s->needs.unusual.has[c->rule] = true;
}

/* The point `distance` along the way from one point to another. */
point nonet_towards(point from, point to, int distance);

/* Text of the `usual` size, or larger if that is too small to read. The needs note that it may not
 * grow beyond `most`. */
nonet_text nonet_lettering(sketch *s, int usual, int most);

/* With the middle of its digits at `centre`. */
void nonet_sketch_text(const sketch *s, point centre, nonet_text style, const char *words);
void nonet_sketch_number(const sketch *s, point centre, nonet_text style, int number);

/* A line through the cells' centres, which stops short of its first and last. It is thin where it
 * jumps over cells, so that those do not seem to be on it. */
void nonet_sketch_line(const sketch *s, const cell_id *cells, int count, nonet_shape pen,
                       int short_of_first, int short_of_last);

/* The constraint's cells as a coloured band. Its `core`, if that has a width, is drawn down the
 * middle in the paper's colour, and tells the kinds of band apart in grey. */
typedef struct {
    const tint *ink;
    int width;
    struct {
        int width, dash, gap;
    } core;
} band;
void nonet_sketch_band(const sketch *s, const constraint *c, band b);

/* A band with a few characters on its first stretch. */
void nonet_sketch_lettered_line(sketch *s, const cell_id *cells, int count, const tint *ink,
                                const char *words);

/* A band with a letter on its first stretch, and after that the constraint's value if it has one.
 */
void nonet_sketch_lettered_band(sketch *s, const constraint *c, const tint *ink,
                                const char *letter);

/* An open arrowhead, whose length is in hundredths of a cell. */
void nonet_sketch_head(const sketch *s, point from, point tip, int length, nonet_shape pen);

/* The middle of the constraint's cells. Unless that is a side or corner of them all, it is joined
 * to each. */
point nonet_sketch_hub(const sketch *s, const constraint *c);

/* A Kropki dot, with its value in it unless that is the usual one. */
void nonet_sketch_dot(sketch *s, const constraint *c, ink_id ink, int usual);

/* The constraint's value outside the grid, a step back from its first cell. Returns its place. */
point nonet_sketch_outside(sketch *s, const constraint *c, int down, int right);

/* The same for a row or column. */
point nonet_sketch_line_clue(sketch *s, const constraint *c);

/* Whether the cells are joined by their sides into one piece. */
bool nonet_is_one_piece(const nonet_board *b, const cell_id *cells, int count);

/* Writes a mark in the corner of each cell. With no `mark` it is the next letter, which shows that
 * cells belong together where their outline or shade cannot. */
void nonet_sketch_tags(sketch *s, const cell_id *cells, int count, const char *mark);

#endif
