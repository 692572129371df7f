/* Cells, digits and houses as parts of a sentence. Each macro gives a string that lasts to the end
 * of its statement, for a "%s". Sets are those of the classic rater. */
#ifndef NONET_PHRASES_H
#define NONET_PHRASES_H

#include "base/buffer.h"
#include "classic/rate/sets.h"
#include "puzzle/names.h"

typedef struct {
    char text[CELLS * sizeof "r1c1, "];
} phrase;

phrase nonet_phrase_cells(cell_set cells, const char *last_joint);
phrase nonet_phrase_digits(unsigned digits, const char *last_joint);
phrase nonet_phrase_houses(house_set houses);

/* "r1c1 and r1c9 are both 5 in row 1", or nothing if no clues clash. */
phrase nonet_phrase_clash(const uint8_t *grid);

#define CELL(cell) nonet_name_cell(DIGITS, cell).text          /* r1c1 */
#define CELLS_AND(set) nonet_phrase_cells(set, " and ").text   /* r1c1, r1c2 and r1c3 */
#define CELLS_OR(set) nonet_phrase_cells(set, " or ").text     /* r1c1 or r1c2 */
#define DIGITS_AND(set) nonet_phrase_digits(set, " and ").text /* 1, 2 and 3 */
#define DIGITS_OR(set) nonet_phrase_digits(set, " or ").text   /* 1 or 2 */
#define HOUSE(house) nonet_name_house(DIGITS, house).text      /* row 1 */
#define HOUSES_AND(set) nonet_phrase_houses(set).text          /* rows 1 and 2: of one kind */
#define KIND(house) nonet_name_kind(DIGITS, house, false)      /* row */

/* Starts a new line, indented to this depth. */
static inline void begin_line_at(buffer *text, int depth)
{
    nonet_print(text, "\n%*s", 2 * depth, "");
}

#endif
