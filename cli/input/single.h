/* An option's value that is one puzzle or position: a file, standard input, or the text itself. */
#ifndef CLI_SINGLE_H
#define CLI_SINGLE_H

#include "nonet.h"

/* Reads a position in `played`, or else any puzzle. It ends the command unless there is exactly
 * one. `name` is the option's, without its dashes. The caller frees the result. */
nonet_puzzle *read_single(const char *name, const char *argument, const nonet_puzzle *played);

#endif
