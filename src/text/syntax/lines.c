#include "text/syntax/lines.h"

#include "text/syntax/plain_line.h"

static const uint8_t *find_line_end(slice text)
{
    for (; length_of(text) >= 16; text.at += 16) {
        sixteen characters = load_sixteen(text.at);
        sixteen ends = (sixteen)((characters == '\n') | (characters == '\r'));
        if (any_set(ends))
            return text.at + first_set(ends);
    }
    while (!is_empty(text) && *text.at != '\n' && *text.at != '\r')
        text.at++;
    return text.at;
}

static bool lend(line_splitter *s, text_line *line, slice whole, bool is_cut)
{
    s->count += !s->in_cut_line;
    *line = (text_line){whole, whole, s->count, is_cut, s->in_cut_line};
    s->in_cut_line = is_cut;
    s->lent = s->begun.size;
    if (!line->is_rest && starts_with(whole, "\xef\xbb\xbf"))
        line->text.at += 3;
    while (!is_empty(line->text) && is_one_of(line->text.end[-1], "\r\n"))
        line->text.end--;
    return true;
}

static void gather_until(line_splitter *s, const uint8_t *end)
{
    buffer_add(&s->begun, (slice){s->text.at, end});
    s->text.at = end;
}

/* A line that ends in CR is whole once the next byte shows whether LF belongs to it. */
static bool finish_after_return(line_splitter *s, text_line *line)
{
    if (is_empty(s->text) && !s->ended)
        return false;
    if (starts_with(s->text, "\n"))
        gather_until(s, s->text.at + 1);
    return lend(s, line, contents(&s->begun), false);
}

bool nonet_next_line(line_splitter *s, text_line *line)
{
    if (s->lent) {
        s->begun.size -= s->lent;
        memmove(s->begun.bytes, s->begun.bytes + s->lent, s->begun.size);
        s->lent = 0;
    }
    if (s->begun.size && s->begun.bytes[s->begun.size - 1] == '\r')
        return finish_after_return(s, line);

    size_t room = LONGEST_RECORD - s->begun.size;
    bool fits = length_of(s->text) <= room;
    slice window = {s->text.at, fits ? s->text.end : s->text.at + room + 1};
    const uint8_t *end = find_line_end(window);
    if (end == window.end) {
        gather_until(s, fits ? end : end - 1);
        return (!fits || (s->ended && !is_between_lines(s))) &&
               lend(s, line, contents(&s->begun), !fits);
    }

    bool is_return = *end++ == '\r';
    if (s->begun.size || (is_return && end == s->text.end)) {
        gather_until(s, end);
        return is_return ? finish_after_return(s, line) : lend(s, line, contents(&s->begun), false);
    }
    s->text.at = end + (is_return && *end == '\n');
    return lend(s, line, (slice){window.at, s->text.at}, false);
}
