#include "text/loose/maps.h"

#include "rules/rules.h"

reading *nonet_held_grid(const map_joiner *j, record_queue *q)
{
    return q->added == j->after_record && q->released < q->added ? record_at(q, q->added - 1)
                                                                 : NULL;
}

static void tell_what_lacks(const map_joiner *j, reading *r)
{
    r->problem[0] = '\0';
    if (j->sums_due)
        nonet_refuse(r, "a map of cages lacks %d of their sums, which should follow it as a=12 b=7",
                     j->sums_due);
    else if (!j->has_clues && !constraint_count(r->puzzle))
        nonet_refuse(r, "a map of regions has no grid of clues before or after it");
}

reading *nonet_join_grid(map_joiner *j, record_queue *q, int size, int64_t line)
{
    reading *r = nonet_held_grid(j, q);

    j->has_clues =
        r && !j->has_map && !is_refused(r) && (r->puzzle ? r->puzzle->size : DIGITS) == size;
    if (!j->has_clues) {
        r = nonet_add_record(q, line);
        nonet_hand_in_puzzle(nonet_borrow_puzzle(q->scope, size), r);
        r->puzzle->boxes_are_assumed = true;
    }
    nonet_puzzle_of(q->scope, r);
    j->has_map = true;
    j->map.size = size;
    j->sums_due = 0;
    j->after_record = q->added;
    return r;
}

reading *nonet_add_grid(map_joiner *j, record_queue *q, const cell_list *list, int size)
{
    reading *held = nonet_held_grid(j, q), clues;
    cell_map map;
    int areas = nonet_read_map(list, &map);

    begin_reading(&clues, list->first_line);
    if (areas) {
        held = nonet_join_grid(j, q, size, list->first_line);
        j->map = map;
        j->sums_due = nonet_take_regions(held->puzzle, map.areas) ? 0 : areas;
        j->maps_lead = !j->has_clues && !j->sums_due;
        tell_what_lacks(j, held);
        return NULL;
    }
    nonet_read_grid(q->scope, list, size, &clues);
    if (held && j->has_map && !j->has_clues && size == j->map.size && !is_refused(&clues) &&
        !is_full(&clues)) {
        const nonet_puzzle *p = nonet_puzzle_of(q->scope, &clues);
        memcpy(held->puzzle->clues, p->clues, sizeof p->clues);
        memcpy(held->puzzle->candidates, p->candidates, sizeof p->candidates);
        held->puzzle->symbols = p->symbols;
        j->has_clues = true;
        tell_what_lacks(j, held);
        return NULL;
    }
    if (j->maps_lead && !is_refused(&clues) && !is_full(&clues))
        nonet_refuse(&clues,
                     "the grids above have a map of regions before them, and this one has none");
    held = nonet_add_record(q, clues.line);
    *held = clues;
    j->after_record = q->added;
    j->has_map = false;
    j->sums_due = 0;
    return held;
}

bool nonet_read_cage_sums(map_joiner *j, record_queue *q, slice glyphs)
{
    reading *r = j->sums_due ? nonet_held_grid(j, q) : NULL;
    int due = j->sums_due;

    for (slice name; r && has_any_of(glyphs, "=:") && !is_empty(name = nonet_take_word(&glyphs));) {
        constraint cage = {.rule = RULE_CAGE, .value = number_of(nonet_take_word(&glyphs))};
        int label =
            length_of(name) == 1 && is_letter(*name.at) ? letter_label(*name.at) : number_of(name);
        cell_id cells[LARGEST_SIZE];
        for (int cell = 0; cell < r->puzzle->cell_count && label < NO_NUMBER && cage.value > 0;
             cell++) {
            if (j->map.labels[cell] == label) {
                cells[cage.count++] = (cell_id)cell;
                j->map.labels[cell] = NO_NUMBER;
            }
        }
        j->sums_due -=
            cage.count && nonet_add_constraint(r->puzzle, cage, cells, NULL, NULL) == NONET_OK;
        tell_what_lacks(j, r);
    }
    return j->sums_due < due;
}
