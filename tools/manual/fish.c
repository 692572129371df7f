/* The completion for fish. */
#include "manual.h"

static void end_with_description(const char *text)
{
    fputs(" -d '", stdout);
    print_escaped(text, "\\'", LIST_OF("\\\\", "\\'"));
    puts("'");
}

static void print_option(const command *c, const option *o)
{
    printf("complete -c nonet -n '__nonet_runs %s' -l %s", c->name, o->name);
    if (o->letter)
        printf(" -s %c", o->letter);
    if (o->value)
        fputs(o->takes_file ? " -r -F" : " -x", stdout);
    if (option_choice(c, o, 0)) {
        fputs(" -a '", stdout);
        print_choices(c, o, "\\t "); /* a tab gives each an empty description of its own */
        fputs("\\t'", stdout);
    }
    end_with_description(o->help);
}

void print_fish_completion(void)
{
    const option *all[MOST_OPTIONS];

    printf("# Completion of nonet %s for fish.\n"
           "function __nonet_runs\n"
           "    set -l words (commandline -opc)\n"
           "    test \"$words[2]\" = \"$argv[1]\"\n"
           "end\n"
           "complete -c nonet -n __nonet_runs -l help -d 'list the commands'\n"
           "complete -c nonet -n __nonet_runs -l version -d 'show the version'\n",
           nonet_version());
    FOR_EACH_COMMAND (c) {
        printf("complete -c nonet -n '__nonet_runs; or __nonet_runs help' -f -a %s", c->name);
        end_with_description(c->summary);
        if (c->record_count)
            printf("complete -c nonet -n '__nonet_runs %s' -f\n", c->name);
        for (int i = 0, count = gather_options(c, all); i < count; i++)
            print_option(c, all[i]);
    }
}
