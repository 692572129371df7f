#include "options/help.h"

#include <errno.h>
#include <stdlib.h>

enum { HELP_COLUMN = 26, HELP_WIDTH = 90 };

void put_usage(buffer *out, const command *c)
{
    const char *arguments = c->arguments ? c->arguments : "[INPUT...]";

    put_format(out, "%s [OPTIONS]%s%s", c->name, *arguments ? " " : "", arguments);
}

void put_option_help(buffer *out, const command *c, const option *o)
{
    put_format(out, "%s%s", o->help, option_choice(c, o, 0) ? ": " : "");
    put_choices(out, c, o);
    if (o->usual)
        put_format(out, " (default: %s)", o->usual);
}

void print_overview(FILE *to, const command *const *commands)
{
    fputs("Usage: nonet " USAGE "\n\n" ABOUT "\nCommands:\n", to);
    for (int i = 0; commands[i]; i++)
        fprintf(to, "  %-10s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nExamples:\n"
          "  nonet solve "
          "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..\n"
          "  nonet solve puzzles.txt -o solutions.txt\n\n"
          "'nonet COMMAND --help' describes a command, and 'nonet --version' gives the version.\n",
          to);
}

void exit_after_printing(void)
{
    if (fflush(stdout) != 0)
        die("cannot write to standard output: %s", strerror(errno));
    exit(0);
}

static void print_option(const command *c, const option *o)
{
    buffer help = {0};
    int column = o->letter ? printf("  -%c, ", o->letter) : printf("      ");

    column += printf("--%s %s", o->name, o->value ? o->value : "");
    put_option_help(&help, c, o);
    for (const char *word = text_of(&help); *word; word += strspn(word, " ")) {
        int length = (int)strcspn(word, " ");
        if (column + 1 + length > HELP_WIDTH)
            column = printf("\n") - 1;
        column +=
            printf("%*s %.*s", column < HELP_COLUMN ? HELP_COLUMN - column : 0, "", length, word);
        word += length;
    }
    putchar('\n');
    buffer_free(&help);
}

void exit_with_help(const command *c)
{
    const option *all[MOST_OPTIONS];
    buffer usage = {0};

    put_usage(&usage, c);
    printf("Usage: nonet %s\n\n%s", text_of(&usage), c->description);
    buffer_free(&usage);
    if (!c->arguments)
        puts("\nAn INPUT is a file, - for standard input (the default), or a puzzle itself.");
    puts("\nOptions:");
    for (int i = 0, count = gather_options(c, all); i < count; i++)
        print_option(c, all[i]);
    printf("\nExamples:\n%s", c->examples);
    exit_after_printing();
}
