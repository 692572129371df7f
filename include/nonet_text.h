/* ---- Reading and writing text ---- */

/* Turns bytes into records. It gives the same records wherever the bytes are cut into pieces. */
typedef struct nonet_reader nonet_reader;

/* A line of a table as it was written, for a caller that adds fields to it. */
typedef struct nonet_row {
    const char *text;  /* with its line end, and no NUL after it; UTF-16 has become UTF-8 */
    size_t size;       /* of the text */
    size_t end;        /* where in the text new fields belong; 0 if there is no such place */
    size_t missing;    /* how many fields it has fewer than the header */
    const char *names; /* a header's columns or an object's keys, each with a newline, or NULL */
    int separator;     /* ',', '\t' or ';'; '{' in JSON Lines; 0 for a title or an empty line */
} nonet_row;

/* One puzzle, or one place where a puzzle could not be read. The reader owns it, until the next
 * call on that reader. */
typedef struct nonet_record {
    const uint8_t *grid;        /* NULL if the record could not be read */
    const uint16_t *candidates; /* NULL unless the text had pencil marks */
    const char *problem;        /* why there is no grid, or else NULL */
    int64_t line;               /* where the record or its fault is, from 1; 0 for the whole text */
    const nonet_row *row;       /* NULL unless "rows" is "keep" */
} nonet_record;

/* Makes a reader for one text. Only the rule set "9x9" exists. On failure *reader is NULL. */
NONET_API int nonet_reader_new(const char *rules, nonet_reader **reader);
NONET_API void nonet_reader_free(nonet_reader *reader);

/* Changes a setting, before the first piece. With either, a text that is no table is refused.
 *   "column"  the name of the column or JSON key that holds the puzzles
 *   "rows"    drop (default), or keep: each record has its `row`, and each line that is no record,
 *             such as the header, comes as a record with neither grid nor problem */
NONET_API int nonet_reader_set(nonet_reader *reader, const char *key, const char *value);

/* Lends the reader the next piece, which must stay as it is until nonet_reader_next returns 0.
 * A size of 0 ends the text. */
NONET_API int nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size);

/* Returns 1 and the next record, 0 when the pieces so far hold no more, or an error code. */
NONET_API int nonet_reader_next(nonet_reader *reader, const nonet_record **record);

/* For interactive input, after nonet_reader_next has returned 0. A grid is held until the line
 * after it shows that it has no tenth row; this lets it go now. Returns 1 if there was one. */
NONET_API int nonet_reader_pause(nonet_reader *reader);

/* After the last record: a doubt about the whole text, such as a wrong count, or else NULL. */
NONET_API const char *nonet_reader_warning(const nonet_reader *reader);

/* Writes a puzzle in a form: "line", "rows", "grid", "sdk" or "opensudoku" (one element), or
 * "marks" or "sukaku", which alone hold candidates. Like snprintf, it returns the length of the
 * whole text and stores what fits, with a NUL. NONET_TEXT_SIZE is enough for each of these. */
#define NONET_TEXT_SIZE 2048
NONET_API int nonet_write(const char *form, const uint8_t *grid, const uint16_t *candidates,
                          char *text, size_t size);
