#include "base/language.h"

/* A joint is what stands between the two gaps, so that a translation can make it empty. */
static const struct {
    const char *message, *english;
} joints[JOINT_COUNT] = {
    [JOINT_COMMA] = {N_("{item}, {next_item}"), ", "},
    [JOINT_AND] = {N_("{item} and {last_item}"), " and "},
    [JOINT_OR] = {N_("{item} or {last_item}"), " or "},
    [JOINT_HOUSES] = {N_("{house_number} and {last_house_number}"), " and "},
    [JOINT_STATEMENTS] = {N_("{statement} and {last_statement}"), " and "},
    [JOINT_CLAUSE] = {N_("{clause}; {next_clause}"), "; "},
    [JOINT_SENTENCE] = {N_("{sentence} {next_sentence}"), " "},
};

/* ---- Speaking ---- */

/* The slot that holds a message, or else the empty one where it belongs. */
static uint32_t *slot_of(const language *lang, slice english)
{
    size_t length = length_of(english), hash = length;

    /* A sample of a long message will do, and the packages load a language at every call. */
    for (size_t i = 0; i < length; i += 1 + length / 16)
        hash = hash * 31 + english.at[i];
    for (;; hash++) {
        uint32_t *slot = &lang->slots[hash % lang->slot_count];
        const char *held = lang->strings + *slot;
        if (!*slot || (strncmp(held, (const char *)english.at, length) == 0 && !held[length]))
            return slot;
    }
}

const char *nonet_look_up(const language *lang, slice english)
{
    uint32_t place = is_english(lang) ? 0 : *slot_of(lang, english);

    return place ? lang->strings + place + length_of(english) + 1 : NULL;
}

static bool names_gap(const char *name, const char *gap)
{
    while (*name && *name == *gap)
        name++, gap++;
    return !*name && *gap == '}';
}

void nonet_fill(buffer *text, const language *lang, const char *english, const char *const *gaps)
{
    const char *rest = nonet_in(lang, english);

    if (text->failed) /* and then a gap's value may be missing */
        return;
    for (const char *brace = rest; (brace = strchr(brace, '{')); brace++) {
        const char *const *gap = gaps;
        while (*gap && !names_gap(*gap, brace + 1))
            gap += 2;
        if (!*gap)
            continue;
        buffer_add(text, (slice){(const uint8_t *)rest, (const uint8_t *)brace});
        buffer_add_text(text, gap[1]);
        rest = brace + strlen(*gap) + 2;
    }
    buffer_add_text(text, rest);
}

const char *nonet_joint(const language *lang, bool first, bool last, joint_kind last_joint)
{
    joint_kind kind = last ? last_joint : JOINT_COMMA;

    return first ? "" : is_english(lang) ? joints[kind].english : lang->joints[kind];
}

/* Not snprintf: an explanation has thousands of these. */
numeral nonet_numeral(int64_t number)
{
    numeral n = {"-"};
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    int length = 1 + (number < 0);

    for (uint64_t higher = rest / 10; higher; higher /= 10)
        length++;
    do
        n.text[--length] = (char)('0' + rest % 10);
    while (rest /= 10);
    return n;
}

/* ---- Loading ---- */

int nonet_load_catalogue(language *lang, const catalogue *from, message *why)
{
    language loaded = {from->code, from->strings, .slot_count = 2 * from->count + 1};
    const char *english = from->strings + 1;

    if (!(loaded.slots = calloc(loaded.slot_count, sizeof *loaded.slots)))
        return (int)nonet_noted(why, NONET_ERROR_MEMORY);
    for (size_t i = 0; i < from->count; i++) {
        *slot_of(&loaded, slice_of(english)) = (uint32_t)(english - from->strings);
        english += strlen(english) + 1;
        english += strlen(english) + 1;
    }
    for (int kind = 0; kind < JOINT_COUNT; kind++) {
        slice both = slice_of(nonet_in(&loaded, joints[kind].message));
        take_until(&both, '}');
        nonet_store_text(take_until(&both, '{'), loaded.joints[kind], sizeof loaded.joints[kind]);
    }
    nonet_release_language(lang);
    *lang = loaded;
    return NONET_OK;
}

const char *nonet_language_code(int index)
{
    const char *code = index >= 0 ? "en" : NULL;

    for (int i = 0; code && i < index; i++)
        code = nonet_catalogues[i].code;
    return code;
}

int nonet_load_language(language *lang, const char *code, message *why)
{
    if (lang->code && strcmp(code, lang->code) == 0)
        return NONET_OK;
    for (const catalogue *c = nonet_catalogues; c->code; c++)
        if (strcmp(code, c->code) == 0)
            return nonet_load_catalogue(lang, c, why);
    if (strcmp(code, "en") != 0)
        return nonet_fail(why, NONET_ERROR_ARGUMENT, "unknown language '%.60s'", code);
    nonet_release_language(lang);
    return NONET_OK;
}

void nonet_release_language(language *lang)
{
    free(lang->slots);
    *lang = (language){0};
}
