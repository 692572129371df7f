/* Rectangles and loops that would give a second solution.
 *
 * Take cells without clues, of which every house has two or none. If they held only two digits,
 * those could be swapped. So they do not. The floor is the cells that have no other candidate, and
 * the roof is the rest. The argument needs no cell to have both digits still, or even to be empty,
 * so it outlives a player's progress: with a filled cell it is called an avoidable rectangle. */
#include "coach/human/table.h"

enum { LONGEST_LOOP = 12, UNIQUE = 0, AVOIDABLE, LOOP };

typedef struct {
    int kind, length;
    int cells[LONGEST_LOOP]; /* a rectangle's go round it */
    uint32_t pair, extras;
    cellset all, roof;
    int house; /* one that the roof shares */
    int rows;  /* the first line of a rectangle's grid */
} shape;

#define DEADLY                                                                                   \
    N_("If {shape} held only {shape.digits}, the two could be swapped, but the puzzle has just " \
       "one solution.")                                                                          \
    THEN
#define IN_EACH_KIND(rectangle, loop, sentence)                                     \
    {                                                                               \
        {rectangle, DEADLY sentence}, {N_("Avoidable Rectangle"), DEADLY sentence}, \
            {loop, DEADLY sentence},                                                \
    }

/* The row of a corner, or with `across` its column. */
static int side_at(const finder *f, const shape *s, int cell, int across)
{
    return line_through(f->l, s->rows + across * f->l->size, cell);
}

static void begin_shape(finder *f, const shape *s, const wording *words)
{
    cellset floor = without(s->all, s->roof);

    nonet_begin(f, words);
    nonet_name(f, "shape", s->all, s->pair, NONE);
    nonet_name(f, "floor", floor, s->pair, NONE);
    nonet_rest_on(f, floor, f->l->all & ~s->pair);
    nonet_name(f, "roof", s->roof, s->pair, NONE);
}

static void name_extras(finder *f, const shape *s)
{
    nonet_name(f, "extra", s->roof, s->extras, NONE);
    nonet_rest_on(f, s->roof, f->l->all & ~s->pair);
}

static bool is_confined(const finder *f, const shape *s, int house, int digit)
{
    return f->places[house][digit] && within(holders(f, house, digit), s->all);
}

static void try_subset(finder *f, void *about, uint32_t places, uint32_t digits)
{
    static const wording words[] = IN_EACH_KIND(
        N_("Unique Rectangle Type 3"), N_("Unique Loop Type 3"),
        N_("So one of {roof} is {extra.either}. With {set}, that uses up {set.digits} in "
           "{set.houses}."));
    const shape *s = about;
    const unit *house = unit_at(f, s->house);
    cellset cells = cells_at(house, places);

    begin_shape(f, s, &words[s->kind]);
    name_extras(f, s);
    nonet_rest_on(f, cells, f->l->all);
    nonet_name(f, "set", cells, digits, s->house);
    nonet_strike(f, without(house->set, either(cells, s->roof)), digits);
    nonet_finish(f);
}

static void try_shared_house(finder *f, shape *s)
{
    static const wording words[] = IN_EACH_KIND(
        N_("Unique Rectangle Type 4"), N_("Unique Loop Type 4"),
        N_("The {locked.digits} of {locked.houses} must be in {roof.any}, so neither can be "
           "{other.digits}."));
    const unit *house = unit_at(f, s->house);
    uint32_t marks[LARGEST_SIZE];

    FOR_EACH_BIT (digit, s->pair) {
        if (!is_confined(f, s, s->house, digit))
            continue;
        begin_shape(f, s, &words[s->kind]);
        name_places(f, "locked", s->house, bit(digit));
        nonet_name(f, "other", NO_CELLS, s->pair & ~bit(digit), NONE);
        nonet_strike(f, s->roof, s->pair & ~bit(digit));
        nonet_finish(f);
    }
    for (int i = 0; i < house->size; i++) {
        int cell = house->cells[i];
        marks[i] = f->open[cell] && !has(&s->roof, cell) ? f->open[cell] | s->extras : 0;
    }
    for (int size = 1; size <= 4 && !is_lone(s->extras); size++)
        nonet_each_subset(f, (subset_search){marks, house->size, size, size + 1, try_subset, s});
}

