#include "manual.h"

void print_escaped(const char *text, const char *special, const char *const *replacements)
{
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        if (found)
            fputs(replacements[found - special], stdout);
        else
            putchar(*text);
    }
}

void print_choices(const command *c, const option *o, const char *between)
{
    for (int i = 0; option_choice(c, o, i); i++)
        printf("%s%s", i ? between : "", option_choice(c, o, i));
}

const char *option_help(const command *c, const option *o)
{
    static buffer help;

    help.length = 0;
    put_option_help(&help, c, o);
    return text_of(&help);
}
