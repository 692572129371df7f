/* Reads the command line. */
#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include "commands/command.h"

/* The command of that name. Does not return if there is none. */
const command *find_command(const command *const *commands, const char *name);

/* `argv` starts with the command's name. Does not return after --help or a mistake. */
void parse_options(const command *chosen, int argc, char **argv);

#endif
