#include "coach/needs.h"

#include "classic/solve/answers.h"
#include "puzzle/symmetry.h"
#include "rules/by_name.h"

void nonet_release_needs(needs *n)
{
    free(n->mentions.bytes);
    nonet_puzzle_release(&n->kept);
    nonet_puzzle_release(&n->trial);
}

void nonet_clear_needs(needs *n)
{
    n->cell_count = 0;
    buffer_clear(&n->mentions);
}

/* A short search never asks whether to stop, and there may be thousands. */
static int count(engines e, const nonet_puzzle *p, int limit, uint8_t *solution)
{
    return stop_requested(&e.general->stop) ? NONET_ERROR_STOPPED
                                            : (int)nonet_count_any(e, p, limit, solution);
}

/* Its cells stay in `kept`. */
static int mention(needs *n, int place, int index)
{
    const constraint *c = constraint_at(&n->kept, place);
    nonet_mention made = {index, nonet_name_of_rule(c->rule), c->count,
                          constraint_cells(&n->kept, c)};

    buffer_add(&n->mentions, (slice){(uint8_t *)&made, (uint8_t *)(&made + 1)});
    return n->mentions.failed ? NONET_ERROR_MEMORY : NONET_OK;
}

static int try_without(needs *n, const nonet_puzzle *p, int index)
{
    int status = nonet_puzzle_assign(&n->trial, p);

    if (status == NONET_OK)
        nonet_remove_constraint(&n->trial, index);
    return status;
}

/* ---- One solution ---- */

/* Returns 1 if no solution of the other clues has another digit there. */
static int is_needless_clue(engines e, const nonet_puzzle *p, int cell)
{
    nonet_puzzle other = *p;

    other.clues[cell] = 0;
    other.candidates[cell] &= ~mask_of(p->clues[cell]);
    int found = count(e, &other, 1, NULL);
    return found < 0 ? found : !found;
}

/* Rules of the whole grid, and extra regions, make the kind of puzzle, so they always stay. A dot
 * may be what excuses its cells from a negative rule, so the solution must hold without it. */
static int is_needless_constraint(needs *n, engines e, const nonet_puzzle *p, int index,
                                  const uint8_t *solution)
{
    const constraint *c = constraint_at(p, index);
    breach where;

    if (c->count == 0 || c->rule == RULE_EXTRA_REGION)
        return 0;
    int status = try_without(n, p, index);
    if (status < 0 || nonet_find_breach(&n->trial, solution, &where))
        return status;
    int found = count(e, &n->trial, NONET_MULTIPLE, NULL);
    return found < 0 ? found : found == NONET_UNIQUE;
}

/* The classic engines try all the clues in one batch. */
static int list_in_batch(needs *n, solver *s, const nonet_puzzle *p)
{
    uint16_t masks[CELLS];
    uint8_t cells[CELLS];
    int found = nonet_list_redundant(s, p->clues, nonet_classic_candidates(p, masks), cells);

    for (int i = 0; i < found; i++)
        n->cells[n->cell_count++] = cells[i];
    return found < 0 ? found : NONET_OK;
}

/* Solutions without a clue are nearer to the puzzle's own than to each other, so that is given a
 * share of the precedents. */
static int list_one_by_one(needs *n, engines e, const nonet_puzzle *p)
{
    enum { CLUES_FOR_A_VOTE = 3 };
    uint8_t solution[MOST_CELLS];
    int status = nonet_puzzle_assign(&n->kept, p);
    status = status < 0 ? status : count(e, p, 1, solution);
    if (status <= 0)
        return status;
    int done = 0, all = clue_count(p) + constraint_count(p);
    for (int cell = 0; cell < p->cell_count && status >= 0; cell++) {
        if (!p->clues[cell])
            continue;
        note_progress(e.general->crew, done++, all);
        if (done % CLUES_FOR_A_VOTE == 0)
            add_precedent(&n->precedents, solution, p->cell_count);
        if ((status = is_needless_clue(e, p, cell)) > 0)
            n->cells[n->cell_count++] = (cell_id)cell;
    }
    for (int i = 0; i < constraint_count(p) && status >= 0; i++) {
        note_progress(e.general->crew, done++, all);
        if ((status = is_needless_constraint(n, e, p, i, solution)) > 0)
            status = mention(n, i, i);
    }
    return status < 0 ? status : NONET_OK;
}

int nonet_list_needless(needs *n, engines e, const nonet_puzzle *p)
{
    if (nonet_is_classic(p))
        return list_in_batch(n, e.classic, p);
    forget_precedents(&n->precedents, p->cell_count);
    e.general->precedents = &n->precedents;
    int status = list_one_by_one(n, e, p);
    e.general->precedents = NULL;
    return status;
}

static void shuffle_cells(const nonet_puzzle *p, cell_id *order, random_stream *random)
{
    for (int cell = 0; cell < p->cell_count; cell++) {
        int other = random_below(random, cell + 1);
        order[cell] = order[other];
        order[other] = (cell_id)cell;
    }
}

