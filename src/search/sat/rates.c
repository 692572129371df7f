/* What to guess. A variable's RATE is a running mean of the share of conflicts that it had a part
 * in while it was set, and fades while it is not. This is the learning-rate branching of Liang,
 * Ganesh, Poupart and Czarnecki.
 *
 * Its SCORE is its rate times its weight, in a unit that shrinks with each conflict, so that fading
 * takes no work. A scan for the best takes less time here than keeping a heap. */
#include "search/sat/state.h"

static const float growth = 1.057f, step = 0.02f;
static const float largest_scale = 1e15f, least_score = 1e-15f; /* far from the slow denormals */

/* Positive floats are ordered as their bits are, and SSE2 has a maximum only for 16 of them. */
static inline void set_score(sat *s, int variable, float score)
{
    int32_t bits;

    memcpy(&bits, &score, sizeof bits);
    s->scores[variable] = score;
    s->ranks[variable] = (int16_t)(bits >> 16);
}

void nonet_sat_set_rate(sat *s, int variable, float rate)
{
    s->parts[variable] = 0;
    set_score(s, variable, rate * s->weights[variable] + least_score);
}

void nonet_sat_note_conflict(sat *s, const uint16_t *variables, int count)
{
    if (s->scale > largest_scale) {
        nonet_sat_rate(s, 0);
        for (int variable = 0; variable < s->variable_count; variable++)
            set_score(s, variable, s->scores[variable] / s->scale + least_score);
        s->scale = 1;
    }
    if (s->aged < s->trail_size)
        s->cohorts[s->cohort_count++] = (cohort){s->aged, s->scale, s->conflicts};
    s->aged = s->trail_size;
    s->conflicts++;
    s->scale *= growth;
    for (int i = 0; i < count; i++)
        s->parts[variables[i]]++;
}

void nonet_sat_rate(sat *s, int time)
{
    while (s->aged > time) {
        cohort c = s->cohorts[s->cohort_count - 1];
        int start = c.start > time ? c.start : time;
        float kept = (1 - step) * s->scale / c.scale;
        float gain = step * s->scale / (float)(s->conflicts - c.conflicts);
        for (int at = start, end = s->aged; at < end; at++) {
            int variable = s->trail[at] >> 1;
            set_score(s, variable,
                      s->scores[variable] * kept + least_score +
                          (float)s->parts[variable] * s->weights[variable] * gain);
            s->parts[variable] = 0;
        }
        s->cohort_count -= start == c.start;
        s->aged = start;
    }
}

static inline int16_t rank_if_unset(const sat *s, int variable)
{
    int16_t both;

    memcpy(&both, s->is_true + 2 * variable, sizeof both);
    return (int16_t)(s->ranks[variable] & -(both == 0));
}

/* The inner loops are plain maximums, which compilers vectorise. */
literal nonet_sat_choose(const sat *s)
{
    enum { BLOCK = 128 };
    int16_t best = 0;
    int chosen = 0;

    for (int first = 0; first < s->variable_count; first += BLOCK) {
        int end = first + BLOCK < s->variable_count ? first + BLOCK : s->variable_count;
        int16_t top = 0;
        for (int variable = first; variable < end; variable++) {
            int16_t rank = rank_if_unset(s, variable);
            top = (int16_t)(rank > top ? rank : top);
        }
        chosen = top > best ? first : chosen;
        best = (int16_t)(top > best ? top : best);
    }
    while (rank_if_unset(s, chosen) != best)
        chosen++;
    return (literal)(2 * chosen);
}
