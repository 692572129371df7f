/* The -j threads: how many are busy, and lending the others to a long search. */
#ifndef CLI_THREADS_H
#define CLI_THREADS_H

#include <pthread.h>
#include <stdbool.h>

#include "nonet.h"

/* With a stack that is large enough for the library. */
bool start_thread(pthread_t *thread, void *(*run)(void *), void *argument);

/* A thread tells when it starts to work, and when it stops. */
void note_busy(bool is_busy);

void lend_idle_threads(nonet_context *context);

#endif