int nonet_thin_clues(engines e, nonet_puzzle *p, const thinning *how, random_stream *random)
{
    cell_id order[MOST_CELLS] = {0};

    shuffle_cells(p, order, random);
    for (int i = 0; i < p->cell_count; i++) {
        nonet_puzzle fewer = *p;
        int cell = order[i];
        if (!p->clues[cell] || (how->kept && how->kept[cell]))
            continue;
        do {
            fewer.clues[cell] = how->kept ? how->kept[cell] : 0;
            cell =
                cell < p->board.cell_count ? nonet_image_of(&p->board, cell, how->symmetry) : cell;
        } while (cell != ABSENT && cell != order[i]);
        int found = count(e, &fewer, NONET_MULTIPLE, NULL);
        if (found == NONET_UNIQUE && how->allows)
            found = how->allows(how->user, &fewer);
        if (found < 0)
            return found;
        if (found == 1)
            memcpy(p->clues, fewer.clues, sizeof p->clues);
    }
    return NONET_OK;
}

/* Each is tried once, going round from a random one. */
int nonet_thin_constraints(needs *n, engines e, nonet_puzzle *p, int kept, const thinning *how,
                           random_stream *random)
{
    uint8_t solution[MOST_CELLS];
    int total = constraint_count(p) - kept;

    if (total == 0)
        return NONET_OK;
    int status = count(e, p, 1, solution);
    for (int i = random_below(random, total); total > 0 && status >= 0; total--) {
        i %= constraint_count(p) - kept;
        status = is_needless_constraint(n, e, p, kept + i, solution);
        if (status > 0 && how->allows)
            status = how->allows(how->user, &n->trial);
        if (status > 0)
            nonet_remove_constraint(p, kept + i);
        else
            i++;
    }
    return status < 0 ? status : NONET_OK;
}

int nonet_remove_needless(needs *n, engines e, nonet_puzzle *p, int symmetry, random_stream random)
{
    const thinning how = {.symmetry = symmetry};
    nonet_puzzle *lesser = &n->kept;
    int status = nonet_puzzle_assign(lesser, p);

    if (status < 0 || (status = nonet_thin_clues(e, lesser, &how, &random)) < 0 ||
        (status = nonet_thin_constraints(n, e, lesser, 0, &how, &random)) < 0)
        return status;
    nonet_puzzle whole = *p;
    *p = *lesser;
    *lesser = whole;
    return NONET_OK;
}

/* ---- Several solutions ---- */

/* Gives random cells random digits, wherever a solution is left, until only one is. */
int nonet_pick_solution(engines e, const nonet_puzzle *p, random_stream *random, uint8_t *solution)
{
    nonet_puzzle filled = *p;
    cell_id order[MOST_CELLS] = {0};
    int verdict = count(e, p, NONET_MULTIPLE, NULL);

    shuffle_cells(p, order, random);
    for (int i = 0; i < p->cell_count && verdict == NONET_MULTIPLE; i++) {
        int cell = order[i], first = random_below(random, p->size);
        if (p->clues[cell])
            continue;
        verdict = NONET_UNSOLVABLE;
        for (int tried = 0; verdict == NONET_UNSOLVABLE; tried++) {
            filled.clues[cell] = (uint8_t)((first + tried) % p->size + 1);
            verdict = count(e, &filled, NONET_MULTIPLE, NULL);
        }
    }
    verdict = verdict > 0 ? count(e, &filled, 1, solution) : verdict;
    return verdict ? verdict : NONET_ERROR_UNSOLVABLE;
}

/* ---- No solution ---- */

static bool has_negative_rule(const nonet_puzzle *p)
{
    return nonet_has_rule(p, RULE_NONCONSECUTIVE) || nonet_has_rule(p, RULE_NEGATIVE_RATIO) ||
           nonet_has_rule(p, RULE_NEGATIVE_XV);
}

/* Takes from `kept` each constraint with cells, or each without, that the conflict does not need.
 * `indices` follows them. Under a negative rule, to remove a dot would be to state another clue. */
static int spare_constraints(needs *n, engines e, bool with_cells, int *indices)
{
    nonet_puzzle *p = &n->kept;
    bool keeps_dots = has_negative_rule(p);

    for (int i = constraint_count(p) - 1; i >= 0; i--) {
        const constraint *c = constraint_at(p, i);
        if ((c->count > 0) != with_cells ||
            (keeps_dots && nonet_rules[c->rule]->shape == SHAPE_PAIR))
            continue;
        int found = try_without(n, p, i);
        if (found < 0 || (found = count(e, &n->trial, 1, NULL)) < 0)
            return found;
        if (found == 0) {
            nonet_remove_constraint(p, i);
            memmove(indices + i, indices + i + 1, (size_t)(constraint_count(p) - i) * sizeof(int));
        }
    }
    return NONET_OK;
}

int nonet_list_conflict(needs *n, engines e, const nonet_puzzle *p)
{
    int indices[MOST_CONSTRAINTS] = {0}, status = nonet_puzzle_assign(&n->kept, p);

    for (int i = 0; i < constraint_count(p); i++)
        indices[i] = i;
    if (status < 0 || (status = spare_constraints(n, e, false, indices)) < 0 ||
        (status = spare_constraints(n, e, true, indices)) < 0)
        return status;
    for (int cell = 0; cell < p->cell_count && status >= 0; cell++) {
        n->kept.clues[cell] = 0;
        if (p->clues[cell] && (status = count(e, &n->kept, 1, NULL)) > 0) {
            n->kept.clues[cell] = p->clues[cell];
            n->cells[n->cell_count++] = (cell_id)cell;
        }
    }
    for (int i = 0; i < constraint_count(&n->kept) && status >= 0; i++)
        status = mention(n, i, indices[i]);
    return status < 0 ? status : NONET_OK;
}
