/* The tokens of arrays in most programming languages, also after a word processor has been at them.
 */
#ifndef NONET_TOKENS_H
#define NONET_TOKENS_H

#include "base/buffer.h"

typedef enum {
    TOKEN_NONE,   /* the text has run out, or what is left of a cut line is not a whole token */
    TOKEN_OPEN,   /* ( [ { */
    TOKEN_CLOSE,  /* ) ] } */
    TOKEN_MARK,   /* , ; : | = or a fence of three quotes, whose glyph is '=' */
    TOKEN_STRING, /* its text is without the quotes */
    TOKEN_WORD,
    TOKEN_KEY, /* a string or a word, and the colon after it */
    TOKEN_CALL /* a word that an opening bracket follows at once */
} token_kind;

typedef struct {
    token_kind kind;
    uint8_t glyph; /* the first */
    slice text;
} token;

/* What goes on beyond the text at hand. A zeroed one is between tokens. */
typedef struct {
    bool in_block_comment, in_line_comment, follows_value;
    uint8_t skipped_quote; /* of a string that is too long to keep */
} tokenizer;

static inline bool is_quote(int glyph)
{
    return glyph == '"' || glyph == '\'';
}

/* Skips spaces and comments. With `is_cut`, more of the line follows the text. */
token nonet_take_token(tokenizer *t, slice *text, bool is_cut);

/* Gives up on a token that fills the whole of a cut line's part. */
void nonet_skip_long_token(tokenizer *t, slice *text);

#endif
