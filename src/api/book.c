/* The public functions on books. */
#include <stdlib.h>
#include <string.h>

#include "api/context.h"
#include "api/rules.h"
#include "draw/book.h"

int nonet_book_new(const char *rules, nonet_book **book)
{
    if (!book)
        return NONET_ERROR_ARGUMENT;
    *book = NULL;
    int status = check_rules(rules);
    if (status < 0)
        return status;
    if (!(*book = calloc(1, sizeof **book)))
        return NONET_ERROR_MEMORY;
    (*book)->per_page = 4;
    return NONET_OK;
}

void nonet_book_free(nonet_book *book)
{
    if (book)
        free(book->entries);
    free(book);
}

/* ---- Texts ---- */

/* Control characters, line breaks, and the two that XML forbids. */
static bool is_unprintable(int32_t c)
{
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029 || c == 0xfffe ||
           c == 0xffff;
}

static int check_text(nonet_context *context, const char *what, const char *text, int longest,
                      bool svg)
{
    for (int place = 1; *text; place++) {
        const char *start = text;
        int32_t character = nonet_next_character(&text);
        if (character == NOT_UTF8)
            return nonet_fail(context, NONET_ERROR_ARGUMENT, "the %s is not UTF-8 at character %d",
                              what, place);
        if (place > longest)
            return nonet_fail(context, NONET_ERROR_ARGUMENT, "the %s is longer than %d characters",
                              what, longest);
        if (is_unprintable(character))
            return nonet_fail(context, NONET_ERROR_ARGUMENT,
                              "character %d of the %s is U+%04X; it must be one line of text",
                              place, what, (unsigned)character);
        if (!svg && !nonet_winansi_code(character))
            return nonet_fail(context, NONET_ERROR_UNSUPPORTED,
                              "the PDF's font cannot show '%.*s' (U+%04X), character %d of the %s; "
                              "it has Western European letters only",
                              (int)(text - start), start, (unsigned)character, place, what);
    }
    return NONET_OK;
}

/* ---- Settings ---- */

static int refuse_second_puzzle(nonet_context *context)
{
    return nonet_fail(context, NONET_ERROR_UNSUPPORTED,
                      "an SVG holds one puzzle; for more, make a PDF");
}

static int set_title(nonet_context *context, nonet_book *book, const char *title)
{
    int status = check_text(context, "title", title, LONGEST_TITLE, book->svg);

    if (status == NONET_OK)
        memcpy(book->title, title, strlen(title) + 1);
    return status;
}

/* What the book holds already must suit the new format. */
static int set_format(nonet_context *context, nonet_book *book, bool svg)
{
    int status = svg && book->count > 1
                     ? refuse_second_puzzle(context)
                     : check_text(context, "title", book->title, LONGEST_TITLE, svg);

    for (int i = 0; status == NONET_OK && i < book->count; i++)
        status = check_text(context, "label", book->entries[i].label, LONGEST_LABEL, svg);
    if (status == NONET_OK)
        book->svg = svg;
    return status;
}

typedef enum { FORMAT, PAPER, PER_PAGE, TITLE_PAGE, ANSWERS, MARKS, SETTING_COUNT } setting;

static const struct {
    const char *key, *values[5], *in_words;
} choices[SETTING_COUNT] = {
    [FORMAT] = {"format", {"pdf", "svg"}, "pdf or svg"},
    [PAPER] = {"paper", {"a4", "letter"}, "a4 or letter"},
    [PER_PAGE] = {"per-page", {"1", "2", "4", "6"}, "1, 2, 4 or 6"},
    [TITLE_PAGE] = {"title-page", {"auto", "yes", "no"}, "auto, yes or no"},
    [ANSWERS] = {"answers", {"no", "yes"}, "yes or no"},
    [MARKS] = {"marks", {"no", "yes"}, "yes or no"},
};

static int set_choice(nonet_context *context, nonet_book *book, setting which, const char *value)
{
    int choice = 0;

    while (choices[which].values[choice] && strcmp(value, choices[which].values[choice]) != 0)
        choice++;
    if (!choices[which].values[choice])
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "%s takes %s, not '%s'",
                          choices[which].key, choices[which].in_words, value);
    if (which == FORMAT)
        return set_format(context, book, choice);
    if (which == PAPER)
        book->letter_paper = choice;
    else if (which == PER_PAGE)
        book->per_page = *value - '0';
    else if (which == TITLE_PAGE)
        book->title_page = (title_page_choice)choice;
    else if (which == ANSWERS)
        book->answers = choice;
    else
        book->marks = choice;
    return NONET_OK;
}

int nonet_book_set(nonet_context *context, nonet_book *book, const char *key, const char *value)
{
    if (!book || !key || !value)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "a book, a key and a value are needed");
    if (strcmp(key, "title") == 0)
        return set_title(context, book, value);
    for (setting which = 0; which < SETTING_COUNT; which++)
        if (strcmp(key, choices[which].key) == 0)
            return set_choice(context, book, which, value);
    return nonet_fail(context, NONET_ERROR_ARGUMENT, "a book has no setting '%s'", key);
}

/* ---- Puzzles ---- */

static int append_entry(nonet_context *context, nonet_book *book, const book_entry *entry)
{
    if (book->svg && book->count == 1)
        return refuse_second_puzzle(context);
    if (book->count == MOST_PUZZLES)
        return nonet_fail(context, NONET_ERROR_UNSUPPORTED, "a book holds at most %d puzzles",
                          MOST_PUZZLES);
    if (book->count == book->capacity) {
        int capacity = 2 * book->capacity + 16;
        book_entry *entries = realloc(book->entries, (size_t)capacity * sizeof *entries);
        if (!entries)
            return (int)nonet_noted(context, NONET_ERROR_MEMORY);
        book->entries = entries;
        book->capacity = capacity;
    }
    book->entries[book->count++] = *entry;
    return NONET_OK;
}

int nonet_book_add(nonet_context *context, nonet_book *book, const uint8_t *grid,
                   const uint16_t *candidates, const char *label)
{
    book_entry entry = {.came_with_marks = candidates != NULL};

    if (!book)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "no book was given");
    int status = label ? check_text(context, "label", label, LONGEST_LABEL, book->svg) : NONET_OK;
    if (status == NONET_OK)
        status = nonet_require_unique(context, grid, candidates, entry.solution);
    if (status < 0)
        return status;
    if (grid)
        memcpy(entry.grid, grid, CELLS);
    if (label)
        memcpy(entry.label, label, strlen(label) + 1);
    nonet_pencil_in(entry.grid, candidates, entry.candidates);
    return append_entry(context, book, &entry);
}

int nonet_book_write(nonet_context *context, const nonet_book *book, nonet_bytes_callback *write,
                     void *user)
{
    sink out = {.write = write, .user = user};

    if (!book || !write)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "a book and a callback are needed");
    if (book->count == 0)
        return nonet_fail(context, NONET_ERROR_ARGUMENT, "the book has no puzzles");
    if (!nonet_write_book(&out, book))
        return (int)nonet_noted(context, NONET_ERROR_MEMORY);
    return (int)nonet_noted(context, nonet_flush(&out) ? NONET_OK : NONET_ERROR_STOPPED);
}
