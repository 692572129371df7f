/* All that the coach could find below the chains, and somewhat more. It only serves to tell that a
 * puzzle is beyond those, so it may look at the solution. */
#include "generate/grader.h"

enum { MOST_RECTANGLES = 1024 };

/* Four cells, none given, that would allow a second solution if they held only two digits. */
typedef struct {
    cell_id cells[4];
    digit_mask pair;
} rectangle;

typedef struct {
    marking *s;
    int count;
    rectangle rectangles[MOST_RECTANGLES];
} pattern_search;

/* Whether each house of these cells has two of them. */
static bool is_balanced(const frame *f, const cell_id *cells)
{
    uint64_t odd = 0;

    for (int word = 0; word < MOST_HOUSES / 64; word++)
        odd |= f->houses_of[cells[0]].words[word] ^ f->houses_of[cells[1]].words[word] ^
               f->houses_of[cells[2]].words[word] ^ f->houses_of[cells[3]].words[word];
    return !odd;
}

static void add_rectangles(pattern_search *l, rectangle r)
{
    digit_mask firsts = digits_at(l->s, r.cells[0]) & digits_at(l->s, r.cells[2]);
    digit_mask seconds = digits_at(l->s, r.cells[1]) & digits_at(l->s, r.cells[3]);

    if (!firsts || !seconds || !is_balanced(&l->s->frame, r.cells))
        return;
    for (; firsts; firsts &= firsts - 1)
        for (digit_mask rest = seconds & ~(firsts & -firsts); rest; rest &= rest - 1) {
            bool has_floor = false;
            r.pair = (firsts & -firsts) | (rest & -rest);
            for (int i = 0; i < 4; i++)
                has_floor |= !(digits_at(l->s, r.cells[i]) & ~r.pair);
            if (has_floor && l->count < MOST_RECTANGLES)
                l->rectangles[l->count++] = r;
        }
}

static void list_rectangles(pattern_search *l, const uint8_t *givens)
{
    const frame *f = &l->s->frame;
    const nonet_board *board = &f->facts.puzzle->board;
    int width = board->columns, places = board->rows * width;
    int open[NONET_LONGEST_SIDE * NONET_LONGEST_SIDE] = {0}; /* 1 + the cell, if it is no given */

    for (int cell = 0; cell < f->cell_count; cell++) {
        cell_place at = place_of(board, cell);
        open[at.row * width + at.column] = givens[cell] ? 0 : 1 + cell;
    }
    for (int a = 0; a < places; a++)
        for (int b = a + 1; b % width && open[a]; b++)
            for (int down = width; b + down < places && open[b]; down += width)
                if (open[a + down] && open[b + down])
                    add_rectangles(
                        l, (rectangle){.cells = {(cell_id)(open[a] - 1), (cell_id)(open[b] - 1),
                                                 (cell_id)(open[b + down] - 1),
                                                 (cell_id)(open[a + down] - 1)}});
}

static bool has_deadly_rectangle(const pattern_search *l)
{
    for (const rectangle *r = l->rectangles; r < l->rectangles + l->count; r++) {
        digit_mask digits = 0;
        for (int i = 0; i < 4; i++)
            digits |= digits_at(l->s, r->cells[i]);
        if (!(digits & ~r->pair))
            return true;
    }
    return false;
}

/* A wing, a small fish, a rectangle, or a rule with a house: each shows its victim to be wrong by
 * the singles that it makes at once. Colouring and larger fish go on, but with one digit alone. */
static trial_result try_patterns(void *user, int digit)
{
    const pattern_search *l = user;

    if (has_deadly_rectangle(l))
        return REFUTED;
    nonet_follow_up_once(l->s);
    if (l->s->is_broken || has_deadly_rectangle(l))
        return REFUTED;
    l->s->ignored = ~mask_of(digit);
    nonet_follow_up(l->s);
    l->s->ignored = 0;
    return l->s->is_broken ? REFUTED : UNDECIDED;
}

bool nonet_use_trials(marking *s, trial *test, void *user)
{
    pencilling before;
    bool has_struck = false;

    save_pencilling(s, &before);
    for (int cell = 0; cell < s->frame.cell_count && !(cell % 16 == 0 && must_stop(s)); cell++)
        for (digit_mask wrong = ~mask_of(s->solution[cell]); (wrong &= candidates_at(s, cell));
             wrong &= wrong - 1) {
            nonet_write_in(s, cell, mask_lowest(wrong));
            trial_result result = test(user, mask_lowest(wrong));
            nonet_marking_restore(s, &before);
            if (result == SECOND_SOLUTION)
                return false;
            if (result == UNDECIDED)
                continue;
            has_struck = strike(s, cell, wrong & -wrong);
            nonet_follow_up(s);
            save_pencilling(s, &before);
        }
    return has_struck;
}

/* Whether one digit is all that keeps every empty cell from having two candidates. */
static bool is_near_grave(const marking *s)
{
    digit_mask extra = CANDIDATE_BITS;

    for (int cell = 0; cell < s->frame.cell_count; cell++) {
        int count = mask_size(candidates_at(s, cell));
        extra &= count < 3 ? extra : count == 3 ? candidates_at(s, cell) : 0;
    }
    return extra;
}

/* Whether four cells with the same two candidates hang together, as most of a unique loop does. */
static bool is_near_loop(const marking *s)
{
    enum { FLOOR = 4 };
    const frame *f = &s->frame;

    for (int first = 0; first < f->cell_count; first++) {
        int found[FLOOR] = {first, first, first, first}, count = 1;
        for (int i = 0; i < count && mask_size(candidates_at(s, first)) == 2; i++)
            for (int j = f->first_peer[found[i]]; j < f->first_peer[found[i] + 1]; j++) {
                int peer = f->peers[j];
                if (s->now.marks[peer] != s->now.marks[first] || peer == found[0] ||
                    peer == found[1] || peer == found[2])
                    continue;
                found[count++] = peer;
                if (count == FLOOR)
                    return true;
            }
    }
    return false;
}

bool nonet_use_patterns(marking *s, const uint8_t *givens)
{
    pattern_search l = {s, .count = 0};
    bool allows_swaps = s->frame.has_only_houses && !s->frame.has_cages;

    if (allows_swaps)
        list_rectangles(&l, givens);
    if (nonet_use_trials(s, try_patterns, &l))
        return true;
    /* These two are rare, so it costs few puzzles to suppose that they solve the rest. */
    if (!allows_swaps || !(is_near_grave(s) || is_near_loop(s)))
        return false;
    for (int cell = 0; cell < s->frame.cell_count; cell++)
        reveal(s, cell);
    return true;
}
