/* What the other keys of an object, or the other columns of a table, say about its puzzle. Whatever
 * could be a rule is applied or refused, and only free text draws a warning. */
#ifndef NONET_BESIDE_H
#define NONET_BESIDE_H

#include "text/loose/scope.h"

#define MARKS_UNREAD "'candidates' was not read: only a string of 729 places is understood there"

/* What a key is about. Those from TOPIC_MARKS on can change the puzzle. */
typedef enum {
    TOPIC_UNKNOWN,
    TOPIC_PLAY, /* steps, moves and the like, which name cells and are no rule */
    TOPIC_ANSWER,
    TOPIC_SPEAKER, /* of a message in a chat */
    TOPIC_SIZE,
    TOPIC_STATUS,
    TOPIC_MARKS,
    TOPIC_BOX,
    TOPIC_KIND, /* such as "type", whose value may or may not name a rule */
    TOPIC_RULES,
    TOPIC_ONE_RULE,
    TOPIC_SHAPES /* it has a word such as "cage" in it */
} topic;

topic nonet_topic_of(slice key);

typedef struct {
    char text[32];
} key_name;

/* Fit to stand in a message. */
key_name nonet_name_key(slice key);

typedef struct {
    int size; /* that they show to be meant, or 0, or ANY_SIZE */
    int box_height, box_width;
    char rules[96];        /* names between commas */
    key_name unread, told; /* a key with rules that cannot be read; one with free text */
    bool is_message, is_reply, has_map, has_marks, has_other_marks;
    reading marks;
    cell_map map;
} side_notes;

enum { ANY_SIZE = -1 };

static inline void clear_notes(side_notes *notes)
{
    memset(notes, 0, offsetof(side_notes, marks));
}

/* Returns true if the value is a map, and so no puzzle. */
bool nonet_note_value(scope *s, side_notes *notes, topic about, slice key, slice value);

void nonet_apply_notes(record_queue *q, const side_notes *notes, reading *r);
void nonet_apply_marks(const digit_set *marks, reading *r);

/* How strongly a column's or key's name says that it holds the puzzle; 0 for not at all. If the
 * caller chose a name, no other counts. */
int nonet_rank_name(slice name, const char *chosen);

#endif
