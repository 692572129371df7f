/* The reasons for the patterns, and the conclusion of any step. */
#include "classic/rate/patterns/patterns.h"
#include "coach/rated/words.h"

static void tell_single(buffer *text, const step *s)
{
    if (s->technique == NAKED_SINGLE)
        nonet_print(text, "Every digit but %d is ruled out of %s.", s->digit + 1, CELL(s->cell));
    else if (s->technique == FULL_HOUSE)
        nonet_print(text, "In %s, one cell is empty and only %d is missing.", HOUSES_AND(s->houses),
                    s->digit + 1);
    else
        nonet_print(text, "In %s, only one place is left for %d.", HOUSES_AND(s->houses),
                    s->digit + 1);
}

static void tell_locked(buffer *text, const step *s)
{
    house_set of_base_kind = 0x1ffu << lowest_bit(s->houses) / 9 * 9;
    int cover = lowest_bit(s->other_houses & ~of_base_kind);

    nonet_print(
        text, "In %s, the %s must go in %s. That puts it in %s, so the rest of that %s has no %s.",
        HOUSES_AND(s->houses), DIGITS_AND(s->digits), CELLS_OR(s->cells), HOUSE(cover), KIND(cover),
        DIGITS_AND(s->digits));
    if (s->cell != NO_CELL)
        nonet_print(text, " This leaves one place for %d in %s.", s->digit + 1,
                    HOUSES_AND(s->other_houses & of_base_kind));
}

static void tell_naked_set(buffer *text, const step *s)
{
    nonet_print(text,
                "In %s, the cells %s can hold only %s between them, which uses those digits up.",
                HOUSES_AND(s->houses), CELLS_AND(s->cells), DIGITS_AND(s->digits));
}

static void tell_hidden_set(buffer *text, const step *s)
{
    nonet_print(
        text, "In %s, the digits %s fit only in %s, which leaves no room there for anything else.",
        HOUSES_AND(s->houses), DIGITS_AND(s->digits), CELLS_AND(s->cells));
    if (s->cell != NO_CELL)
        nonet_print(text, " The %d of that %s then has one place left.", s->digit + 1,
                    KIND(lowest_bit(s->houses)));
}

static void tell_fish(buffer *text, const step *s)
{
    nonet_print(
        text,
        "In %s, the digit %s fits only in %s. Each of these %ss needs its own %s, so together "
        "they supply the %s of each of those %ss.",
        HOUSES_AND(s->houses), DIGITS_AND(s->digits), HOUSES_AND(s->other_houses),
        KIND(lowest_bit(s->houses)), DIGITS_AND(s->digits), DIGITS_AND(s->digits),
        KIND(lowest_bit(s->other_houses)));
}

static void tell_wing(buffer *text, const board *b, const step *s)
{
    cell_set pincers = s->other_cells;
    int pivot = first_cell(s->cells);

    nonet_print(text, "The cell %s is %s.", CELL(pivot), DIGITS_OR(b->candidates[pivot]));
    for (int pincer; next_cell(&pincers, &pincer);)
        nonet_print(text, " If it is %s, then %s (%s) is %s.",
                    DIGITS_AND(b->candidates[pincer] & ~s->digits), CELL(pincer),
                    DIGITS_OR(b->candidates[pincer]), DIGITS_AND(s->digits));
    cell_set holders = s->technique == XY_WING ? s->other_cells : s->other_cells | s->cells;
    nonet_print(text, " In every case %s is %s, which rules it out of any cell that sees %s.",
                CELLS_OR(holders), DIGITS_AND(s->digits),
                s->technique == XY_WING ? "both" : "all three");
}

static void tell_unique_loop(buffer *text, const board *b, const step *s)
{
    cell_set roof = s->cells & nonet_cells_with(&b->cells, ALL_DIGITS & ~s->digits);
    unsigned extras = nonet_digits_in(&b->cells, roof) & ~s->digits;

    nonet_print(text,
                "If %s held only %s, the two digits could be swapped, and the puzzle would have "
                "two solutions. ",
                CELLS_AND(s->cells), DIGITS_AND(s->digits));
    if (s->type == TYPE_1)
        nonet_print(text, "Only %s can hold anything else.", CELLS_AND(roof));
    else if (s->type == TYPE_2)
        nonet_print(text,
                    "To avoid that, %s must be %s, which rules it out of any cell that sees %s.",
                    CELLS_OR(roof), DIGITS_AND(extras),
                    several_cells(roof ^ only_cell(first_cell(roof))) ? "them all" : "both");
    else if (s->type == TYPE_3)
        nonet_print(text,
                    "To avoid that, %s must be %s. Together with %s, that cell uses up %s in %s.",
                    CELLS_OR(roof), DIGITS_OR(extras), CELLS_AND(s->other_cells),
                    DIGITS_AND(s->other_digits), HOUSES_AND(s->houses));
    else if (s->type == TYPE_3_HIDDEN)
        nonet_print(text,
                    "To avoid that, at most one of %s is %s. In %s, the digits %s fit only in "
                    "those two cells and in %s, where they leave no room for anything else.",
                    CELLS_AND(roof), DIGITS_OR(s->digits), HOUSES_AND(s->houses),
                    DIGITS_AND(s->other_digits), CELLS_AND(s->other_cells));
    else
        nonet_print(text,
                    "Only %s can hold anything else. One of them is %s, which has no other place "
                    "in %s, and %s in the other would complete the pattern.",
                    CELLS_AND(roof), DIGITS_AND(s->other_digits), HOUSES_AND(s->houses),
                    DIGITS_AND(s->digits & ~s->other_digits));
}

