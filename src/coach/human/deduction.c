#include "coach/human/deduction.h"

void nonet_notebook_clear(notebook *book)
{
    buffer_clear(&book->deductions);
    for (int i = 0; i < LIST_COUNT; i++)
        buffer_clear(&book->lists[i]);
}

void nonet_notebook_release(notebook *book)
{
    free(book->deductions.bytes);
    for (int i = 0; i < LIST_COUNT; i++)
        free(book->lists[i].bytes);
}

bool nonet_notebook_failed(const notebook *book)
{
    bool failed = book->deductions.failed;

    for (int i = 0; i < LIST_COUNT; i++)
        failed |= book->lists[i].failed;
    return failed;
}

void nonet_notebook_copy(notebook *to, const notebook *from, const deduction *d)
{
    deduction copy = *d;

    for (int i = 0; i < LIST_COUNT; i++) {
        copy.start[i] = to->lists[i].size;
        if (d->end[i] > d->start[i])
            buffer_add_item(&to->lists[i], from->lists[i].bytes + d->start[i],
                            d->end[i] - d->start[i]);
        copy.end[i] = to->lists[i].size;
    }
    buffer_add_item(&to->deductions, &copy, sizeof copy);
}

void nonet_notebook_shorten(notebook *book, int length)
{
    for (int i = 0; i < LIST_COUNT && length < length_of_book(book); i++)
        book->lists[i].size = entry(book, length)->start[i];
    book->deductions.size = (size_t)length * sizeof(deduction);
}

bool nonet_deduction_holds(const notebook *book, const deduction *d, const position *p)
{
    for (int i = 0; i < LIST_LENGTH(d, PREMISES, cell_digits); i++) {
        cell_digits gone = LIST_START(book, d, PREMISES, cell_digits)[i];
        if (p->marks[gone.cell] & gone.digits)
            return false;
    }
    return true;
}

void nonet_deduction_apply(const notebook *book, const deduction *d, const layout *l, position *p,
                           unsigned singles)
{
    bool may_have_single = d->cell != NONE;

    for (int i = 0; i < LIST_LENGTH(d, STRIKES, cell_digits); i++) {
        cell_digits struck = LIST_START(book, d, STRIKES, cell_digits)[i];
        uint32_t lost = p->marks[struck.cell] & struck.digits;
        p->marks[struck.cell] ^= lost;
        may_have_single =
            may_have_single || (lost && singles && nonet_leaves_single(l, p, struck.cell, lost));
    }
    if (d->cell != NONE && !has(&p->filled, d->cell))
        nonet_position_fill(l, p, d->cell, d->digit);
    if (may_have_single && singles)
        nonet_position_settle(l, p, singles);
}

void nonet_deduction_removals(const notebook *book, const deduction *d, const layout *l,
                              const position *p, uint32_t *removed)
{
    memset(removed, 0, (size_t)l->cell_count * sizeof *removed);
    for (int i = 0; i < LIST_LENGTH(d, STRIKES, cell_digits); i++) {
        cell_digits struck = LIST_START(book, d, STRIKES, cell_digits)[i];
        removed[struck.cell] |= p->marks[struck.cell] & struck.digits;
    }
}
