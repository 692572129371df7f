#include "coach/human/techniques/cluster.h"

enum { MOST_TRIES = 60 }; /* for one filling */

bool nonet_cluster_make(const finder *f, cluster *made)
{
    for (int i = 0; i < MOST_CLUSTERED && made->conditions[i]; i++)
        made->set = either(made->set, made->conditions[i]->set);
    if (set_size(made->set) > MOST_CLUSTER_CELLS)
        return false;
    made->size = list_cells(&made->set, CELLSET_WORDS, made->cells);
    for (int i = 0; i < made->size; i++)
        for (int j = 0; j < made->size; j++)
            made->rivals[i] |= sees(f, made->cells[i], made->cells[j]) ? bit(j) : 0;
    return true;
}

static int count_marks(const cluster *c, const uint32_t *marks)
{
    int count = 0;

    for (int i = 0; i < c->size; i++)
        count += mask_size(marks[c->cells[i]]);
    return count;
}

static bool settle(finder *f, const cluster *c, uint32_t *marks)
{
    for (int before = NONE, now; (now = count_marks(c, marks)) != before; before = now) {
        f->work += (c->size > MOST_REMEMBERED_CELLS ? 12 : 4) * (int64_t)c->size;
        for (int i = 0; i < c->size; i++) {
            uint32_t own = marks[c->cells[i]];
            if (!own)
                return false;
            FOR_EACH_BIT (rival, is_lone(own) ? c->rivals[i] : 0)
                if (!(marks[c->cells[rival]] &= ~own))
                    return false;
        }
        for (int i = 0; i < MOST_CLUSTERED && c->conditions[i]; i++)
            if (!nonet_condition_prune(f->l, c->conditions[i], marks, false))
                return false;
    }
    return true;
}

typedef struct {
    finder *f;
    const cluster *c;
    int tries_left;
    uint32_t common;                   /* the digits that are in every filling so far */
    uint32_t seen[MOST_CLUSTER_CELLS]; /* those that each cell has in some */
} filling_search;

/* It spoils the marks. */
static bool fill(filling_search *s, uint32_t *marks)
{
    const cluster *c = s->c;
    uint32_t saved[MOST_CLUSTER_CELLS] = {0}, held = 0;
    int best = NONE;

    if (s->tries_left-- <= 0)
        return true;
    if (!settle(s->f, c, marks))
        return false;
    for (int i = 0; i < c->size; i++)
        if (mask_has_several(saved[i] = marks[c->cells[i]]) &&
            (best == NONE || mask_size(saved[i]) < mask_size(saved[best])))
            best = i;
    for (int i = 0; best == NONE && i < c->size; i++) {
        s->seen[i] |= saved[i];
        held |= saved[i];
    }
    s->common &= best == NONE ? held : UINT32_MAX;
    for (uint32_t left = best == NONE ? 0 : saved[best]; left;) {
        int digit = first_of(left & ~s->seen[best] ? left & ~s->seen[best] : left);
        left ^= bit(digit);
        for (int i = 0; i < c->size; i++)
            marks[c->cells[i]] = i == best ? bit(digit) : saved[i];
        if (fill(s, marks))
            return true;
    }
    return best == NONE;
}

bool nonet_cluster_can_fill(finder *f, const cluster *c, const uint32_t *marks)
{
    uint32_t tried[MOST_CELLS];

    copy_cluster_marks(c, tried, marks);
    return fill(&(filling_search){f, c, .tries_left = MOST_TRIES}, tried);
}

bool nonet_cluster_narrow(finder *f, const cluster *c, uint32_t *marks, uint32_t *common)
{
    filling_search s = {f, c, .common = UINT32_MAX};
    uint32_t tried[MOST_CELLS];

    if (!settle(f, c, marks))
        return false;
    for (int i = 0; i < c->size; i++)
        FOR_EACH_BIT (digit, marks[c->cells[i]]) {
            if (s.seen[i] & bit(digit))
                continue;
            copy_cluster_marks(c, tried, marks);
            tried[c->cells[i]] = bit(digit);
            s.tries_left = MOST_TRIES;
            if (!fill(&s, tried) && !(marks[c->cells[i]] &= ~bit(digit)))
                return false;
        }
    if (common)
        *common = s.common;
    return true;
}
