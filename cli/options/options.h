/* Options, each declared once with its help text, and the settings that all commands share. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/system.h"

typedef struct {
    const char *name;
    char letter;       /* 0 for none */
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *help;
    void (*take)(const char *value); /* dies on a bad value */
} option;

typedef enum {
    FORMAT_SCREEN, /* for people: the default on a terminal, and not chosen by name */
    FORMAT_LINE,
    FORMAT_GRID,
    FORMAT_ROWS,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_SDK,
    FORMAT_OPENSUDOKU,
    FORMAT_MARKS,
    FORMAT_SUKAKU,
    FORMAT_COUNT
} output_format;

#define FORMAT_BIT(format) (1u << (format))
#define USUAL_FORMATS (FORMAT_BIT(FORMAT_JSON + 1) - 1)

typedef struct {
    output_format format; /* FORMAT_SCREEN until the output is open, unless one was named */
    bool format_was_named;
    bool append;        /* then the first row that is read settles the format and the separator */
    char separator;     /* of CSV */
    const char *column; /* NULL for the usual names */
    bool colour;
    int threads;
    const char *output_path;
    double timeout; /* 0 for none */
    bool stats;
    bool no_progress;   /* standard error is in use for something else */
    const char *method; /* NULL for the default */
    char **inputs;
    int input_count;
} run_settings;

extern run_settings settings;

const char *format_name(output_format format);

struct command;

/* `argv` starts with the command's name. Does not return after --help or a mistake. */
void parse_options(const struct command *chosen, int argc, char **argv);

/* For an option's `take`: a whole number in a range, and a limit, which may be "none". */
uint64_t parse_number(const char *option_name, const char *text, uint64_t least, uint64_t most);
int64_t parse_limit(const char *text);

/* --method, for the commands that search. */
void take_method(const char *value);
bool method_is_textbook(void);
#define METHOD_OPTION                                                            \
    {                                                                            \
        "method", 0, "NAME", "auto (default), backtrack or singles", take_method \
    }

/* How many single edits turn one word into the other, for suggesting what was meant. */
int typing_distance(const char *typed, const char *word);

/* Exits once help or a version has been printed, as an error if it could not be written. */
_Noreturn void exit_after_printing(void);

#endif
