/* The public records of steps. */
#ifndef NONET_COACH_RECORDS_H
#define NONET_COACH_RECORDS_H

#include "coach/human/table.h"

/* Memory that stays where it is until it is cleared. It starts out zeroed. */
typedef struct {
    buffer blocks; /* their addresses */
    uint8_t *next;
    size_t left;
    bool failed;
    buffer text;       /* being written */
    notebook step;     /* being published */
    rule_set reminded; /* the rules whose meaning has been told, and for which values */
    int reminded_values[RULE_COUNT];
    int most_words;   /* unless 0, a longer net is given without its middle */
    bool is_abridged; /* one was */
} arena;

void nonet_arena_clear(arena *a);
void nonet_arena_release(arena *a);

/* A copy, or room if `bytes` is NULL. NULL if there is no memory, which `failed` then says. */
void *nonet_arena_keep(arena *a, const void *bytes, size_t size);

/* A copy of the text so far, which is then emptied. */
const char *nonet_arena_text(arena *a);

int nonet_reading_length(slice text);

/* The records of the first `count` steps. Each follows the one before, or with `side_by_side`
 * starts from the same position. */
const nonet_step *const *nonet_publish(arena *a, const layout *l, const notebook *steps, int count,
                                       const position *start, bool side_by_side);

#endif
