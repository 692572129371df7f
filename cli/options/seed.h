/* --seed, for the commands that make random choices. */
#ifndef CLI_SEED_H
#define CLI_SEED_H

#include "commands/command.h"

/* Fixed once `choose_seed` has run. */
extern uint64_t run_seed;

void take_seed(const char *value);
#define SEED_OPTION                                                                       \
    {                                                                                     \
        "seed", 0, "N", "repeat a run", "a new seed, shown by --stats", .take = take_seed \
    }

/* For a command's `begin`: takes a seed from the operating system, unless one was given. */
void choose_seed(void);

/* For a command's `finish`: adds the seed to --stats, and returns `worst`. */
outcome report_seed(outcome worst, buffer *stats);

#endif
