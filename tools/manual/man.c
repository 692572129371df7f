/* The man page. */
#include "manual.h"

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nAll went well.\n"
    ".TP\n.B 1\nA puzzle lacks the single solution that the command needs, or a position holds a "
    "mistake.\n"
    ".TP\n.B 2\nWrong usage, input that cannot be read, or a failed write.\n"
    ".TP\n.B 3\nA timeout.\n"
    ".PP\nIf several apply, 2 comes first, then 3, then 1.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B NONET_CPU\nForces a CPU path: portable, sse2, neon, avx2 or avx512.\n"
    ".TP\n.B NO_COLOR\nNo colour on a terminal.\n"
    ".SH NOTES\nEach input record gives one output record, in order.\nOne that cannot be read "
    "gives\n.BR invalid ,\nand its place and cause on standard error.\nCells are named r1c1 to "
    "r9c9.\nThe default format is\n.B line\ninto a pipe or a file, and one made for people on a "
    "terminal.\n";

/* The \& keeps a line that starts with a dot from being a request. */
static void print_text(const char *text)
{
    fputs("\\&", stdout);
    print_escaped(text, "\\-'\n", LIST_OF("\\e", "\\-", "\\(aq", "\n\\&"));
    putchar('\n');
}

static void print_option(const command *c, const option *o)
{
    puts(".TP");
    if (o->letter)
        printf("\\fB\\-%c\\fR, ", o->letter);
    fputs("\\fB\\-\\-", stdout);
    print_escaped(o->name, "-", LIST_OF("\\-"));
    printf("\\fR%s%s\\fR\n", o->value ? " \\fI" : "", o->value ? o->value : "");
    print_text(option_help(c, o));
}

/* Whether every command has this very option, with the same choices. */
static bool is_universal(const option *o)
{
    const option *all[MOST_OPTIONS];
    bool everywhere = o != &format_option;

    FOR_EACH_COMMAND (c) {
        int i = gather_options(c, all);
        while (i > 0 && all[i - 1] != o)
            i--;
        everywhere &= i > 0;
    }
    return everywhere;
}

static void print_options(const command *c, bool universal)
{
    const option *all[MOST_OPTIONS];

    for (int i = 0, count = gather_options(c, all); i < count; i++)
        if (is_universal(all[i]) == universal)
            print_option(c, all[i]);
}

static void print_command(const command *c)
{
    buffer usage = {0};

    put_usage(&usage, c);
    printf(".SS nonet %s\n", text_of(&usage));
    buffer_free(&usage);
    print_text(c->description);
    print_options(c, false);
    puts(".PP\n.EX");
    print_text(c->examples);
    puts(".EE");
}

void print_man_page(void)
{
    printf(".TH NONET 1 \"\" \"nonet %s\" \"User Commands\"\n.nh\n.ad l\n", nonet_version());
    puts(".SH NAME\nnonet \\- solve, rate, explain and generate Sudoku puzzles\n"
         ".SH SYNOPSIS\n.B nonet\n" USAGE "\n.br\n.B nonet\n\\-\\-help | \\-\\-version\n"
         ".SH DESCRIPTION");
    print_text(ABOUT);
    FOR_EACH_COMMAND (c) {
        printf(".TP 11\n.B %s\n", c->name);
        print_text(c->summary);
    }
    puts(".SH OPTIONS\nEvery command takes these.");
    print_options(all_commands[0], true);
    puts(".SH COMMANDS");
    FOR_EACH_COMMAND (c)
        print_command(c);
    fputs(closing, stdout);
}
