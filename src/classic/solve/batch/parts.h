/* Cuts running searches into parts: for idle lanes to share, or for the single-puzzle engine. */

static int choice_in_lane(const lanes choices[3], unsigned lane)
{
    return has_lane(&choices[1], lane) + 2 * has_lane(&choices[2], lane);
}

static size_t depth_of_lane(const lane_state *s, unsigned lane)
{
    size_t depth = 0;
    while (!has_lane(&s->at_depth[depth], lane))
        depth++;
    return depth;
}

/* Makes a part of a lane's grid as it was at some depth, with the digits still untried there, or at
 * the lane's own depth, of its present grid. Both trays must be unloaded. */
static void add_part(batch *b, unsigned lane, int depth)
{
    search_part *part = &b->parts[b->part_count++];

    part->puzzle = b->puzzle_in[lane];
    part->untried = 0;
    UNROLLED_FOR (block, TRAY_BLOCKS)
        part->grid.word[block] = TRAY_WORD(&b->digits, block, lane) &
                                 cells_at_most(TRAY_WORD(&b->levels, block, lane), depth);
    if (has_lane(&b->state.at_depth[depth], lane))
        return;

    const lane_guess *guess = &b->state.untried[depth];
    int row = 3 * choice_in_lane(guess->at[BAND], lane) + choice_in_lane(guess->at[ROW], lane);
    int column =
        3 * choice_in_lane(guess->at[STACK], lane) + choice_in_lane(guess->at[COLUMN], lane);
    part->cell = (uint8_t)(9 * row + column);
    for (int digit = 0; digit < DIGITS; digit++)
        part->untried |= (digit_set)(has_lane(&guess->digit[digit], lane) << digit);
}

/* The deepest parts go on top. They are the nearest to their end, so the pile stays low. */
KERNEL_STAGE void turn_into_parts(batch *b, const lanes *chosen)
{
    lanes left = *chosen;

    retire_lanes(b, left);
    unload_digits(&b->state, &b->digits);
    unload_levels(&b->state, &b->levels);
    for (int depth = 0; any_lane(left); depth++) {
        FOR_EACH_LANE (lane, left)
            add_part(b, lane, depth);
        left &= ~b->state.at_depth[depth];
    }
}

/* Splits the lanes that are too deep, and enough `stuck` lanes to occupy the idle ones. */
KERNEL_STAGE void split_lanes(batch *b, const lanes *stuck)
{
    lanes splitting = NO_LANES, optional = *stuck & ~b->state.at_depth[0];
    size_t idle = (size_t)count_lanes(~busy_lanes(b)), parts = b->part_count;

    FOR_EACH_LANE (lane, b->too_deep) {
        if (parts + MAX_PARTS_PER_LANE <= MAX_PARTS) {
            add_lane(&splitting, lane);
            parts += MAX_PARTS_PER_LANE;
        } else if (is_wanted(b, b->puzzle_in[lane])) {
            b->request->counts[b->puzzle_in[lane]] = SEARCH_GAVE_UP;
        }
    }
    FOR_EACH_LANE (lane, optional) {
        if (parts >= idle || b->next_puzzle < b->request->size)
            break;
        add_lane(&splitting, lane);
        parts += depth_of_lane(&b->state, lane) + 1;
        idle++;
    }
    retire_lanes(b, b->too_deep);
    turn_into_parts(b, &splitting);
}

/* Ends the batch on the single-puzzle engine. A part must be free of clashes, so every lane must
 * have come through a pass, and none may be holding. */
KERNEL_STAGE int finish_one_by_one(batch *b)
{
    const batch_request *request = b->request;
    const lanes last = busy_lanes(b);
    uint32_t puzzle;

    branch(&b->state, &NO_LANES, &b->failed, false);
    turn_into_parts(b, &last);
    for (const packed_grid *part; (part = take_part(b, &puzzle));) {
        int64_t *count = &request->counts[puzzle];
        size_t first_cell = (size_t)puzzle * CELLS;
        uint8_t grid[CELLS];
        unpack_grid(part->word, 1, grid);
        int64_t found = search_one(&(search_request){
            .grid = grid,
            .candidates = request->candidates ? request->candidates + first_cell : NULL,
            .limit = request->limit - *count,
            .solution = request->solutions && !*count ? request->solutions + first_cell : NULL,
            .stop = request->stop,
            .totals = request->totals});
        *count = found < 0 ? found : *count + found;
        if (found < 0)
            return (int)found;
    }
    return NONET_OK;
}
