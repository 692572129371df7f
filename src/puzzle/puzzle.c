#include "puzzle/puzzle.h"

int nonet_box_height(int size)
{
    int height = 1;

    for (int rows = 2; rows * rows <= size; rows++)
        if (size % rows == 0)
            height = rows;
    return height;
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

static bool is_made_of_boxes(const nonet_board *b, const board_grid *g, int height, int width)
{
    bool fits = g->rows == digit_count(b) && g->columns == g->rows && g->top % height == 0 &&
                g->left % width == 0;

    for (int row = g->top; fits && row < g->top + g->rows; row++)
        fits = !(b->absent[row] >> g->left & mask_up_to(g->columns));
    return fits;
}

static void lay_boxes_of_grids(const nonet_board *b, int8_t *regions)
{
    int height = nonet_box_height(digit_count(b)), width = digit_count(b) / height, count = 0;

    for (int i = 0; i < b->grid_count; i++)
        if (!is_made_of_boxes(b, &b->grids[i], height, width) ||
            b->cell_count > MOST_REGIONS * digit_count(b))
            return;
    for (int cell = 0; cell < b->cell_count; cell++) {
        cell_place at = place_of(b, cell);
        int corner = board_cell(b, at.row - at.row % height, at.column - at.column % width);
        regions[cell] = (int8_t)(corner == cell ? count++ : regions[corner]);
    }
}

void nonet_lay_usual_boxes(const nonet_board *b, int8_t *regions)
{
    /* The loops take longer than solving an easy classic puzzle does. */
    static const int8_t classic[] = {CLASSIC_BAND(0), CLASSIC_BAND(3), CLASSIC_BAND(6)};

    if (!is_square(b) || b->extra_cells)
        memset(regions, NO_REGION, (size_t)b->cell_count + (size_t)b->extra_cells);
    if (b->repeats)
        return;
    if (!is_square(b))
        lay_boxes_of_grids(b, regions);
    else if (b->rows == 9)
        memcpy(regions, classic, sizeof classic);
    else
        nonet_lay_boxes(b->rows, nonet_box_height(b->rows), regions);
}

#define BUFFERS_OF(p)                                               \
    {                                                               \
        &(p)->constraints, &(p)->cells, &(p)->payloads, &(p)->notes \
    }
enum { BUFFER_COUNT = 4 };

void nonet_set_board(nonet_puzzle *p, const nonet_board *b)
{
    buffer *buffers[] = BUFFERS_OF(p);
    int count = b->cell_count + b->extra_cells;
    digit_mask all = mask_up_to(digit_count(b));

    memset(p->clues, 0, (size_t)(count > p->cell_count ? count : p->cell_count));
    p->board = *b;
    p->size = digit_count(b);
    p->cell_count = count;
    nonet_lay_usual_boxes(b, p->regions);
    for (int cell = 0; cell < count; cell++)
        p->candidates[cell] = all;
    for (int i = 0; i < BUFFER_COUNT; i++)
        buffer_clear(buffers[i]);
    p->symbols = b->lowest ? (symbol_set){0} : (symbol_set){FROM_ZERO};
    p->boxes_are_assumed = false;
}

int nonet_puzzle_reset(nonet_puzzle *p, int size, message *why)
{
    if (size < SMALLEST_SIZE || size > LARGEST_SIZE)
        return nonet_fail(why, NONET_ERROR_ARGUMENT, "the size is %d, and must be from %d to %d",
                          size, SMALLEST_SIZE, LARGEST_SIZE);
    nonet_board square = nonet_square_board(size);
    nonet_set_board(p, &square);
    return NONET_OK;
}

int nonet_puzzle_assign(nonet_puzzle *to, const nonet_puzzle *from)
{
    buffer *buffers[] = BUFFERS_OF(to), own[BUFFER_COUNT];
    bool failed = false;

    if (to == from)
        return NONET_OK;
    for (int i = 0; i < BUFFER_COUNT; i++)
        own[i] = *buffers[i];
    *to = *from;
    for (int i = 0; i < BUFFER_COUNT; i++) {
        buffer_clear(&own[i]);
        buffer_add(&own[i], contents(buffers[i]));
        *buffers[i] = own[i];
        failed |= own[i].failed;
    }
    if (failed)
        nonet_puzzle_release(to);
    return failed ? NONET_ERROR_MEMORY : NONET_OK;
}

void nonet_puzzle_release(nonet_puzzle *p)
{
    buffer *buffers[] = BUFFERS_OF(p);

    for (int i = 0; i < BUFFER_COUNT; i++) {
        free(buffers[i]->bytes);
        *buffers[i] = (buffer){0};
    }
}

static void cut_out(buffer *b, int first, int count, size_t item_size)
{
    size_t start = (size_t)first * item_size, size = (size_t)count * item_size;

    if (size)
        memmove(b->bytes + start, b->bytes + start + size, b->size - start - size);
    b->size -= size;
}

void nonet_remove_constraint(nonet_puzzle *p, int index)
{
    constraint gone = *constraint_at(p, index);

    cut_out(&p->cells, gone.first, gone.count, sizeof(cell_id));
    cut_out(&p->payloads, gone.first_payload, gone.payload_count, sizeof(int));
    cut_out(&p->constraints, index, 1, sizeof gone);
    for (constraint *later = ITEMS(&p->constraints, constraint); index < constraint_count(p);
         index++) {
        later[index].first -= gone.count;
        later[index].first_payload -= gone.payload_count;
    }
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
    int size = p->size, members[MOST_REGIONS] = {0};

    for (int cell = 0; cell < p->cell_count; cell++) {
        if (p->clues[cell] > size)
            return nonet_fail(why, NONET_ERROR_GRID, "%s holds %d, and the digits are 1 to %d",
                              nonet_name_cell(&p->board, cell).text, p->clues[cell], size);
        if (p->candidates[cell] > mask_up_to(size))
            return nonet_fail(why, NONET_ERROR_GRID, "%s has a candidate above %d",
                              nonet_name_cell(&p->board, cell).text, size);
        if (p->regions[cell] < NO_REGION || p->regions[cell] >= region_count(p))
            return nonet_fail(why, NONET_ERROR_GRID, "%s is in none of the %d regions",
                              nonet_name_cell(&p->board, cell).text, region_count(p));
        if (p->regions[cell] != NO_REGION)
            members[p->regions[cell]]++;
    }
    for (int cell = 0; cell < p->cell_count; cell++)
        if (p->regions[cell] != NO_REGION && members[p->regions[cell]] > size)
            return nonet_fail(why, NONET_ERROR_GRID,
                              "the region that starts at %s has %d cells, and should have %d",
                              nonet_name_cell(&p->board, cell).text, members[p->regions[cell]],
                              size);
    return NONET_OK;
}

bool nonet_has_usual_boxes(const nonet_puzzle *p)
{
    int8_t usual[MOST_CELLS];

    nonet_lay_usual_boxes(&p->board, usual);
    return memcmp(usual, p->regions, (size_t)p->cell_count) == 0;
}

bool nonet_is_latin(const nonet_puzzle *p)
{
    int loose = 0;

    for (int cell = 0; cell < p->cell_count; cell++)
        loose += p->regions[cell] == NO_REGION;
    return loose == p->cell_count;
}

int nonet_height_of_boxes(const nonet_puzzle *p)
{
    int8_t boxes[MOST_CELLS];
    int height = 1;

    if (!is_square(&p->board))
        return nonet_has_usual_boxes(p) && !nonet_is_latin(p) ? nonet_box_height(p->size) : 0;
    while (height < p->size && p->regions[height * p->size] == 0)
        height++;
    if (p->size % height != 0)
        return 0;
    nonet_lay_boxes(p->size, height, boxes);
    return memcmp(boxes, p->regions, (size_t)p->board.cell_count) == 0 ? height : 0;
}

bool nonet_is_classic(const nonet_puzzle *p)
{
    return p->size == 9 && is_ordinary(&p->board) && constraint_count(p) == 0 &&
           nonet_has_usual_boxes(p);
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
    nonet_set_board(p, &nonet_classic_board);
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
