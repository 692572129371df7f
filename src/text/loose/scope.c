#include "text/loose/scope.h"

#include "rules/by_name.h"

nonet_puzzle *nonet_borrow_board(scope *s, const nonet_board *b)
{
    if (s->used == COUNT(&s->puzzles, void *)) {
        void *fresh = calloc(1, sizeof(nonet_puzzle));
        void **place = fresh ? buffer_extend(&s->puzzles, sizeof fresh) : NULL;
        s->failed |= !place;
        if (place)
            *place = fresh;
        else
            free(fresh);
    }
    nonet_puzzle *p = s->failed ? &s->spare : ITEMS(&s->puzzles, void *)[s->used++];
    nonet_set_board(p, b);
    if (strlen(s->symbols.letters) >= (size_t)p->size && b->lowest)
        p->symbols = s->symbols;
    return p;
}

nonet_puzzle *nonet_borrow_puzzle(scope *s, int size)
{
    nonet_board square = nonet_square_board(size);

    return nonet_borrow_board(s, &square);
}

void nonet_hand_in_puzzle(nonet_puzzle *p, reading *r)
{
    message why;

    if (nonet_puzzle_validate(p, &why) < 0) {
        nonet_refuse(r, "%s", why.text);
        return;
    }
    r->puzzle = p;
    /* So that is_full serves for any puzzle. */
    memset(r->grid, !memchr(p->clues, 0, (size_t)p->cell_count), CELLS);
}

nonet_puzzle *nonet_puzzle_of(scope *s, reading *r)
{
    if (!r->puzzle)
        nonet_load_classic(r->puzzle = nonet_borrow_puzzle(s, DIGITS), r->grid, NULL);
    for (int cell = 0; r->has_marks && r->puzzle->size == DIGITS && cell < CELLS; cell++)
        r->puzzle->candidates[cell] &= r->candidates[cell];
    r->has_marks = false;
    return r->puzzle;
}

void nonet_apply_map(scope *s, const cell_map *map, reading *r)
{
    nonet_puzzle *p = nonet_puzzle_of(s, r);

    if (p->size != map->size || !is_ordinary(&p->board) || !nonet_take_regions(p, map->areas))
        nonet_refuse(r, "a map of cages or other areas stands beside the puzzle; " RULES_ARE_READ);
}

bool nonet_parse_symbols(slice text, symbol_set *set)
{
    *set = spells(text, "0-F")   ? (symbol_set){FROM_ZERO}
           : spells(text, "A-P") ? (symbol_set){"ABCDEFGHIJKLMNOPQRSTUVWXY"}
                                 : (symbol_set){0};
    if (is_among(text, "1-G 0-F A-P"))
        return true;
    for (size_t i = 0; i < length_of(text); i++) {
        int letter = text.at[i] & ~0x20;
        if (i == LARGEST_SIZE || !is_letter(text.at[i]) || strchr(set->letters, letter))
            return false;
        set->letters[i] = (char)letter;
    }
    return length_of(text) >= SMALLEST_SIZE;
}

/* Walls that were drawn and --box must agree. Where neither speaks, the usual boxes stand unless
 * the clues clash in those and not in the tall ones. */
static void settle_boxes(const scope *s, nonet_puzzle *p, reading *r)
{
    int size = p->size, usual = nonet_box_height(size), tall = size / usual;
    int8_t own[MOST_CELLS];
    breach where;

    if (!is_ordinary(&p->board))
        return;
    if (!s->box_height && (!p->boxes_are_assumed || usual == 1 || usual == tall || s->is_position ||
                           !nonet_find_breach(p, p->clues, &where)))
        return;
    memcpy(own, p->regions, sizeof own);
    nonet_lay_boxes(size, s->box_height ? s->box_height : tall, p->regions);
    if (s->box_height && !p->boxes_are_assumed &&
        memcmp(own, p->regions, (size_t)p->cell_count) != 0)
        nonet_refuse(r, "the puzzle has other regions than the boxes of --box");
    else if (!s->box_height && !nonet_find_breach(p, p->clues, &where))
        nonet_refuse(r,
                     "the clues clash in boxes of %d rows, but fit boxes of %d; say which with "
                     "--box %dx%d or --box %dx%d",
                     usual, tall, usual, tall, tall, usual);
    if (s->box_height)
        p->boxes_are_assumed = false;
    else
        memcpy(p->regions, own, sizeof own);
}

void nonet_settle_record(scope *s, reading *r)
{
    int size = r->puzzle ? r->puzzle->size : DIGITS;
    message why;

    if (is_refused(r) || r->only_a_row || (!r->puzzle && leaves_classic_alone(s)))
        return;
    if (s->size && size != s->size)
        nonet_refuse(r,
                     s->is_position ? "the position is %dx%d, but the puzzle is %dx%d"
                                    : "the puzzle is %dx%d, but should be %dx%d",
                     size, size, s->size, s->size);
    else if (!r->puzzle && !spells_classic(s) && !s->is_position)
        nonet_refuse(r, "the puzzle is not spelt as --symbols says");
    else if (nonet_add_listed_rules(nonet_puzzle_of(s, r), contents(&s->rules), &why) < 0)
        nonet_refuse(r, "%s", why.text);
    else
        settle_boxes(s, r->puzzle, r);
}

void nonet_release_scope(scope *s)
{
    for (size_t i = 0; i < COUNT(&s->puzzles, void *); i++) {
        nonet_puzzle_release(ITEMS(&s->puzzles, void *)[i]);
        free(ITEMS(&s->puzzles, void *)[i]);
    }
    nonet_puzzle_release(&s->spare);
    nonet_release_tree(&s->tree);
    free(s->puzzles.bytes);
    free(s->rules.bytes);
    free(s->unpacked.bytes);
}
