/* Unique rectangles and loops. Take cells that can all hold a and b, of which every house has none,
 * or one at an odd and one at an even position along the loop. If they held only a and b, the two
 * could be swapped for a second solution. So one of the "roof" cells, which have extra candidates,
 * holds an extra.
 *
 * The pattern is the loop, a and b. For type 3 the other cells and digits are the set's, outside
 * the roof; for type 4 the other digit is the one that the roof must take. Both have a house. */
#include "classic/rate/patterns/patterns.h"

typedef struct {
    const board *board;
    int start;
    unsigned pair;
    cell_set fitting;   /* the cells that have both digits */
    cell_set viable;    /* those of them that could be in a loop */
    cell_set last_loop; /* each is met in both directions */
    step *best;
    double best_difficulty; /* 0 before the first step */
} loop_search;

typedef struct {
    cell_set cells, roof;
    house_set touched[2]; /* by the cells at even and at odd positions */
    int length, roof_size;
} loop;

static void begin_loop(const loop_search *search, const loop *l, int type, step *s)
{
    nonet_step_begin(s, l->length == 4 ? UNIQUE_RECTANGLE : UNIQUE_LOOP);
    s->type = type;
    s->cells = l->cells;
    s->digits = search->pair;
    nonet_step_rely_on_cells(s, search->board, l->cells);
}

/* The scale ranks by sums of doubles, in which 4.6 + 0.1 comes just before 4.7. */
static void offer(loop_search *search, const loop *l, step *s, int surcharge)
{
    static const double tenths[] = {0, 0.1, 0.2, 3 * 0.1, 0.4, 0.5};
    int for_length = l->length >= 10 ? 5 : l->length / 2 - 2;
    double difficulty = 4.5 + tenths[for_length] + tenths[surcharge];

    s->rating = 45 + for_length + surcharge;
    if (search->best_difficulty == 0 || difficulty < search->best_difficulty ||
        (difficulty == search->best_difficulty && type_number(s) < type_number(search->best))) {
        *search->best = *s;
        search->best_difficulty = difficulty;
    }
}

/* The roof holds an extra, so it counts as one cell of a naked set. */
static void try_naked_sets(loop_search *search, const loop *l, int house, unsigned extras, int size)
{
    const board *b = search->board;
    subset sets[MOST_SUBSETS];
    uint16_t candidates[9];
    unsigned in_both = extras, roof = nonet_places_of(house, l->roof);
    step s;

    house_candidates(b, house, candidates);
    for (int place = 0; place < 9; place++)
        in_both &= has_bit(roof, place) ? candidates[place] : ALL_DIGITS;
    unsigned among = masks_up_to(candidates, size) & ~roof;
    for (int n = 0, count = nonet_subsets(candidates, among, size - 1, size, extras, sets);
         n < count; n++) {
        cell_set others = nonet_cells_at(house, sets[n].chosen);
        if ((nonet_digits_in(&b->cells, others) | in_both) != sets[n].covered)
            continue;
        begin_loop(search, l, TYPE_3, &s);
        s.other_cells = others;
        s.other_digits = sets[n].covered;
        s.houses = 1u << house;
        nonet_step_rely(&s, others, ~s.other_digits);
        if (nonet_step_remove(&s, b, cells_in(house) & ~others & ~l->roof, s.other_digits))
            offer(search, l, &s, size - 1);
    }
}

/* The roof takes at most one of a and b, so it counts as one cell of a hidden set. */
static void try_hidden_sets(loop_search *search, const loop *l, int house, unsigned extras,
                            int size)
{
    const board *b = search->board;
    unsigned in_house = nonet_digits_in(&b->cells, cells_in(house));
    unsigned of_pair = nonet_places_of(house, nonet_cells_with(&b->cells, search->pair));
    subset sets[MOST_SUBSETS] = {{0, (uint16_t)of_pair}};
    int count = size == 2 ? bit_count(of_pair) == 3
                          : nonet_subsets(b->places[house], in_house & ~extras & ~search->pair,
                                          size - 2, size + 1, of_pair, sets);
    step s;

    for (int n = 0; n < count; n++) {
        begin_loop(search, l, TYPE_3_HIDDEN, &s);
        s.other_cells = nonet_cells_at(house, sets[n].covered) & ~l->roof;
        s.other_digits = sets[n].chosen | search->pair;
        s.houses = 1u << house;
        nonet_step_rely(&s, cells_in(house) & ~s.other_cells & ~l->roof, s.other_digits);
        if (nonet_step_remove(&s, b, s.other_cells, ALL_DIGITS & ~s.other_digits))
            offer(search, l, &s, size - 2);
    }
}

