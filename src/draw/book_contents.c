/* What a book holds: its settings and its puzzles, each checked against the format. */
#include "draw/book.h"

/* ---- Texts ---- */

/* Control characters, line breaks, and the two that XML forbids. */
static bool is_unprintable(int32_t c)
{
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0x2028 || c == 0x2029 || c == 0xfffe ||
           c == 0xffff;
}

static int check_text(const char *what, const char *text, int longest, bool svg, message *why)
{
    slice rest = slice_of(text);

    for (int place = 1; !is_empty(rest); place++) {
        const uint8_t *start = rest.at;
        int32_t character = nonet_take_character(&rest);
        if (character == NOT_UTF8)
            return nonet_fail(why, NONET_ERROR_ARGUMENT, "the %s is not UTF-8 at character %d",
                              what, place);
        if (place > longest)
            return nonet_fail(why, NONET_ERROR_ARGUMENT, "the %s is longer than %d characters",
                              what, longest);
        if (is_unprintable(character))
            return nonet_fail(why, NONET_ERROR_ARGUMENT,
                              "character %d of the %s is U+%04X; it must be one line of text",
                              place, what, (unsigned)character);
        if (!svg && !nonet_winansi_code(character))
            return nonet_fail(why, NONET_ERROR_UNSUPPORTED,
                              "the PDF's font cannot show '%.*s' (U+%04X), character %d of the %s; "
                              "it has Western European letters only",
                              (int)(rest.at - start), (const char *)start, (unsigned)character,
                              place, what);
    }
    return NONET_OK;
}

/* ---- Settings ---- */

static int refuse_second_puzzle(message *why)
{
    return nonet_fail(why, NONET_ERROR_UNSUPPORTED,
                      "an SVG holds one puzzle; for more, make a PDF");
}

static int take_title(void *target, const char *title, message *why)
{
    nonet_book *book = target;
    int status = check_text("title", title, LONGEST_TITLE, book->svg, why);

    if (status == NONET_OK)
        memcpy(book->title, title, strlen(title) + 1);
    return status;
}

/* What the book holds already must suit the new format. */
static int take_format(void *target, const char *format, message *why)
{
    nonet_book *book = target;
    bool svg = strcmp(format, "svg") == 0;
    int status = svg && book_size(book) > 1
                     ? refuse_second_puzzle(why)
                     : check_text("title", book->title, LONGEST_TITLE, svg, why);

    for (int i = 0; status == NONET_OK && i < book_size(book); i++)
        status = check_text("label", entry_at(book, i)->label, LONGEST_LABEL, svg, why);
    if (status == NONET_OK)
        book->svg = svg;
    return status;
}

static void choose_paper(void *book, int choice)
{
    ((nonet_book *)book)->letter_paper = choice;
}

static const char *const per_page_choices[] = {"1", "2", "4", "6", NULL};

static void choose_per_page(void *book, int choice)
{
    ((nonet_book *)book)->per_page = *per_page_choices[choice] - '0';
}

static void choose_title_page(void *book, int choice)
{
    ((nonet_book *)book)->title_page = (title_page_choice)choice;
}

static void choose_answers(void *book, int choice)
{
    ((nonet_book *)book)->answers = choice;
}

static void choose_marks(void *book, int choice)
{
    ((nonet_book *)book)->marks = choice;
}

const setting nonet_book_settings[] = {
    {"format", .take = take_format, .choices = CHOICES("pdf", "svg")},
    {"title", .take = take_title},
    {"paper", .choose = choose_paper, .choices = CHOICES("a4", "letter")},
    {"per-page", .choose = choose_per_page, .choices = per_page_choices},
    {"title-page", .choose = choose_title_page, .choices = CHOICES("auto", "yes", "no")},
    {"answers", .choose = choose_answers, .choices = CHOICES("no", "yes")},
    {"marks", .choose = choose_marks, .choices = CHOICES("no", "yes")},
    {0},
};

/* ---- Puzzles ---- */

int nonet_add_entry(nonet_book *book, const uint8_t *grid, const uint16_t *candidates,
                    const uint8_t *solution, const char *label, message *why)
{
    int status = check_text("label", label, LONGEST_LABEL, book->svg, why);

    if (status < 0)
        return status;
    if (book->svg && book_size(book) == 1)
        return refuse_second_puzzle(why);
    if (book_size(book) == MOST_PUZZLES)
        return nonet_fail(why, NONET_ERROR_UNSUPPORTED, "a book holds at most %d puzzles",
                          MOST_PUZZLES);
    book_entry *entry = buffer_extend(&book->entries, sizeof *entry);
    if (!entry)
        return (int)nonet_noted(why, NONET_ERROR_MEMORY);
    entry->came_with_marks = candidates != NULL;
    memcpy(entry->grid, grid, CELLS);
    memcpy(entry->solution, solution, CELLS);
    memcpy(entry->label, label, strlen(label) + 1);
    nonet_pencil_in(grid, candidates, entry->candidates);
    return NONET_OK;
}