/* The roof is a diagonal of a rectangle, and a digit is confined to two of its sides. */
static void try_diagonal(finder *f, const shape *s)
{
    static const wording words[] = IN_EACH_KIND(
        N_("Unique Rectangle Type 6"), N_("Unique Loop Type 6"),
        N_("In {locked.houses}, the digit {locked.digits} fits only in those cells, so putting "
           "{locked.digits} in {roof.any} would fill them all with {shape.digits}."));
    int a = s->cells[0], b = s->cells[2];
    const int sides[2][2] = {{side_at(f, s, a, 0), side_at(f, s, b, 0)},
                             {side_at(f, s, a, 1), side_at(f, s, b, 1)}};

    FOR_EACH_BIT (digit, s->pair)
        for (int i = 0; i < 2; i++) {
            if (!is_confined(f, s, sides[i][0], digit) || !is_confined(f, s, sides[i][1], digit))
                continue;
            begin_shape(f, s, &words[s->kind]);
            name_places(f, "locked", sides[i][0], bit(digit));
            name_places(f, "locked", sides[i][1], bit(digit));
            nonet_strike(f, s->roof, bit(digit));
            nonet_finish(f);
        }
}

static void try_hidden(finder *f, const shape *s)
{
    static const char sentence[] =
        DEADLY N_("In {locked.houses}, the digit {locked.digits} fits only in those cells, and "
                  "{opposite} is {opposite.either}. So putting {corner.digits} in {corner} would "
                  "fill them all with {shape.digits}.");
    static const wording words[] = {{N_("Hidden Rectangle"), sentence},
                                    {N_("Avoidable Rectangle"), sentence}};

    for (int i = 0; i < 4; i++) {
        int corner = s->cells[i], opposite = s->cells[i ^ 2];
        int row = side_at(f, s, corner, 0), column = side_at(f, s, corner, 1);
        FOR_EACH_BIT (digit, has(&s->roof, opposite) ? 0 : s->pair) {
            if (!is_confined(f, s, row, digit) || !is_confined(f, s, column, digit))
                continue;
            begin_shape(f, s, &words[s->kind]);
            name_places(f, "locked", row, bit(digit));
            name_places(f, "locked", column, bit(digit));
            nonet_name(f, "opposite", just(opposite), f->p->marks[opposite], NONE);
            nonet_name(f, "corner", just(corner), s->pair & ~bit(digit), NONE);
            nonet_strike(f, just(corner), s->pair & ~bit(digit));
            nonet_finish(f);
        }
    }
}

/* Finds the roof. False if a cell never had both digits, so that they could not be swapped. */
static bool measure(const finder *f, shape *s)
{
    s->all = s->roof = NO_CELLS;
    s->extras = 0;
    for (int i = 0; i < s->length; i++) {
        int cell = s->cells[i];
        if (s->pair & ~f->l->allowed[cell])
            return false;
        include(&s->all, cell);
        if (f->open[cell] & ~s->pair)
            include(&s->roof, cell);
        s->extras |= f->open[cell] & ~s->pair;
    }
    return s->extras;
}

static void try_types(finder *f, shape *s)
{
    static const wording one[] =
        IN_EACH_KIND(N_("Unique Rectangle Type 1"), N_("Unique Loop Type 1"),
                     N_("Only {roof} can hold anything else."));
    static const wording two[] =
        IN_EACH_KIND(N_("Unique Rectangle Type 2"), N_("Unique Loop Type 2"),
                     N_("So one of {extra} is {extra.digits}."));
    static const wording five[] =
        IN_EACH_KIND(N_("Unique Rectangle Type 5"), N_("Unique Loop Type 5"),
                     N_("So one of {extra} is {extra.digits}."));
    int roof_size = set_size(s->roof), first = cell_from(&s->roof, 0);
    bool shares_house = false;

    if (roof_size == 1) {
        begin_shape(f, s, &one[s->kind]);
        nonet_strike(f, s->roof, s->pair);
        nonet_finish(f);
        return;
    }
    FOR_EACH_LISTED (house, f->l->house_lists[first])
        if (roof_size == 2 && within(s->roof, unit_at(f, *house)->set)) {
            shares_house = true;
            s->house = *house;
            try_shared_house(f, s);
        }
    if (is_lone(s->extras)) {
        begin_shape(f, s, shares_house || s->kind == LOOP ? &two[s->kind] : &five[s->kind]);
        name_extras(f, s);
        nonet_strike(f, seeing_all(f, s->roof), s->extras);
        nonet_finish(f);
    }
    if (roof_size == 2 && !shares_house && s->kind != LOOP)
        try_diagonal(f, s);
}

static bool is_balanced(const finder *f, const shape *s)
{
    for (int i = 0; i < 4; i++)
        FOR_EACH_LISTED (house, f->l->house_lists[s->cells[i]]) {
            const cellset *set = &unit_at(f, *house)->set;
            if (!has(set, s->cells[(i + 1) & 3]) && !has(set, s->cells[(i + 3) & 3]))
                return false;
        }
    return true;
}

