/* Options. Each is declared once, and parsing, --help, the man page and the completions all come
 * from that. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/buffer.h"
#include "options/settings.h"

typedef struct {
    const char *name;
    char letter;       /* 0 for none */
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *help;  /* its choices and its default are added to this */
    const char *usual; /* the default, if that is worth saying */

    /* Its values, if they are a list: its own, or those of the library's setting of this name. */
    const char *const *choices;
    bool is_setting;
    bool takes_file;

    /* Where it goes: one of these. */
    bool *flag;
    const char **text;               /* "yes" if it takes no value */
    int *choice;                     /* the value's place among its own choices */
    void (*take)(const char *value); /* dies on a bad value */
} option;

#define LIST_OF(...)      \
    (const char *const[]) \
    {                     \
        __VA_ARGS__, NULL \
    }

struct command;

enum { MOST_OPTIONS = 64 };

/* The command's own options, then the shared ones that it has. Returns how many. */
int gather_options(const struct command *c, const option *all[MOST_OPTIONS]);

/* NULL past the last, and for an option whose values are no list. */
const char *option_choice(const struct command *c, const option *o, int index);

/* "a, b or c". */
void put_choices(buffer *out, const struct command *c, const option *o);

/* Gives an option its value, which is NULL if it takes none. */
void take_option(const struct command *c, const option *o, const char *value);

/* These two stand among the shared options. */
extern const option format_option, help_option;

/* For an option's `take`: a whole number in a range, and a limit, which may be "none". */
uint64_t parse_number(const char *option_name, const char *text, uint64_t least, uint64_t most);
int64_t parse_limit(const char *text);

/* For the commands that search, and for those that show steps. */
#define METHOD_OPTION                                                                              \
    {                                                                                              \
        "method", 0, "NAME", "how to search", "auto", .is_setting = true, .text = &settings.method \
    }
#define GRIDS_OPTION                                                           \
    {                                                                          \
        "grids", 0, NULL, "show the pencil marks, with each step highlighted", \
            .flag = &settings.with_grids                                       \
    }

#endif