/* The box and the line, in that order, that hold both cells of a roof. */
static int roof_houses(const loop *l, int houses[KINDS])
{
    const uint8_t *own = nonet_cells[first_cell(l->roof)].houses;
    int count = 0;

    for (int kind = 0; kind < KINDS; kind++)
        if (!any_cell(l->roof & ~cells_in(own[kind])))
            houses[count++] = own[kind];
    return count;
}

static void try_type_3(loop_search *search, const loop *l, unsigned extras)
{
    int houses[KINDS], count = roof_houses(l, houses);

    for (int size = bit_count(extras); size <= 4; size++) {
        for (int i = 0; i < count; i++) {
            if (search->board->empty[houses[i]] >= 2 * size)
                try_naked_sets(search, l, houses[i], extras, size);
            if (search->board->empty[houses[i]] > 2 * size)
                try_hidden_sets(search, l, houses[i], extras, size);
        }
    }
}

/* If one cell of the roof must be a, then b in the other would complete the pattern. */
static void try_type_4(loop_search *search, const loop *l)
{
    int houses[KINDS], count = roof_houses(l, houses);
    unsigned digits = search->pair;
    step s;

    for (int digit; next_bit(&digits, &digit);) {
        for (int i = 0; i < count; i++) {
            if (bit_count(search->board->places[houses[i]][digit]) != 2)
                continue;
            begin_loop(search, l, TYPE_4, &s);
            s.other_digits = 1u << digit;
            s.houses = 1u << houses[i];
            nonet_step_rely(&s, cells_in(houses[i]) & ~l->roof, s.other_digits);
            nonet_step_remove(&s, search->board, l->roof, search->pair & ~s.other_digits);
            offer(search, l, &s, 0);
            return;
        }
    }
}

static void use_loop(loop_search *search, const loop *l)
{
    const board *b = search->board;
    unsigned extras = nonet_digits_in(&b->cells, l->roof) & ~search->pair;
    step s;

    if (!any_cell(l->cells ^ search->last_loop))
        return;
    search->last_loop = l->cells;
    if (l->roof_size == 1) {
        begin_loop(search, l, TYPE_1, &s);
        for (int digit = 0; digit < DIGITS; digit++)
            s.absent.of[digit] &= ~l->roof; /* it may hold anything */
        nonet_step_remove(&s, b, l->roof, search->pair);
        offer(search, l, &s, 0);
    } else if (bit_count(extras) == 1) {
        begin_loop(search, l, TYPE_2, &s);
        if (nonet_step_remove(&s, b, nonet_common_peers(l->roof), extras))
            offer(search, l, &s, 0);
    } else if (l->roof_size == 2) {
        try_type_3(search, l, extras);
    }
    if (l->roof_size == 2)
        try_type_4(search, l);
}

/* Returns false if the cell would be a house's second at an odd or an even position. */
static bool add_cell(const loop_search *search, loop *l, int cell)
{
    const uint8_t *own = nonet_cells[cell].houses;
    house_set houses = 1u << own[BOX] | 1u << own[ROW] | 1u << own[COLUMN];

    if (l->touched[l->length % 2] & houses)
        return false;
    l->touched[l->length++ % 2] |= houses;
    l->cells |= only_cell(cell);
    if (search->board->candidates[cell] != search->pair) {
        l->roof |= only_cell(cell);
        l->roof_size++;
    }
    return true;
}

