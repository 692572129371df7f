/* What players read, in their language. A message is a whole sentence or label in English, with
 * gaps such as {cell} that a translation may put in any order. po/update.py collects the literals
 * that stand in SAY, TELL, WORD and N_. */
#ifndef NONET_LANGUAGE_H
#define NONET_LANGUAGE_H

#include "base/buffer.h"
#include "base/message.h"

typedef enum {
    JOINT_COMMA,
    JOINT_AND,
    JOINT_OR,
    JOINT_HOUSES,     /* the "and" of "rows 1 and 4" */
    JOINT_STATEMENTS, /* the "and" of "r1c1 is 1 and r1c2 is 2" */
    JOINT_CLAUSE,
    JOINT_SENTENCE,
    JOINT_COUNT
} joint_kind;

enum { LONGEST_JOINT = 15 }; /* in bytes */

/* A zeroed language is English, and so is a pointer that is NULL. */
typedef struct {
    const char *code;
    const char *strings; /* its catalogue's */
    uint32_t *slots;     /* a hash table of places in `strings`, or 0 */
    size_t slot_count;
    char joints[JOINT_COUNT][LONGEST_JOINT + 1];
} language;

/* The messages of a file in po/. A zeroed entry ends the table. */
typedef struct {
    const char *code;
    size_t count;
    const char *strings; /* a NUL, and then each message and its translation, with one each */
} catalogue;

extern const catalogue nonet_catalogues[];

/* "en" and then each catalogue's code, or NULL past the last. */
const char *nonet_language_code(int index);

/* A failure leaves the language as it was. */
int nonet_load_language(language *lang, const char *code, message *why);
int nonet_load_catalogue(language *lang, const catalogue *from, message *why);
void nonet_release_language(language *lang);

static inline bool is_english(const language *lang)
{
    return !lang || !lang->slots;
}

/* NULL if there is no translation. */
const char *nonet_look_up(const language *lang, slice english);

/* The translation, or the English if there is none. */
static inline const char *nonet_in(const language *lang, const char *english)
{
    const char *found = is_english(lang) ? NULL : nonet_look_up(lang, slice_of(english));

    return found ? found : english;
}

/* Adds a message. `gaps` holds a name, its value, the next name and so on, and then NULL. */
void nonet_fill(buffer *text, const language *lang, const char *english, const char *const *gaps);

/* What comes before an item of an enumeration: nothing, a comma, or the last joint. */
const char *nonet_joint(const language *lang, bool first, bool last, joint_kind last_joint);

static inline const char *joint_of(const language *lang, joint_kind kind)
{
    return nonet_joint(lang, false, true, kind);
}

/* Adds what stands between two sentences. */
static inline void say_space(buffer *text, const language *lang)
{
    buffer_add_text(text, joint_of(lang, JOINT_SENTENCE));
}

typedef struct {
    char text[sizeof "-9223372036854775808"];
} numeral;

numeral nonet_numeral(int64_t number);

/* SAY(text, lang, "Puzzle {number}", "number", NUMBER(n)) */
#define SAY(text, lang, ...) SAY_WITH_GAPS(text, lang, __VA_ARGS__, NULL)
#define SAY_WITH_GAPS(text, lang, english, ...) \
    nonet_fill(text, lang, english, (const char *const[]){__VA_ARGS__})
#define WORD(lang, english) nonet_in(lang, english)
#define N_(english) english               /* for a message that is said elsewhere */
#define NUMBER(n) (nonet_numeral(n).text) /* it lasts to the end of its statement */

#endif
