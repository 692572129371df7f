#include "base/buffer.h"

#include <stdlib.h>

void *nonet_list_add(list *l, size_t count, size_t item_size)
{
    size_t needed = l->count + count;

    if (needed >= l->capacity) {
        size_t capacity = needed + needed / 2 + 16;
        void *items = realloc(l->items, capacity * item_size);
        if (!items) {
            l->failed = true;
            return NULL;
        }
        l->items = items;
        l->capacity = capacity;
    }
    l->count = needed;
    return (char *)l->items + (needed - count) * item_size;
}
