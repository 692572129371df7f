/* The batch engine's main loop.
 *
 * Every round makes a pass of deduction. The other steps (branching, reading solutions, loading
 * puzzles, splitting searches) also cost the same for one lane as for all. So lanes wait for them,
 * and a step is taken once the waiting has wasted about as much as the step costs. */

#include "classic/solve/batch/lanes.h"
#include "classic/solve/batch/state.h"
#include "classic/solve/batch/digit_sweep.h"
#include "classic/solve/batch/box_sweep.h"
#include "classic/solve/batch/propagate.h"
#include "classic/solve/batch/choose.h"
#include "classic/solve/batch/branch.h"
#include "classic/solve/batch/transfer.h"
#include "classic/solve/batch/schedule.h"
#include "classic/solve/batch/parts.h"

/* The waiting that pays for each step, in lanes times passes, per 100 lanes that have work. */
enum { BRANCH_PRICE = 35, READ_PRICE = 40, LOAD_PRICE = 35, SPLIT_PRICE = 200 };

/* A search that may pause does so once its busy lanes have fallen to this share. */
enum { PAUSE_PERCENT = 60 };

/* The waiting for each step since it was last taken. */
typedef struct {
    int branch, read, load, split;
} accounts;

/* Adds this round's waiting lanes to a step's account, and says whether to take the step. */
KERNEL_INLINE bool step_is_due(int *waited, lanes waiting, int price, int busy)
{
    int count = count_lanes(waiting);

    *waited += count;
    if (count == 0 || *waited * 100 < price * busy)
        return false;
    *waited = 0;
    return true;
}

/* Lanes that are through with their present grid: they backtrack if they can, or else are done. */
KERNEL_INLINE void move_on(batch *b, lanes through)
{
    b->failed |= through & ~b->state.at_depth[0];
}

/* Returns the new count. One that is negative, or at the limit, stays as it is. */
KERNEL_INLINE uint64_t add_solution(int64_t *count, uint64_t limit)
{
    return (uint64_t)(*count += (uint64_t)*count < limit);
}

/* A lane with its puzzle's first solution holds it until it is read; a pass leaves it unchanged. */
KERNEL_INLINE void count_solutions(batch *b, lanes solved)
{
    int64_t *counts = b->request->counts;
    const uint64_t limit = (uint64_t)b->request->limit;
    const bool keeps_first = b->request->solutions != NULL;
    lanes first = NO_LANES, wanted = NO_LANES;

    /* Most puzzles end without an open guess, and then a count is all that is left to do. */
    const lanes ended = keeps_first ? NO_LANES : solved & b->state.at_depth[0];
    const lanes others = solved ^ ended;
    if (any_lane(ended)) {
        FOR_EACH_LANE (lane, ended)
            add_solution(&counts[b->puzzle_in[lane]], limit);
    }
    if (!any_lane(others))
        return;
    for (unsigned start = 0; start < LANES; start += 64) {
        uint64_t first_bits = 0, wanted_bits = 0;
        for (uint64_t left = lanes_from(&others, start); left; left &= left - 1) {
            unsigned bit = (unsigned)__builtin_ctzll(left);
            uint64_t found = add_solution(&counts[b->puzzle_in[start + bit]], limit);
            if (keeps_first)
                first_bits |= (uint64_t)(found == 1) << bit;
            wanted_bits |= (uint64_t)(found < limit) << bit;
        }
        set_lanes_from(&first, start, first_bits);
        set_lanes_from(&wanted, start, wanted_bits);
    }
    b->holding |= first;
    move_on(b, without(wanted, first));
}

KERNEL_STAGE void read_solutions(batch *b)
{
    if (!any_lane(b->holding))
        return;
    unload_digits(&b->state, &b->digits);
    FOR_EACH_LANE (lane, b->holding)
        tray_get(&b->digits, lane, b->request->solutions + (size_t)b->puzzle_in[lane] * CELLS);
    if (b->request->limit > 1)
        move_on(b, b->holding);
    b->holding = NO_LANES;
}

static void resume_batch(batch *b, const batch_request *request)
{
    for (size_t i = 0; i < request->size; i++)
        b->times_seen[i] *= request->under_way[i];
    b->request = request;
    b->next_puzzle = 0;
    fill_idle_lanes(b);
}

static void pause_batch(batch *b)
{
    lanes busy = busy_lanes(b);

    memset(b->request->under_way, 0, b->request->size);
    FOR_EACH_LANE (lane, busy)
        b->request->under_way[b->puzzle_in[lane]] = true;
}

static void start_batch(batch *b, const batch_request *request)
{
    memset(b, 0, offsetof(batch, puzzle_in));
    memset(b->times_seen, 0, request->size * sizeof b->times_seen[0]);
    b->request = request;
    b->state.at_depth[0] = ALL_LANES;
    b->state.has_marks = request->candidates != NULL;
    fill_idle_lanes(b);
}

