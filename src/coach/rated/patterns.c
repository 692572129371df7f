/* The reasons for the patterns, and the conclusion of any step. */
#include "classic/rate/patterns/patterns.h"
#include "coach/rated/words.h"

static void tell_single(list *text, const step *s)
{
    if (s->technique == NAKED_SINGLE)
        nonet_say(text, "Every digit but %d is ruled out of %c.", s->digit, s->cell);
    else if (s->technique == FULL_HOUSE)
        nonet_say(text, "In %H, one cell is empty and only %d is missing.", s->houses, s->digit);
    else
        nonet_say(text, "In %H, only one place is left for %d.", s->houses, s->digit);
}

static void tell_locked(list *text, const step *s)
{
    house_set of_base_kind = 0x1ffu << lowest_bit(s->houses) / 9 * 9;
    int cover = lowest_bit(s->other_houses & ~of_base_kind);

    nonet_say(text,
              "In %H, the %D must go in %|C. That puts it in %h, so the rest of that %k has no %D.",
              s->houses, s->digits, &s->cells, cover, cover, s->digits);
    if (s->cell != NO_CELL)
        nonet_say(text, " This leaves one place for %d in %H.", s->digit,
                  s->other_houses & of_base_kind);
}

static void tell_naked_set(list *text, const step *s)
{
    nonet_say(text,
              "In %H, the cells %C can hold only %D between them, which uses those digits up.",
              s->houses, &s->cells, s->digits);
}

static void tell_hidden_set(list *text, const step *s)
{
    nonet_say(text,
              "In %H, the digits %D fit only in %C, which leaves no room there for anything else.",
              s->houses, s->digits, &s->cells);
    if (s->cell != NO_CELL)
        nonet_say(text, " The %d of that %k then has one place left.", s->digit,
                  lowest_bit(s->houses));
}

static void tell_fish(list *text, const step *s)
{
    nonet_say(
        text,
        "In %H, the digit %D fits only in %H. Each of these %ks needs its own %D, so together "
        "they supply the %D of each of those %ks.",
        s->houses, s->digits, s->other_houses, lowest_bit(s->houses), s->digits, s->digits,
        lowest_bit(s->other_houses));
}

static void tell_wing(list *text, const board *b, const step *s)
{
    cell_set pincers = s->other_cells;
    int pivot = first_cell(s->cells);

    nonet_say(text, "The cell %c is %|D.", pivot, (unsigned)b->candidates[pivot]);
    for (int pincer; next_cell(&pincers, &pincer);)
        nonet_say(text, " If it is %D, then %c (%|D) is %D.", b->candidates[pincer] & ~s->digits,
                  pincer, (unsigned)b->candidates[pincer], s->digits);
    cell_set holders = s->technique == XY_WING ? s->other_cells : s->other_cells | s->cells;
    nonet_say(text, " In every case %|C is %D, which rules it out of any cell that sees %s.",
              &holders, s->digits, s->technique == XY_WING ? "both" : "all three");
}

static void tell_unique_loop(list *text, const board *b, const step *s)
{
    cell_set roof = s->cells & nonet_cells_with(&b->cells, ALL_DIGITS & ~s->digits);
    unsigned extras = nonet_digits_in(&b->cells, roof) & ~s->digits;

    nonet_say(text,
              "If %C held only %D, the two digits could be swapped, and the puzzle would have "
              "two solutions. ",
              &s->cells, s->digits);
    if (s->type == TYPE_1)
        nonet_say(text, "Only %C can hold anything else.", &roof);
    else if (s->type == TYPE_2)
        nonet_say(
            text, "To avoid that, %|C must be %D, which rules it out of any cell that sees %s.",
            &roof, extras, several_cells(roof ^ only_cell(first_cell(roof))) ? "them all" : "both");
    else if (s->type == TYPE_3)
        nonet_say(text,
                  "To avoid that, %|C must be %|D. Together with %C, that cell uses up %D in %H.",
                  &roof, extras, &s->other_cells, s->other_digits, s->houses);
    else if (s->type == TYPE_3_HIDDEN)
        nonet_say(text,
                  "To avoid that, at most one of %C is %|D. In %H, the digits %D fit only in "
                  "those two cells and in %C, where they leave no room for anything else.",
                  &roof, s->digits, s->houses, s->other_digits, &s->other_cells);
    else
        nonet_say(text,
                  "Only %C can hold anything else. One of them is %D, which has no other place "
                  "in %H, and %D in the other would complete the pattern.",
                  &roof, s->other_digits, s->houses, s->digits & ~s->other_digits);
}

static void tell_bug(telling *t, const board *b, const step *s)
{
    cell_set cells = s->cells;

    nonet_bug_surplus(b, &t->pattern);
    nonet_say(t->text, "Without ");
    for (int cell, count = 0; next_cell(&cells, &cell); count++)
        nonet_say(t->text, "%sthe %D in %c", joint(count == 0, !any_cell(cells), " and "),
                  nonet_digits_in(&t->pattern, only_cell(cell)), cell);
    nonet_say(t->text,
              ", every empty cell would have two candidates, and every candidate two places "
              "in its row, column and box. Such a position never has just one solution. ");
    if (s->type == TYPE_1)
        nonet_say(t->text, "To avoid it, %C must be %|D.", &s->cells, s->digits);
    else
        nonet_say(t->text, "To avoid it, one of those candidates must be true");
    if (s->type == TYPE_2)
        nonet_say(t->text, ", which rules %D out of any cell that sees them all.", s->digits);
    else if (s->type == TYPE_3)
        nonet_say(t->text, ". Together with %C, it uses up %D in %H.", &s->other_cells,
                  s->other_digits, s->houses);
    else if (s->type == TYPE_4)
        nonet_say(t->text, ". The other cell must then be %D, which has no third place in %H.",
                  s->other_digits, s->houses);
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

    nonet_say(f->telling->text, "%>If ", f->telling->depth + 1);
    for (int i = 0; i < f->count; i++) {
        nonet_say(f->telling->text, "%s%c is %d", joint(i == 0, i == f->count - 1, " and "),
                  f->cells[i], f->digits[i]);
        used |= 1u << f->digits[i];
    }
    while (next_cell(&excluders, &emptied) && f->board->candidates[emptied] & ~used)
        continue;
    nonet_say(f->telling->text, ", nothing is left for %c (%|D).", emptied,
              (unsigned)f->board->candidates[emptied]);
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

    nonet_say(t->text,
              "Try the ways to fill %C together, without repeating a digit in a row, column or "
              "box. These fail:",
              &s->cells);
    tell_fillings(&f, s->cells, false);
    nonet_say(t->text, "%>The ways that remain do not use every candidate.", t->depth);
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

void nonet_tell_conclusion(list *text, const step *s)
{
    cell_set cells = nonet_cells_with(&s->removed, ALL_DIGITS);

    if (s->cell != NO_CELL)
        nonet_say(text, "So %c is %d", s->cell, s->digit);
    /* Cells that lose the same digits are named together. */
    for (const char *opening = "So"; any_cell(cells); opening = ";") {
        unsigned digits = nonet_digits_in(&s->removed, only_cell(first_cell(cells)));
        cell_set alike = cells;
        for (int digit = 0; digit < DIGITS; digit++)
            alike &= has_bit(digits, digit) ? s->removed.of[digit] : ~s->removed.of[digit];
        nonet_say(text, "%s %C cannot be %|D", opening, &alike, digits);
        cells ^= alike;
    }
    nonet_say(text, ".");
}
