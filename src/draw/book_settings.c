/* A book's settings, each checked against its format. */
#include <stdio.h>

#include "base/utf8.h"
#include "draw/book.h"

#define REFUSE(...) nonet_fail(why, NONET_ERROR_ARGUMENT, __VA_ARGS__)

enum { A4_WIDTH = 59528, A4_HEIGHT = 84189 };

void nonet_start_book(nonet_book *zeroed)
{
    zeroed->width = A4_WIDTH;
    zeroed->height = A4_HEIGHT;
    zeroed->margin = zeroed->gutter = zeroed->per_page = zeroed->answers_per_page = AUTOMATIC;
    zeroed->first_number = 1;
}

void nonet_release_book(nonet_book *book)
{
    free(book->front_matter.bytes);
    free(book->back_matter.bytes);
    free(book->section_names.bytes);
    free(book->lessons.bytes);
    free(book->examples.bytes);
    free(book->entries.bytes);
    free(book->store.bytes);
    nonet_release_language(&book->language);
}

/* ---- Texts ---- */

static const char *const text_names[TEXT_COUNT] = {"title", "subtitle", "author", "imprint"};

static int take_line(nonet_book *book, book_text which, const char *text, message *why)
{
    int status =
        nonet_check_text(text_names[which], slice_of(text), LONGEST_TITLE, book->format, why);

    if (status == NONET_OK)
        memcpy(book->texts[which], text, strlen(text) + 1);
    return status;
}

#define LINE_TAKER(name, which)                                        \
    static int take_##name(void *book, const char *text, message *why) \
    {                                                                  \
        return take_line(book, which, text, why);                      \
    }

LINE_TAKER(title, TEXT_TITLE)
LINE_TAKER(subtitle, TEXT_SUBTITLE)
LINE_TAKER(author, TEXT_AUTHOR)
LINE_TAKER(imprint, TEXT_IMPRINT)

/* Lines are kept without their carriage returns, and tabs become spaces. */
static int take_lines(const nonet_book *book, buffer *lines, const char *name, int longest_line,
                      const char *text, message *why)
{
    slice rest = slice_of(text);
    buffer kept = {0};
    int status = NONET_OK;

    rest.at += starts_with(rest, "\xef\xbb\xbf") ? 3 : 0;
    if (count_characters(rest) > LONGEST_FRONT_MATTER)
        return REFUSE("the %s is longer than %d characters", name, LONGEST_FRONT_MATTER);
    for (int number = 1; !is_empty(rest) && status == NONET_OK; number++) {
        char what[48];
        size_t start = kept.size;
        for (slice line = strip(take_until(&rest, '\n'), "\r"); !is_empty(line); line.at++)
            buffer_add_byte(&kept, *line.at == '\t' ? ' ' : *line.at);
        snprintf(what, sizeof what, "%s's line %d", name, number);
        status = nonet_check_text(what, (slice){contents(&kept).at + start, contents(&kept).end},
                                  longest_line, book->format, why);
        buffer_add_byte(&kept, '\n');
    }
    if (status == NONET_OK && kept.failed)
        status = (int)nonet_noted(why, NONET_ERROR_MEMORY);
    free(status == NONET_OK ? lines->bytes : kept.bytes);
    if (status == NONET_OK)
        *lines = kept;
    return status;
}

static int take_front_matter(void *book, const char *text, message *why)
{
    return take_lines(book, &((nonet_book *)book)->front_matter, "front matter",
                      LONGEST_FRONT_MATTER, text, why);
}

static int take_back_matter(void *book, const char *text, message *why)
{
    return take_lines(book, &((nonet_book *)book)->back_matter, "back matter", LONGEST_FRONT_MATTER,
                      text, why);
}

static int take_section_names(void *book, const char *text, message *why)
{
    return take_lines(book, &((nonet_book *)book)->section_names, "section list", LONGEST_TITLE,
                      text, why);
}

static int take_language(void *book, const char *code, message *why)
{
    return nonet_load_language(&((nonet_book *)book)->language, code, why);
}

/* ---- Formats ---- */

static const char *const formats[] = {"pdf", "svg", "canvas", NULL};
static const char *const layouts[] = {"pages", "picture", "pictures", NULL};

