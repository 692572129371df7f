/* Where results go: standard output, or a file that is replaced only when the run completes. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <sys/stat.h>

#include "base/system.h"

/* A path of NULL or "-" means standard output. Once a file is committed, another may be opened. */
void output_open(const char *path);
bool output_is_terminal(void);

/* Gives the regular file that is being written, or that is to be replaced, if there is one. */
bool output_file(struct stat *file, bool *is_replaced);

/* Does not return if the write fails. One thread at a time. */
void output_write(const void *bytes, size_t size);

/* Puts the new file in the place of the old. */
void output_commit(void);

/* Leaves the old file as it was. Safe in a signal handler, and before output_open. */
void output_discard(void);

#endif
