/* The clues start as those of a random solved grid. A walk then changes one or two at a time, and
 * keeps a change unless it leaves no solution, or many more than before. Seeds depend on every
 * constant here. */
#include "classic/generate/pattern.h"

#include "base/slice.h"
#include "classic/generate/solved_grid.h"
#include "classic/grid/symmetry.h"

#define refuse(...) nonet_fail(why, NONET_ERROR_ARGUMENT, __VA_ARGS__)

/* ---- Reading ---- */

/* Returns how many cells there are, of which it notes the first 81. */
static int read_cells(const char *text, const char *blanks, clue_pattern *p)
{
    int cells = 0;

    for (*p = (clue_pattern){0}; *text; text++) {
        bool is_clue = is_one_of(*text, "123456789xX#*");
        if (is_clue && cells < CELLS)
            p->cells[p->count++] = (uint8_t)cells;
        cells += is_clue || is_one_of(*text, blanks);
    }
    return cells;
}

/* The digits of two empty lines of one band or stack could change places. */
static int check_lines(const clue_pattern *p, message *why)
{
    bool has_clue[FIRST_BOX] = {0};

    for (int i = 0; i < p->count; i++)
        has_clue[row_of(p->cells[i])] = has_clue[FIRST_COLUMN + column_of(p->cells[i])] = true;
    for (int line = 0; line < FIRST_BOX; line++)
        for (int other = line + 1; other % 3 && !has_clue[line]; other++)
            if (!has_clue[other])
                return refuse("the pattern has no clue in %s %d and %d, so their digits could "
                              "change places",
                              line < FIRST_COLUMN ? "rows" : "columns", line % 9 + 1,
                              other % 9 + 1);
    return NONET_OK;
}

static int take_pattern(void *target, const char *text, message *why)
{
    size_t known = strspn(text, "123456789xX#*.0_-|+, \t\r\n");
    clue_pattern p = {0};
    int cells, status;

    if (strcmp(text, "any") == 0)
        return *(clue_pattern *)target = p, NONET_OK;
    if (text[known])
        return refuse("character %d of the pattern is neither a clue (x, #, * or a digit) nor an "
                      "empty cell (. or 0)",
                      (int)known + 1);
    if (strpbrk(text, "123456789") && strpbrk(text, "xX#*"))
        return refuse(
            "the pattern has both digits and marks; use one kind for the clues, and . for "
            "the empty cells");
    /* Dashes are a drawn grid's lines, or else its empty cells. */
    if ((cells = read_cells(text, ".0_", &p)) != CELLS && read_cells(text, ".0_-", &p) != CELLS)
        return refuse("the pattern has %d cells, and should have 81", cells);
    if (p.count < FEWEST_CLUES || p.count == CELLS)
        return refuse("the pattern has %d clues, and a puzzle with one solution has 17 to 80",
                      p.count);
    if ((status = check_lines(&p, why)) == NONET_OK)
        *(clue_pattern *)target = p;
    return status;
}

const setting nonet_pattern_settings[] = {{"pattern", .take = take_pattern}, {0}};

int nonet_check_pattern(const clue_pattern *p, const recipe *r, message *why)
{
    uint8_t grid[CELLS] = {0};

    if (!p->count)
        return NONET_OK;
    for (int i = 0; i < p->count; i++)
        grid[p->cells[i]] = 1;
    if (r->full || !in_range(r->clues, p->count))
        return refuse("the pattern has %d clues, which the other options rule out", p->count);
    if (r->symmetry & ~nonet_symmetries_of(grid))
        return refuse("the pattern lacks the symmetry %s", nonet_symmetry_name(r->symmetry));
    return NONET_OK;
}

/* ---- Walking ---- */

enum {
    MOST_COUNTED = 100000,
    LONGEST_IDLE = 200, /* changes refused in a row, before the walk starts afresh */
    /* Effort is in solutions counted, which take about as long as these do. */
    EFFORT_OF_TRY = 20,
    EFFORT_OF_RATING = 1000,
    MOST_EFFORT = 400000000
};

typedef struct {
    const pattern_job *job;
    random_stream random;
    uint8_t grid[CELLS];
    int64_t effort;
} walk;

static int64_t count_up_to(walk *w, const uint8_t *grid, int64_t limit)
{
    int64_t count = nonet_solver_count(w->job->solver, grid, NULL, limit, NULL);

    w->effort += EFFORT_OF_TRY + count;
    return stop_requested(&w->job->solver->stop) ? NONET_ERROR_STOPPED : count;
}

