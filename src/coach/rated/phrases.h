/* Cells, digits and houses for the gaps of a sentence. Each macro gives a string that lasts to the
 * end of its statement. Sets are those of the classic rater. */
#ifndef NONET_PHRASES_H
#define NONET_PHRASES_H

#include "classic/rate/sets.h"
#include "puzzle/voice.h"

phrase nonet_phrase_cells(voice v, cell_set cells, joint_kind last_joint);
phrase nonet_phrase_digits(voice v, unsigned digits, joint_kind last_joint);
phrase nonet_phrase_houses(voice v, house_set houses);

/* Tells a message with the gaps {first}, {second}, {digit} and {house}, if two clues clash. */
bool nonet_tell_clash(voice v, const uint8_t *grid, const char *english);

#define CLASH N_("{first} and {second} are both {digit} in {house}")

#define CELL(cell) nonet_name_cell(&nonet_classic_board, cell).text    /* r1c1 */
#define CELLS_AND(v, set) nonet_phrase_cells(v, set, JOINT_AND).text   /* r1c1, r1c2 and r1c3 */
#define CELLS_OR(v, set) nonet_phrase_cells(v, set, JOINT_OR).text     /* r1c1 or r1c2 */
#define DIGITS_AND(v, set) nonet_phrase_digits(v, set, JOINT_AND).text /* 1, 2 and 3 */
#define DIGITS_OR(v, set) nonet_phrase_digits(v, set, JOINT_OR).text   /* 1 or 2 */
#define HOUSE(v, house) nonet_phrase_houses(v, 1u << (house)).text     /* row 1 */
#define HOUSES_AND(v, set) nonet_phrase_houses(v, set).text /* rows 1 and 2: of one kind */

static inline house_kind kind_of_houses(house_set houses)
{
    return (house_kind)(lowest_bit(houses) / DIGITS);
}

/* Starts a new line, indented to this depth. */
static inline void begin_line_at(buffer *text, int depth)
{
    nonet_print(text, "\n%*s", 2 * depth, "");
}

#endif
