/* The order of a book's puzzles, and its sections. */
#include "draw/plan.h"

static int compare_levels(const placed_entry *a, const placed_entry *b)
{
    const entry_details *first = &a->entry->details, *second = &b->entry->details;

    return first->level != second->level ? first->level - second->level
                                         : strcmp(first->label, second->label);
}

static int compare_sections(const placed_entry *a, const placed_entry *b)
{
    return a->kin != b->kin ? a->kin - b->kin : compare_levels(a, b);
}

/* Entries lie in the order of the input, so their addresses make each sort stable. */
static int or_as_given(int order, const placed_entry *a, const placed_entry *b)
{
    return order ? order : (a->entry > b->entry) - (a->entry < b->entry);
}

static int by_section(const void *a, const void *b)
{
    return or_as_given(compare_sections(a, b), a, b);
}

static int by_input(const void *a, const void *b)
{
    return or_as_given(0, a, b);
}

/* Without sections every `kin` is 0. */
static int by_rating(const void *a, const void *b)
{
    const placed_entry *first = a, *second = b;
    int order = first->kin != second->kin
                    ? first->kin - second->kin
                    : first->entry->details.level - second->entry->details.level;

    return or_as_given(order ? order : first->entry->details.rating - second->entry->details.rating,
                       a, b);
}

static void find_kin(book_plan *plan)
{
    buffer firsts = {0}; /* of int: the first puzzle of each kin */

    for (int i = 0; i < book_size(plan->book) && !firsts.failed; i++) {
        placed_entry *placed = &plan->order[i];
        int count = (int)COUNT(&firsts, int);
        while (placed->kin < count &&
               !nonet_are_akin(&plan->order[ITEMS(&firsts, int)[placed->kin]].entry->kind,
                               &placed->entry->kind))
            placed->kin++;
        if (placed->kin == count)
            buffer_add_item(&firsts, &i, sizeof i);
    }
    plan->out_of_memory |= firsts.failed;
    free(firsts.bytes);
}

static int count_runs(const book_plan *plan)
{
    int runs = 1;

    for (int i = 1; i < book_size(plan->book); i++)
        runs += compare_sections(&plan->order[i - 1], &plan->order[i]) != 0;
    return runs;
}

/* Input that keeps each kind and level together keeps its order too. */
static void gather_sections(book_plan *plan)
{
    size_t count = (size_t)book_size(plan->book);
    int runs = count_runs(plan);

    qsort(plan->order, count, sizeof *plan->order, by_section);
    if (count_runs(plan) == runs)
        qsort(plan->order, count, sizeof *plan->order, by_input);
}

static void list_sections(book_plan *plan)
{
    section *latest = NULL;

    for (int i = 0; i < book_size(plan->book); i++) {
        placed_entry *placed = &plan->order[i];
        if (!latest || (plan->book->sections && compare_sections(placed - 1, placed) != 0)) {
            if (!(latest = buffer_extend(&plan->sections, sizeof *latest)))
                break;
            *latest = (section){.kind = placed->entry->kind, .first = i};
        }
        nonet_unite_kinds(&latest->kind, &placed->entry->kind);
        latest->count++;
        placed->section = (int)COUNT(&plan->sections, section) - 1;
    }
    plan->out_of_memory |= plan->sections.failed;
}

void nonet_order_book(book_plan *plan)
{
    const nonet_book *book = plan->book;
    opened_entry room;

    if (!(plan->order = calloc((size_t)book_size(book), sizeof *plan->order))) {
        plan->out_of_memory = true;
        return;
    }
    for (int i = 0; i < book_size(book); i++) {
        placed_entry *placed = &plan->order[i];
        placed->entry = entry_at(book, i);
        for (int answer = 0; answer <= book->answers; answer++)
            placed->needs[answer] =
                nonet_board_needs(nonet_open_entry(book, placed->entry, answer, &room));
    }
    if (book->sections)
        find_kin(plan);
    if (book->sorted)
        qsort(plan->order, (size_t)book_size(book), sizeof *plan->order, by_rating);
    else if (book->sections)
        gather_sections(plan);
    list_sections(plan);
}
