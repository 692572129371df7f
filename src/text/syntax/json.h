/* JSON exactly as RFC 8259 has it, token by token, over any number of lines. */
#ifndef NONET_JSON_H
#define NONET_JSON_H

#include "base/buffer.h"

enum { DEEPEST_JSON = 64 };

typedef enum {
    JSON_NONE,    /* the text has run out, or what is left of a cut line may not be a whole token */
    JSON_INVALID, /* the text has not moved past it */
    JSON_OPEN,
    JSON_CLOSE,
    JSON_KEY, /* the text of this and the next is between the quotes, with its escapes */
    JSON_STRING,
    JSON_LITERAL /* a number, true, false or null */
} json_kind;

typedef struct {
    json_kind kind;
    slice text;
} json_token;

typedef enum { WANTS_VALUE, WANTS_FIRST, WANTS_KEY, WANTS_COLON, WANTS_COMMA } json_want;

/* A zeroed one is before a value. */
typedef struct {
    int depth;
    uint64_t objects; /* a bit for each open bracket, the innermost lowest: whether it is a brace */
    json_want wants;
} json_parser;

/* Steps over commas and colons. With `is_cut`, more of the line follows the text. */
json_token nonet_take_json(json_parser *p, slice *text, bool is_cut);

/* A string's text without its escapes, in `room` if it has any. Unknown ones stay. */
slice nonet_unescape(slice text, buffer *room);

/* Adds any bytes as a string. One that is not UTF-8 becomes U+FFFD. */
void nonet_quote_json(buffer *out, slice text);

#endif
