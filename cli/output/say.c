#include "output/say.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#include "nonet.h"
#include "options/settings.h"

/* Both stay NULL for English, and do not change once the workers have started. */
static nonet_context *translator;
static locale_t utf8;

static const char *name_of_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};

    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "C";
}

/* "pt_BR.UTF-8" takes pt_BR before pt, which sorts first. Other encodings could not show it. */
static const char *language_of_locale(const char *name)
{
    const char *found = "en", *code;

    if (!strcasestr(name, ".utf"))
        return found;
    for (int i = 0; (code = nonet_choice("lang", i)); i++)
        if (strncmp(name, code, strlen(code)) == 0 && strchr("_.", name[strlen(code)]))
            found = code;
    return found;
}

static bool translate_line(const char *english, char *text, size_t size)
{
    int length = nonet_translate(translator, english, NULL, text, size);

    return length >= 0 && (size_t)length < size;
}

void choose_language(bool is_for_terminal)
{
    if (!settings.lang)
        settings.lang = is_for_terminal ? language_of_locale(name_of_locale()) : "en";
    if (strcmp(settings.lang, "en") == 0)
        return;
    if (nonet_context_new("9x9", &translator) != NONET_OK)
        die("out of memory");
    if (nonet_set(translator, "lang", settings.lang) != NONET_OK)
        die("%s", nonet_message(translator));
    translate_messages_with(translate_line);
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

bool is_translated(void)
{
    return translator;
}

void put_message(buffer *out, const char *english, const char *const *gaps)
{
    for (size_t room = 256;;) {
        int length = nonet_translate(translator, english, gaps, buffer_room(out, room), room);
        if (length < 0)
            die("%s", nonet_strerror(length));
        if ((size_t)length < room) {
            out->length += (size_t)length;
            return;
        }
        room = (size_t)length + 1;
    }
}

void put_label(buffer *out, const char *english, int width)
{
    gap_text label = text_of_message(english);
    int room = width - width_of(label.text, strlen(label.text));

    put_format(out, "%s%*s", label.text, room > 0 ? room : 1, "");
}

void put_item(buffer *out, const char *item, bool is_first)
{
    if (is_first)
        put_text(out, item);
    else
        PUT_SAID(out, "{item}, {next_item}", "item", "", "next_item", item);
}

int width_of(const char *text, size_t size)
{
    if (!utf8)
        return (int)size;

    locale_t before = uselocale(utf8);
    int width = 0;
    for (size_t done = 0, length; done < size; done += length) {
        wchar_t character = '?';
        length = mbrtowc(&character, text + done, size - done, &(mbstate_t){0});
        length = length && length <= size - done ? length : 1;
        width += abs(wcwidth(character));
    }
    uselocale(before);
    return width;
}

gap_text text_of_number(uint64_t number)
{
    gap_text made;

    snprintf(made.text, sizeof made.text, "%" PRIu64, number);
    return made;
}

gap_text text_of_message(const char *english)
{
    gap_text made;

    if (nonet_translate(translator, english, NULL, made.text, sizeof made.text) < 0)
        die("out of memory");
    return made;
}