static void try_rectangle(finder *f, shape *s, int wanted)
{
    const uint32_t *marks = f->p->marks;
    uint32_t on_diagonal = marks[s->cells[0]] & marks[s->cells[2]];
    uint32_t off_diagonal = marks[s->cells[1]] & marks[s->cells[3]];
    int filled = 0, fewest = LARGEST_SIZE;

    if (!on_diagonal || !off_diagonal)
        return;
    for (int i = 0; i < 4; i++) {
        if (has(&f->l->clues, s->cells[i]))
            return;
        filled += !f->open[s->cells[i]];
        fewest = mask_size(marks[s->cells[i]]) < fewest ? mask_size(marks[s->cells[i]]) : fewest;
    }
    if (fewest > 2 || (filled > 0) != (wanted == AVOIDABLE_RECTANGLES) || !is_balanced(f, s))
        return;
    s->kind = filled ? AVOIDABLE : UNIQUE;
    FOR_EACH_BIT (a, on_diagonal)
        FOR_EACH_BIT (b, off_diagonal & ~bit(a)) {
            s->pair = bit(a) | bit(b);
            if (!measure(f, s) || within(s->all, s->roof))
                continue;
            if (wanted != HIDDEN_RECTANGLES)
                try_types(f, s);
            if (wanted != UNIQUE_RECTANGLES && set_size(s->roof) > 1)
                try_hidden(f, s);
        }
}

static void try_rectangles_from(finder *f, int row, int left, int wanted)
{
    const layout *l = f->l;
    const cell_id *top = l->units[row].cells;
    shape s = {.length = 4, .rows = first_parallel(l, row)};

    for (int right = left + 1; right < l->size; right++)
        for (int other = row + 1; other < s.rows + l->size && !has(&l->clues, top[right]);
             other++) {
            const cell_id *bottom = l->units[other].cells;
            memcpy(s.cells, (int[]){top[left], top[right], bottom[right], bottom[left]},
                   4 * sizeof(int));
            try_rectangle(f, &s, wanted);
        }
}

void nonet_spot_rectangles(finder *f, int wanted)
{
    const layout *l = f->l;

    for (int row = 0; l->allows_swaps && row < l->line_count; row++)
        for (int left = 0; row / l->size % 2 == 0 && left < l->size; left++)
            if (!has(&l->clues, l->units[row].cells[left]))
                try_rectangles_from(f, row, left, wanted);
}

/* Gives a partner to a cell that is alone in a house. `sides` has the cells of each digit. A roof
 * of more than two cells is of use only if they all have the same one extra digit. */
static void grow_loop(finder *f, shape *s, const int digits[2], cellset sides[2], int roof_size,
                      uint32_t extras)
{
    for (int i = 0; i < s->length; i++) {
        int side = !has(&sides[1], s->cells[i]);
        FOR_EACH_LISTED (house, f->l->house_lists[s->cells[i]]) {
            const unit *u = unit_at(f, *house);
            if (meet(u->set, sides[side]))
                continue;
            for (int j = 0; j < u->size && s->length < LONGEST_LOOP; j++) {
                int cell = u->cells[j];
                uint32_t marks = f->p->marks[cell];
                uint32_t needed = f->purpose != FOR_PATH ? bit(digits[side]) : s->pair;
                uint32_t all_extras = extras | (marks & ~s->pair);
                int roofs = roof_size + ((marks & ~s->pair) != 0);
                if (needed & ~marks || (roofs > 2 && !is_lone(all_extras)) ||
                    has(&f->l->clues, cell) ||
                    (!(marks & ~s->pair) && cell < s->cells[0] && marks == s->pair) ||
                    has(&sides[!side], cell) || meet(f->l->peers[cell], sides[side]))
                    continue;
                cellset wider[2] = {sides[0], sides[1]};
                include(&wider[side], cell);
                s->cells[s->length++] = cell;
                grow_loop(f, s, digits, wider, roofs, all_extras);
                s->length--;
            }
            return;
        }
    }
    if (s->length > 4 && measure(f, s))
        try_types(f, s);
}

void nonet_spot_unique_loops(finder *f, int unused)
{
    (void)unused;
    for (int cell = 0; f->l->allows_swaps && cell < f->l->cell_count; cell++) {
        uint32_t marks = f->p->marks[cell];
        bool is_entry = f->purpose != FOR_PATH && !f->open[cell] && !has(&f->l->clues, cell);
        if (!is_entry && !has(&f->pairs, cell))
            continue;
        FOR_EACH_BIT (a, f->purpose != FOR_PATH ? marks : bit(first_of(marks)))
            FOR_EACH_BIT (b, (is_entry ? f->l->all : marks) & ~bit(a)) {
                shape s = {LOOP, 1, {cell}, .pair = bit(a) | bit(b)};
                grow_loop(f, &s, (int[]){a, b}, (cellset[]){just(cell), NO_CELLS}, 0, 0);
            }
    }
}
