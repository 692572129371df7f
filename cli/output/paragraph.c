#include "output/paragraph.h"

#include "options/settings.h"
#include "output/say.h"
#include "output/writer.h"

enum { SCREEN_WIDTH = 80 };

typedef enum { NARROW, DIGIT, WIDE, OPENING, CLOSING } character_kind;

static size_t character_length(const char *text)
{
    size_t length = 1;

    while ((text[length] & 0xc0) == 0x80)
        length++;
    return length;
}

static character_kind kind_of(const char *text)
{
    size_t length = character_length(text);

    if (length == 1)
        return *text >= '0' && *text <= '9' ? DIGIT : NARROW;
    if (memmem("（“「《", strlen("（“「《"), text, length))
        return OPENING;
    if (memmem("，。、：；！？）”」》", strlen("，。、：；！？）”」》"), text, length))
        return CLOSING;
    return width_of(text, length) > 1 ? WIDE : NARROW;
}

/* Scripts of wide characters have no spaces, and break nearly anywhere: but punctuation stays with
 * what it belongs to, and a number with the characters around it. */
static bool may_part(character_kind before, character_kind after)
{
    if (before == OPENING || after == CLOSING)
        return false;
    if (before == CLOSING || after == OPENING)
        return true;
    return before != DIGIT && after != DIGIT && (before == WIDE || after == WIDE);
}

/* A number stays with the word before it, as in "column 2". */
static size_t unbroken_length(const char *text)
{
    size_t length = 0;

    for (character_kind before = OPENING; text[length] && text[length] != '\n';) {
        const char *at = text + length;
        if (*at == ' ' ? kind_of(at + (at[1] != 0)) != DIGIT : may_part(before, kind_of(at)))
            break;
        before = kind_of(at);
        length += character_length(at);
    }
    return length;
}

void put_paragraph(buffer *out, const char *text, int column, int indent)
{
    bool wraps = settings.format->view == VIEW_SCREEN;
    int hanging = indent;

    while (*text) {
        size_t spaces = strspn(text, " ");
        size_t length =
            spaces + (wraps ? unbroken_length(text + spaces) : strcspn(text + spaces, "\n"));
        if (wraps && spaces <= 1 && column + width_of(text, length) >= SCREEN_WIDTH) {
            put_format(out, "\n%*s", hanging, "");
            column = hanging;
            text += spaces;
            length -= spaces;
        }
        put_bytes(out, text, length);
        column += wraps ? width_of(text, length) : 0;
        text += length;
        if (*text == '\n') {
            int depth = (int)strspn(++text, " ");
            put_format(out, "\n%*s", indent, "");
            column = indent;
            hanging = indent + (depth ? depth + 4 : 0);
        }
    }
    put_char(out, '\n');
}
