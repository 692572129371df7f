/* A solver's life, and its loop. */
#include <stddef.h>

#include "search/sat/state.h"

enum { RESTART_UNIT = 100 };

sat *nonet_sat_renew(sat *old)
{
    sat *s = old ? old : calloc(1, sizeof *s);

    if (!s)
        return NULL;
    memset(s, 0, offsetof(sat, exclusions));
    buffer_clear(&s->exclusions);
    buffer_clear(&s->literals);
    s->scale = 1;
    assign(s, nonet_sat_new_literal(s, 1), BY_GUESS, 0);
    return s;
}

void nonet_sat_free(sat *s)
{
    if (!s)
        return;
    free(s->exclusions.bytes);
    free(s->literals.bytes);
    free(s->saved.bytes);
    free(s->effects.bytes);
    free(s->queues.bytes);
    free(s->watches.bytes);
    free(s);
}

literal nonet_sat_new_literal(sat *s, float weight)
{
    if (s->variable_count == MOST_BOOLEANS) {
        s->is_full = true;
        return NEVER;
    }
    int variable = s->variable_count++;
    memset(s->is_true + 2 * variable, 0, 2);
    s->weights[variable] = weight;
    nonet_sat_set_rate(s, variable, 1e-3f);
    return (literal)(2 * variable);
}

const bool *nonet_sat_truths(const sat *s)
{
    return s->is_true;
}

void nonet_sat_assume(sat *s, const literal *literals, int count)
{
    nonet_sat_go_back(s, 0);
    s->assumed = literals;
    s->assumed_count = count;
}

/* 1 1 2 1 1 2 4 1 1 2 ..., from index 1: the restart intervals of Luby, Sinclair and Zuckerman. */
static int64_t luby(int64_t index)
{
    for (;;) {
        int64_t top = (int64_t)1 << (63 - __builtin_clzll((uint64_t)index));
        if (index == 2 * top - 1)
            return top;
        index -= top - 1;
    }
}

sat_result nonet_sat_solve(sat *s, int64_t *conflicts)
{
    while (!s->out_of_memory && !s->is_refuted) {
        if (*conflicts <= 0)
            return SAT_UNDECIDED;
        if (is_crowded(s)) {
            nonet_sat_go_back(s, 0);
            nonet_sat_prune(s);
        } else if (!nonet_sat_propagate(s)) {
            --*conflicts;
            nonet_sat_learn(s);
        } else if (s->level < s->assumed_count) {
            if (is_false(s, s->assumed[s->level]))
                return SAT_REFUTED;
            nonet_sat_guess(s, s->assumed[s->level]);
        } else if (s->conflicts >= s->next_restart) {
            nonet_sat_go_back(s, s->assumed_count);
            s->next_restart = s->conflicts + RESTART_UNIT * luby(++s->restarts);
        } else {
            literal l = nonet_sat_choose(s);
            if (l == ALWAYS)
                return SAT_SATISFIED;
            nonet_sat_guess(s, l);
        }
    }
    return s->out_of_memory ? SAT_OUT_OF_MEMORY : SAT_REFUTED;
}