/* The value is one of them. */
static int index_in(const char *const *choices, const char *value)
{
    int index = 0;

    while (choices[index + 1] && strcmp(choices[index], value) != 0)
        index++;
    return index;
}

/* What the book holds already must suit the new format. */
static int take_format(void *target, const char *name, message *why)
{
    nonet_book *book = target;
    book_format format = (book_format)index_in(formats, name);
    int status = nonet_check_count(format, book->layout, book_size(book), why);

    for (int i = 0; status == NONET_OK && i < TEXT_COUNT; i++)
        status =
            nonet_check_text(text_names[i], slice_of(book->texts[i]), LONGEST_TITLE, format, why);
    for (int i = 0; status == NONET_OK && i < book_size(book); i++)
        status = nonet_check_text("label", slice_of(entry_at(book, i)->details.label),
                                  LONGEST_LABEL, format, why);
    if (status == NONET_OK)
        book->format = format;
    return status;
}

static int take_layout(void *target, const char *name, message *why)
{
    nonet_book *book = target;
    book_layout layout = (book_layout)index_in(layouts, name);
    int status = nonet_check_count(book->format, layout, book_size(book), why);

    if (status == NONET_OK)
        book->layout = layout;
    return status;
}

/* ---- Lengths ---- */

enum { NOT_A_LENGTH = -1, SMALLEST_PAPER = 2 * INCH, LARGEST_PAPER = 48 * INCH };

/* A number such as 8.25, in the unit. */
static int read_length(slice number, slice unit)
{
    static const struct {
        const char *name;
        int in_100_inches;
    } units[] = {{"in", 100}, {"mm", 2540}, {"cm", 254}, {"pt", 7200}};
    int64_t digits = 0, scale = 1;

    if (!has_any_of(number, "0123456789") || count_bytes(number, '.') > 1 || length_of(number) > 10)
        return NOT_A_LENGTH;
    for (const uint8_t *at = number.at, *dot = find_byte(number, '.'); at < number.end; at++) {
        if (at != dot && !is_digit(*at))
            return NOT_A_LENGTH;
        digits = at == dot ? digits : digits * 10 + (*at - '0');
        scale *= at > dot ? 10 : 1;
    }
    for (size_t i = 0; i < sizeof units / sizeof units[0]; i++) {
        int64_t divisor = scale * units[i].in_100_inches;
        int64_t length = (digits * 100 * INCH + divisor / 2) / divisor;
        if (spells(unit, units[i].name) || (is_empty(unit) && digits == 0))
            return length > LARGEST_PAPER ? LARGEST_PAPER + 1 : (int)length;
    }
    return NOT_A_LENGTH;
}

/* Takes the letters off the end. */
static slice take_unit(slice *text)
{
    slice unit = {text->end, text->end};

    while (unit.at > text->at && is_letter(unit.at[-1]))
        unit.at--;
    *text = trim((slice){text->at, unit.at});
    return unit;
}

static int take_edge(int *edge, const char *key, const char *value, message *why)
{
    slice number = slice_of(value), unit = take_unit(&number);
    int length = read_length(number, unit);

    if (length == NOT_A_LENGTH && strcmp(value, "auto") != 0)
        return REFUSE("the %s should be a length such as 0.5in, 12mm or 36pt, not '%.60s'", key,
                      value);
    *edge = length == NOT_A_LENGTH ? AUTOMATIC : length;
    return NONET_OK;
}

static int take_margin(void *book, const char *value, message *why)
{
    return take_edge(&((nonet_book *)book)->margin, "margin", value, why);
}

static int take_gutter(void *book, const char *value, message *why)
{
    return take_edge(&((nonet_book *)book)->gutter, "gutter", value, why);
}

static const char *const paper_names[] = {"a4", "letter", "a5", "legal", NULL};

