#include "text/loose/untidy.h"

#include "text/loose/prose.h"

enum { MOST_POINTERS = 2 }; /* on one cell; more are blanks or ornament */

/* Whether the symbol is the blank is settled with the other rows. */
static slice with_odd_blank(slice glyphs, uint8_t *room)
{
    slice rest = glyphs;

    take_all(&rest, "123456789 \t,;|");
    for (size_t i = 0; i < length_of(glyphs); i++)
        room[i] = !is_empty(rest) && glyphs.at[i] == *rest.at && is_one_of(*rest.at, ":#/=&!<>")
                      ? '?'
                      : glyphs.at[i];
    slice tidy = {room, room + length_of(glyphs)};
    return has_only(tidy, "123456789 \t,;|?") ? tidy : slice_of("");
}

/* As in "*1238" and "12-3". */
static slice without_pointers(slice glyphs, uint8_t *room)
{
    uint8_t *end = room;

    for (int pointers = 0; !is_empty(glyphs); glyphs.at++) {
        bool is_pointer = is_one_of(*glyphs.at, "*#-+@^");
        pointers = is_one_of(*glyphs.at, " \t|") ? 0 : pointers + is_pointer;
        if (pointers > MOST_POINTERS)
            return slice_of("");
        if (!is_pointer)
            *end++ = *glyphs.at;
    }
    return (slice){room, end};
}

/* Some cell must have several digits: elsewhere -1 may be a blank. */
static bool has_only_candidates(const grid_row *row)
{
    bool has_group = false;

    for (int i = 0; i < row->width; i++)
        has_group |= is_several(row->cells[i].marks);
    return has_group && row->width == DIGITS && !row->blanks && !row->unusual;
}

/* Where the first stretch between spaces starts that is not cells, a label or layout, or the end.
 */
static const uint8_t *start_of_words(slice glyphs)
{
    const uint8_t *start = glyphs.at;

    for (const uint8_t *at = glyphs.at; at < glyphs.end; at++) {
        if (is_space(*at))
            start = at + 1;
        else if (start - glyphs.at > DIGITS && !is_cell(*at) && !is_one_of(*at, "|!+=~,;:"))
            return start;
    }
    return glyphs.end;
}

static slice before_words(slice glyphs, const uint8_t *words)
{
    slice right = {words, glyphs.end};

    return nonet_has_word(right) && !has_byte(right, '|') ? (slice){glyphs.at, words}
                                                          : slice_of("");
}

static bool parses_whole(slice glyphs, int size, grid_row *row)
{
    nonet_parse_row(glyphs, size, row);
    return is_whole_row(row);
}

bool nonet_parse_untidy_row(slice *glyphs, uint8_t *room, int size, bool within_grid, grid_row *row)
{
    const uint8_t *frame_end = glyphs->end, *words = start_of_words(*glyphs);
    grid_row made;
    slice tidy;

    while (frame_end > glyphs->at && !is_one_of(frame_end[-1], "|!"))
        frame_end--;
    /* A sentence may start with nine digits too. So a first row needs a frame, or blanks and a gap.
     */
    bool is_row =
        length_of(*glyphs) <= LONGEST_UNTIDY_ROW &&
        ((parses_whole(tidy = without_pointers(*glyphs, room), DIGITS, &made) &&
          has_only_candidates(&made)) ||
         parses_whole(tidy = with_odd_blank(*glyphs, room), size, &made) ||
         (parses_whole(tidy = before_words(*glyphs, frame_end), size, &made) &&
          made.unusual <= 1) ||
         (parses_whole(tidy = before_words(*glyphs, words), size, &made) && made.unusual <= 1 &&
          (within_grid || (made.blanks && (is_space(words[-2]) || words[-1] == '\t')))));
    if (is_row) {
        *row = made;
        *glyphs = tidy;
    }
    return is_row;
}

bool nonet_is_untidy_ruler(slice glyphs)
{
    const uint8_t *words = start_of_words(glyphs);
    slice left = trim((slice){glyphs.at, words});

    return length_of(left) > DIGITS && nonet_is_ruler(left) && has_any_of(left, "+|") &&
           nonet_has_word((slice){words, glyphs.end});
}