/* Passes are eager while lanes mostly end in a solution under three or more open guesses, which
 * shows that guesses seldom fail. That is a fifth faster on grids with many solutions. */
KERNEL_INLINE void weigh_outcomes(batch *b, lanes dead, lanes solved)
{
    enum { DEEP_SOLUTION_WEIGHT = 4, ROUNDS_REMEMBERED = 8 };
    lanes deep = without(solved, any_of_3(b->state.at_depth));

    b->eagerness -= b->eagerness / ROUNDS_REMEMBERED;
    b->eagerness += DEEP_SOLUTION_WEIGHT * count_lanes(deep) - count_lanes(dead | solved);
}

/* Makes a pass, sorts the lanes by what came of it, and returns those that need a guess. */
KERNEL_INLINE lanes deduce(batch *b, bool eager)
{
    lane_state *s = &b->state;
    pass_result pass;

    (s->has_marks ? marked_pass : eager ? eager_pass : plain_pass)(s, &pass);
    lanes dead = (b->running | b->too_deep) & pass.dead;
    lanes solved = b->running & ~pass.dead & pass.complete;
    b->running &= ~(dead | solved);
    b->too_deep &= ~dead;
    weigh_outcomes(b, dead, solved);
    move_on(b, dead);
    count_solutions(b, solved);
    b->too_deep |= b->running & ~pass.progress & s->at_depth[MAX_DEPTH];
    b->running &= ~b->too_deep;
    return b->running & ~pass.progress;
}

KERNEL_INLINE void take_due_steps(batch *b, lanes stuck, accounts *waited, bool eager)
{
    int busy = work_is_waiting(b) ? LANES : count_lanes(busy_lanes(b));
    /* An eager lane soon has two solutions, and its parts would be searched in vain. */
    bool shares =
        !work_is_waiting(b) && !b->request->under_way && !(eager && b->request->limit <= 2);
    lanes spare = shares ? ~busy_lanes(b) : NO_LANES;

    /* Only a lane with guesses on its stack has work to give away. */
    if (any_lane(b->too_deep | (stuck & ~b->state.at_depth[0])) &&
        step_is_due(&waited->split, b->too_deep | spare, SPLIT_PRICE, LANES)) {
        split_lanes(b, &stuck);
        stuck &= b->running;
    }
    if (step_is_due(&waited->read, b->holding, READ_PRICE, busy))
        read_solutions(b);
    if (step_is_due(&waited->branch, stuck | b->failed, BRANCH_PRICE, busy)) {
        branch(&b->state, &stuck, &b->failed, eager);
        b->request->totals->guesses += count_lanes(stuck);
        b->running |= b->failed;
        b->failed = NO_LANES;
    }
    if (work_is_waiting(b) && step_is_due(&waited->load, ~busy_lanes(b), LOAD_PRICE, busy))
        fill_idle_lanes(b);
}

/* A round costs as much as some ten guesses of the single-puzzle engine, so the last few lanes are
 * better left to that. But a large count may yet grow to fill the lanes again. */
KERNEL_INLINE bool is_nearly_over(const batch *b)
{
    enum { SMALL_LIMIT = 64, SHARE = 8 };
    const batch_request *request = b->request;

    return !work_is_waiting(b) && !request->under_way && request->limit <= SMALL_LIMIT &&
           (size_t)count_lanes(busy_lanes(b)) * SHARE <=
               (request->size < LANES ? request->size : LANES);
}

static int search_batch(void *workspace, const batch_request *request)
{
    batch *b = workspace;
    accounts waited = {0};
    int status = NONET_OK;

    (request->resumes ? resume_batch : start_batch)(b, request);
    int few = request->under_way ? count_lanes(busy_lanes(b)) * PAUSE_PERCENT / 100 : 0;
    while (status == NONET_OK && (work_is_waiting(b) || count_lanes(busy_lanes(b)) > few)) {
        bool eager = b->eagerness > 0 && !b->state.has_marks;
        lanes stuck = deduce(b, eager);
        if (is_nearly_over(b)) {
            read_solutions(b);
            status = finish_one_by_one(b);
            break;
        }
        take_due_steps(b, stuck, &waited, eager);
        if (++b->rounds % PASSES_BETWEEN_INSPECTIONS == 0) {
            inspect_lanes(b);
            status = stop_requested(&request->stop) ? NONET_ERROR_STOPPED : NONET_OK;
        }
    }
    if (status != NONET_OK) {
        read_solutions(b);
        mark_unfinished_as_stopped(b);
    } else if (request->under_way) {
        pause_batch(b);
    }
    return status;
}
