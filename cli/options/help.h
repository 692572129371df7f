/* --help, and the texts that the man page shares with it. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include <stdio.h>
#include "commands/command.h"

#define USAGE "COMMAND [OPTIONS] [INPUT...]"
#define ABOUT                                                                    \
    "A Sudoku engine. An INPUT is a file, - for standard input (the default),\n" \
    "or a puzzle itself: 81 cells, row by row, with . or 0 for an empty one.\n"

/* "solve [OPTIONS] [INPUT...]" */
void put_usage(buffer *out, const command *c);

/* Its help, with its choices and its default. */
void put_option_help(buffer *out, const command *c, const option *o);

void print_overview(FILE *to, const command *const *commands);
_Noreturn void exit_with_help(const command *c);

/* Exits once help or a version has been printed, as an error if it could not be written. */
_Noreturn void exit_after_printing(void);

#endif