static int take_paper(void *target, const char *value, message *why)
{
    static const char *const sizes[] = {"210x297mm", "8.5x11in", "148x210mm", "8.5x14in"};
    nonet_book *book = target;
    slice rest = slice_of(value);

    for (int i = 0; paper_names[i]; i++)
        if (spells(slice_of(value), paper_names[i]))
            rest = slice_of(sizes[i]);
    slice unit = take_unit(&rest), first = take_until(&rest, has_byte(rest, 'X') ? 'X' : 'x');
    int width = read_length(trim(first), unit), height = read_length(trim(rest), unit);
    if (width == NOT_A_LENGTH || height == NOT_A_LENGTH)
        return REFUSE("unknown paper '%.60s'; choose a4, letter, a5, legal, or a size such as "
                      "6x9in or 170x240mm",
                      value);
    if (smaller(width, height) < SMALLEST_PAPER || larger(width, height) > LARGEST_PAPER)
        return REFUSE("each side of the paper must be from %d to %d inches, unlike '%.60s'",
                      SMALLEST_PAPER / INCH, LARGEST_PAPER / INCH, value);
    book->width = width;
    book->height = height;
    return NONET_OK;
}

/* ---- Numbers and choices ---- */

static int take_first_number(void *book, const char *value, message *why)
{
    slice digits = slice_of(value);

    if (is_empty(digits) || length_of(digits) > 6 || !has_only(digits, "0123456789"))
        return REFUSE("the first number should be from 0 to 999999, not '%.60s'", value);
    ((nonet_book *)book)->first_number = (int)strtol(value, NULL, 10);
    return NONET_OK;
}

static int take_per_page(void *book, const char *value, message *why)
{
    (void)why;
    ((nonet_book *)book)->per_page = (int)strtol(value, NULL, 10);
    return NONET_OK;
}

static int take_answers_per_page(void *book, const char *value, message *why)
{
    (void)why;
    ((nonet_book *)book)->answers_per_page = (int)strtol(value, NULL, 10);
    return NONET_OK;
}

#define CHOOSER(field, type)                           \
    static void choose_##field(void *book, int choice) \
    {                                                  \
        ((nonet_book *)book)->field = (type)choice;    \
    }

CHOOSER(title_page, title_page_choice)
CHOOSER(answers, bool)
CHOOSER(marks, bool)
CHOOSER(sections, bool)
CHOOSER(sorted, bool)
CHOOSER(large_print, bool)
CHOOSER(bare, bool)
CHOOSER(hints, bool)
CHOOSER(is_cover, bool)
CHOOSER(is_cream, bool)
CHOOSER(has_cover_picture, bool)

const setting nonet_book_settings[] = {
    {"format", .take = take_format, .choices = formats},
    {"layout", .take = take_layout, .choices = layouts},
    {"lang", .take = take_language, .choice_at = nonet_language_code},
    {"title", .take = take_title},
    {"front-matter", .take = take_front_matter},
    {"back-matter", .take = take_back_matter},
    {"subtitle", .take = take_subtitle},
    {"author", .take = take_author},
    {"imprint", .take = take_imprint},
    {"section-names", .take = take_section_names},
    {"hints", .choose = choose_hints, .choices = CHOICES("no", "yes")},
    {"part", .choose = choose_is_cover, .choices = CHOICES("inside", "cover")},
    {"stock", .choose = choose_is_cream, .choices = CHOICES("white", "cream")},
    {"cover-art", .choose = choose_has_cover_picture, .choices = CHOICES("drawn", "picture")},
    {"paper", .take = take_paper, .choices = paper_names, .takes_others = true},
    {"margin", .take = take_margin},
    {"gutter", .take = take_gutter},
    {"first-number", .take = take_first_number},
    {"per-page", .take = take_per_page, .choices = CHOICES("1", "2", "4", "6")},
    {"answers-per-page", .take = take_answers_per_page,
     .choices = CHOICES("1", "2", "4", "6", "9", "12", "16", "20")},
    {"title-page", .choose = choose_title_page, .choices = CHOICES("auto", "yes", "no")},
    {"sort", .choose = choose_sorted, .choices = CHOICES("none", "rating")},
    {"answers", .choose = choose_answers, .choices = CHOICES("no", "yes")},
    {"marks", .choose = choose_marks, .choices = CHOICES("no", "yes")},
    {"sections", .choose = choose_sections, .choices = CHOICES("no", "yes")},
    {"large-print", .choose = choose_large_print, .choices = CHOICES("no", "yes")},
    {"bare", .choose = choose_bare, .choices = CHOICES("no", "yes")},
    {0},
};
