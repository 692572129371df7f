/* What a book takes from a puzzle's explanation: a hint, and a worked example for each kind. */
#include "draw/book.h"
#include "puzzle/voice.h"

enum { MOST_HINTED_CELLS = 6, MOST_EXAMPLE_STEPS = 3, HARDEST_EXAMPLE_STEP = 25 };

static bool has_example_for(const nonet_book *book, const puzzle_kind *kind)
{
    const worked_example *examples = ITEMS(&book->examples, worked_example);

    for (size_t i = 0; i < COUNT(&book->examples, worked_example); i++)
        if (nonet_are_akin(&entry_at(book, examples[i].entry)->kind, kind))
            return true;
    return false;
}

bool nonet_wants_lesson(const nonet_book *book, const nonet_puzzle *p)
{
    if (book->hints || !book->sections)
        return book->hints;
    puzzle_kind kind = nonet_kind_of(p);
    return !has_example_for(book, &kind);
}

/* The hardest step's name and cells, but none of its digits. */
static void add_hint(nonet_book *book, book_entry *entry, const nonet_advice *advice)
{
    const nonet_board *b = &entry->kind.board;
    const nonet_step *hardest = advice->steps[0];
    voice v = {&book->lessons, &book->language};
    size_t start = book->lessons.size;
    int empty = 0;

    for (int i = 1; i < advice->step_count; i++)
        hardest = advice->steps[i]->rating > hardest->rating ? advice->steps[i] : hardest;
    for (int cell = 0; cell < b->cell_count; cell++)
        empty += !hardest->grid[cell];
    /* A pattern that is too large to list is found by what it changes. */
    bool lists = !hardest->placed_count && hardest->cell_count > 0 &&
                 hardest->cell_count <= MOST_HINTED_CELLS;
    int count = lists ? hardest->cell_count : 1;
    for (int i = 0; i < count; i++) {
        int cell = lists                   ? hardest->cells[i]
                   : hardest->placed_count ? hardest->placed->cell
                                           : hardest->removed->cell;
        tell_joint(v, i == 0, i == count - 1, JOINT_AND);
        buffer_add_text(v.text, nonet_name_cell(b, cell).text);
    }
    phrase cells = nonet_take_phrase(v, start);
    TELL(v, "With about {count} cells to go, look at {cells} ({technique}).", "count",
         NUMBER(empty), "cells", cells.text, "technique", hardest->title);
    entry->hint = (text_span){start, book->lessons.size};
}

static bool uses_rule(const nonet_step *step)
{
    for (int i = 0; i < step->part_count; i++)
        if (step->parts[i].rule)
            return true;
    return false;
}

/* It starts at the first step by the kind's own rule, and runs to the next digit. Before that step
 * there are only singles, so the reader needs no pencil marks to follow it. */
static void add_example(nonet_book *book, const nonet_advice *advice)
{
    worked_example example = {.entry = book_size(book) - 1, .text.start = book->lessons.size};
    int first = 0, cells = entry_at(book, example.entry)->kind.board.cell_count;

    while (first < advice->step_count && advice->steps[first]->brief &&
           !uses_rule(advice->steps[first]))
        first++;
    if (first == advice->step_count || !uses_rule(advice->steps[first]))
        first = 0;
    if (advice->steps[first]->rating > HARDEST_EXAMPLE_STEP)
        return;
    memcpy(example.digits, advice->steps[first]->grid, (size_t)cells);
    for (int i = first; i < advice->step_count && i < first + MOST_EXAMPLE_STEPS; i++) {
        const nonet_step *step = advice->steps[i];
        if (step->rating > HARDEST_EXAMPLE_STEP)
            break;
        nonet_print(&book->lessons, "%s\n", step->text);
        for (int j = 0; j < step->cell_count; j++)
            example.is_shaded[step->cells[j]] = true;
        if (step->placed_count)
            break;
    }
    example.text.end = book->lessons.size;
    buffer_add_item(&book->examples, &example, sizeof example);
}

int nonet_add_lesson(nonet_book *book, const nonet_advice *advice)
{
    book_entry *entry = ITEMS(&book->entries, book_entry) + book_size(book) - 1;

    if (book->hints && advice->step_count)
        add_hint(book, entry, advice);
    if (book->sections && advice->step_count && !has_example_for(book, &entry->kind))
        add_example(book, advice);
    return book->lessons.failed || book->examples.failed ? NONET_ERROR_MEMORY : NONET_OK;
}
