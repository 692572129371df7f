/* Answers a command's records: in parallel, in order, and in bounded memory. */
#ifndef CLI_PIPELINE_H
#define CLI_PIPELINE_H

#include "commands/command.h"
#include "input/input.h"

typedef struct {
    int64_t guesses, pushes, pops;
} search_effort;

typedef struct {
    uint64_t records;
    outcome worst;
    bool complete; /* all the input was read and answered */
    search_effort totals;
} pipeline_result;

/* `in` is NULL for a command that makes its own records. The output must be open. */
pipeline_result run_pipeline(const command *chosen, input *in);

#endif
