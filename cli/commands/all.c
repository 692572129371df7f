/* The commands, in the order of --help. */
#include "commands/command.h"

extern const command solve_command, count_command, check_command, candidates_command, split_command,
    verify_command, convert_command, rate_command, explain_command, hint_command, steps_command,
    generate_command, minimize_command, shuffle_command, canon_command, dedupe_command,
    print_command;

const command *const all_commands[] = {
    &solve_command,      &count_command,   &check_command,
    &candidates_command, &split_command,   &verify_command,
    &convert_command,    &rate_command,    &explain_command,
    &hint_command,       &steps_command,   &generate_command,
    &minimize_command,   &shuffle_command, &canon_command,
    &dedupe_command,     &print_command,   NULL,
};
