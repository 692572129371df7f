/* Gives the lanes their work: puzzles while there are any, and then parts of the searches that are
 * still going (parts.h), so that the last puzzles of a batch, or one large count, use every lane.
 */

enum {
    MAX_PARTS_PER_LANE = MAX_DEPTH + 1,
    /* Even an empty grid is filled after four stacks of guesses; the rest is margin. */
    MAX_PARTS = 6 * MAX_PARTS_PER_LANE * LANES,
    PASSES_BETWEEN_INSPECTIONS = 64,
    /* Lanes only branch on cells, which a few grids punish. A puzzle is given up once it has been
     * seen in a lane at more inspections than this, plus one for each solution that it has given.
     * The hardest proper puzzles average under ten. */
    INSPECTIONS_BEFORE_GIVING_UP = 512
};

/* A puzzle with more cells filled. The parts of a puzzle share out its solutions exactly. */
typedef struct {
    uint32_t puzzle;
    digit_set untried; /* each is tried in `cell`; none means the grid as it is */
    uint8_t cell;
    packed_grid grid;
} search_part;

typedef struct {
    lane_state state;
    tray digits, levels;

    /* Each lane is in at most one of these, and idle if in none. */
    lanes running;
    lanes failed;   /* waits to backtrack */
    lanes holding;  /* waits for its solution to be read */
    lanes too_deep; /* waits to be split */

    const batch_request *request;
    unsigned rounds;
    int eagerness;
    size_t next_puzzle;
    size_t part_count;
    uint32_t puzzle_in[LANES];
    search_part parts[MAX_PARTS];
    uint32_t times_seen[BATCH_MAX];
} batch;

KERNEL_INLINE lanes busy_lanes(const batch *b)
{
    return b->running | b->failed | b->holding | b->too_deep;
}

KERNEL_INLINE void retire_lanes(batch *b, lanes done)
{
    b->running &= ~done;
    b->failed &= ~done;
    b->holding &= ~done;
    b->too_deep &= ~done;
}

/* Whether the puzzle is still being counted: neither at its limit nor given up. */
KERNEL_INLINE bool is_wanted(const batch *b, size_t puzzle)
{
    return (uint64_t)b->request->counts[puzzle] < (uint64_t)b->request->limit;
}

static inline bool work_is_waiting(const batch *b)
{
    return b->part_count > 0 || b->next_puzzle < b->request->size;
}

/* Returns the next part's grid, or NULL. The newest goes first, which keeps their number down as in
 * any depth-first search. */
KERNEL_INLINE const packed_grid *take_part(batch *b, uint32_t *puzzle)
{
    while (b->part_count > 0) {
        search_part *part = &b->parts[b->part_count - 1];
        if (part->untried) {
            set_packed_cell(&part->grid, part->cell, lowest_digit(part->untried));
            part->untried &= (digit_set)(part->untried - 1);
        }
        b->part_count -= !part->untried;
        *puzzle = part->puzzle;
        if (is_wanted(b, *puzzle))
            return &part->grid;
    }
    return NULL;
}

/* Grids are read in bursts that are too short for the CPU to see coming. */
KERNEL_INLINE void prefetch_grid(const batch_request *request, size_t puzzle)
{
    if (puzzle < request->size) {
        __builtin_prefetch(request->grids + puzzle * CELLS);
        __builtin_prefetch(request->grids + puzzle * CELLS + CELLS / 2);
    }
}

/* Each of these two puts work in the tray for `idle` lanes, and takes those out of the set. */

KERNEL_INLINE void hand_out_parts(batch *b, lanes *idle)
{
    FOR_EACH_LANE (lane, *idle) {
        const packed_grid *grid = take_part(b, &b->puzzle_in[lane]);
        if (!grid)
            return;
        UNROLLED_FOR (block, TRAY_BLOCKS)
            TRAY_WORD(&b->digits, block, lane) = grid->word[block];
        remove_lane(idle, lane);
    }
}

