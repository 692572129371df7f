/* ---- Reading and writing text ---- */

/* Turns bytes into records. It gives the same records wherever the bytes are cut into pieces. */
typedef struct nonet_reader nonet_reader;

/* One puzzle, or one place where a puzzle could not be read. The reader owns it, until the next
 * call on that reader. */
typedef struct nonet_record {
    const uint8_t *grid;        /* NULL if the record could not be read */
    const uint16_t *candidates; /* NULL unless the text had pencil marks */
    const char *problem;        /* why there is no grid, or else NULL */
    int64_t line;               /* where the record or its fault is, from 1; 0 for the whole text */
} nonet_record;

/* Makes a reader for one text. Only the rule set "9x9" exists. On failure *reader is NULL. */
NONET_API int nonet_reader_new(const char *rules, nonet_reader **reader);
NONET_API void nonet_reader_free(nonet_reader *reader);

/* Lends the reader the next piece, which must stay as it is until nonet_reader_next returns 0.
 * A size of 0 ends the text. */
NONET_API int nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size);

/* Returns 1 and the next record, or 0 when the pieces so far hold no more. */
NONET_API int nonet_reader_next(nonet_reader *reader, const nonet_record **record);

/* Writes a puzzle in a form: "line", "rows" or "grid". Like snprintf, it returns the length of
 * the whole text and stores what fits, with a NUL. */
NONET_API int nonet_write(const char *form, const uint8_t *grid, const uint16_t *candidates,
                          char *text, size_t size);
