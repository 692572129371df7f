/* The nonet command: picks a command by name and runs it. */
#include <stdio.h>
#include <stdlib.h>

#include "input/input.h"
#include "run/run.h"

extern const command solve_command, count_command, check_command, convert_command, rate_command,
    explain_command, hint_command, generate_command, minimize_command, shuffle_command,
    canon_command, dedupe_command, print_command;

static const command *const commands[] = {
    &solve_command,   &count_command,  &check_command,    &convert_command,  &rate_command,
    &explain_command, &hint_command,   &generate_command, &minimize_command, &shuffle_command,
    &canon_command,   &dedupe_command, &print_command,
};
enum { COMMAND_COUNT = sizeof commands / sizeof(const command *) };

static void print_overview(FILE *to)
{
    fputs("Usage: nonet COMMAND [OPTIONS] [INPUT...]\n\n"
          "A Sudoku engine. An INPUT is a file, - for standard input (the default),\n"
          "or a puzzle itself: 81 cells, row by row, with . or 0 for an empty one.\n\n"
          "Commands:\n",
          to);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(to, "  %-10s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nExamples:\n"
          "  nonet solve "
          "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..\n"
          "  nonet solve puzzles.txt -o solutions.txt\n\n"
          "'nonet COMMAND --help' describes a command, and 'nonet --version' gives the version.\n",
          to);
}

static const command *find_command(const char *name)
{
    const command *nearest = commands[0];

    for (int i = 0; i < COMMAND_COUNT; i++)
        if (typing_distance(name, commands[i]->name) < typing_distance(name, nearest->name))
            nearest = commands[i];
    if (strcmp(name, nearest->name) == 0)
        return nearest;
    if (looks_like_puzzle(name))
        die("a command must come before the puzzle, as in 'nonet solve PUZZLE'");
    if (typing_distance(name, nearest->name) <= 2)
        die("unknown command '%s'; did you mean '%s'?", name, nearest->name);
    if (name[0] == '-')
        die("expected a command, not '%s'; see 'nonet --help'", name);
    die("unknown command '%s'; see 'nonet --help'", name);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_overview(stderr);
        return exit_status(OUTCOME_ERROR);
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("nonet %s\n", nonet_version());
        exit_after_printing();
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        if (argc > 2)
            parse_options(find_command(argv[2]), 2, (char *[]){argv[2], "--help", NULL});
        print_overview(stdout);
        exit_after_printing();
    }

    /* A trace has millions of lines. */
    setvbuf(stderr, NULL, _IOFBF, 1 << 16);
    const command *chosen = find_command(argv[1]);
    parse_options(chosen, argc - 1, argv + 1);
    return exit_status(run_command(chosen));
}
