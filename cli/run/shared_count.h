/* One large count, shared between threads. */
#ifndef CLI_SHARED_COUNT_H
#define CLI_SHARED_COUNT_H

#include "commands/command.h"

/* As nonet_count on the worker's record, helped by the threads that have nothing else to do. */
int64_t count_with_spare_threads(worker *w, int64_t limit);

#endif
