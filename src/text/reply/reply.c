/* Which part of a reply decides. Thinking never does. Then come the last answer tag, the last
 * "final answer" that an attempt follows, and else the whole text. */
#include "text/reply/reply.h"

#include "text/loose/fold.h"
#include "text/reply/attempts.h"
#include "text/syntax/plain_line.h"

#define THINKING_TAGS "think thinking thought reasoning scratchpad"
#define ANSWER_TAGS "answer final_answer final solution"

/* If the text starts with a tag that has one of the names, returns its length. */
static size_t tag_at(slice text, const char *names, bool closes)
{
    enum { LONGEST_TAG = 16 };
    slice name = {text.at + 1 + closes,
                  length_of(text) > LONGEST_TAG ? text.at + LONGEST_TAG : text.end};

    if (!starts_with(text, closes ? "</" : "<") || !has_byte(name, '>'))
        return 0;
    name.end = find_byte(name, '>');
    return is_among(name, names) ? (size_t)(name.end + 1 - text.at) : 0;
}

/* A chat template may have opened the thinking, so that the reply only closes it. */
static slice without_thinking(slice text, uint8_t *room)
{
    uint8_t *end = room;
    bool is_thinking = false, has_opened = false;

    while (!is_empty(text)) {
        size_t opening = tag_at(text, THINKING_TAGS, false),
               closing = tag_at(text, THINKING_TAGS, true);
        const uint8_t *next = opening + closing ? text.at + opening + closing
                                                : find_byte((slice){text.at + 1, text.end}, '<');
        has_opened |= opening > 0;
        is_thinking = opening || (is_thinking && !closing);
        if (closing && !has_opened)
            end = room;
        else if (closing)
            *end++ = '\n';
        else if (!is_thinking)
            end = (uint8_t *)memcpy(end, text.at, (size_t)(next - text.at)) + (next - text.at);
        text.at = next;
    }
    return (slice){room, end};
}

static bool announces_answer(slice text)
{
    return starts_with(text, "final answer") || starts_with(text, "final solution") ||
           starts_with(text, "final grid") || starts_with(text, "\\boxed") ||
           starts_with(text, "最终答案");
}

static bool gives_up(slice text)
{
    enum { FIRST_WORDS = 60 };

    text.end = length_of(text) > FIRST_WORDS ? text.at + FIRST_WORDS : text.end;
    return contains(text, "no solution") || contains(text, "cannot") ||
           contains(text, "unsolvable") || contains(text, "无解");
}

/* `room` takes the glyphs. */
static attempt find_in(slice text, const nonet_puzzle *p, uint8_t *room, uint8_t *grid)
{
    return nonet_find_attempt(nonet_fold(text, room), p, grid);
}

static attempt find_deciding(slice text, const nonet_puzzle *p, uint8_t *room, uint8_t *grid)
{
    const uint8_t *end = text.end;

    for (const uint8_t *at = text.end; at > text.at;) {
        slice rest = {--at, end};
        size_t opening = *at == '<' ? tag_at(rest, ANSWER_TAGS, false) : 0;
        end = opening || (*at == '<' && tag_at(rest, ANSWER_TAGS, true)) ? at : end;
        rest.at += opening;
        if (opening && !has_only(rest, " \t\r\n.")) /* which only shows the tags */
            return find_in(rest, p, room, grid);
    }
    end = text.end;
    for (const uint8_t *at = text.end; at > text.at;) {
        slice rest = {--at, end};
        if (!announces_answer(rest))
            continue;
        attempt found = find_in(rest, p, room, grid);
        if (found >= ATTEMPT_PLACED || gives_up(rest))
            return found;
        end = at;
    }
    return find_in(text, p, room, grid);
}

bool nonet_find_answer(slice reply, const nonet_puzzle *p, buffer *room, uint8_t *grid)
{
    buffer_clear(room);
    if (p->board.cell_count == CELLS && p->size == DIGITS && are_usual(p->symbols) &&
        length_of(reply) == CELLS && read_plain_cells(reply.at, grid))
        return true;
    uint8_t *text = buffer_extend(room, 2 * length_of(reply));
    attempt found =
        text ? find_deciding(without_thinking(reply, text), p, text + length_of(reply), grid)
             : ATTEMPT_NONE;

    return found != ATTEMPT_NONE && found != ATTEMPT_DAMAGED;
}
