/* A book of puzzles: what it was given. book_settings.c and book_entries.c fill it, plan.h lays it
 * out, and book.c draws it. */
#ifndef NONET_BOOK_H
#define NONET_BOOK_H

#include "base/settings.h"
#include "draw/kind.h"

/* Texts are counted in characters, of up to four bytes each. */
enum { LONGEST_TITLE = 100, LONGEST_LABEL = 24, LONGEST_FRONT_MATTER = 20000 };
enum { MOST_PUZZLES = 100000, HASH_SLOTS = 1 << 12 };

/* For a length or a count that the book chooses itself. */
enum { AUTOMATIC = -1 };

/* Easy to diabolical are 0 to 3. */
enum { NO_LEVEL = 4 };

typedef enum { FORMAT_PDF, FORMAT_SVG, FORMAT_CANVAS } book_format;
typedef enum { LAYOUT_PAGES, LAYOUT_PICTURE, LAYOUT_PICTURES } book_layout;
typedef enum { TITLE_PAGE_AUTO, TITLE_PAGE_YES, TITLE_PAGE_NO } title_page_choice;

typedef enum { TEXT_TITLE, TEXT_SUBTITLE, TEXT_AUTHOR, TEXT_IMPRINT, TEXT_COUNT } book_text;

/* A stretch of the book's `lessons`. */
typedef struct {
    size_t start, end;
} text_span;

/* A position of a puzzle, and a line for each step from there. */
typedef struct {
    int entry;
    uint8_t digits[MOST_CELLS];
    bool is_shaded[MOST_CELLS];
    text_span text;
} worked_example;

typedef struct {
    int level, rating;
    bool shows_all_marks;
    char label[4 * LONGEST_LABEL + 1]; /* in place of a level */
} entry_details;

typedef struct {
    entry_details details;
    puzzle_kind kind;

    /* The puzzle and its solution are packed in the book's store. */
    size_t place, notes;
    int constraints, constraint_cells, payloads;
    text_span hint;
    uint64_t hash;
    int earlier; /* 1 + the index of the previous entry in its hash slot, or 0 */
} book_entry;

struct nonet_book {
    book_format format;
    book_layout layout;
    title_page_choice title_page;
    bool answers, marks, sections, sorted, large_print, bare, hints;
    bool is_cover, is_cream, has_cover_picture;
    int width, height, margin, gutter;
    int per_page, answers_per_page, first_number;
    char texts[TEXT_COUNT][4 * LONGEST_TITLE + 1];
    buffer front_matter, back_matter, section_names;
    language language;

    buffer entries, store, lessons, examples;
    int latest[HASH_SLOTS]; /* as an entry's `earlier` */
};

void nonet_start_book(nonet_book *zeroed);
void nonet_release_book(nonet_book *book);

extern const setting nonet_book_settings[];

static inline bool has_pages(const nonet_book *book)
{
    return book->layout == LAYOUT_PAGES && book->format != FORMAT_SVG;
}

static inline bool is_one_picture(const nonet_book *book)
{
    return !has_pages(book) && book->layout != LAYOUT_PICTURES;
}

static inline int book_size(const nonet_book *book)
{
    return (int)COUNT(&book->entries, book_entry);
}

static inline const book_entry *entry_at(const nonet_book *book, int index)
{
    assert(index >= 0 && index < book_size(book));
    return ITEMS(&book->entries, book_entry) + index;
}

/* Refuses what is not UTF-8, control characters, and what the format cannot show. */
int nonet_check_text(const char *what, slice text, int longest, book_format format, message *why);

/* Refuses several puzzles where there is room for one. */
int nonet_check_count(book_format format, book_layout layout, int count, message *why);

/* NO_LEVEL unless it is "easy" and so on. */
int nonet_level_named(const char *name);

/* Its level as a heading, or else its label, which may be empty. */
const char *nonet_label_of(const nonet_book *book, const book_entry *entry);

/* As nonet_book_add_puzzle, for a puzzle that has this solution. */
int nonet_add_entry(nonet_book *book, const nonet_puzzle *p, const uint8_t *solution,
                    entry_details details, const char *label, message *why);

/* Whether the book needs this puzzle's explanation, and takes that for the latest entry. */
bool nonet_wants_lesson(const nonet_book *book, const nonet_puzzle *p);
int nonet_add_lesson(nonet_book *book, const nonet_advice *advice);

static inline slice lesson_text(const nonet_book *book, text_span span)
{
    const uint8_t *all = contents(&book->lessons).at;

    return (slice){all + span.start, all + span.end};
}

/* An entry made ready to draw. It borrows from the book. */
typedef struct {
    nonet_puzzle puzzle;
    digit_mask marks[MOST_CELLS];
} opened_entry;

board_view nonet_open_entry(const nonet_book *book, const book_entry *entry, bool as_answer,
                            opened_entry *room);

/* The book must not be empty. Nothing is drawn if these fail, unless for want of memory. The second
 * uses the library's own formats. */
int nonet_draw_book(const nonet_book *book, const canvas *c, message *why);
int nonet_write_book(const nonet_book *book, sink *out, message *why);

#endif
