/* The lines outside tables, brackets and XML: each is a puzzle, a row of a grid, layout, a title,
 * or a fault. */
#ifndef NONET_LOOSE_H
#define NONET_LOOSE_H

#include "text/loose/block.h"
#include "text/loose/samurai.h"

typedef struct {
    record_queue *records;
    row_block block;
    samurai_rows samurai;
    bool has_begun; /* some line was more than layout or a comment */
    bool has_puzzle_section, in_other_section;

    /* One or two numbers at the start, held until the next line shows what they are. */
    bool holds_number;
    grid_row number_row, second_row;         /* the latter has no width if they share a line */
    int number, second_number, stated_count; /* each is 0 for none */
    int64_t last_row_line;
} loose_reader;

/* Returns true if the line is a section's name or within a section that is not read. */
bool nonet_skip_section(loose_reader *l, slice glyphs);

void nonet_read_loose_line(loose_reader *l, slice glyphs, int64_t line);

/* For a line that another stage has read. */
void nonet_add_loose_record(loose_reader *l, const reading *r);

/* Before something else starts, or (`is_last`) at the end of the text. */
void nonet_end_loose_lines(loose_reader *l, bool is_last);

/* Gives the lines that may have begun a samurai to the other readers, or refuses an unfinished one.
 */
void nonet_end_samurai(loose_reader *l);

/* As nonet_reader_doubt. */
const char *nonet_doubt_loose_lines(loose_reader *l);

/* Whether a puzzle on the next line could be given out at once, without a word to this stage. */
static inline bool is_at_rest(const loose_reader *l)
{
    return l->has_begun && !l->holds_number && !l->in_other_section && block_size(&l->block) == 0 &&
           !l->samurai.rows && l->records->released == l->records->added;
}

#endif
