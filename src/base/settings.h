/* Settings by key. Each room lists its own in a table, which a zeroed entry ends. */
#ifndef NONET_SETTINGS_H
#define NONET_SETTINGS_H

#include <stdbool.h>

#include "base/message.h"

typedef struct {
    const char *key;

    /* One of these two. A value that `take` refuses changes nothing. */
    void (*choose)(void *target, int choice);
    int (*take)(void *target, const char *value, message *why);

    /* The values allowed, as a list that NULL ends or by index. With neither, `take` judges. */
    const char *const *choices;
    const char *(*choice_at)(int index);
    bool takes_others; /* the choices are only the usual ones, and `take` judges */
} setting;

#define CHOICES(...)      \
    (const char *const[]) \
    {                     \
        __VA_ARGS__, NULL \
    }

/* NULL if the table has no such key. */
const setting *nonet_find_setting(const setting *table, const char *key);

/* NULL if there is no such index. */
const char *nonet_setting_choice(const setting *s, int index);

int nonet_apply_setting(const setting *s, void *target, const char *value, message *why);

#endif
