#include "generate/sheet.h"

/* A naked single is plain to see in a house with so few empty cells. */
enum { NEARLY_FULL = 3 };

static void forget_changes(sheet *s)
{
    while (s->sum_count > 0)
        s->is_listed[s->changed_sums[--s->sum_count]] = false;
    s->next_cell = s->cell_end = 0;
    s->changed_houses = (house_set){0};
    s->is_broken = false;
}

void nonet_sheet_reopen(sheet *s)
{
    forget_changes(s);
    for (int cell = 0; cell < s->frame.cell_count; cell++)
        s->changed_cells[s->cell_end++] = (cell_id)cell;
}

void nonet_sheet_clear(sheet *s)
{
    const frame *f = &s->frame;

    s->now.open_count = f->cell_count;
    for (int house = 0; house < f->house_count; house++)
        s->now.missing[house] = mask_up_to(f->size);
    for (int cell = 0; cell < f->cell_count; cell++)
        s->now.marks[cell] = mask_up_to(f->size);
    nonet_sheet_reopen(s);
}

void nonet_sheet_restore(sheet *s, const pencilling *saved)
{
    memcpy(&s->now, saved,
           offsetof(pencilling, marks) + (size_t)s->frame.cell_count * sizeof *saved->marks);
    forget_changes(s);
}

void nonet_write_in(sheet *s, int cell, int digit)
{
    const frame *f = &s->frame;
    digit_mask bit = mask_of(digit);
    uint32_t *marks = s->now.marks;
    cell_id *end = s->changed_cells + s->cell_end;

    if (!(marks[cell] & bit)) {
        s->is_broken = true;
        return;
    }
    marks[cell] = (uint32_t)digit << DIGIT_SHIFT;
    s->now.open_count--;
    *end++ = (cell_id)cell;
    for (int i = f->first_peer[cell], last = f->first_peer[cell + 1]; i < last; i++) {
        cell_id peer = *end = f->peers[i];
        end += marks[peer] >> (digit - 1) & 1;
        marks[peer] &= ~bit;
    }
    s->cell_end = (int)(end - s->changed_cells);
    for (int word = 0; word < MOST_HOUSES / 64; word++)
        for (uint64_t rest = f->houses_of[cell].words[word]; rest;)
            s->now.missing[64 * word + take_lowest(&rest)] &= ~bit;
    for (int i = 0; f->has_cages && i < cage_at(&f->tiling, cell)->count; i++)
        strike(s, cage_at(&f->tiling, cell)->cells[i], bit);
}

static void list_sum(sheet *s, int id)
{
    s->changed_sums[s->sum_count] = (uint16_t)id;
    s->sum_count += !s->is_listed[id];
    s->is_listed[id] = true;
}

static void follow_rules(sheet *s, int cell)
{
    const frame *f = &s->frame;
    digit_mask digits = digit_at(s, cell) ? mask_of(digit_at(s, cell)) : s->now.marks[cell];

    for (const arc *a = f->arcs[cell]; a < f->arcs[cell] + f->arc_counts[cell]; a++) {
        digit_mask fitting = fitting_digits(a->fits, digits);
        strike(s, a->other, ~fitting);
        s->is_broken |= digit_at(s, a->other) && !(fitting & mask_of(digit_at(s, a->other)));
    }
    if (f->has_cages)
        list_sum(s, f->tiling.cage_of[cell]);
    if (f->arrow_of[cell] != NO_ARROW)
        list_sum(s, MOST_CELLS + f->arrow_of[cell]);
}

static void follow_cells(sheet *s)
{
    const frame *f = &s->frame;
    bool has_rules = !s->plainly && (f->has_arcs || f->has_cages || f->arrow_count);
    house_set houses = s->changed_houses;
    int end = s->cell_end;

    for (int i = s->next_cell; i < end; i++) {
        int cell = s->changed_cells[i];
        uint32_t mark = s->now.marks[cell];
        for (int word = 0; word < MOST_HOUSES / 64; word++)
            houses.words[word] |= f->houses_of[cell].words[word];
        if (!(mask_has_several(mark) | (mark > CANDIDATE_BITS) | s->plainly)) {
            if ((s->is_broken |= !mark))
                break;
            nonet_write_in(s, cell, mask_lowest(mark));
        } else if (has_rules) {
            follow_rules(s, cell);
        }
    }
    s->next_cell = end;
    s->changed_houses = houses;
}

static void find_singles(sheet *s, int house)
{
    const cell_id *cells = s->frame.houses[house];
    int size = s->frame.size;
    digit_mask missing = s->now.missing[house], once = 0, twice = 0;

    if (s->plainly && mask_size(missing) <= NEARLY_FULL)
        for (int i = 0; missing && i < size; i++)
            if (!digit_at(s, cells[i]) && !mask_has_several(s->now.marks[cells[i]]))
                reveal(s, cells[i]);
    if (!missing || (s->plainly && house / size != 2))
        return;
    for (int i = 0; i < size; i++) {
        twice |= once & s->now.marks[cells[i]];
        once |= s->now.marks[cells[i]];
    }
    s->is_broken |= (s->now.missing[house] & ~once) != 0;

    digit_mask lone = missing & once & ~twice;
    for (int i = 0; lone && i < size; i++)
        if (s->now.marks[cells[i]] & lone)
            nonet_write_in(s, cells[i], mask_lowest(s->now.marks[cells[i]] & lone));
}

static void follow_sums(sheet *s)
{
    const frame *f = &s->frame;

    while (s->sum_count > 0 && !s->is_broken) {
        int id = s->changed_sums[--s->sum_count];
        s->is_listed[id] = false;
        nonet_work_out_sum(s, id < MOST_CELLS ? &f->tiling.cages[id] : &f->arrows[id - MOST_CELLS],
                           s->most_open);
    }
}

void nonet_follow_up(sheet *s, int rounds)
{
    for (int round = 0; round < rounds && s->next_cell < s->cell_end && !s->is_broken; round++) {
        follow_cells(s);
        /* Each of these is dearer than the one before, and waits for it if there is no hurry. */
        if (rounds == UNTIL_STUCK && s->next_cell < s->cell_end)
            continue;
        for (int word = 0; word < MOST_HOUSES / 64; word++)
            while (s->changed_houses.words[word])
                find_singles(s, 64 * word + take_lowest(&s->changed_houses.words[word]));
        if (rounds != UNTIL_STUCK || s->next_cell == s->cell_end)
            follow_sums(s);
    }
}
