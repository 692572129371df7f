#include "generate/marking.h"

/* A naked single is plain to see in a house with so few empty cells. */
enum { NEARLY_FULL = 3 };

static void forget_changes(marking *s)
{
    while (s->sum_count > 0)
        s->is_listed[s->changed_sums[--s->sum_count]] = false;
    s->next_cell = s->cell_end = s->cage_work_end = 0;
    s->changed_houses = (house_set){0};
    memset(s->changed_loose, 0, sizeof s->changed_loose);
    s->is_broken = false;
}

void nonet_marking_clear(marking *s)
{
    const frame *f = &s->frame;

    s->now.open_count = f->cell_count;
    for (int house = 0; house < f->house_count; house++)
        s->now.missing[house] = mask_up_to(f->size);
    forget_changes(s);
    for (int cell = 0; cell < f->cell_count; cell++) {
        s->now.marks[cell] = f->start[cell];
        s->changed_cells[s->cell_end++] = (cell_id)cell;
    }
}

void nonet_marking_restore(marking *s, const pencilling *saved)
{
    memcpy(&s->now, saved,
           offsetof(pencilling, marks) + (size_t)s->frame.cell_count * sizeof *saved->marks);
    forget_changes(s);
}

void nonet_write_in(marking *s, int cell, int digit)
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

static void list_sum(marking *s, int id)
{
    s->changed_sums[s->sum_count] = (uint16_t)id;
    s->sum_count += !s->is_listed[id];
    s->is_listed[id] = true;
}

/* With plain rules it follows only those of the cell's line, or only those of its dots. */
static void follow_arcs(marking *s, int cell, bool of_line)
{
    const frame *f = &s->frame;

    for (const arc *a = f->arcs[cell]; a < f->arcs[cell] + f->arc_counts[cell]; a++) {
        if (s->plain_rules && a->source != (of_line ? OF_LINE : OF_DOT))
            continue;
        digit_mask fitting = 0, differs = are_peers(f, cell, a->other) ? UINT32_MAX : 0;
        for (digit_mask rest = digits_at(s, cell); rest; rest &= rest - 1)
            fitting |= a->fits[mask_lowest(rest) - 1] & ~(rest & -rest & differs);
        strike(s, a->other, ~fitting);
        s->is_broken |= !(fitting & digits_at(s, a->other));
    }
}

static void follow_line(marking *s, const cell_sum *line)
{
    int open = 0;

    if (line->subtracted)
        nonet_work_out_sum(s, line, s->most_open);
    if (line->subtracted || !s->plain_rules)
        return;
    for (int i = 0; i < line->count; i++)
        open += !digit_at(s, line->cells[i]);
    for (int i = 0; i < line->count && open <= s->most_open; i++)
        follow_arcs(s, line->cells[i], true);
}

static void follow_rules(marking *s, int cell)
{
    const frame *f = &s->frame;

    follow_arcs(s, cell, false);
    if (f->has_cages)
        list_sum(s, f->tiling.cage_of[cell]);
    if (f->line_of[cell] != NO_LINE)
        list_sum(s, MOST_CELLS + f->line_of[cell]);
    for (int word = 0; 64 * word < f->loose_count; word++)
        s->changed_loose[word] |= f->loose_at[cell][word];
}

static void follow_cells(marking *s)
{
    const frame *f = &s->frame;
    bool has_marks = f->has_arcs || f->line_count || f->loose_count;
    bool has_rules = !s->ignored && (has_marks || f->has_cages);
    uint32_t kept_open = s->plain_singles ? UINT32_MAX : s->ignored | ~(uint32_t)CANDIDATE_BITS;
    house_set houses = s->changed_houses;
    int end = s->cell_end;

    for (int i = s->next_cell; i < end; i++) {
        int cell = s->changed_cells[i];
        uint32_t mark = s->now.marks[cell];
        for (int word = 0; word < MOST_HOUSES / 64; word++)
            houses.words[word] |= f->houses_of[cell].words[word];
        if (!(mark & (mark - 1)) && !(mark & kept_open)) {
            if ((s->is_broken |= !mark))
                break;
            nonet_write_in(s, cell, mask_lowest(mark));
        } else if (has_rules && (i >= s->cage_work_end || has_marks)) {
            follow_rules(s, cell);
        }
    }
    s->next_cell = end;
    s->changed_houses = houses;
}

/* The digits that have one place in the house. If one has none, the marking is broken. */
static digit_mask lone_digits(marking *s, int house)
{
    const cell_id *cells = s->frame.houses[house];
    digit_mask once = 0, twice = 0;

    for (int i = 0; i < s->frame.size; i++) {
        twice |= once & s->now.marks[cells[i]];
        once |= s->now.marks[cells[i]];
    }
    s->is_broken |= (s->now.missing[house] & ~once) != 0;
    return s->now.missing[house] & once & ~twice & ~s->ignored;
}

