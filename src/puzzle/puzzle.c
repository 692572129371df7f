#include "puzzle/puzzle.h"

int nonet_box_height(int size)
{
    int height = 1;

    for (int rows = 2; rows * rows <= size; rows++)
        if (size % rows == 0)
            height = rows;
    return height;
}

int nonet_usual_region(int size, int cell)
{
    int height = nonet_box_height(size);

    return cell / size / height * height + cell % size / (size / height);
}

void nonet_lay_boxes(int size, int height, int8_t *regions)
{
    for (int band = 0; band < size; band += height)
        for (int row = 0; row < height; row++)
            for (int box = band; box < band + height; box++)
                for (int column = 0; column < size / height; column++)
                    *regions++ = (int8_t)box;
}

#define CLASSIC_ROW(box) \
    box, box, box, (box) + 1, (box) + 1, (box) + 1, (box) + 2, (box) + 2, (box) + 2
#define CLASSIC_BAND(box) CLASSIC_ROW(box), CLASSIC_ROW(box), CLASSIC_ROW(box)

static void lay_usual_boxes(int size, int8_t *regions)
{
    /* The loops above take longer than solving an easy classic puzzle does. */
    static const int8_t classic[] = {CLASSIC_BAND(0), CLASSIC_BAND(3), CLASSIC_BAND(6)};

    if (size == 9) {
        memcpy(regions, classic, sizeof classic);
        return;
    }
    nonet_lay_boxes(size, nonet_box_height(size), regions);
}

int nonet_puzzle_reset(nonet_puzzle *p, int size, message *why)
{
    if (size < SMALLEST_SIZE || size > LARGEST_SIZE)
        return nonet_fail(why, NONET_ERROR_ARGUMENT, "the size is %d, and must be from %d to %d",
                          size, SMALLEST_SIZE, LARGEST_SIZE);
    memset(p->clues, 0, (size_t)(size * size > p->cell_count ? size * size : p->cell_count));
    p->size = size;
    p->cell_count = size * size;
    lay_usual_boxes(size, p->regions);
    for (int cell = 0; cell < size * size; cell++)
        p->candidates[cell] = mask_up_to(size);
    buffer_clear(&p->constraints);
    buffer_clear(&p->cells);
    buffer_clear(&p->notes);
    p->symbols = (symbol_set){0};
    p->boxes_are_assumed = false;
    return NONET_OK;
}

int nonet_puzzle_assign(nonet_puzzle *to, const nonet_puzzle *from)
{
    buffer constraints = to->constraints, cells = to->cells, notes = to->notes;

    if (to == from)
        return NONET_OK;
    buffer_clear(&constraints);
    buffer_clear(&cells);
    buffer_clear(&notes);
    buffer_add(&constraints, contents(&from->constraints));
    buffer_add(&cells, contents(&from->cells));
    buffer_add(&notes, contents(&from->notes));
    *to = *from;
    to->constraints = constraints;
    to->cells = cells;
    to->notes = notes;
    if (!constraints.failed && !cells.failed && !notes.failed)
        return NONET_OK;
    nonet_puzzle_release(to);
    return NONET_ERROR_MEMORY;
}

void nonet_puzzle_release(nonet_puzzle *p)
{
    free(p->constraints.bytes);
    free(p->cells.bytes);
    free(p->notes.bytes);
    p->constraints = p->cells = p->notes = (buffer){0};
}

void nonet_add_note(nonet_puzzle *p, note_kind kind, slice text)
{
    buffer_add_byte(&p->notes, (uint8_t)kind);
    buffer_add(&p->notes, (slice){text.at, find_byte(text, '\0')});
    buffer_add_byte(&p->notes, '\0');
}

slice nonet_note(const nonet_puzzle *p, note_kind kind)
{
    slice found = slice_of("");

    for (slice rest = contents(&p->notes); !is_empty(rest) && !p->notes.failed;) {
        slice note = take_until(&rest, '\0');
        if (*note.at++ == kind)
            found = note;
    }
    return found;
}

int nonet_puzzle_validate(const nonet_puzzle *p, message *why)
{
    int size = p->size, members[LARGEST_SIZE] = {0};

    for (int cell = 0; cell < p->cell_count; cell++) {
        if (p->clues[cell] > size)
            return nonet_fail(why, NONET_ERROR_GRID, "%s holds %d, and the digits are 1 to %d",
                              nonet_name_cell(size, cell).text, p->clues[cell], size);
        if (p->candidates[cell] > mask_up_to(size))
            return nonet_fail(why, NONET_ERROR_GRID, "%s has a candidate above %d",
                              nonet_name_cell(size, cell).text, size);
        if (p->regions[cell] < NO_REGION || p->regions[cell] >= size)
            return nonet_fail(why, NONET_ERROR_GRID, "%s is in none of the %d regions",
                              nonet_name_cell(size, cell).text, size);
        if (p->regions[cell] != NO_REGION)
            members[p->regions[cell]]++;
    }
    for (int cell = 0; cell < p->cell_count; cell++)
        if (p->regions[cell] != NO_REGION && members[p->regions[cell]] > size)
            return nonet_fail(why, NONET_ERROR_GRID,
                              "the region that starts at %s has %d cells, and should have %d",
                              nonet_name_cell(size, cell).text, members[p->regions[cell]], size);
    return NONET_OK;
}

bool nonet_has_usual_boxes(const nonet_puzzle *p)
{
    int8_t usual[MOST_CELLS];

    lay_usual_boxes(p->size, usual);
    return memcmp(usual, p->regions, (size_t)p->cell_count) == 0;
}

int nonet_height_of_boxes(const nonet_puzzle *p)
{
    int8_t boxes[MOST_CELLS];
    int height = 1;

    while (height < p->size && p->regions[height * p->size] == 0)
        height++;
    if (p->size % height != 0)
        return 0;
    nonet_lay_boxes(p->size, height, boxes);
    return memcmp(boxes, p->regions, (size_t)p->cell_count) == 0 ? height : 0;
}

bool nonet_is_classic(const nonet_puzzle *p)
{
    return p->size == 9 && constraint_count(p) == 0 && nonet_has_usual_boxes(p);
}

bool nonet_has_limited_cells(const nonet_puzzle *p)
{
    digit_mask all = mask_up_to(p->size), everywhere = all;

    for (int cell = 0; cell < p->cell_count; cell++)
        everywhere &= p->candidates[cell];
    return everywhere != all;
}

void nonet_load_classic(nonet_puzzle *p, const uint8_t *grid, const uint16_t *candidates)
{
    nonet_puzzle_reset(p, 9, NULL);
    if (grid)
        memcpy(p->clues, grid, NONET_CELLS);
    for (int cell = 0; candidates && cell < NONET_CELLS; cell++)
        p->candidates[cell] = candidates[cell];
}

const uint16_t *nonet_classic_candidates(const nonet_puzzle *p, uint16_t *room)
{
    if (!nonet_has_limited_cells(p))
        return NULL;
    for (int cell = 0; cell < NONET_CELLS; cell++)
        room[cell] = (uint16_t)p->candidates[cell];
    return room;
}

int nonet_house_cells(const nonet_puzzle *p, int house, cell_id *cells)
{
    int size = p->size, count = 0;

    if (house < 2 * size) {
        for (; count < size; count++)
            cells[count] =
                (cell_id)(house < size ? house * size + count : count * size + house - size);
        return count;
    }
    for (int cell = 0; cell < p->cell_count && count < size; cell++)
        if (p->regions[cell] == house - 2 * size)
            cells[count++] = (cell_id)cell;
    return count;
}
