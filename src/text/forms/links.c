#include "text/forms/links.h"

#include "text/forms/fpuzzles.h"
#include "text/loose/prose.h"
#include "text/syntax/lz_string.h"
#include "text/syntax/percent.h"

#define DAMAGED "the link is damaged; copy all of it again"
#define DRAWN_ONLY                                                                           \
    "the link is in SudokuPad's own format, which holds drawings and no rules; it takes an " \
    "f-puzzles link"
#define ON_A_SERVER                                                                         \
    "a short link holds no puzzle; open it in a browser and copy the long link, which has " \
    "'?load=N4Ig' or 'fpuzzlesN4Ig' in it, or ask the setter for that"

/* Packed JSON begins with these letters. It is empty if there is none. */
static slice find_payload(slice text)
{
    static const char opening[] = "N4Ig";
    enum { SHORTEST_BARE = 40 };

    for (slice rest = text; (rest.at = find_byte(rest, *opening)) < rest.end; rest.at++) {
        slice before = {text.at, rest.at};
        if (length_of(rest) >= strlen(opening) && memcmp(rest.at, opening, strlen(opening)) == 0 &&
            (ends_with(before, "load=") || ends_with(before, "fpuzzles") ||
             ends_with(before, "fpuz") ||
             (is_empty(trim(before)) && length_of(rest) >= SHORTEST_BARE)))
            return rest;
    }
    return slice_of("");
}

static void read_payload(scope *s, slice payload, reading *r)
{
    static const char *const problems[] = {
        [LZ_STRAY] = DAMAGED,
        [LZ_DAMAGED] = DAMAGED,
        [LZ_CUT_SHORT] = "the link is cut short; copy all of it again",
        [LZ_TOO_LONG] = "the link unpacks to more than 1,048,576 characters",
        [LZ_NO_MEMORY] = "out of memory"};
    uint8_t *room = malloc(length_of(payload));

    buffer_clear(&s->unpacked);
    lz_result result =
        room ? nonet_lz_unpack(decode_percents(payload, room), LONGEST_UNPACKED, &s->unpacked)
             : LZ_NO_MEMORY;
    free(room);
    if (result != LZ_OK)
        nonet_refuse(r, "%s", problems[result]);
    else if (!nonet_parse_tree(&s->tree, contents(&s->unpacked)))
        nonet_refuse(r, DAMAGED);
    else
        nonet_read_fpuzzles(s, &s->tree, ITEMS(&s->tree.nodes, json_node), r);
}

/* The first row that fits decides. */
static const char *explain_empty_link(slice word)
{
    static const struct {
        const char *host, *part, *problem;
    } kinds[] = {
        {"f-puzzles.com/", "load=", DAMAGED},
        {"f-puzzles.com/", "id=", ON_A_SERVER},
        {"sudokupad.app/", "/fpuz", DAMAGED},
        {"/", "/sclN4I", DRAWN_ONLY},
        {"/", "/ctcN4I", DRAWN_ONLY},
        {"sudokupad.app/", "/", ON_A_SERVER},
        {"crackingthecryptic.com/", "/", ON_A_SERVER},
        {"tinyurl.com/", "/", ON_A_SERVER},
        {"sudokumaker.app/",
         "puzzle=", "Sudoku Maker's links are not supported; it takes an f-puzzles link"},
    };

    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++)
        if (contains(word, kinds[i].host) && contains(word, kinds[i].part))
            return kinds[i].problem;
    return NULL;
}

bool nonet_read_link(scope *s, slice text, reading *r)
{
    slice payload = find_payload(text), word = trim(text);

    if (!is_empty(payload)) {
        read_payload(s, payload, r);
        return true;
    }
    /* Among other words, such a link only tells where a puzzle is from. */
    const char *problem =
        has_byte(word, '/') && !has_any_of(word, " \t") ? explain_empty_link(word) : NULL;
    if (!problem || (!contains(word, "N4I") && nonet_has_puzzle_word(word)))
        return false;
    nonet_refuse(r, "%s", problem);
    return true;
}
