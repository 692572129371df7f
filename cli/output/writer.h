/* The output formats. Each is one writer, and a command only says what its record holds. */
#ifndef CLI_WRITER_H
#define CLI_WRITER_H

#include "commands/command.h"

/* Which of a command's three ways of showing a record a format uses. */
typedef enum { VIEW_FIELDS, VIEW_PLAIN, VIEW_SCREEN, VIEW_COUNT } view;

struct writer {
    const char *name;
    view view;
    void (*put_opening)(buffer *out, const command *c); /* may be NULL, as may the next */
    const char *closing;

    /* ---- For the fields of a table ---- */
    void (*begin_row)(worker *w, const uint8_t *puzzle);
    bool (*begin_field)(worker *w, const char *key); /* false if it has no place for that */
    void (*end_row)(worker *w);
    void (*put_string)(buffer *out, const char *text, size_t size);
    void (*put_json)(buffer *out, const char *value);
    void (*put_other_lines)(buffer *out, const char *text, size_t size); /* for --append */
    char quote; /* around a value that needs no escapes; may be 0 */
    const char *null;
    bool has_columns;

    /* ---- For the others ---- */
    void (*put_grid)(buffer *out, const uint8_t *grid, const uint8_t *clues);
    void (*put_any_grid)(worker *w, const uint8_t *grid, const uint8_t *clues); /* may be NULL */
    bool holds_rules;        /* so it writes even a classic record as a nonet_puzzle */
    const char *marks_form;  /* what a puzzle with pencil marks is written in */
    bool is_for_marks;       /* that is the format's own form */
    bool is_one_line;        /* so no empty line goes between records */
    bool has_remarks_beside; /* and not under the grid */
    const char *before_status, *after_status; /* may be NULL */
};

extern const writer csv_writer, json_writer;
extern const writer screen_writer; /* the default on a terminal, and not chosen by name */
extern const writer line_writer, grid_writer, rows_writer, sdm_writer, sdk_writer,
    opensudoku_writer, marks_writer, sukaku_writer, fpuzzles_writer, link_writer, iss_writer;

#define USUAL_FORMATS &line_writer, &grid_writer, &rows_writer, &csv_writer, &json_writer
extern const writer *const usual_formats[];

#endif
