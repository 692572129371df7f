/* The reasons for the patterns, and the conclusion of any step. */
#include "classic/rate/patterns/patterns.h"
#include "coach/rated/words.h"

static void tell_single(voice v, const step *s)
{
    if (s->technique == NAKED_SINGLE)
        TELL(v, "Every digit but {digit} is ruled out of {cell}.", "digit", NUMBER(s->digit + 1),
             "cell", CELL(s->cell));
    else
        TELL(v,
             s->technique == FULL_HOUSE
                 ? N_("In {house}, one cell is empty and only {digit} is missing.")
                 : N_("In {house}, only one place is left for {digit}."),
             "house", HOUSES_AND(v, s->houses), "digit", NUMBER(s->digit + 1));
}

static void tell_locked(voice v, const step *s)
{
    static const char *const by_cover[] = {
        [HOUSE_ROW] = N_("That puts it in {house}, so the rest of that row has no {digit}."),
        [HOUSE_COLUMN] = N_("That puts it in {house}, so the rest of that column has no {digit}."),
        [HOUSE_BOX] = N_("That puts it in {house}, so the rest of that box has no {digit}.")};
    house_set of_base_kind = 0x1ffu << lowest_bit(s->houses) / 9 * 9;
    int cover = lowest_bit(s->other_houses & ~of_base_kind);

    TELL(v, "In {house}, the {digit} must go in {cells}.", "house", HOUSES_AND(v, s->houses),
         "digit", DIGITS_AND(v, s->digits), "cells", CELLS_OR(v, s->cells));
    tell_space(v);
    TELL(v, by_cover[cover / DIGITS], "house", HOUSE(v, cover), "digit", DIGITS_AND(v, s->digits));
    if (s->cell != NO_CELL) {
        tell_space(v);
        TELL(v, "This leaves one place for {digit} in {house}.", "digit", NUMBER(s->digit + 1),
             "house", HOUSES_AND(v, s->other_houses & of_base_kind));
    }
}

static void tell_set(voice v, const step *s, const char *english)
{
    TELL(v, english, "house", HOUSES_AND(v, s->houses), "cells", CELLS_AND(v, s->cells), "digits",
         DIGITS_AND(v, s->digits));
}

static void tell_naked_set(voice v, const step *s)
{
    tell_set(v, s,
             N_("In {house}, the cells {cells} can hold only {digits} between them, which uses "
                "those digits up."));
}

static void tell_hidden_set(voice v, const step *s)
{
    static const char *const by_house[] = {
        [HOUSE_ROW] = N_("The {digit} of that row then has one place left."),
        [HOUSE_COLUMN] = N_("The {digit} of that column then has one place left."),
        [HOUSE_BOX] = N_("The {digit} of that box then has one place left.")};

    tell_set(v, s,
             N_("In {house}, the digits {digits} fit only in {cells}, which leaves no room there "
                "for anything else."));
    if (s->cell != NO_CELL) {
        tell_space(v);
        TELL(v, by_house[kind_of_houses(s->houses)], "digit", NUMBER(s->digit + 1));
    }
}

static void tell_fish(voice v, const step *s)
{
    TELL(
        v,
        kind_of_houses(s->houses) == HOUSE_ROW
            ? N_("In {bases}, the digit {digit} fits only in {covers}. Each of these rows needs "
                 "its own {digit}, so together they supply the {digit} of each of those columns.")
            : N_("In {bases}, the digit {digit} fits only in {covers}. Each of these columns needs "
                 "its own {digit}, so together they supply the {digit} of each of those rows."),
        "bases", HOUSES_AND(v, s->houses), "digit", DIGITS_AND(v, s->digits), "covers",
        HOUSES_AND(v, s->other_houses));
}

static void tell_wing(voice v, const board *b, const step *s)
{
    cell_set pincers = s->other_cells;
    int pivot = first_cell(s->cells);

    TELL(v, "The cell {cell} is {digits}.", "cell", CELL(pivot), "digits",
         DIGITS_OR(v, b->candidates[pivot]));
    tell_space(v);
    for (int pincer; next_cell(&pincers, &pincer); tell_space(v))
        TELL(v, "If it is {case}, then {cell} ({candidates}) is {digit}.", "case",
             DIGITS_AND(v, b->candidates[pincer] & ~s->digits), "cell", CELL(pincer), "candidates",
             DIGITS_OR(v, b->candidates[pincer]), "digit", DIGITS_AND(v, s->digits));
    cell_set holders = s->technique == XY_WING ? s->other_cells : s->other_cells | s->cells;
    TELL(
        v,
        s->technique == XY_WING
            ? N_("In every case {cells} is {digit}, which rules it out of any cell that sees both.")
            : N_("In every case {cells} is {digit}, which rules it out of any cell that sees all "
                 "three."),
        "cells", CELLS_OR(v, holders), "digit", DIGITS_AND(v, s->digits));
}

