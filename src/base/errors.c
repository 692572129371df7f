#include "base/errors.h"

/* An error is known by its wording. A gap whose name begins with "cause" holds another error,
 * {text} holds anything, and any other gap one word. The first wording that fits is taken. */
static const char *const wordings[] = {
    /* These join errors, or give their place. */
    N_("line {number}: {cause}"),
    N_("warning: {cause}"),
    N_("note: {cause}"),
    N_("{cause}; {cause_after}"),
    N_("{cause} ({cause_after})"),

    N_("the puzzle has no solution"),
    N_("the puzzle has more than one solution"),
    N_("out of memory"),
    N_("stopped before there was an answer"),
    N_("the puzzle has no solution: {cause}"),
    N_("{first} and {second} are both {digit} in row {number}"),
    N_("{first} and {second} are both {digit} in column {number}"),
    N_("{first} and {second} are both {digit} in box {number}"),
    N_("the puzzle has no solution: {text}"),
    N_("{count} cells, expected {wanted} on a line, or one row on each"),
    N_("'{text}' at column {column} is not a digit or a blank"),
    N_("the link is cut short; copy all of it again"),
    N_("the object has no key '{text}'"),
    N_("found no 9x9 grid with printed digits in the picture"),
    N_("a picture must have from 1 pixel to 100 megapixels, not {width} x {height}"),
    N_("no puzzle found"),
    N_("no puzzle found: the input is empty"),
    N_("the text holds no puzzle"),
    N_("the puzzle is missing"),
    N_("1 cell, expected {wanted}"),
    N_("{count} cells, expected 81, or 369 for a samurai"),
    N_("{count} cells, expected 81, 144, 256 or 625"),
    N_("{count} cells, expected 81 or 729"),
    N_("{count} cells, expected {wanted}"),
    N_("{count} cells, expected {wanted} in the Solo ID"),
    N_("{count} cells, expected 81 in the packed link"),
    N_("{count} cells, but not in even groups"),
    N_("a spreadsheet may have dropped leading zeros"),
    N_("trailing spaces may have been trimmed"),
    N_("if this is a {shape} puzzle, say so with --size {size}"),
    N_("row has {count} cells, expected {wanted}"),
    N_("row has {count} fields, but the header has {wanted}"),
    N_("grid has 1 row, expected {wanted}"),
    N_("grid has {count} rows, expected {wanted}"),
    N_("samurai row {row} has {count} cells, expected {wanted}"),
    N_("the samurai has {count} rows, expected {wanted}"),
    N_("{cell} of the samurai is not a digit or a blank"),
    N_("{cell} holds {text}, and the digits of a {shape} puzzle are {lowest} to {highest}"),
    N_("the grid has {count} different letters, expected {wanted}"),
    N_("name them all with --symbols"),
    N_("the puzzle is not spelt as --symbols says"),
    N_("--symbols names too few for a {shape} puzzle"),
    N_("the rows differ in their separators"),
    N_("empty lines or rulers split these {count} rows unevenly"),
    N_("cannot tell where this puzzle starts, after the fault above"),
    N_("words stand in the place of the puzzle"),
    N_("'{text}' stands here in the place of a puzzle"),
    N_("the value is too long for a puzzle"),
    N_("scientific notation: a spreadsheet has rounded the digits away"),
    N_("go back to the original file, and import that column as text"),
    N_("zeros, then final dots: a full stop, or a line cut off after {count} cells"),
    N_("a quote is not closed before the next row"),
    N_("no header names a column '{text}'"),
    N_("not text: it has NUL bytes"),
    N_("if it is UTF-16, save it as UTF-8"),
    N_("the link holds neither 81 cells nor a packing that is known"),
    /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): it is one message */
    N_("a short link holds no puzzle; open it in a browser and copy the long link, which has "
       "{text} or {other} in it, or ask the setter for that"),
    N_("the link is damaged; copy all of it again"),
    N_("a Solo random seed holds no puzzle"),
    N_("copy the game ID instead"),
    N_("a map of regions has no grid of clues before or after it"),
    N_("a map of cages or other areas stands beside the puzzle"),
    N_("such rules are read from f-puzzles JSON, links and Solo IDs"),
    N_("'{text}' seems to hold cages or other rules, in a form that is not read"),
    N_("the walls that are drawn do not make {count} regions of {size} cells"),
    N_("the puzzle has another size or rules"),
    N_("only 9x9 is supported"),
    N_("No such file or directory"),
    N_("Permission denied"),
    N_("cannot read this {format} picture: {cause}"),
    N_("the picture is damaged"),
    N_("the picture is damaged: the file is cut short"),
    N_("the picture is {width} x {height} pixels, and the limit is {limit} megapixels"),
    N_("save it as JPEG or PNG"),
    N_("saw only {count} of the {wanted} clues that a puzzle needs"),
    N_("saw no single solution, and the lines may not be a 9x9 grid's"),
    N_("could not be sure of {text}"),
    N_("settled the unclear {text} so that the puzzle has one solution"),
    N_("no known puzzle rates above 11.9"),
    N_("no puzzle rates {rating}: the scale starts at 1.0, and has gaps"),
    N_("no puzzle needs {technique}: an easier technique always applies first"),
    N_("no puzzle with fewer than 17 clues has only one solution"),
    N_("with the symmetry {symmetry}, the number of clues is a multiple of 4 or one more"),
    N_("a full grid has 81 clues, and no level, rating or technique"),
    N_("no {shape} grid obeys the rule {text}"),
    N_("no {shape} grid obeys the rules {text}"),
    N_("try another size"),
    N_("try another size, or fewer rules"),
    N_("no {text} was found: there are few or none"),
    N_("try another number"),
    N_("try an easier level, a larger size or fewer rules"),
    N_("no {shape} grid was found that obeys the rules {text}"),
    N_("no {shape} jigsaw was found that obeys the rules {text}"),

    /* After the name of a program or a file. */
    N_("{text}: {cause}"),
};

