#include "text/loose/object.h"

#include "text/loose/value.h"

static bool names_solution(slice key)
{
    return contains(key, "solution") || contains(key, "answer") || starts_with(key, "solved");
}

static key_role role_of_other_key(const object *o, slice key, const char *chosen)
{
    if (spells(key, MARKS_NAME))
        return KEY_MARKS;
    if (o->rank || (!chosen && names_solution(key)))
        return KEY_IGNORED;
    return !is_empty(key) && has_only(key, "0123456789") ? KEY_INDEX : KEY_UNKNOWN;
}

bool nonet_weigh_key(object *o, slice key, const char *chosen)
{
    int rank = nonet_rank_name(trim(key), chosen);

    if (rank && rank == o->rank)
        return false;
    o->role = rank > o->rank ? KEY_PUZZLE : role_of_other_key(o, key, chosen);
    o->rank = rank > o->rank ? rank : o->rank;
    return true;
}

/* The value with blanks is the puzzle, and no solution stands in for a damaged one. */
typedef enum { FULL, DAMAGED, WITH_BLANKS } claim;

static claim claim_of(const reading *r)
{
    return is_full(r) ? FULL : is_refused(r) ? DAMAGED : WITH_BLANKS;
}

void nonet_contend(object *o, record_queue *records)
{
    uint64_t newest = records->added - 1;

    if (!o->has_contender || o->contender < records->released) {
        o->has_contender = true;
        o->contender = newest;
        return;
    }
    reading *best = record_at(records, o->contender), *r = record_at(records, newest);
    if (o->is_tied || (claim_of(best) == WITH_BLANKS && claim_of(r) == WITH_BLANKS)) {
        nonet_refuse(best, "two values have blanks; a key must say which is the puzzle");
        o->is_tied = true;
    } else if (claim_of(r) > claim_of(best)) {
        *best = *r;
    }
    nonet_drop_records(records, newest);
}
