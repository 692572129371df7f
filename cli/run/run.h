/* One run of a command, from opening its input and output to its statistics. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "commands/command.h"

/* The options must have been read. */
outcome run_command(const command *chosen);

#endif