enum {
    MOST_GAPS = 5,
    LONGEST_NAME = 15,
    DEEPEST_CAUSE = 5, /* program, file, "warning", a list, an aside */
};

typedef struct {
    char name[LONGEST_NAME + 1];
    slice value;
} filled_gap;

/* Takes what stands before the words. The last words of a wording must end the error. */
static bool take_before(slice *error, slice words, bool are_last, slice *taken)
{
    size_t length = length_of(*error), size = length_of(words);

    for (size_t at = are_last && length > size ? length - size : 1; at + size <= length; at++) {
        if (memcmp(error->at + at, words.at, size) == 0) {
            *taken = (slice){error->at, error->at + at};
            error->at += at + size;
            return true;
        }
    }
    return false;
}

static bool is_cause(const filled_gap *gap)
{
    return strncmp(gap->name, "cause", strlen("cause")) == 0;
}

/* Returns the number of gaps, or -1 if the error is not worded so. */
static int match(const char *wording, slice error, filled_gap gaps[MOST_GAPS])
{
    size_t opening = strcspn(wording, "{");
    int count = 0;

    if (length_of(error) < opening || memcmp(error.at, wording, opening) != 0)
        return -1;
    error.at += opening;
    for (wording += opening; *wording && count < MOST_GAPS; count++) {
        filled_gap *gap = &gaps[count];
        const char *words = strchr(wording, '}') + 1, *end = words + strcspn(words, "{");

        nonet_store_text((slice){(const uint8_t *)wording + 1, (const uint8_t *)words - 1},
                         gap->name, sizeof gap->name);
        if (!take_before(&error, (slice){(const uint8_t *)words, (const uint8_t *)end}, !*end,
                         &gap->value))
            return -1;
        bool is_word = !is_cause(gap) && strcmp(gap->name, "text") != 0;
        if (is_word && memchr(gap->value.at, ' ', length_of(gap->value)))
            return -1;
        wording = end;
    }
    return is_empty(error) ? count : -1;
}

static bool translate(buffer *out, const language *lang, slice error, int depth);

static bool reword(buffer *out, const language *lang, const char *wording, slice error, int depth)
{
    filled_gap gaps[MOST_GAPS];
    buffer values[MOST_GAPS] = {0};
    const char *pairs[2 * MOST_GAPS + 1] = {NULL}, **pair = pairs;
    int count = match(wording, error, gaps);
    bool is_known = count >= 0;

    for (int i = 0; is_known && i < count; i++) {
        if (is_cause(&gaps[i]))
            is_known = translate(&values[i], lang, gaps[i].value, depth + 1);
        else
            buffer_add(&values[i], gaps[i].value);
        buffer_add_byte(&values[i], 0);
        out->failed |= values[i].failed;
        *pair++ = gaps[i].name;
        *pair++ = (const char *)values[i].bytes;
    }
    if (is_known)
        nonet_fill(out, lang, wording, pairs);
    for (int i = 0; i < count; i++)
        free(values[i].bytes);
    return is_known;
}

static bool translate(buffer *out, const language *lang, slice error, int depth)
{
    for (size_t i = 0; depth <= DEEPEST_CAUSE && i < sizeof wordings / sizeof *wordings; i++)
        if (reword(out, lang, wordings[i], error, depth))
            return true;
    return false;
}

bool nonet_translate_error(buffer *out, const language *lang, slice error)
{
    return !is_english(lang) && translate(out, lang, error, 0);
}
