/* Runs a command over its input: in parallel, in order, and in bounded memory. */
#ifndef CLI_PIPELINE_H
#define CLI_PIPELINE_H

#include "command.h"

outcome run_command(const command *chosen);

#endif
