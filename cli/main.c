/* The nonet command: picks a command by name and runs it. */
#include "options/help.h"
#include "options/parse.h"
#include "run/run.h"

int main(int argc, char **argv)
{
    hold_standard_descriptors();
    if (argc < 2) {
        print_overview(stderr, all_commands);
        return exit_status(OUTCOME_ERROR);
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("nonet %s\n", nonet_version());
        exit_after_printing();
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        if (argc > 2)
            exit_with_help(find_command(all_commands, argv[2]));
        print_overview(stdout, all_commands);
        exit_after_printing();
    }

    /* A trace has millions of lines. */
    setvbuf(stderr, NULL, _IOFBF, 1 << 16);
    const command *chosen = find_command(all_commands, argv[1]);
    parse_options(chosen, argc - 1, argv + 1);
    return exit_status(run_command(chosen));
}
