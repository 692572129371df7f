/* The completion for zsh. */
#include "manual.h"

#define QUOTE "'\\''"

/* `flag` is as "--limit=" or "-j+". */
static void print_spec(const command *c, const option *o, const char *flag)
{
    printf(" \\\n        '%s[", flag);
    print_escaped(option_help(c, o), "\\[]'", LIST_OF("\\\\", "\\[", "\\]", QUOTE));
    putchar(']');
    if (o->value)
        printf(":%s:%s", o->value, o->takes_file ? "_files" : option_choice(c, o, 0) ? "(" : " ");
    print_choices(c, o, " ");
    fputs(option_choice(c, o, 0) ? ")'" : "'", stdout);
}

static void print_command(const command *c)
{
    const option *all[MOST_OPTIONS];
    char flag[64];

    printf("%s)\n    _arguments -S", c->name);
    for (int i = 0, count = gather_options(c, all); i < count; i++) {
        snprintf(flag, sizeof flag, "--%s%s", all[i]->name, all[i]->value ? "=" : "");
        print_spec(c, all[i], flag);
        snprintf(flag, sizeof flag, "-%c%s", all[i]->letter, all[i]->value ? "+" : "");
        if (all[i]->letter)
            print_spec(c, all[i], flag);
    }
    printf("%s\n    ;;\n", c->record_count ? "" : " \\\n        '*:input:_files'");
}

void print_zsh_completion(void)
{
    printf("#compdef nonet\n# Completion of nonet %s for zsh.\nlocal -a subcommands=(\n",
           nonet_version());
    FOR_EACH_COMMAND (c) {
        printf("    '%s:", c->name);
        print_escaped(c->summary, "'", LIST_OF(QUOTE));
        puts("'");
    }
    puts(")\n"
         "if [[ $CURRENT == 2 && $PREFIX == -* ]]; then\n"
         "    _arguments '--help[list the commands]' '--version[show the version]'\n"
         "    return\n"
         "elif [[ $CURRENT == 2 || $words[2] == help ]]; then\n"
         "    _describe command subcommands\n"
         "    return\n"
         "fi\n"
         "shift words\n"
         "((CURRENT--))\n"
         "case $words[1] in");
    FOR_EACH_COMMAND (c)
        print_command(c);
    puts("esac");
}