static void tell_bug(telling *t, const board *b, const step *s)
{
    cell_set cells = s->cells;

    nonet_bug_surplus(b, &t->pattern);
    buffer_add_text(t->text, "Without ");
    for (int cell, count = 0; next_cell(&cells, &cell); count++)
        nonet_print(t->text, "%sthe %s in %s", joint(count == 0, !any_cell(cells), " and "),
                    DIGITS_AND(nonet_digits_in(&t->pattern, only_cell(cell))), CELL(cell));
    buffer_add_text(t->text,
                    ", every empty cell would have two candidates, and every candidate two places "
                    "in its row, column and box. Such a position never has just one solution. ");
    if (s->type == TYPE_1)
        nonet_print(t->text, "To avoid it, %s must be %s.", CELLS_AND(s->cells),
                    DIGITS_OR(s->digits));
    else
        buffer_add_text(t->text, "To avoid it, one of those candidates must be true");
    if (s->type == TYPE_2)
        nonet_print(t->text, ", which rules %s out of any cell that sees them all.",
                    DIGITS_AND(s->digits));
    else if (s->type == TYPE_3)
        nonet_print(t->text, ". Together with %s, it uses up %s in %s.", CELLS_AND(s->other_cells),
                    DIGITS_AND(s->other_digits), HOUSES_AND(s->houses));
    else if (s->type == TYPE_4)
        nonet_print(t->text, ". The other cell must then be %s, which has no third place in %s.",
                    DIGITS_AND(s->other_digits), HOUSES_AND(s->houses));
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

    begin_line_at(f->telling->text, f->telling->depth + 1);
    buffer_add_text(f->telling->text, "If ");
    for (int i = 0; i < f->count; i++) {
        nonet_print(f->telling->text, "%s%s is %d", joint(i == 0, i == f->count - 1, " and "),
                    CELL(f->cells[i]), f->digits[i] + 1);
        used |= 1u << f->digits[i];
    }
    while (next_cell(&excluders, &emptied) && f->board->candidates[emptied] & ~used)
        continue;
    nonet_print(f->telling->text, ", nothing is left for %s (%s).", CELL(emptied),
                DIGITS_OR(f->board->candidates[emptied]));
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

    nonet_print(t->text,
                "Try the ways to fill %s together, without repeating a digit in a row, column or "
                "box. These fail:",
                CELLS_AND(s->cells));
    tell_fillings(&f, s->cells, false);
    begin_line_at(t->text, t->depth);
    buffer_add_text(t->text, "The ways that remain do not use every candidate.");
}

static const char *title_of(const step *s)
{
#define TYPES(name)                                                    \
    {                                                                  \
        name " Type 1", name " Type 2", name " Type 3", name " Type 4" \
    }
    static const char *const rectangles[] = TYPES("Unique Rectangle");
    static const char *const loops[] = TYPES("Unique Loop");
    static const char *const graves[] = TYPES("BUG");

    if (!s->type)
        return nonet_techniques[s->technique].title;
    return (s->technique == BUG           ? graves
            : s->technique == UNIQUE_LOOP ? loops
                                          : rectangles)[type_number(s) - 1];
}

void nonet_tell_pattern(telling *t, const board *b, const step *s)
{
    t->title = title_of(s);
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
        tell_single(t->text, s);
        break;
    case DIRECT_POINTING:
    case DIRECT_CLAIMING:
    case POINTING:
    case CLAIMING:
        tell_locked(t->text, s);
        break;
    case NAKED_PAIR:
    case NAKED_TRIPLE:
    case NAKED_QUAD:
        tell_naked_set(t->text, s);
        break;
    case X_WING:
    case SWORDFISH:
    case JELLYFISH:
        tell_fish(t->text, s);
        break;
    case XY_WING:
    case XYZ_WING:
        tell_wing(t->text, b, s);
        break;
    case UNIQUE_RECTANGLE:
    case UNIQUE_LOOP:
        tell_unique_loop(t->text, b, s);
        break;
    case BUG:
        tell_bug(t, b, s);
        break;
    case ALIGNED_PAIR:
    case ALIGNED_TRIPLE:
        tell_aligned(t, b, s);
        break;
    default:
        tell_hidden_set(t->text, s);
    }
}

void nonet_tell_conclusion(buffer *text, const step *s)
{
    cell_set cells = nonet_cells_with(&s->removed, ALL_DIGITS);

    if (s->cell != NO_CELL)
        nonet_print(text, "So %s is %d", CELL(s->cell), s->digit + 1);
    /* Cells that lose the same digits are named together. */
    for (const char *opening = "So"; any_cell(cells); opening = ";") {
        unsigned digits = nonet_digits_in(&s->removed, only_cell(first_cell(cells)));
        cell_set alike = cells;
        for (int digit = 0; digit < DIGITS; digit++)
            alike &= has_bit(digits, digit) ? s->removed.of[digit] : ~s->removed.of[digit];
        nonet_print(text, "%s %s cannot be %s", opening, CELLS_AND(alike), DIGITS_OR(digits));
        cells ^= alike;
    }
    buffer_add_text(text, ".");
}
