/* The reader is a row of stages in three layers, each of which uses only those before it:
 *
 *   syntax/  exact tokens: bytes to text, text to lines, and JSON, CSV and XML
 *   loose/   the guessing about what people paste, and about which value is a puzzle
 *   forms/   other programs' formats, whose fields and strings are read as loose text
 *
 *   decode -> lines -> route -+-> table -> beside                          -+-> records
 *                             +-> packed -> links, solo, killers             |
 *                             +-> json -> fpuzzles                           |
 *                             +-> json -> code -> nest -> array, beside      |
 *                             +-> markup -+                                  |
 *                             +-----------+-> loose -+-> one_line -> value   |
 *                                                    +-> row -> block -> partition -> grid
 *                                                        grid -> maps, walls
 *
 * Cells of every form and size end in a cell_list, which spelling.h makes a puzzle of.
 * Only the first two see where the pieces were cut. plain.h goes past the rest where it can. */
#ifndef NONET_READER_H
#define NONET_READER_H

#include "base/settings.h"
#include "text/route.h"

void nonet_begin_reader(nonet_reader *r, bool takes_only_classic);
void nonet_release_reader(nonet_reader *r);

extern const setting nonet_reader_settings[];

/* As nonet_reader_expect_position. */
void nonet_expect_position(nonet_reader *r, const nonet_puzzle *p);

/* An empty piece ends the text. Returns false if the one before is not used up, or ended it. */
bool nonet_give_piece(nonet_reader *r, slice piece);

/* As nonet_reader_next, into the reader's `record`. */
int nonet_next_record(nonet_reader *reader);

bool nonet_pause_reader(nonet_reader *r);
const char *nonet_doubt_reader(nonet_reader *r);

#endif