static void find_singles(marking *s, int house)
{
    const cell_id *cells = s->frame.houses[house];
    int size = s->frame.size;

    if (!s->now.missing[house])
        return;
    if (s->plain_singles && mask_size(s->now.missing[house]) <= NEARLY_FULL)
        for (int i = 0; i < size; i++)
            if (!digit_at(s, cells[i]) && !mask_has_several(s->now.marks[cells[i]]))
                reveal(s, cells[i]);
    if (s->plain_singles && (house < s->frame.first_region || house >= s->frame.region_end))
        return;
    digit_mask lone = lone_digits(s, house);
    for (int i = 0; lone && i < size; i++)
        if (s->now.marks[cells[i]] & lone)
            nonet_write_in(s, cells[i], mask_lowest(s->now.marks[cells[i]] & lone));
}

static void follow_loose_fact(marking *s, const fact *stated)
{
    const cell_id *cells = fact_cells(&s->frame.facts, stated);
    digit_mask digits[MOST_CELLS], kept[MOST_CELLS];
    int open = 0;

    for (int i = 0; i < stated->count; i++) {
        s->is_broken |= !(digits[cells[i]] = digits_at(s, cells[i]));
        open += !digit_at(s, cells[i]);
    }
    if (s->is_broken || (s->plain_rules && open > s->most_open))
        return;
    s->is_broken = !nonet_prune_fact(&s->frame.facts, stated, digits, kept);
    for (int i = 0; i < stated->count && !s->is_broken; i++)
        strike(s, cells[i], ~kept[i]);
    if (stated->kind == FACT_SUM && stated->count <= MOST_TERMS) { /* a little killer's */
        cell_sum sum = {.count = stated->count};
        memcpy(sum.cells, cells, (size_t)sum.count * sizeof *cells);
        nonet_work_out_sum(s, &sum, s->most_open);
    }
}

static void follow_sums(marking *s)
{
    while (s->sum_count > 0 && !s->is_broken) {
        int id = s->changed_sums[--s->sum_count];
        s->is_listed[id] = false;
        if (id < MOST_CELLS)
            nonet_work_out_sum(s, &s->frame.tiling.cages[id], s->most_open);
        else
            follow_line(s, &s->frame.lines[id - MOST_CELLS]);
    }
    for (int word = 0; 64 * word < s->frame.loose_count; word++)
        while (s->changed_loose[word] && !s->is_broken)
            follow_loose_fact(s, s->frame.loose[64 * word + take_lowest(&s->changed_loose[word])]);
}

static bool is_quiet(const marking *s)
{
    return s->next_cell == s->cell_end;
}

/* Cells, houses and sums are each dearer than the one before, and wait for it. */
void nonet_follow_up(marking *s)
{
    while (!is_quiet(s) && !s->is_broken && !has_met_goals(s)) {
        follow_cells(s);
        for (int word = 0; word < MOST_HOUSES / 64 && is_quiet(s); word++)
            while (s->changed_houses.words[word])
                find_singles(s, 64 * word + take_lowest(&s->changed_houses.words[word]));
        if (is_quiet(s)) {
            follow_sums(s);
            s->cage_work_end = s->cell_end;
        }
    }
}

/* Sees whether a change has broken a cell or a house, and may note the hidden singles it made. */
static void look_over(marking *s, digit_mask *singles)
{
    const frame *f = &s->frame;
    house_set houses = {0};

    for (int i = s->next_cell; i < s->cell_end; i++) {
        s->is_broken |= !s->now.marks[s->changed_cells[i]];
        for (int word = 0; word < MOST_HOUSES / 64; word++)
            houses.words[word] |= f->houses_of[s->changed_cells[i]].words[word];
    }
    for (int word = 0; word < MOST_HOUSES / 64; word++)
        while (houses.words[word]) {
            int house = 64 * word + take_lowest(&houses.words[word]);
            digit_mask lone = lone_digits(s, house);
            for (int i = 0; singles && lone && i < f->size; i++)
                singles[f->houses[house][i]] |= s->now.marks[f->houses[house][i]] & lone;
        }
}

void nonet_follow_up_once(marking *s)
{
    digit_mask singles[MOST_CELLS];
    int cell_count = s->frame.cell_count;

    for (int cell = 0; cell < cell_count; cell++)
        singles[cell] = mask_has_several(candidates_at(s, cell)) ? 0 : candidates_at(s, cell);
    look_over(s, singles);
    for (int i = s->next_cell, end = s->cell_end; i < end && !s->is_broken; i++)
        follow_rules(s, s->changed_cells[i]);
    follow_sums(s);
    for (int cell = 0; cell < cell_count && !s->is_broken; cell++)
        for (; singles[cell]; singles[cell] &= singles[cell] - 1)
            nonet_write_in(s, cell, mask_lowest(singles[cell]));
    if (!s->is_broken)
        look_over(s, NULL);
}
