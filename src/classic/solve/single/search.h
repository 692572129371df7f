/* The single-puzzle engine: a depth-first search that first places a candidate and then rules it
 * out. It allocates nothing. */

#include "classic/solve/single/board.h"
#include "classic/solve/single/propagate.h"
#include "classic/solve/single/choose.h"
#include "classic/solve/single/careful.h"

enum {
    /* Dead ends in a row after which the quick choice of cell is taken to be lost. The hardest
     * proper puzzles average about 120. */
    DEAD_ENDS_BEFORE_CARE = 1000,
    DEAD_ENDS_BEFORE_GIVING_UP_ORDER = 200,
    BOARDS_BETWEEN_STOP_CHECKS = 1024
};

typedef struct {
    board board;
    int constraint; /* the one whose guess made this board */
} search_frame;

/* Leaves the guess ruled out in `frame`, and placed in the frame above it. */
KERNEL_INLINE void split_frame(search_frame *frame, candidate guess, int constraint)
{
    bands cell = only_cell(guess.cell), *places = frame->board.places.vector;

    UNROLLED_FOR (v, BOARD_VECTORS) {
        bands own = cell & if_digit(v, guess.digit);
        frame[1].board.places.vector[v] = (places[v] & ~cell) | own;
        places[v] &= ~own;
    }
    frame[1].board.filled = frame->board.filled | cell;
    /* The cell may have one digit left, which saves a pass if it is known. */
    frame[0].board.filled |= cell & ~overlap_of(places).twice;
    frame[0].constraint = frame[1].constraint = constraint;
}

/* Returns false if the caller wants no more. */
static bool report_solution(const search_request *request, const board *b, bool first)
{
    uint8_t solution[CELLS];

    if (first && request->solution)
        store_solution(b, request->solution);
    if (!request->each)
        return true;
    store_solution(b, solution);
    return !request->each(request->each_user, solution);
}

static int64_t search_one(const search_request *request)
{
    search_frame stack[CELLS + 1]; /* each frame has one more cell filled than the one below */
    search_frame *frame = stack;
    uint32_t failures[CONSTRAINTS] = {0};
    int64_t found = 0, dead_ends = 0;
    int64_t patience = request->order == ORDER_CAREFUL ? 0 : DEAD_ENDS_BEFORE_CARE;

    load_board(&frame->board, request->grid, request->candidates);
    frame->constraint = 0;
    for (unsigned boards = 1;; boards++) {
        if (boards % BOARDS_BETWEEN_STOP_CHECKS == 0 && stop_requested(&request->stop))
            return NONET_ERROR_STOPPED;

        board *b = &frame->board;
        board_state state = propagate(b);
        bool careful = dead_ends >= patience;
        if (state == BOARD_STUCK && careful && !every_house_can_be_filled(b))
            state = BOARD_DEAD;
        if (state == BOARD_STUCK) {
            candidate guess;
            int constraint;
            if (request->order == ORDER_READING) {
                guess = choose_in_order(b);
                constraint = guess.cell;
            } else if (!careful && (constraint = best_cell(b)) >= 0) {
                guess = first_candidate_in(b, constraint);
            } else {
                constraint = tightest_constraint(b, failures);
                guess = first_member(b, constraint);
            }
            split_frame(frame++, guess, constraint);
            request->totals->guesses++;
            continue;
        }

        if (state == BOARD_SOLVED) {
            if (!report_solution(request, b, found == 0))
                return NONET_ERROR_STOPPED;
            if (++found == request->limit)
                return found;
            dead_ends = 0;
        } else if (++dead_ends > patience) {
            failures[frame->constraint]++;
        } else if (request->order == ORDER_READING &&
                   dead_ends > DEAD_ENDS_BEFORE_GIVING_UP_ORDER) {
            return SEARCH_GAVE_UP;
        }
        if (frame == stack)
            return found;
        frame--;
    }
}
