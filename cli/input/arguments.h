/* What the command's plain arguments stand for: files, standard input, or puzzles themselves. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include <sys/stat.h>
#include "base/system.h"

bool is_standard_input(const char *argument);

/* No arguments means standard input too. */
bool reads_standard_input(char *const *arguments, int count);

/* Whether an argument is meant as a puzzle, well-formed or not, and not as a file or an option. */
bool looks_like_puzzle(const char *argument);

/* Makes one argument of those that are a cell each, or of nine rows. Returns the new count. */
int join_cell_arguments(char **arguments, int count);

/* Returns false unless the argument stands for a regular file. */
bool is_regular_input(const char *argument, struct stat *file);

/* Whether the arguments would read this regular file, under any name. */
bool reads_file(char *const *arguments, int count, const struct stat *file);

static inline bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

#endif
