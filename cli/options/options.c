#include "options/options.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "output/writer.h"

enum { MOST_THREADS = 1024 };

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

/* ---- The shared options ---- */

static void take_column(const char *value)
{
    if (!*value)
        die("--column needs the name of a column or key");
    settings.column = value;
}

static bool reader_takes(const char *key, const char *value)
{
    nonet_reader *probe;
    bool takes = nonet_reader_new("any", &probe) == NONET_OK &&
                 (!settings.size || nonet_reader_set(probe, "size", settings.size) == NONET_OK) &&
                 (!settings.box || nonet_reader_set(probe, "box", settings.box) == NONET_OK) &&
                 nonet_reader_set(probe, key, value) == NONET_OK;

    nonet_reader_free(probe);
    return takes;
}

static void take_size(const char *value)
{
    parse_number("--size", value, 4, 25);
    if (!reader_takes("size", value))
        die("--size %s does not go with --box %s", value, settings.box);
    settings.size = value + strspn(value, "0");
}

static void take_box(const char *value)
{
    if (!reader_takes("box", value))
        die("--box takes the rows and columns of a box, such as 3x2, whose product is the size, "
            "not '%s'",
            value);
    settings.box = value;
}

static void take_symbols(const char *value)
{
    if (!reader_takes("symbols", value))
        die("--symbols takes 1-G, 0-F or A-P, whatever the size, or the letters in order, not '%s'",
            value);
    settings.symbols = value;
}

#define BARE_RULES "latin, samurai, diagonal, windoku, antiknight, antiking, nonconsecutive"

/* Given twice, it adds to the list. */
static void take_rules(const char *value)
{
    static buffer list;

    if (!reader_takes("rules", value))
        die("--rules takes " BARE_RULES " and disjoint, with commas between, not '%s'; a rule "
            "that has cells needs f-puzzles JSON, a link or a Solo ID",
            value);
    put_format(&list, "%s%s", list.length ? "," : "", value);
    settings.rules = text_of(&list);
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

const option format_option = {"format", 'f', "FORMAT", .help = "how to write"};
const option help_option = {"help", 'h', NULL, .help = "show this help"};
static const option column_option = {
    "column", 0, "NAME", "read the puzzles from this column or JSON key", .take = take_column};
static const option append_option = {
    "append", 0, NULL, "keep the rows of a CSV, TSV or JSON Lines table", .flag = &settings.append};
static const option puzzle_options[] = {
    {"size", 0, "N", "the puzzles are N by N, from 4 to 25", .take = take_size},
    {"box", 0, "RxC", "the boxes have R rows and C columns", .take = take_box},
    {"symbols", 0, "SET", "how digits are spelt: 1-G, 0-F, A-P, or the letters in order",
     .take = take_symbols},
    {"rules", 0, "LIST", "add any of " BARE_RULES ", disjoint", .take = take_rules},
    {0},
};
static const option run_options[] = {
    {"output", 'o', "FILE", "write to FILE, replacing it only when the run completes",
     .takes_file = true, .take = take_output},
    {"lang", 0, "CODE", "the language of sentences and labels", "en, or on a terminal the locale's",
     .is_setting = true, .text = &settings.lang},
    {"jobs", 'j', "N", "use N threads", "every core available", .take = take_threads},
    {"timeout", 0, "SECONDS", "give up on a puzzle after this long", .take = take_timeout},
    {"stats", 0, NULL, "print totals and timing on standard error", .flag = &settings.stats},
    {0},
};

static const writer *format_at(const command *c, int index)
{
    const writer *const *format = c->formats ? c->formats : usual_formats;

    for (; *format && index > 0; index--)
        format++;
    return *format;
}

static bool offers_format(const command *c, const writer *wanted)
{
    for (int i = 0; format_at(c, i); i++)
        if (format_at(c, i) == wanted)
            return true;
    return false;
}

int gather_options(const command *c, const option *all[MOST_OPTIONS])
{
    int count = 0;

    for (const option *o = c->options; o && o->name; o++)
        all[count++] = o;
    for (const option *o = puzzle_options; c->takes_any_puzzle && o->name; o++)
        all[count++] = o;
    if (format_at(c, 0))
        all[count++] = &format_option;
    if (!c->record_count)
        all[count++] = &column_option;
    if (!c->record_count && offers_format(c, &csv_writer) && offers_format(c, &json_writer))
        all[count++] = &append_option;
    for (const option *o = run_options; o->name; o++)
        all[count++] = o;
    all[count++] = &help_option;
    assert(count <= MOST_OPTIONS);
    return count;
}

/* ---- Values ---- */

const char *option_choice(const command *c, const option *o, int index)
{
    const char *const *choice = o->choices;

    if (o == &format_option)
        return format_at(c, index) ? format_at(c, index)->name : NULL;
    if (o->is_setting && o->value)
        return nonet_choice(o->name, index);
    for (; choice && *choice && index > 0; index--)
        choice++;
    return choice ? *choice : NULL;
}

void put_choices(buffer *out, const command *c, const option *o)
{
    for (int i = 0; option_choice(c, o, i); i++)
        put_format(out, "%s%s",
                   i == 0                       ? ""
                   : option_choice(c, o, i + 1) ? ", "
                                                : " or ",
                   option_choice(c, o, i));
}

static int find_choice(const command *c, const option *o, const char *value)
{
    buffer list = {0};

    for (int i = 0; option_choice(c, o, i); i++)
        if (strcmp(value, option_choice(c, o, i)) == 0)
            return i;
    put_choices(&list, c, o);
    if (o == &format_option)
        die("%s has no format '%s'; choose %s", c->name, value, text_of(&list));
    die("--%s takes %s, not '%s'", o->name, text_of(&list), value);
}

void take_option(const command *c, const option *o, const char *value)
{
    if (o == &format_option) {
        settings.format = format_at(c, find_choice(c, o, value));
        settings.format_was_named = true;
    } else if (o->flag) {
        *o->flag = true;
    } else if (o->text) {
        *o->text = o->value ? value : "yes";
    } else if (o->choice) {
        *o->choice = find_choice(c, o, value);
    } else {
        o->take(value);
    }
}