/* Gives a clue another digit that no clue in its houses has, if there is one. */
static bool change_clue(walk *w, uint8_t *grid, int cell)
{
    const int houses[] = {row_of(cell), FIRST_COLUMN + column_of(cell), FIRST_BOX + box_of(cell)};
    unsigned taken = 0;
    uint8_t free_digits[DIGITS];
    int count = 0;

    for (int i = 0; i < 3 * DIGITS; i++)
        taken |= 1u << grid[house_cell(houses[i / DIGITS], i % DIGITS)];
    for (int digit = 1; digit <= DIGITS; digit++)
        if (!(taken >> digit & 1))
            free_digits[count++] = (uint8_t)digit;
    if (count)
        grid[cell] = free_digits[random_below(&w->random, count)];
    return count;
}

static bool change_clues(walk *w, uint8_t *grid)
{
    const clue_pattern *p = w->job->pattern;
    int first = p->cells[random_below(&w->random, p->count)];
    int second = p->cells[random_below(&w->random, p->count)];

    if (random_below(&w->random, 2) || first == second)
        return change_clue(w, grid, first);
    grid[second] = 0;
    return change_clue(w, grid, first) && change_clue(w, grid, second);
}

/* For a puzzle with one solution: 1 if its rating is as wanted, 0 if not, or an error. */
static int meets_recipe(walk *w)
{
    const recipe *r = w->job->recipe;
    grade found;

    ++*w->job->attempts;
    if (!r->graded)
        return 1;
    bool open_ended = r->rating.most >= NONET_BEYOND_SCALE && r->hardest == NO_TECHNIQUE;
    int status = nonet_grade(w->job->logic, &w->job->solver->stop, w->grid, NULL,
                             open_ended ? r->rating.least - 1 : r->rating.most, &found);
    w->effort += EFFORT_OF_RATING;
    if (status < 0 || open_ended)
        return status < 0 ? status : found.exceeded;
    return in_range(r->rating, found.er) &&
           (r->hardest == NO_TECHNIQUE || r->hardest == found.hardest);
}

/* Returns as meets_recipe does. */
static int walk_from_new_grid(walk *w)
{
    const clue_pattern *p = w->job->pattern;
    uint8_t next[CELLS];

    random_solved_grid(&w->random, next);
    for (int i = 0; i < p->count; i++)
        w->grid[p->cells[i]] = next[p->cells[i]];
    int64_t count = count_up_to(w, w->grid, MOST_COUNTED);
    int status = count == 1 ? meets_recipe(w) : count < 0 ? (int)count : 0;

    for (int idle = 0; status == 0 && idle < LONGEST_IDLE && w->effort < MOST_EFFORT; idle++) {
        /* Each further half as many solutions again is a third as likely to be put up with. */
        int64_t allowed = count;
        while (allowed < MOST_COUNTED && random_below(&w->random, 3) == 0)
            allowed += allowed / 2 + 1;
        memcpy(next, w->grid, CELLS);
        if (!change_clues(w, next))
            continue;
        int64_t found = count_up_to(w, next, allowed < MOST_COUNTED ? allowed + 1 : MOST_COUNTED);
        if (found < 0)
            return (int)found;
        if (found == 0 || found > allowed)
            continue;
        memcpy(w->grid, next, CELLS);
        idle = found == count ? idle : -1;
        count = found;
        status = count == 1 ? meets_recipe(w) : 0;
    }
    return status;
}

int nonet_fill_pattern(const pattern_job *job, uint64_t seed, uint64_t index, uint8_t *puzzle,
                       uint8_t *solution, message *why)
{
    walk w = {job, .random = random_for(random_for(seed, index).state, job->recipe->salt)};
    int status = 0;

    for (int i = 0; i < job->pattern->count; i++)
        w.random = random_for(w.random.state, job->pattern->cells[i]);
    while (status == 0 && w.effort < MOST_EFFORT)
        status = walk_from_new_grid(&w);
    if (status == 0)
        return refuse("no such puzzle turned up for this pattern; %s",
                      job->recipe->graded ? "ask for another level, or change the pattern"
                                          : "add clues to it, or spread them out");
    if (status > 0 && solution)
        status = (int)nonet_solver_count(job->solver, w.grid, NULL, 1, solution);
    if (status < 0)
        return (int)nonet_noted(why, status);
    memcpy(puzzle, w.grid, CELLS);
    return NONET_OK;
}
