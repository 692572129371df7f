/* Sentences about a puzzle, in the player's language. */
#ifndef NONET_VOICE_H
#define NONET_VOICE_H

#include "base/language.h"
#include "puzzle/houses.h"

typedef struct {
    buffer *text;
    const language *language;
} voice;

#define TELL(v, ...) SAY((v).text, (v).language, __VA_ARGS__)

static inline void tell_space(voice v)
{
    say_space(v.text, v.language);
}

static inline void tell_joint(voice v, bool first, bool last, joint_kind last_joint)
{
    buffer_add_text(v.text, nonet_joint(v.language, first, last, last_joint));
}

/* ---- What goes into a gap is first told, and then taken back from the text ---- */

typedef struct {
    char text[81 * (sizeof "r1c1" + LONGEST_JOINT)];
} phrase;

/* For no more than a classic grid's cells. */
phrase nonet_take_phrase(voice v, size_t start);

/* For any length. The caller frees it. If it is NULL, the text has failed and takes no message. */
char *nonet_take_back(voice v, size_t start);

/* Puts what was written from `start` on into the one gap of a sentence, marked with N_. */
void nonet_enclose(voice v, size_t start, const char *sentence, const char *gap);

/* ---- Parts ---- */

/* It tells a box from another region. */
house_kind nonet_kind_of_house(const nonet_puzzle *p, int house);

/* "row 4". Among several grids a number would not find it, so there it is "row r7c7-r7c15". */
void nonet_tell_house(voice v, const nonet_puzzle *p, int house);

/* "1, 2 and 3", from a bit for each. */
void nonet_tell_digits(voice v, uint32_t digits, joint_kind last_joint);

/* "row 4" or "rows 1 and 4". */
void nonet_tell_houses(voice v, house_kind kind, uint32_t numbers);

/* Players of some languages name this technique by where they find it. */
const char *nonet_title_of_hidden_single(const language *lang, house_kind kind);

#endif
