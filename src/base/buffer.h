/* An array that grows. A zeroed list is empty. */
#ifndef NONET_LIST_H
#define NONET_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    void *items;
    size_t count, capacity;
    bool failed; /* memory ran out since it was last cleared */
} list;

/* Adds `count` items that are not yet set and returns the first, or NULL. Earlier ones may move. */
void *nonet_list_add(list *l, size_t count, size_t item_size);

static inline void list_clear(list *l)
{
    l->count = 0;
    l->failed = false;
}

#endif
