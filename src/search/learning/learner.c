#include "search/learning/encoding.h"

/* Clauses for a derived sum slow every conflict, so it must be short or have often pruned. Where
 * cages fill most of the grid, long ones cost more time than they save. */
static bool is_worth_clauses(const learner *l, const propagator *p)
{
    enum { SHORT_SUM = 4, RUNS_FOR_A_HIT = 10 };
    int caged = count_outside(&l->in_pieces, &(cellset){{0}}, l->e->set_words);

    return p->choice != NO_VARIABLE || p->count <= SHORT_SUM ||
           (4 * caged < 3 * l->e->cell_count && p->hits * RUNS_FOR_A_HIT > p->runs);
}

/* False if it has no clauses. */
static bool encode_propagator(learner *l, const propagator *p)
{
    if (p->choice != NO_VARIABLE) {
        nonet_encode_choice(l, p);
        return true;
    }
    const fact *f = fact_at(&l->e->facts, p->fact);
    if (f->kind == FACT_OWN)
        return nonet_encode_formula(l, f);
    return p->prune == nonet_prune_linear_sum &&
           (nonet_encode_balance(l, p) || nonet_encode_sum(l, p));
}

/* A lean encoding has clauses only for houses and pairs of cells. */
static bool encode(learner *l, bool is_lean)
{
    sat *solver = nonet_sat_renew(l->solver);

    if (!solver)
        return false;
    l->solver = solver;
    l->ordered = l->in_pieces = (cellset){{0}};
    l->piece_count = 0;
    l->formula_budget = FORMULA_BUDGET;
    buffer_clear(&l->unstated);
    buffer_clear(&l->likenesses);
    buffer_clear(&l->classes);
    memset(l->first_class, 0, sizeof l->first_class);
    buffer_clear(&l->pair_sums);
    nonet_encode_cells(l);
    for (int i = 0; i < propagator_count(l->e) && !nonet_sat_is_full(solver); i++) {
        const propagator *p = propagator_at(l->e, i);
        if (p->is_derived && (is_lean || !is_worth_clauses(l, p)))
            continue;
        if ((is_lean || !encode_propagator(l, p)) && !p->is_derived)
            nonet_leave_unstated(l, fact_at(&l->e->facts, p->fact), NULL, ALWAYS);
    }
    nonet_link_likenesses(l);
    nonet_encode_houses(l);
    return !l->unstated.failed && !l->likenesses.failed && !l->classes.failed &&
           !l->pair_sums.failed;
}

static bool is_too_large(const learner *l)
{
    return nonet_sat_is_full(l->solver) || COUNT(&l->unstated, unstated_rule) > UINT16_MAX;
}

int nonet_learner_start(learner **made, const engine *e, const precedents *known)
{
    learner *l = *made = *made ? *made : calloc(1, sizeof *l);

    if (!l)
        return NONET_ERROR_MEMORY;
    l->e = e;
    l->known = known && known->count ? known : NULL;
    l->domains = domains_at(e, 0);
    if (!encode(l, false) || (is_too_large(l) && !encode(l, true)))
        return NONET_ERROR_MEMORY;
    if (is_too_large(l))
        return 0;
    nonet_start_solver(l);
    return 1;
}

void nonet_learner_free(learner *l)
{
    if (!l)
        return;
    nonet_sat_free(l->solver);
    free(l->unstated.bytes);
    free(l->likenesses.bytes);
    free(l->classes.bytes);
    free(l->pair_sums.bytes);
    free(l);
}

void nonet_learner_forbid(learner *l, const uint8_t *solution)
{
    literal differs[MOST_CELLS];

    for (int cell = 0; cell < l->e->cell_count; cell++)
        differs[cell] = negation(l->holds[cell].of[solution[cell] - 1]);
    nonet_sat_add(l->solver, differs, l->e->cell_count);
}

void nonet_learner_assume(learner *l)
{
    const engine *e = l->e;
    int count = 0;

    for (int i = 0; i < e->path_size; i++) {
        literal holds = l->holds[e->path[i].cell].of[e->path[i].digit];
        l->assumed[count] = e->path[i].holds ? holds : negation(holds);
        if (e->level > 0 && i >= e->level_starts[1])
            count++;
        else
            nonet_sat_add(l->solver, &l->assumed[count], 1);
    }
    nonet_sat_assume(l->solver, l->assumed, count);
}

sat_result nonet_learner_solve(learner *l, int64_t *conflicts, uint8_t *solution)
{
    sat_result result = nonet_sat_solve(l->solver, conflicts);
    const bool *is_true = nonet_sat_truths(l->solver);

    for (int cell = 0; cell < l->e->cell_count && result == SAT_SATISFIED; cell++)
        for (int digit = 0; digit < l->e->size; digit++)
            if (is_true[l->holds[cell].of[digit]])
                solution[cell] = (uint8_t)(digit + 1);
    return result;
}