static void tell_unique_loop(voice v, const board *b, const step *s)
{
    cell_set roof = s->cells & nonet_cells_with(&b->cells, ALL_DIGITS & ~s->digits);
    unsigned extras = nonet_digits_in(&b->cells, roof) & ~s->digits;

    TELL(v,
         "If {cells} held only {digits}, the two digits could be swapped, and the puzzle would "
         "have two solutions.",
         "cells", CELLS_AND(v, s->cells), "digits", DIGITS_AND(v, s->digits));
    tell_space(v);
    if (s->type == TYPE_1)
        TELL(v, "Only {roof} can hold anything else.", "roof", CELLS_AND(v, roof));
    else if (s->type == TYPE_2)
        TELL(v,
             several_cells(roof ^ only_cell(first_cell(roof)))
                 ? N_("To avoid that, {roof} must be {digit}, which rules it out of any cell that "
                      "sees them all.")
                 : N_("To avoid that, {roof} must be {digit}, which rules it out of any cell that "
                      "sees both."),
             "roof", CELLS_OR(v, roof), "digit", DIGITS_AND(v, extras));
    else if (s->type == TYPE_3)
        TELL(v,
             "To avoid that, {roof} must be {extras}. Together with {cells}, that cell uses up "
             "{digits} in {house}.",
             "roof", CELLS_OR(v, roof), "extras", DIGITS_OR(v, extras), "cells",
             CELLS_AND(v, s->other_cells), "digits", DIGITS_AND(v, s->other_digits), "house",
             HOUSES_AND(v, s->houses));
    else if (s->type == TYPE_3_HIDDEN)
        TELL(v,
             "To avoid that, at most one of {roof} is {pair}. In {house}, the digits {digits} fit "
             "only in those two cells and in {cells}, where they leave no room for anything else.",
             "roof", CELLS_AND(v, roof), "pair", DIGITS_OR(v, s->digits), "house",
             HOUSES_AND(v, s->houses), "digits", DIGITS_AND(v, s->other_digits), "cells",
             CELLS_AND(v, s->other_cells));
    else
        TELL(v,
             "Only {roof} can hold anything else. One of them is {locked}, which has no other "
             "place in {house}, and {other} in the other would complete the pattern.",
             "roof", CELLS_AND(v, roof), "locked", DIGITS_AND(v, s->other_digits), "house",
             HOUSES_AND(v, s->houses), "other", DIGITS_AND(v, s->digits & ~s->other_digits));
}

static void tell_bug(telling *t, const board *b, const step *s)
{
    voice v = t->voice;
    cell_set cells = s->cells;
    size_t start = v.text->size;

    nonet_bug_surplus(b, &t->pattern);
    for (int cell, count = 0; next_cell(&cells, &cell); count++) {
        tell_joint(v, count == 0, !any_cell(cells), JOINT_AND);
        TELL(v, "the {digit} in {cell}", "digit",
             DIGITS_AND(v, nonet_digits_in(&t->pattern, only_cell(cell))), "cell", CELL(cell));
    }
    TELL(v,
         "Without {surplus}, every empty cell would have two candidates, and every candidate two "
         "places in its row, column and box. Such a position never has just one solution.",
         "surplus", nonet_take_phrase(v, start).text);
    tell_space(v);
    if (s->type == TYPE_1)
        TELL(v, "To avoid it, {cell} must be {digits}.", "cell", CELLS_AND(v, s->cells), "digits",
             DIGITS_OR(v, s->digits));
    else if (s->type == TYPE_2)
        TELL(v,
             "To avoid it, one of those candidates must be true, which rules {digit} out of any "
             "cell that sees them all.",
             "digit", DIGITS_AND(v, s->digits));
    else if (s->type == TYPE_3)
        TELL(v,
             "To avoid it, one of those candidates must be true. Together with {cells}, it uses up "
             "{digits} in {house}.",
             "cells", CELLS_AND(v, s->other_cells), "digits", DIGITS_AND(v, s->other_digits),
             "house", HOUSES_AND(v, s->houses));
    else
        TELL(v,
             "To avoid it, one of those candidates must be true. The other cell must then be "
             "{digit}, which has no third place in {house}.",
             "digit", DIGITS_AND(v, s->other_digits), "house", HOUSES_AND(v, s->houses));
}

typedef struct {
    telling *telling;
    const board *board;
    const step *step;
    int count, cells[3], digits[3];
} filling;

static void tell_failure(const filling *f)
{
    cell_set excluders = f->step->other_cells;
    unsigned used = 0;
    int emptied = NO_CELL;
    voice v = f->telling->voice;

    begin_line_at(v.text, f->telling->depth + 1);
    size_t start = v.text->size;
    for (int i = 0; i < f->count; i++) {
        tell_joint(v, i == 0, i == f->count - 1, JOINT_STATEMENTS);
        TELL(v, "{cell} is {digit}", "cell", CELL(f->cells[i]), "digit", NUMBER(f->digits[i] + 1));
        used |= 1u << f->digits[i];
    }
    phrase filled = nonet_take_phrase(v, start);
    while (next_cell(&excluders, &emptied) && f->board->candidates[emptied] & ~used)
        continue;
    TELL(v, "If {statements}, nothing is left for {cell} ({candidates}).", "statements",
         filled.text, "cell", CELL(emptied), "candidates",
         DIGITS_OR(v, f->board->candidates[emptied]));
}

