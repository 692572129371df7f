/* Which value of an object is its puzzle: the one that a key names, or else the likeliest. */
#ifndef NONET_OBJECT_H
#define NONET_OBJECT_H

#include "text/records.h"

/* What an object's latest key says about its value. */
typedef enum { KEY_UNKNOWN, KEY_PUZZLE, KEY_INDEX, KEY_MARKS, KEY_IGNORED } key_role;

typedef struct {
    key_role role;
    int rank; /* of its best key so far */

    bool has_contender, is_tied;
    uint64_t contender; /* the record from its best value, while no key names the puzzle */

    bool has_marks;
    digit_set marks[CELLS];
} object;

/* `chosen` is NULL to go by the usual names. Returns false if the puzzle's key has come twice. */
bool nonet_weigh_key(object *o, slice key, const char *chosen);

/* Keeps the newest record, that of an unnamed value, only if it is the likeliest so far. */
void nonet_contend(object *o, record_queue *records);

#endif
