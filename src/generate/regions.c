#include "generate/regions.h"

enum { LONGEST_RELAY = 5, SPAN = LARGEST_SIZE + 2, MARGIN = LARGEST_SIZE };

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

/* A PLACE is a cell of the grid with a margin round it. */
typedef struct {
    int size;
    uint8_t regions[SPAN * SPAN];
    cell_id members[LARGEST_SIZE][LARGEST_SIZE]; /* by digit, if there is a solution */
    int inner_sides[LARGEST_SIZE];
    bool keeps_digits;
    random_stream *random;
} map;

/* Clockwise, so that the even ones are the sides. */
static const int around[] = {-SPAN, 1 - SPAN, 1, SPAN + 1, SPAN, SPAN - 1, -1, -1 - SPAN};

static int padded_place(int size, int cell)
{
    return (cell / size + 1) * SPAN + cell % size + 1;
}

static int sides_with(const map *m, int place, int region)
{
    const uint8_t *at = m->regions + place;

    return (at[-SPAN] == region) + (at[1] == region) + (at[SPAN] == region) + (at[-1] == region);
}

/* Its region stays in one piece if its neighbours there are joined round its corners. */
static bool may_leave(const map *m, int place)
{
    unsigned ring = 0;

    for (int i = 0; i < 2 * SIDES; i++)
        ring |= (unsigned)(m->regions[place + around[i]] == m->regions[place]) << i;
    ring |= ring << 2 * SIDES;
    return !mask_has_several(ring & ~(ring >> 1 & ring >> 2) & 0x55);
}

/* A region beside the place: the wanted one if that is there, or else any, or else its own. */
static int region_beside(map *m, int place, int wanted)
{
    int first = random_below(m->random, SIDES), found = m->regions[place];

    for (int i = 0; i < SIDES && found != wanted; i++) {
        int region = m->regions[place + around[(first + i) % SIDES * 2]];
        found = region == m->regions[place] || region == MARGIN ? found : region;
    }
    return found;
}

static void move_to(map *m, int place, int region)
{
    m->inner_sides[m->regions[place]] -= sides_with(m, place, m->regions[place]);
    m->inner_sides[region] += sides_with(m, place, region);
    m->regions[place] = (uint8_t)region;
}

/* Which member of a region might go to another. */
static int member_beside(map *m, int region, int other)
{
    int member = random_below(m->random, m->size);

    for (int i = 1; i < m->size && !sides_with(m, m->members[region][member], other); i++)
        member = member + 1 < m->size ? member + 1 : 0;
    return member;
}

/* A large region must be more compact, or no solution is found for it. */
static int fewest_inner_sides(int size)
{
    int plump = size - 1 + (size - 4) / 3, compact = 2 * size - 13;

    return plump > compact ? plump : compact;
}

/* A cell joins the region beside it, of which one joins another, and so on until one joins the
 * region that the first has left. It is all undone if that makes some region a snake. */
static void try_relay(map *m, int origin, int first_member)
{
    int places[LONGEST_RELAY], regions[LONGEST_RELAY + 1] = {origin}, members[LONGEST_RELAY];
    int place = m->members[origin][first_member], count = 0;
    uint32_t met = 0;

    while (count < LONGEST_RELAY && !(met >> origin & 1) && may_leave(m, place)) {
        int next = region_beside(m, place, count ? origin : MARGIN);
        if (next == regions[count] || met >> next & 1)
            break;
        met |= 1u << next;
        move_to(m, places[count] = place, next);
        members[count] =
            m->keeps_digits || next == origin ? first_member : member_beside(m, next, origin);
        place = m->members[next][members[count]];
        regions[++count] = next;
    }
    bool holds = met >> origin & 1;
    for (int i = 0; i < count; i++)
        holds &= m->inner_sides[regions[i]] >= fewest_inner_sides(m->size);
    while (count-- > 0)
        if (holds)
            m->members[regions[count + 1]][members[count]] = (cell_id)places[count];
        else
            move_to(m, places[count], regions[count]);
}

void nonet_stir_regions(int size, const uint8_t *solution, random_stream *random, int8_t *regions)
{
    map m = {size, .keeps_digits = solution, .random = random};
    int counts[LARGEST_SIZE] = {0};

    memset(m.regions, MARGIN, sizeof m.regions);
    for (int cell = 0; cell < size * size; cell++) {
        int place = padded_place(size, cell), region = (uint8_t)regions[cell];
        m.members[region][solution ? solution[cell] - 1 : counts[region]++] = (cell_id)place;
        m.inner_sides[region] += sides_with(&m, place, region);
        m.regions[place] = (uint8_t)region;
    }
    for (int i = 0; i < 2 * size * size * size; i++) {
        int region = random_below(random, size);
        try_relay(&m, region, random_below(random, size));
    }
    for (int cell = 0; cell < size * size; cell++)
        regions[cell] = (int8_t)m.regions[padded_place(size, cell)];
}

/* Whether no wall runs right across the grid. */
static bool is_interlocked(int size, const uint32_t *spans)
{
    uint32_t crossed = 0;

    for (int region = 0; region < size; region++)
        crossed |= spans[region] & spans[region] >> 1;
    return crossed == mask_up_to(size - 1);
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
    if (size == SMALLEST_SIZE) /* which has few shapes */
        return rectangles <= 2;
    return rectangles == 0 && is_interlocked(size, rows) && is_interlocked(size, columns);
}
