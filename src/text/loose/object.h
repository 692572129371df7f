/* Which value of an object is its puzzle: the one that a key names, or else the likeliest. */
#ifndef NONET_OBJECT_H
#define NONET_OBJECT_H

#include "text/loose/beside.h"

/* What an object's latest key says about its value. */
typedef enum { KEY_UNKNOWN, KEY_PUZZLE, KEY_INDEX, KEY_IGNORED } key_role;

typedef struct {
    key_role role;
    topic about;
    key_name name;
    int rank; /* of its best key so far */

    bool has_contender, is_tied;
    uint64_t contender; /* the record from its best value, while no key names the puzzle */
    side_notes notes;
} object;

static inline void clear_object(object *o)
{
    memset(o, 0, offsetof(object, notes));
    clear_notes(&o->notes);
}

/* `chosen` is NULL to go by the usual names. Returns false if the puzzle's key has come twice. */
bool nonet_weigh_key(object *o, slice key, const char *chosen);

/* Keeps the newest record, that of an unnamed value, only if it is the likeliest so far. */
void nonet_contend(object *o, record_queue *records);

/* Settles its records, from the first on, by all that its keys have said. */
void nonet_end_object(const object *o, record_queue *q, uint64_t first);

#endif