/* Goes through the ways to fill the cells that use a removed candidate, and repeat no digit. */
static void tell_fillings(filling *f, cell_set cells, bool uses_removed)
{
    int cell, at = f->count;

    if (!next_cell(&cells, &cell)) {
        if (uses_removed)
            tell_failure(f);
        return;
    }
    unsigned digits = f->board->candidates[cell];
    for (int i = 0; i < at; i++)
        digits &= ~((unsigned)has_cell(peers_of(cell), f->cells[i]) << f->digits[i]);
    f->cells[f->count++] = cell;
    while (next_bit(&digits, &f->digits[at]))
        tell_fillings(f, cells, uses_removed || has_cell(f->step->removed.of[f->digits[at]], cell));
    f->count--;
}

static void tell_aligned(telling *t, const board *b, const step *s)
{
    filling f = {.telling = t, .board = b, .step = s};

    TELL(t->voice,
         "Try the ways to fill {cells} together, without repeating a digit in a row, column or "
         "box. These fail:",
         "cells", CELLS_AND(t->voice, s->cells));
    tell_fillings(&f, s->cells, false);
    begin_line_at(t->voice.text, t->depth);
    TELL(t->voice, "The ways that remain do not use every candidate.");
}

static const char *title_of(const language *lang, const step *s)
{
    static const char *const rectangles[] = {
        N_("Unique Rectangle Type 1"), N_("Unique Rectangle Type 2"), N_("Unique Rectangle Type 3"),
        N_("Unique Rectangle Type 4")};
    static const char *const loops[] = {N_("Unique Loop Type 1"), N_("Unique Loop Type 2"),
                                        N_("Unique Loop Type 3"), N_("Unique Loop Type 4")};
    static const char *const graves[] = {N_("BUG Type 1"), N_("BUG Type 2"), N_("BUG Type 3"),
                                         N_("BUG Type 4")};

    if (s->technique == HIDDEN_SINGLE)
        return nonet_title_of_hidden_single(lang, kind_of_houses(s->houses));
    if (!s->type)
        return nonet_in(lang, nonet_techniques[s->technique].title);
    return nonet_in(lang, (s->technique == BUG           ? graves
                           : s->technique == UNIQUE_LOOP ? loops
                                                         : rectangles)[type_number(s) - 1]);
}

void nonet_tell_pattern(telling *t, const board *b, const step *s)
{
    t->title = title_of(t->voice.language, s);
    for (int digit = 0; digit < DIGITS; digit++) {
        t->pattern.of[digit] = (cell_set){0};
        if (has_bit(s->digits | s->other_digits, digit))
            t->pattern.of[digit] =
                (s->cells | s->other_cells) & b->cells.of[digit] & ~s->removed.of[digit];
    }
    switch (s->technique) {
    case FULL_HOUSE:
    case HIDDEN_SINGLE:
    case NAKED_SINGLE:
        tell_single(t->voice, s);
        break;
    case DIRECT_POINTING:
    case DIRECT_CLAIMING:
    case POINTING:
    case CLAIMING:
        tell_locked(t->voice, s);
        break;
    case NAKED_PAIR:
    case NAKED_TRIPLE:
    case NAKED_QUAD:
        tell_naked_set(t->voice, s);
        break;
    case X_WING:
    case SWORDFISH:
    case JELLYFISH:
        tell_fish(t->voice, s);
        break;
    case XY_WING:
    case XYZ_WING:
        tell_wing(t->voice, b, s);
        break;
    case UNIQUE_RECTANGLE:
    case UNIQUE_LOOP:
        tell_unique_loop(t->voice, b, s);
        break;
    case BUG:
        tell_bug(t, b, s);
        break;
    case ALIGNED_PAIR:
    case ALIGNED_TRIPLE:
        tell_aligned(t, b, s);
        break;
    default:
        tell_hidden_set(t->voice, s);
    }
}

void nonet_tell_conclusion(voice v, const step *s)
{
    cell_set cells = nonet_cells_with(&s->removed, ALL_DIGITS);
    size_t start = v.text->size;

    if (s->cell != NO_CELL)
        TELL(v, "{cell} is {digit}", "cell", CELL(s->cell), "digit", NUMBER(s->digit + 1));
    /* Cells that lose the same digits are named together. */
    while (any_cell(cells)) {
        unsigned digits = nonet_digits_in(&s->removed, only_cell(first_cell(cells)));
        cell_set alike = cells;
        for (int digit = 0; digit < DIGITS; digit++)
            alike &= has_bit(digits, digit) ? s->removed.of[digit] : ~s->removed.of[digit];
        tell_joint(v, v.text->size == start, true, JOINT_CLAUSE);
        TELL(v, "{cells} cannot be {digits}", "cells", CELLS_AND(v, alike), "digits",
             DIGITS_OR(v, digits));
        cells ^= alike;
    }
    nonet_enclose(v, start, N_("So {statement}."), "statement");
}
