/* The public records of steps. */
#ifndef NONET_HUMAN_RECORDS_H
#define NONET_HUMAN_RECORDS_H

#include "coach/human/table.h"

/* Memory that stays where it is until it is cleared. It starts out zeroed. */
typedef struct {
    buffer blocks; /* their addresses */
    uint8_t *next;
    size_t left;
    bool failed;
    buffer text;   /* being written */
    notebook step; /* being published */
} archive;

void nonet_archive_clear(archive *a);
void nonet_archive_release(archive *a);

/* A copy, or room if `bytes` is NULL. NULL if there is no memory, which `failed` then says. */
void *nonet_archive_keep(archive *a, const void *bytes, size_t size);

/* A copy of the text so far, which is then emptied. */
const char *nonet_archive_text(archive *a);

/* The records of the first `count` steps. Each follows the one before, or with `side_by_side`
 * starts from the same position. */
const nonet_deduction *const *nonet_publish(archive *a, const layout *l, const notebook *steps,
                                            int count, const position *start, bool side_by_side);

#endif
