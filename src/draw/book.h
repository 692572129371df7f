/* A book of puzzles, and how it falls into pages. */
#ifndef NONET_BOOK_H
#define NONET_BOOK_H

#include <assert.h>

#include "base/buffer.h"
#include "base/settings.h"
#include "draw/board.h"

/* Texts are counted in characters, of up to four bytes each. */
enum { LONGEST_TITLE = 100, LONGEST_LABEL = 24, MOST_PUZZLES = 100000 };

/* Every number of puzzles to a page divides this, so one page's answers are never split. */
enum { ANSWERS_PER_PAGE = 12 };

typedef enum { TITLE_PAGE_AUTO, TITLE_PAGE_YES, TITLE_PAGE_NO } title_page_choice;

typedef struct {
    uint8_t grid[CELLS], solution[CELLS];
    digit_set candidates[CELLS];
    bool came_with_marks;
    char label[4 * LONGEST_LABEL + 1];
} book_entry;

struct nonet_book {
    bool svg, letter_paper, answers, marks;
    title_page_choice title_page;
    int per_page;
    char title[4 * LONGEST_TITLE + 1];
    buffer entries;
};

#define NEW_BOOK ((nonet_book){.per_page = 4})

static inline int book_size(const nonet_book *book)
{
    return (int)COUNT(&book->entries, book_entry);
}

static inline const book_entry *entry_at(const nonet_book *book, int index)
{
    assert(index >= 0 && index < book_size(book));
    return ITEMS(&book->entries, book_entry) + index;
}

extern const setting nonet_book_settings[];

/* As nonet_book_add, for a puzzle that has only this solution. */
int nonet_add_entry(nonet_book *book, const uint8_t *grid, const uint16_t *candidates,
                    const uint8_t *solution, const char *label, message *why);

/* Pages are numbered from 1, counting any title page. */
typedef struct {
    const nonet_book *book;
    int width, height;
    int first_puzzle_page, first_answer_page, last_page;
} book_plan;

static inline int page_of_puzzle(const book_plan *plan, int index)
{
    return plan->first_puzzle_page + index / plan->book->per_page;
}

void nonet_draw_title_page(canvas *c, const book_plan *plan);

/* The book must not be empty. Returns false, having written nothing, if there is no memory. */
bool nonet_write_book(sink *out, const nonet_book *book);

#endif
