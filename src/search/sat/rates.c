/* What to guess. A variable's RATE is a running mean of the share of conflicts that it had a part
 * in while it was set, and fades while it is not. This is the learning-rate branching of Liang,
 * Ganesh, Poupart and Czarnecki. A scan for the best takes less time here than keeping a heap. */
#include "search/sat/state.h"

enum { CONFLICTS_BETWEEN_FADES = 4 };

static const float fade = 0.2f, step = 0.02f;
static const float least_rate = 1e-10f; /* far from the slow, denormal numbers */

static inline bool is_unset(const sat *s, int variable)
{
    uint16_t both;

    memcpy(&both, s->values + 2 * variable, sizeof both);
    return both == 0;
}

void nonet_sat_note_conflict(sat *s, const uint16_t *variables, int count)
{
    for (int time = s->aged, end = s->trail_size; time < end; time++)
        s->births[time] = (uint32_t)s->conflicts;
    s->aged = s->trail_size;
    s->conflicts++;
    for (int i = 0; i < count; i++)
        s->parts[variables[i]]++;
    if (s->conflicts % CONFLICTS_BETWEEN_FADES != 0)
        return;
    for (int variable = 0, end = s->variable_count; variable < end; variable++)
        s->rates[variable] +=
            (least_rate - s->rates[variable]) * fade * (float)is_unset(s, variable);
}

void nonet_sat_rate(sat *s, int time)
{
    uint32_t now = (uint32_t)s->conflicts;

    for (int at = time, end = s->aged; at < end; at++) {
        int variable = s->trail[at] >> 1;
        float share = (float)s->parts[variable] / (float)(now - s->births[at]);
        s->rates[variable] += (share + least_rate - s->rates[variable]) * step;
        s->parts[variable] = 0;
    }
    s->aged = time < s->aged ? time : s->aged;
}

literal nonet_sat_choose(const sat *s)
{
    enum { INDEX_MASK = (1 << 15) - 1 };
    int32_t best = 0;

    /* Positive floats are ordered as their bits are. With the variable in the low bits the loop is
     * a plain maximum, which compilers vectorise. */
    for (int variable = 0, end = s->variable_count; variable < end; variable++) {
        float score = s->rates[variable] * s->weights[variable];
        int32_t key;
        memcpy(&key, &score, sizeof key);
        key = ((key | INDEX_MASK) - variable) & -is_unset(s, variable);
        best = key > best ? key : best;
    }
    return best ? (literal)(2 * (~best & INDEX_MASK)) : ALWAYS;
}
