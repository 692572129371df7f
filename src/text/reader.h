/* The reader is a row of stages in three layers, each of which uses only those before it:
 *
 *   syntax/  exact tokens: bytes to text, text to lines, and JSON, CSV and XML
 *   loose/   the guessing about what people paste, and about which value is a puzzle
 *   forms/   other programs' formats, whose fields and strings are read as loose text
 *
 *   decode -> lines -> route -+-> table                                       -+-> records
 *                             +-> packed -> links, solo                        |
 *                             +-> json -> fpuzzles                             |
 *                             +-> square -> spelling                           |
 *                             +-> json -> code -> nest -> array                |
 *                             +-> markup -+                                    |
 *                             +-----------+-> loose -+-> one_line              |
 *                                                    +-> row -> block -> partition -> nine_rows
 *
 * Only the first two see where the pieces were cut. plain.h goes past the rest where it can. */
#ifndef NONET_READER_H
#define NONET_READER_H

#include "base/settings.h"
#include "text/route.h"

/* It must start out zeroed. */
void nonet_begin_reader(nonet_reader *r, bool takes_any_puzzle);
void nonet_release_reader(nonet_reader *r);

extern const setting nonet_reader_settings[];

/* An empty piece ends the text. Returns false if the one before is not used up, or ended it. */
bool nonet_give_piece(nonet_reader *r, slice piece);

/* As nonet_reader_next, into the reader's `record`. */
int nonet_next_record(nonet_reader *reader);

bool nonet_pause_reader(nonet_reader *r);
const char *nonet_doubt_reader(nonet_reader *r);

#endif
