#include "options/parse.h"

#include <getopt.h>

#include "input/arguments.h"
#include "options/help.h"
#include "output/writer.h"

enum { FIRST_LONG_CODE = 256, PLAIN_ARGUMENT = 1, MOST_SLIPS = 2 };

/* How many single edits turn one word into the other, for suggesting what was meant. */
static int typing_distance(const char *typed, const char *word)
{
    enum { LONGEST = 32 };
    int row[LONGEST + 1], length = (int)strnlen(word, LONGEST);

    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *typed && *typed != '='; typed++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replace = diagonal + (*typed != word[j - 1]);
            int add_or_drop = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = replace < add_or_drop ? replace : add_or_drop;
        }
    }
    return row[length];
}

const command *find_command(const command *const *commands, const char *name)
{
    const command *nearest = commands[0];

    for (int i = 1; commands[i]; i++)
        if (typing_distance(name, commands[i]->name) < typing_distance(name, nearest->name))
            nearest = commands[i];
    if (strcmp(name, nearest->name) == 0)
        return nearest;
    if (looks_like_puzzle(name))
        die("a command must come before the puzzle, as in 'nonet solve PUZZLE'");
    if (typing_distance(name, nearest->name) <= MOST_SLIPS)
        die("unknown command '%s'; did you mean '%s'?", name, nearest->name);
    if (name[0] == '-')
        die("expected a command, not '%s'; see 'nonet --help'", name);
    die("unknown command '%s'; see 'nonet --help'", name);
}

static _Noreturn void refuse_option(const command *c, const char *word, const option *const *all,
                                    int count)
{
    if (word[1] != '-')
        die("%s has no option '-%c'; see 'nonet %s --help'", c->name, optopt, c->name);
    if (optopt >= FIRST_LONG_CODE)
        die("--%s takes no value", all[optopt - FIRST_LONG_CODE]->name);

    const option *nearest = &help_option;
    for (int i = 0; i < count; i++)
        if (typing_distance(word + 2, all[i]->name) < typing_distance(word + 2, nearest->name))
            nearest = all[i];
    if (typing_distance(word + 2, nearest->name) <= MOST_SLIPS)
        die("%s has no option '%s'; did you mean --%s?", c->name, word, nearest->name);
    die("%s has no option '%s'; see 'nonet %s --help'", c->name, word, c->name);
}

void parse_options(const command *chosen, int argc, char **argv)
{
    const option *all[MOST_OPTIONS];
    struct option long_options[MOST_OPTIONS + 1] = {{0}};
    char letters[2 * MOST_OPTIONS + 3] = "-:", *next_letter = letters + 2;

    int count = gather_options(chosen, all);
    for (int i = 0; i < count; i++) {
        long_options[i] =
            (struct option){all[i]->name, all[i]->value != NULL, NULL, FIRST_LONG_CODE + i};
        if (all[i]->letter)
            *next_letter++ = all[i]->letter;
        if (all[i]->letter && all[i]->value)
            *next_letter++ = ':';
    }

    settings.inputs = allocate((size_t)argc, sizeof(char *));
    while (optind < argc) {
        char *word = argv[optind];
        /* A puzzle may start with dashes for its blanks. */
        if (word[0] == '-' && looks_like_puzzle(word) && !strchr(word, '=')) {
            settings.inputs[settings.input_count++] = argv[optind++];
            continue;
        }
        int code = getopt_long(argc, argv, letters, long_options, NULL);
        if (code == -1)
            break;
        if (code == '?')
            refuse_option(chosen, word, all, count);
        if (code == ':')
            die("%s needs a value; see 'nonet %s --help'", word, chosen->name);
        if (code == PLAIN_ARGUMENT)
            settings.inputs[settings.input_count++] = optarg;
        for (int i = 0; i < count; i++) {
            if (code != FIRST_LONG_CODE + i && code != all[i]->letter)
                continue;
            if (all[i] == &help_option)
                exit_with_help(chosen);
            take_option(chosen, all[i], optarg);
        }
    }
    while (optind < argc)
        settings.inputs[settings.input_count++] = argv[optind++];
    settings.input_count = join_cell_arguments(settings.inputs, settings.input_count);
    if (settings.append && !settings.format_was_named)
        settings.format = &csv_writer;
    if (settings.append && settings.format->view != VIEW_FIELDS)
        die("--append keeps a table's own format, so it cannot write --format %s",
            settings.format->name);
}