KERNEL_INLINE void hand_out_puzzles(batch *b, lanes *idle)
{
    enum { PUZZLES_AHEAD = 16 };
    const batch_request request = *b->request;
    size_t next = b->next_puzzle;

    for (unsigned first = 0; first < LANES; first += 64) {
        uint64_t left = lanes_from(idle, first);
        for (; left && next < request.size; next++) {
            if (request.counts[next] < 0 || (request.resumes && request.under_way[next]))
                continue;
            unsigned lane = first + (unsigned)__builtin_ctzll(left);
            prefetch_grid(&request, next + PUZZLES_AHEAD);
            tray_put(&b->digits, lane, request.grids + next * CELLS);
            b->puzzle_in[lane] = (uint32_t)next;
            left &= left - 1;
        }
        set_lanes_from(idle, first, left);
    }
    b->next_puzzle = next;
}

static void fill_marks(batch *b, const lanes *fresh)
{
    for (int first_digit = 0; first_digit < DIGITS; first_digit += 4) {
        FOR_EACH_LANE (lane, *fresh) {
            const uint16_t *marks = b->request->candidates + (size_t)b->puzzle_in[lane] * CELLS;
            uint8_t four[CELLS];
            for (int cell = 0; cell < CELLS; cell++)
                four[cell] = marks[cell] >> first_digit & 15;
            tray_put(&b->digits, lane, four);
        }
        load_marks(&b->state, &b->digits, fresh, first_digit);
    }
}

/* A pass only holds open cells to their marks, so a clue that its marks forbid is found here. */
KERNEL_INLINE lanes clues_against_marks(const lane_state *s)
{
    lanes forbidden = NO_LANES;

    for (int box = 0; box < 9; box++)
        for (int digit = 0; digit < DIGITS; digit++)
            for (int cell = 0; cell < 9; cell++) {
                const digit_in_box *d = &s->box[box].digit[digit];
                forbidden =
                    or_without(forbidden, all_of(d->placed, d->row[cell / 3], d->column[cell % 3]),
                               s->marks[box][digit][cell]);
            }
    return forbidden;
}

KERNEL_STAGE void fill_idle_lanes(batch *b)
{
    lanes idle = ~busy_lanes(b);

    if (b->part_count > 0)
        hand_out_parts(b, &idle);
    hand_out_puzzles(b, &idle);
    lanes fresh = ~(busy_lanes(b) | idle);
    load_clues(&b->state, &b->digits, &fresh);
    if (b->state.has_marks) {
        fill_marks(b, &fresh);
        fresh &= ~clues_against_marks(&b->state);
    }
    b->running |= fresh;
}

/* Ends the lanes whose puzzle is no longer wanted or is taking too long. */
static void inspect_lanes(batch *b)
{
    lanes busy = busy_lanes(b) & ~b->holding, unwanted = NO_LANES;

    FOR_EACH_LANE (lane, busy) {
        uint32_t puzzle = b->puzzle_in[lane];
        int64_t *count = &b->request->counts[puzzle];
        if (is_wanted(b, puzzle) && ++b->times_seen[puzzle] > INSPECTIONS_BEFORE_GIVING_UP + *count)
            *count = SEARCH_GAVE_UP;
        if (!is_wanted(b, puzzle))
            add_lane(&unwanted, lane);
    }
    retire_lanes(b, unwanted);
}

static void mark_unfinished_as_stopped(batch *b)
{
    lanes busy = busy_lanes(b);
    int64_t *counts = b->request->counts;
    uint32_t puzzle;

    FOR_EACH_LANE (lane, busy)
        if (is_wanted(b, b->puzzle_in[lane]))
            counts[b->puzzle_in[lane]] = NONET_ERROR_STOPPED;
    while (take_part(b, &puzzle))
        counts[puzzle] = NONET_ERROR_STOPPED;
    for (; b->next_puzzle < b->request->size; b->next_puzzle++)
        if (is_wanted(b, b->next_puzzle))
            counts[b->next_puzzle] = NONET_ERROR_STOPPED;
}
