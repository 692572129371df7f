/* The first stage: tells text from other files by their first bytes, and turns UTF-16 into UTF-8.
 * Any other text passes through as it is, without a copy. */
#ifndef NONET_DECODE_H
#define NONET_DECODE_H

#include "base/buffer.h"

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16LE, ENCODING_UTF16BE } encoding;

typedef struct {
    slice piece; /* fed, and not yet decoded */
    bool ended;
    encoding encoding;
    const char *refusal; /* set if the bytes are not text */

    uint8_t head[8]; /* the first bytes, held until they show the encoding */
    size_t head_size;
    bool has_odd_byte;
    uint8_t odd_byte;
    uint32_t high_surrogate;
    uint8_t converted[1024];
} decoder;

/* The next stretch of text, valid until the next call. It is empty if more must be fed. */
slice nonet_decode(decoder *d);

#endif
