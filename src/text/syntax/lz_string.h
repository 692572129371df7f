/* The packing of Pieroxy's lz-string in its Base64 spelling, as puzzle links use it. The text is
 * UTF-8 outside, and UTF-16 within. */
#ifndef NONET_LZ_STRING_H
#define NONET_LZ_STRING_H

#include "base/buffer.h"

typedef enum { LZ_OK, LZ_STRAY, LZ_DAMAGED, LZ_CUT_SHORT, LZ_TOO_LONG, LZ_NO_MEMORY } lz_result;

/* Adds the text to `out`. It gives up as soon as that would pass `most` UTF-16 units. A space is
 * read as '+', which is what a query string makes of it. */
lz_result nonet_lz_unpack(slice packed, size_t most, buffer *out);

void nonet_lz_pack(slice text, buffer *out);

#endif
