/* The puzzle is cut into parts by trying each digit in a few cells, and the threads take turns to
 * count a handful of parts. */
#include "shared_count.h"

#include <pthread.h>
#include <stdlib.h>

enum { PARTS_PER_THREAD = 64, MOST_PARTS = 2048, MOST_HELPERS = 255 };

typedef struct {
    const worker *owner;
    int64_t limit;
    uint8_t (*parts)[NONET_CELLS];
    size_t part_count;

    pthread_mutex_t lock; /* guards the rest */
    size_t next_part;
    int64_t total;
    bool stopped;
} shared_count;

/* The digits that no clue in the cell's row, column or box has. */
static unsigned unseen_digits(const uint8_t *grid, int cell)
{
    int row = cell / 9, column = cell % 9, corner = row / 3 * 27 + column / 3 * 3;
    unsigned seen = 0;

    for (int i = 0; i < 9; i++)
        seen |= 1u << grid[row * 9 + i] | 1u << grid[i * 9 + column] |
                1u << grid[corner + i / 3 * 9 + i % 3];
    return ~seen >> 1 & NONET_ALL_DIGITS;
}

/* The empty cell with fewest digits, or -1 if the grid is full. */
static int narrowest_cell(const uint8_t *grid)
{
    int best = -1, fewest = 10;

    for (int cell = 0; cell < NONET_CELLS && fewest > 2; cell++) {
        int digits = grid[cell] ? 10 : __builtin_popcount(unseen_digits(grid, cell));
        if (digits < fewest) {
            best = cell;
            fewest = digits;
        }
    }
    return best;
}

/* Cuts the parts in turn, again and again, until there are enough or none can be cut. */
static void cut_into_parts(shared_count *s, size_t wanted)
{
    s->parts = allocate(wanted + 9, NONET_CELLS);
    memcpy(s->parts[s->part_count++], current_grid(s->owner), NONET_CELLS);

    for (bool any_cut = true; any_cut;) {
        any_cut = false;
        for (size_t i = 0, end = s->part_count; i < end && s->part_count < wanted; i++) {
            int cell = narrowest_cell(s->parts[i]);
            unsigned digits = cell < 0 ? 0 : unseen_digits(s->parts[i], cell);
            any_cut |= digits != 0;
            for (; digits; digits &= digits - 1) {
                s->parts[i][cell] = (uint8_t)(__builtin_ctz(digits) + 1);
                if (digits & (digits - 1))
                    memcpy(s->parts[s->part_count++], s->parts[i], NONET_CELLS);
            }
        }
    }
}

static int should_stop(void *shared)
{
    shared_count *s = shared;

    pthread_mutex_lock(&s->lock);
    s->stopped |= s->owner->deadline > 0 && seconds_now() > s->owner->deadline;
    bool stop = s->stopped || s->total == s->limit;
    pthread_mutex_unlock(&s->lock);
    return stop;
}

static void *count_parts(void *shared)
{
    shared_count *s = shared;
    nonet_context *context = new_context(NULL);

    nonet_on_stop(context, should_stop, s);
    pthread_mutex_lock(&s->lock);
    while (s->next_part < s->part_count && !s->stopped && s->total < s->limit) {
        const uint8_t *part = s->parts[s->next_part++];
        int64_t missing = s->limit - s->total;
        pthread_mutex_unlock(&s->lock);
        int64_t count = nonet_count(context, part, current_candidates(s->owner), missing, NULL);
        pthread_mutex_lock(&s->lock);
        if (count > 0)
            s->total += count < s->limit - s->total ? count : s->limit - s->total;
    }
    pthread_mutex_unlock(&s->lock);
    nonet_context_free(context);
    return NULL;
}

int64_t count_with_spare_threads(worker *w, int64_t limit)
{
    shared_count s = {.owner = w, .limit = limit, .lock = PTHREAD_MUTEX_INITIALIZER};
    pthread_t helpers[MOST_HELPERS];
    int borrowed = borrow_threads(w, MOST_HELPERS), started = 0;

    if (borrowed == 0)
        return nonet_count(w->context, current_grid(w), current_candidates(w), limit, NULL);
    size_t wanted = (size_t)(borrowed + 1) * PARTS_PER_THREAD;
    cut_into_parts(&s, wanted < MOST_PARTS ? wanted : MOST_PARTS);
    while (started < borrowed && pthread_create(&helpers[started], NULL, count_parts, &s) == 0)
        started++;
    count_parts(&s);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    return_threads(w, borrowed);
    free(s.parts);
    return s.stopped && s.total < limit ? NONET_ERROR_STOPPED : s.total;
}
