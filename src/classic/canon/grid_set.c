/* Open addressing with linear probing. The hash only says where to look: grids are compared. */
#include "classic/canon/grid_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/random.h"

enum { BLOCK_SIZE = 1024, FIRST_SLOTS = 64, HALF = CELLS / 2 };

static packed_grid pack(const uint8_t *grid)
{
    packed_grid packed;

    for (int i = 0; i < HALF; i++)
        packed.bytes[i] = (uint8_t)(grid[i] | grid[HALF + i] << 4);
    packed.bytes[HALF] = grid[CELLS - 1];
    return packed;
}

static uint32_t hash_of(const packed_grid *packed)
{
    uint64_t hash = packed->bytes[HALF];

    for (int i = 0; i < HALF; i += 8)
        hash = random_next(&(random_stream){hash ^ load_le64(packed->bytes + i)});
    return (uint32_t)hash;
}

static packed_grid *stored_grid(const nonet_grid_set *set, size_t index)
{
    return &ITEMS(&set->blocks, packed_grid *)[index / BLOCK_SIZE][index % BLOCK_SIZE];
}

/* The grid's slot, or the empty one where it belongs. */
static grid_slot *find_slot(const nonet_grid_set *set, const packed_grid *packed, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        grid_slot *slot = &set->slots[at & (set->slot_count - 1)];
        if (!slot->number)
            return slot;
        if (slot->hash == hash &&
            memcmp(stored_grid(set, slot->number - 1), packed, sizeof *packed) == 0)
            return slot;
    }
}

/* Doubles the table. */
static bool grow(nonet_grid_set *set)
{
    size_t slot_count = set->slot_count ? 2 * set->slot_count : FIRST_SLOTS;

    if (set->slot_count > UINT32_MAX / 2 + (size_t)1) /* a hash would not reach every slot */
        return false;
    grid_slot *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    for (size_t old = 0; old < set->slot_count; old++) {
        if (!set->slots[old].number)
            continue;
        size_t at = set->slots[old].hash & (slot_count - 1);
        while (slots[at].number)
            at = (at + 1) & (slot_count - 1);
        slots[at] = set->slots[old];
    }
    free(set->slots);
    set->slots = slots;
    set->slot_count = slot_count;
    return true;
}

static bool add_block(nonet_grid_set *set)
{
    packed_grid *block = malloc(BLOCK_SIZE * sizeof *block);
    packed_grid **place = block ? buffer_extend(&set->blocks, sizeof(packed_grid *)) : NULL;

    if (place)
        *place = block;
    else
        free(block);
    return place;
}

int nonet_insert_grid(nonet_grid_set *set, const uint8_t *grid)
{
    if (set->count == set->slot_count / 4 * 3 && !grow(set))
        return NONET_ERROR_MEMORY;

    packed_grid packed = pack(grid);
    uint32_t hash = hash_of(&packed);
    grid_slot *slot = find_slot(set, &packed, hash);
    if (slot->number)
        return 0;
    if (set->count % BLOCK_SIZE == 0 && !add_block(set))
        return NONET_ERROR_MEMORY;
    *stored_grid(set, set->count++) = packed;
    *slot = (grid_slot){hash, (uint32_t)set->count};
    return 1;
}

bool nonet_holds_grid(const nonet_grid_set *set, const uint8_t *grid)
{
    packed_grid packed = pack(grid);
    return set->count > 0 && find_slot(set, &packed, hash_of(&packed))->number;
}

void nonet_release_grids(nonet_grid_set *set)
{
    for (size_t first = 0; first < set->count; first += BLOCK_SIZE)
        free(stored_grid(set, first));
    free(set->blocks.bytes);
    free(set->slots);
}
