/* Why a call failed, in detail. */
#ifndef NONET_MESSAGE_H
#define NONET_MESSAGE_H

#include "nonet.h"

typedef struct {
    char text[768]; /* enough to list every technique */
} message;

/* Notes the cause, unless `why` is NULL, and returns the error. */
int nonet_fail(message *why, int error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Passes a result through, noting the standard cause if it is an error. */
int64_t nonet_noted(message *why, int64_t result);

#endif
