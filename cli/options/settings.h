/* The settings that all commands share. They do not change once the workers have started. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include "base/system.h"

typedef struct writer writer;

typedef struct {
    const writer *format; /* NULL until the output is open, unless one was named */
    bool format_was_named;
    bool append;        /* then the first row that is read settles the format and the separator */
    char separator;     /* of CSV */
    const char *column; /* NULL for the usual names */
    const char *answer; /* the column of answers, for a command that judges them */
    const char *size, *box, *symbols, *rules; /* as the reader takes them, or NULL */
    bool on_terminal, colour, unicode;        /* what the terminal shows */
    const char *lang;                         /* of what players read */
    int threads;
    const char *output_path;
    double timeout; /* 0 for none */
    bool stats;
    bool no_progress;   /* standard error is in use for something else */
    const char *method; /* NULL for the default */
    bool with_grids;    /* each step comes with the pencil marks that it works on */
    char **inputs;
    int input_count;
} run_settings;

extern run_settings settings;

bool method_is_textbook(void);

#endif
