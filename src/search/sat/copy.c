/* Copies of a solver, which seek the same answer and tell each other what they learn. */
#include "base/random.h"
#include "search/sat/state.h"

sat *nonet_sat_copy(sat *old, const sat *from, uint64_t seed)
{
    sat *s = nonet_sat_renew(old);
    random_stream random = random_for(seed, 0);

    if (!s)
        return NULL;
    for (int variable = 1; variable < from->variable_count; variable++) {
        nonet_sat_new_literal(s, from->weights[variable]);
        float rate = from->scores[variable] / from->scale / from->weights[variable];
        nonet_sat_set_rate(s, variable, rate * (float)(64 + random_below(&random, 64)) / 96);
    }
    for (int time = 1; time < (from->level ? from->level_starts[1] : from->trail_size); time++)
        assign(s, from->trail[time], BY_GUESS, 0);
    buffer_add(&s->exclusions, contents(&from->exclusions));
    buffer_add(&s->literals, contents(&from->literals));
    memcpy(s->clauses, from->clauses, (size_t)from->clause_count * sizeof *s->clauses);
    s->clause_count = from->clause_count;
    s->tally_count = from->tally_count;
    s->prunings = from->prunings;
    s->assumed = from->assumed;
    s->assumed_count = from->assumed_count;
    s->out_of_memory = s->exclusions.failed || s->literals.failed;
    return s;
}

void nonet_sat_record(sat *s, buffer *lessons)
{
    s->lessons = lessons;
}

/* The level on which a literal failed, or more than any if it has not. */
static int failure_level(const sat *s, literal l)
{
    return is_false(s, l) ? level_of(s, l) : MOST_LEVELS;
}

/* Moves the literal that failed last, or has not, to the front. */
static void put_latest_first(const sat *s, literal *literals, int count)
{
    for (int i = 1; i < count && is_false(s, literals[0]); i++)
        if (failure_level(s, literals[i]) > failure_level(s, literals[0])) {
            literal first = literals[0];
            literals[0] = literals[i];
            literals[i] = first;
        }
}

/* It goes back only as far as it must, to have two literals to watch. A restart at each exchange
 * costs two threads 5 to 10% more conflicts. */
void nonet_sat_adopt(sat *s, const lesson *l)
{
    literal *open = s->reasons;
    int size = 0;

    if (is_crowded(s) && !s->out_of_memory) {
        nonet_sat_go_back(s, 0);
        nonet_sat_prune(s);
    }
    if (s->out_of_memory)
        return;
    for (int i = 0; i < l->size; i++) {
        if (failure_level(s, negation(l->literals[i])) == 0)
            return;
        open[size] = l->literals[i];
        size += failure_level(s, l->literals[i]) > 0;
    }
    if (size < 2) {
        nonet_sat_add(s, &(literal){open[0]}, size);
        return;
    }
    put_latest_first(s, open, size);
    put_latest_first(s, open + 1, size - 1);
    nonet_sat_go_back(s, failure_level(s, open[1]) - 1);
    nonet_sat_keep(s, open, size, l->glue);
}
