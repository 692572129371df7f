/* An input that is a picture. It is fed and gives records as a nonet_reader does, and the "line" of
 * a record is the number of its grid. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "base/buffer.h"
#include "nonet.h"

typedef struct picture_reader picture_reader;

/* NULL unless these first bytes of an input are a picture's. */
picture_reader *picture_open(const char *bytes, size_t size, bool table_wanted);
void picture_close(picture_reader *p);

/* Whether the options or the command ask more of a reading. */
typedef struct {
    const char *rules, *size, *box; /* as given, or NULL */
    bool is_position;               /* entries count like clues */
    bool judges_entries;            /* they must be told from the clues */
} picture_use;

/* A size of 0 ends the file. */
void picture_feed(picture_reader *p, const char *bytes, size_t size);

/* Returns 1 and the next record, or 0. A note about that record, if any, is added to `messages`. */
int picture_next(picture_reader *p, const picture_use *use, const nonet_record **record,
                 const char *name, buffer *messages);

/* Adds the player's digits of the latest record, a byte for each cell. */
void picture_entries(const picture_reader *p, buffer *out);

#endif
