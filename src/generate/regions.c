#include "generate/regions.h"

enum { LONGEST_RELAY = 5, RELAYS_FOR_EACH_CELL = 10 };

/* Bands of about the square root's height are cut up in the order of their columns. */
void nonet_lay_blocks(int size, int8_t *regions)
{
    int bands = 2;

    while (bands * (bands + 1) <= size)
        bands++;
    for (int band = 0; band < bands; band++) {
        int top = band * size / bands, height = (band + 1) * size / bands - top;
        for (int i = 0; i < height * size; i++)
            regions[(top + i % height) * size + i / height] = (int8_t)(top + i / size);
    }
}

typedef struct {
    int size;
    int8_t *regions;
    cell_id holders[LARGEST_SIZE][LARGEST_SIZE]; /* by region and digit */
    cell_id beside[MOST_CELLS][SIDES];
    const uint8_t *solution;
} map;

/* In one piece, and with enough sides within it not to be a snake. */
static bool is_shapely(const map *m, int region)
{
    cell_id found[LARGEST_SIZE + 1] = {m->holders[region][0]};
    digit_mask met = 1;
    int count = 1, inner_sides = 0;

    for (int i = 0; i < count; i++)
        for (int side = 0; side < SIDES; side++) {
            cell_id other = found[count] = m->beside[found[i]][side];
            bool is_inside = (m->regions[other] == region) & (other != found[i]);
            digit_mask digit = (digit_mask)is_inside << (m->solution[other] - 1);
            inner_sides += is_inside;
            count += (digit & ~met) != 0;
            met |= digit;
        }
    return count == m->size && inner_sides / 2 >= m->size - 1 + (m->size - 4) / 3;
}

/* A region beside the cell: the wanted one if that is there, or else any, perhaps its own. */
static int region_beside(const map *m, int cell, int wanted, random_stream *random)
{
    int first = random_below(random, SIDES), found = m->regions[cell];

    for (int i = 0; i < SIDES && found != wanted; i++) {
        int region = m->regions[m->beside[cell][(first + i) % SIDES]];
        found = region == m->regions[cell] ? found : region;
    }
    return found;
}

static void move_cell(map *m, int cell, int region)
{
    m->regions[cell] = (int8_t)region;
    m->holders[region][m->solution[cell] - 1] = (cell_id)cell;
}

/* A cell joins the region beside it, whose cell with the same digit joins another, and so on until
 * one joins the region that the first has left. */
static void try_relay(map *m, int cell, random_stream *random)
{
    int cells[LONGEST_RELAY], regions[LONGEST_RELAY + 1] = {m->regions[cell]}, count = 0;
    int digit = m->solution[cell] - 1;
    uint32_t met = 1u << regions[0];
    bool holds = true;

    do {
        int next = region_beside(m, cell, count ? regions[0] : NO_REGION, random);
        if (count == LONGEST_RELAY || (met >> next & 1 && (next != regions[0] || count == 0)))
            return;
        met |= 1u << next;
        cells[count++] = cell;
        regions[count] = next;
        cell = m->holders[next][digit];
    } while (regions[count] != regions[0]);

    for (int i = 0; i < count; i++)
        move_cell(m, cells[i], regions[i + 1]);
    for (int i = 0; i < count && holds; i++)
        holds = is_shapely(m, regions[i]);
    for (int i = 0; i < count && !holds; i++)
        move_cell(m, cells[i], regions[i]);
}

void nonet_stir_regions(int size, const uint8_t *solution, random_stream *random, int8_t *regions)
{
    map m = {size, regions, .solution = solution};

    for (int cell = 0; cell < size * size; cell++) {
        move_cell(&m, cell, regions[cell]);
        for (int side = 0; side < SIDES; side++)
            m.beside[cell][side] = (cell_id)cell_beside(size, cell, side);
    }
    for (int i = 0; i < RELAYS_FOR_EACH_CELL * size * size; i++)
        try_relay(&m, random_below(random, size * size), random);
}

bool nonet_are_irregular(int size, const int8_t *regions)
{
    uint32_t rows[LARGEST_SIZE] = {0}, columns[LARGEST_SIZE] = {0};
    int rectangles = 0;

    for (int cell = 0; cell < size * size; cell++) {
        rows[regions[cell]] |= 1u << cell / size;
        columns[regions[cell]] |= 1u << cell % size;
    }
    for (int region = 0; region < size; region++)
        rectangles += mask_size(rows[region]) * mask_size(columns[region]) == size;
    /* Four cells have few shapes. */
    return rectangles <= (size == 4 ? 2 : 0);
}
