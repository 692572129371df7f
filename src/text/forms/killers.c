#include "text/forms/killers.h"

#include "rules/by_name.h"

enum { NO_CAGE = UINT16_MAX };

void nonet_add_cages(nonet_puzzle *p, const cell_id *cage_of, const int *sums, int count,
                     reading *r)
{
    cell_id cells[MOST_CELLS];
    message why;

    for (int number = 0; number < count; number++) {
        constraint cage = {.rule = RULE_CAGE, .value = sums[number] ? sums[number] : NO_VALUE};
        for (int cell = 0; cell < p->cell_count; cell++)
            if (cage_of[cell] == number)
                cells[cage.count++] = (cell_id)cell;
        if (cage.count && nonet_add_constraint(p, cage, cells, NULL, &why) < 0)
            nonet_refuse(r, "%s", why.text);
    }
}

bool nonet_read_sumocue(scope *s, slice word, reading *r)
{
    enum { CAGES = 256 };
    slice shape = take_until(&word, ':'), flags = take_until(&word, ':');
    int sums[CAGES] = {0}, count = 0;
    cell_id cage_of[MOST_CELLS];

    if (!spells(take_until(&word, ':'), "k") || !has_byte(shape, 'x'))
        return false;
    for (bool is_sound = true; !is_empty(word) && is_sound && count < MOST_CELLS;
         count += is_sound) {
        int number = number_of(take_until(&word, ':'));
        is_sound = number >= 0 && (!sums[number % CAGES] || sums[number % CAGES] == number / CAGES);
        cage_of[count] = (cell_id)(number >= CAGES ? number % CAGES : NO_CAGE);
        sums[number & (CAGES - 1)] |= number >= CAGES ? number / CAGES : 0;
    }
    if (!spells(shape, "3x3") || !(is_empty(flags) || spells(flags, "d"))) {
        nonet_refuse(r, "only SumoCue's 3x3 killers are read, with or without diagonals");
    } else if (count != CELLS || !is_empty(word)) {
        nonet_refuse(r, "the SumoCue code is damaged after %d of its 81 cells", count);
    } else {
        nonet_puzzle *p = nonet_borrow_puzzle(s, DIGITS);
        nonet_add_cages(p, cage_of, sums, CAGES, r);
        s->failed |= !is_empty(flags) && nonet_add_listed_rules(p, slice_of("diagonal"), NULL) < 0;
        nonet_hand_in_puzzle(p, r);
    }
    return true;
}

/* ---- A cage on each line ---- */

/* Whether the reading covers each cell once, with the grid's total. It counts the cages. */
static int tile(const cage_list *c, int size, bool sum_is_last, int first, cell_id *cage_of,
                int *sums)
{
    const int *line = ITEMS(&c->numbers, int), *end = line + COUNT(&c->numbers, int);
    int count = 0, total = 0;

    memset(cage_of, -1, MOST_CELLS * sizeof *cage_of);
    for (; line < end; line += 1 + *line, count++) {
        total += sums[count] = line[sum_is_last ? *line : 1];
        for (const int *pair = line + 2 - sum_is_last; pair < line + *line; pair += 2) {
            int row = pair[0] - first, column = pair[1] - first;
            if (row < 0 || row >= size || column < 0 || column >= size ||
                cage_of[row * size + column] != NO_CAGE)
                return 0;
            cage_of[row * size + column] = (cell_id)count;
        }
    }
    return total == size * size * (size + 1) / 2 ? count : 0;
}

static reading *join_grid(cage_list *c, int size)
{
    loose_reader *l = c->loose;
    row_block *b = &l->block;

    while (block_size(b) && ITEMS(&b->rows, grid_row)[block_size(b) - 1].line >= c->first_line) {
        b->rows.size -= sizeof(grid_row);
        b->integers.is_broken = true;
    }
    nonet_end_block(b);
    l->holds_number = c->is_sure = false;
    l->has_begun = true;
    c->numbers.size = 0;
    l->stated_count = c->cells = 0;
    return nonet_join_grid(&b->grids.maps, l->records, size, c->first_line);
}

static bool finish_if_tiled(cage_list *c)
{
    int size = nonet_size_with((size_t)c->cells), sums[MOST_CELLS];
    cell_id cage_of[MOST_CELLS];

    for (int way = 0; way < 4 && size && !c->numbers.failed; way++) {
        int count = tile(c, size, way / 2, way % 2, cage_of, sums);
        if (count) {
            reading *r = join_grid(c, size);
            nonet_add_cages(r->puzzle, cage_of, sums, count, r);
            return true;
        }
    }
    return false;
}

void nonet_end_cage_list(cage_list *c)
{
    /* One cell on each line is a log of moves. */
    if (c->is_sure && COUNT(&c->numbers, int) != 4 * (size_t)c->cells) {
        int cells = c->cells;
        nonet_refuse(
            join_grid(c, expected_size(c->loose->records->scope)),
            "these lines seem to be cages, but their %d cells and their sums do not make up a grid",
            cells);
    }
    c->numbers.size = 0;
    c->cells = 0;
    c->is_sure = false;
}

/* Returns how many numbers the line has, or 0 if it has words or too many. Cells are shown as pairs
 * if a comma or a 'c' stands in every other gap, and only there. */
static int list_numbers(slice glyphs, int *numbers, bool *has_pairs)
{
    int count = 0;
    uint64_t joints = 0;

    if (starts_with(glyphs, ",") || contains(glyphs, ",,")) /* a sheet's empty fields */
        return 0;
    glyphs.at += starts_with(glyphs, "cage") ? 4 : 0;
    for (;; count++) {
        slice gap = take_all(&glyphs, " \t,;:=()[]rRcC");
        if (is_empty(glyphs))
            break;
        if (count > 2 * LARGEST_SIZE || contains(gap, ", ,") ||
            (numbers[count] = number_of(take_all(&glyphs, "0123456789"))) < 0)
            return 0;
        joints |= (uint64_t)(count && is_among(trim(gap), ", c")) << count;
    }
    uint64_t even = 0x5555555555555554 & ((1ull << count) - 1);
    *has_pairs = joints == even || joints == even >> 1;
    return count >= 3 && count % 2 ? count : 0;
}

bool nonet_follow_cage_list(cage_list *c, slice glyphs, int64_t line)
{
    int numbers[2 * LARGEST_SIZE + 1];
    bool has_pairs;
    int count = list_numbers(trim(glyphs), numbers, &has_pairs);

    if (!count && c->is_sure && (is_empty(trim(glyphs)) || starts_with(glyphs, "#")))
        return true;
    if (!count || c->cells + count / 2 > MOST_CELLS)
        nonet_end_cage_list(c);
    if (!count)
        return false;
    c->first_line = c->cells ? c->first_line : line;
    c->cells += count / 2;
    c->is_sure |= has_pairs;
    buffer_add_item(&c->numbers, &count, sizeof count);
    buffer_add_item(&c->numbers, numbers, (size_t)count * sizeof *numbers);
    return finish_if_tiled(c) || has_pairs;
}
