#include "text/loose/object.h"

static key_role role_of_other_key(const object *o, slice key, const char *chosen)
{
    if (o->rank || o->about == TOPIC_MARKS || (!chosen && o->about == TOPIC_ANSWER))
        return KEY_IGNORED;
    return !is_empty(key) && has_only(key, "0123456789") ? KEY_INDEX : KEY_UNKNOWN;
}

bool nonet_weigh_key(object *o, slice key, const char *chosen)
{
    int rank = nonet_rank_name(key = trim(key), chosen);

    o->about = rank ? TOPIC_PLAY : nonet_topic_of(key);
    o->name = nonet_name_key(key);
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

void nonet_end_object(const object *o, record_queue *q, uint64_t first)
{
    const side_notes *notes = &o->notes;

    /* A full grid beside a list or an object that has a puzzle is the answer to that. */
    if (o->has_contender && !o->rank && o->contender >= q->released && q->added > first + 1 &&
        is_full(record_at(q, o->contender)))
        nonet_remove_record(q, o->contender);
    if (notes->is_reply)
        nonet_drop_records(q, first);
    if (notes->has_marks && q->added > first + 1)
        q->warning = MARKS_UNREAD;
    if (first < q->released && (notes->unread.text[0] || notes->rules[0] || notes->has_map))
        nonet_refuse(nonet_add_record(q, 1),
                     "rules came after the object's first puzzles had been answered without them");
    for (uint64_t i = first > q->released ? first : q->released;
         i < q->added && !(notes->has_marks && q->added > first + 1); i++)
        nonet_apply_notes(q, notes, record_at(q, i));
}
