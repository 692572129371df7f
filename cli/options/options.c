#include "options/options.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands/command.h"
#include "input/input.h"

enum { MOST_OPTIONS = 32, MOST_THREADS = 1024, FIRST_LONG_CODE = 256, PLAIN_ARGUMENT = 1 };

run_settings settings = {.separator = ','};
static const command *current;

static const char *const format_names[FORMAT_COUNT] = {
    [FORMAT_LINE] = "line",
    [FORMAT_GRID] = "grid",
    [FORMAT_ROWS] = "rows",
    [FORMAT_CSV] = "csv",
    [FORMAT_JSON] = "json",
    [FORMAT_SDK] = "sdk",
    [FORMAT_OPENSUDOKU] = "opensudoku",
    [FORMAT_MARKS] = "marks",
    [FORMAT_SUKAKU] = "sukaku",
};

const char *format_name(output_format format)
{
    return format_names[format];
}

uint64_t parse_number(const char *option_name, const char *text, uint64_t least, uint64_t most)
{
    char *end;

    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (*text < '0' || *text > '9' || *end || errno || number < least || number > most)
        die("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option_name, least,
            most, text);
    return number;
}

int64_t parse_limit(const char *text)
{
    if (strcmp(text, "none") == 0)
        return NONET_NO_LIMIT;
    return (int64_t)parse_number("--limit", text, 1, NONET_NO_LIMIT);
}

static bool offers_format(output_format format)
{
    return format_names[format] &&
           (current->formats ? current->formats : USUAL_FORMATS) & FORMAT_BIT(format);
}

/* The command's formats, for the caller to free. */
static char *list_formats(void)
{
    buffer list = {0};

    for (output_format format = 0; format < FORMAT_COUNT; format++)
        if (offers_format(format))
            put_format(&list, "%s%s", list.length ? ", " : "", format_names[format]);
    put_char(&list, '\0');
    return list.bytes;
}

static void take_format(const char *value)
{
    settings.format_was_named = true;
    for (settings.format = 0; settings.format < FORMAT_COUNT; settings.format++)
        if (offers_format(settings.format) && strcmp(value, format_names[settings.format]) == 0)
            return;
    die("%s has no format '%s'; choose from %s", current->name, value, list_formats());
}

static void take_append(const char *value)
{
    (void)value;
    settings.append = true;
}

static void take_column(const char *value)
{
    if (!*value)
        die("--column needs the name of a column or key");
    settings.column = value;
}

static void take_output(const char *value)
{
    if (!*value)
        die("-o needs the name of a file");
    settings.output_path = value;
}

static void take_threads(const char *value)
{
    settings.threads = (int)parse_number("-j", value, 1, MOST_THREADS);
}

static void take_timeout(const char *value)
{
    char *end;

    settings.timeout = strtod(value, &end);
    if (*end || !(settings.timeout > 0))
        die("--timeout takes a number of seconds above 0, not '%s'", value);
}

static void take_stats(const char *value)
{
    (void)value;
    settings.stats = true;
}

void take_method(const char *value)
{
    settings.method = value;
}

bool method_is_textbook(void)
{
    return settings.method && strcmp(settings.method, "auto") != 0;
}

static void take_help(const char *value);

static const option shared_options[] = {
    {"format", 'f', "FORMAT", NULL, take_format},
    {"column", 0, "NAME", "read the puzzles from this column or JSON key", take_column},
    {"append", 0, NULL, "keep the rows of a CSV, TSV or JSON Lines table", take_append},
    {"output", 'o', "FILE", "write to FILE, replacing it only when the run completes", take_output},
    {"jobs", 'j', "N", "use N threads (default: every core available)", take_threads},
    {"timeout", 0, "SECONDS", "give up on a puzzle after this long", take_timeout},
    {"stats", 0, NULL, "print totals and timing on standard error", take_stats},
    {"help", 'h', NULL, "show this help", take_help},
    {0},
};

static bool offers_option(const option *shared)
{
    if (shared->take == take_format)
        return current->formats != FORMAT_BIT(FORMAT_SCREEN);
    if (shared->take == take_append)
        return !current->record_count && offers_format(FORMAT_CSV) && offers_format(FORMAT_JSON);
    return shared->take != take_column || !current->record_count;
}

/* The command's own options, then the shared ones. Returns how many. */
static int gather_options(const option *all[MOST_OPTIONS])
{
    int count = 0;

    for (const option *o = current->options; o && o->name; o++)
        all[count++] = o;
    for (const option *o = shared_options; o->name; o++)
        if (offers_option(o))
            all[count++] = o;
    return count;
}

void exit_after_printing(void)
{
    if (fflush(stdout) != 0)
        die("cannot write to standard output: %s", strerror(errno));
    exit(0);
}

static void take_help(const char *value)
{
    const option *all[MOST_OPTIONS];
    int count = gather_options(all);
    const char *arguments = current->arguments ? current->arguments : "[INPUT...]";
    char *formats = list_formats();

    (void)value;
    printf("Usage: nonet %s [OPTIONS]%s%s\n\n%s", current->name, *arguments ? " " : "", arguments,
           current->description);
    if (!current->arguments)
        puts("\nAn INPUT is a file, - for standard input (the default), or a puzzle itself.");
    puts("\nOptions:");
    for (int i = 0; i < count; i++) {
        const option *o = all[i];
        int width = o->letter ? printf("  -%c, ", o->letter) : printf("      ");
        width += printf("--%s %s", o->name, o->value ? o->value : "");
        printf("%*s %s\n", width < 26 ? 26 - width : 0, "", o->help ? o->help : formats);
    }
    printf("\nExamples:\n%s", current->examples);
    free(formats);
    exit_after_printing();
}

int typing_distance(const char *typed, const char *word)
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

static _Noreturn void refuse_option(const char *word, const option *const *all, int count)
{
    if (word[1] != '-')
        die("%s has no option '-%c'; see 'nonet %s --help'", current->name, optopt, current->name);
    if (optopt >= FIRST_LONG_CODE)
        die("--%s takes no value", all[optopt - FIRST_LONG_CODE]->name);

    const option *nearest = shared_options;
    for (int i = 0; i < count; i++)
        if (typing_distance(word + 2, all[i]->name) < typing_distance(word + 2, nearest->name))
            nearest = all[i];
    if (typing_distance(word + 2, nearest->name) <= 2)
        die("%s has no option '%s'; did you mean --%s?", current->name, word, nearest->name);
    die("%s has no option '%s'; see 'nonet %s --help'", current->name, word, current->name);
}

void parse_options(const command *chosen, int argc, char **argv)
{
    const option *all[MOST_OPTIONS];
    struct option long_options[MOST_OPTIONS + 1] = {{0}};
    char letters[2 * MOST_OPTIONS + 3] = "-:", *next_letter = letters + 2;

    current = chosen;
    int count = gather_options(all);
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
            refuse_option(word, all, count);
        if (code == ':')
            die("%s needs a value; see 'nonet %s --help'", word, chosen->name);
        if (code == PLAIN_ARGUMENT)
            settings.inputs[settings.input_count++] = optarg;
        for (int i = 0; i < count; i++)
            if (code == FIRST_LONG_CODE + i || code == all[i]->letter)
                all[i]->take(optarg);
    }
    while (optind < argc)
        settings.inputs[settings.input_count++] = argv[optind++];
    if (settings.append && !settings.format_was_named)
        settings.format = FORMAT_CSV;
    if (settings.append && settings.format != FORMAT_CSV && settings.format != FORMAT_JSON)
        die("--append keeps a table's own format, so it cannot write --format %s",
            format_names[settings.format]);
}
