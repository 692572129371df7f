/* The tags and texts of XML and HTML, over any number of lines. */
#ifndef NONET_XML_H
#define NONET_XML_H

#include "text/syntax/lines.h"

typedef enum {
    XML_NONE, /* the text has run out */
    XML_TEXT,
    XML_RAW, /* the text of a <style> or a <script> */
    XML_TAG,
    XML_COMMENT,
    XML_CDATA,
    XML_UNCLOSED, /* a tag that another starts within */
    XML_TOO_LONG
} xml_kind;

/* It is valid until the next is taken. */
typedef struct {
    xml_kind kind;
    int64_t line;       /* where it starts */
    slice name;         /* of a tag */
    slice text;         /* a tag's attributes, or what any other token holds */
    bool opens, closes; /* a tag such as <td/> does both */
} xml_token;

/* A zeroed one is between tags. */
typedef struct {
    bool in_tag;
    const char *raw_end; /* within a style or a script, the one tag that ends its text */
    int quote;
    buffer tag; /* its text so far, without the angle brackets */
    int64_t tag_line;
} xml_tokenizer;

/* Moves the start of the line's text. After XML_NONE, the next line is due. */
xml_token nonet_take_xml(xml_tokenizer *t, text_line *line);

/* Returns false if the tag has no attribute of that name. */
bool nonet_find_attribute(const xml_token *tag, const char *name, slice *value);

/* The text with its entities replaced, in `room` if it has any. Unknown ones stay. */
slice nonet_decode_entities(slice text, buffer *room);

#endif