/* As the scale has it, `extras` also gathers those of the cells that were tried and left. */
static void extend(loop_search *search, const loop *l, int last, int last_kind, unsigned extras)
{
    for (int kind = 0; kind < KINDS; kind++) {
        cell_set house = cells_in(nonet_cells[last].houses[kind]);
        cell_set choices = search->fitting & house & (~l->cells | only_cell(search->start));
        for (int cell; kind != last_kind && next_cell(&choices, &cell);) {
            if (cell == search->start) {
                if (l->length >= 4 && l->touched[0] == l->touched[1])
                    use_loop(search, l);
                continue;
            }
            unsigned own = search->board->candidates[cell] & ~search->pair;
            extras |= own;
            if (!has_cell(search->viable, cell) ||
                (own && l->roof_size >= 2 && bit_count(extras) > 1))
                continue;
            loop longer = *l;
            if (add_cell(search, &longer, cell))
                extend(search, &longer, cell, kind, extras);
        }
    }
}

/* A cell of a loop shares each of its houses with another. */
static inline bool has_company(cell_set cells, int cell)
{
    const uint8_t *own = nonet_cells[cell].houses;
    cell_set others = cells & peers_of(cell);
    int shared = 0;

    for (int kind = 0; kind < KINDS; kind++)
        shared += any_cell(others & cells_in(own[kind]));
    return shared == KINDS;
}

/* Those of the cells that could be in a loop, or none if the start could not. */
static cell_set viable_cells(cell_set cells, int start)
{
    for (cell_set before = {0}; has_company(cells, start);) {
        if (!any_cell(before ^ cells))
            return cells;
        cell_set rest = before = cells;
        for (int cell; next_cell(&rest, &cell);)
            cells &= ~only_cell(cell) | -(uint64_t)has_company(cells, cell);
    }
    return (cell_set){0};
}

/* A roof of three or more has a single extra. In a smaller one, a cell's two neighbours along the
 * loop are not both in the roof, and the loop has two bivalue cells. */
static cell_set possible_members(cell_set fitting, cell_set bivalue, cell_set up_to_three)
{
    cell_set members = up_to_three, pairs = fitting & bivalue;

    if (several_cells(pairs))
        for (int cell; next_cell(&pairs, &cell);)
            members |= peers_of(cell);
    return fitting & members;
}

/* Whether three of the cells have one same extra and no other. */
static bool allows_wide_roof(const loop_search *search, cell_set with_one_extra)
{
    unsigned once = 0, twice = 0, thrice = 0;

    for (int cell; next_cell(&with_one_extra, &cell);) {
        unsigned extra = search->board->candidates[cell] & ~search->pair;
        thrice |= twice & extra;
        twice |= once & extra;
        once |= extra;
    }
    return thrice;
}

/* A loop through an earlier start has been found from there, and would now lose the tie. Only one
 * with a roof of three or more can have been missed, through the way that extras gather. */
bool nonet_find_unique_loop(const board *b, int size, step_search *found)
{
    loop_search search = {.board = b, .best = &found->found};
    cell_set bivalue = nonet_cells_with_up_to(b, 2), up_to_three = nonet_cells_with_up_to(b, 3);
    cell_set starts = bivalue;

    (void)size;
    for (cell_set earlier = {0}; next_cell(&starts, &search.start);
         earlier |= only_cell(search.start)) {
        unsigned pair = search.pair = b->candidates[search.start];
        loop l = {.length = 0};
        search.fitting = b->cells.of[lowest_bit(pair)] & b->cells.of[lowest_bit(pair & (pair - 1))];
        if (!has_company(search.fitting, search.start))
            continue;
        cell_set members = possible_members(search.fitting, bivalue, up_to_three);
        if (any_cell(members & earlier) &&
            !allows_wide_roof(&search, members & up_to_three & ~bivalue))
            members &= ~earlier;
        search.viable = viable_cells(members, search.start);
        if (!any_cell(search.viable))
            continue;
        add_cell(&search, &l, search.start);
        extend(&search, &l, search.start, KINDS, 0);
    }
    return search.best_difficulty != 0;
}
