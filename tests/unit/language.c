/* Reading a .po file, filling gaps, and the setting "lang". */
#include "base/language.h"

#include "support/check.h"

static const char sample[] = "\0"
                             "two lines\0a\n\"b\\\0"
                             "{item} and {last_item}\0{item}&{last_item}\0"
                             "{a} before {b}\0{b} after {a}, {b}\0"
                             "last\0unended";

static void test_catalogue(void)
{
    language lang = {0};
    buffer text = {0};

    CHECK(nonet_load_catalogue(&lang, &(catalogue){"xx", 4, sample}, NULL) == NONET_OK);
    CHECK_TEXT(nonet_in(&lang, "two lines"), "a\n\"b\\");
    CHECK_TEXT(nonet_in(&lang, "last"), "unended");
    const char *untranslated[] = {"", "two", "lasts"};
    for (size_t i = 0; i < sizeof untranslated / sizeof *untranslated; i++)
        CHECK(nonet_in(&lang, untranslated[i]) == untranslated[i]);
    CHECK_TEXT(joint_of(&lang, JOINT_AND), "&");
    CHECK_TEXT(joint_of(&lang, JOINT_OR), " or ");

    SAY(&text, &lang, "{a} before {b}", "a", "{b}", "b", NUMBER(INT64_MIN), "unused", "x");
    CHECK(spells(contents(&text), "-9223372036854775808 after {b}, -9223372036854775808"));
    free(text.bytes);
    nonet_release_language(&lang);
}

static void test_setting(void)
{
    const char *const gaps[] = {"number", "4", NULL};
    nonet_context *context;
    char text[32];

    CHECK_TEXT(nonet_choice("lang", 0), "en");
    CHECK(nonet_context_new("9x9", &context) == NONET_OK);
    CHECK(nonet_set(context, "lang", "zh") == NONET_OK);
    CHECK(nonet_set(context, "lang", "klingon") == NONET_ERROR_ARGUMENT);
    CHECK(nonet_translate(context, "row {number}", gaps, text, sizeof text) == 7);
    CHECK_TEXT(text, "第4行");
    CHECK(nonet_translate(context, "row {number}", gaps, NULL, 0) == 7);
    CHECK(nonet_translate(context, "{{number} {x} {", gaps, text, sizeof text) > 0);
    CHECK_TEXT(text, "{4 {x} {");
    CHECK_EQUAL(nonet_translate(NULL, "easy", NULL, text, sizeof text), 4);
    CHECK_TEXT(text, "easy");
    CHECK(nonet_translate(context, NULL, NULL, text, sizeof text) == NONET_ERROR_ARGUMENT);
    CHECK(nonet_translate(context, "easy", (const char *[]){"number", NULL}, text, sizeof text) ==
          NONET_ERROR_ARGUMENT);
    CHECK(nonet_set(context, "lang", "en") == NONET_OK);
    CHECK_EQUAL(nonet_translate(context, "row {number}", gaps, text, sizeof text), 5);
    CHECK_TEXT(text, "row 4");
    nonet_context_free(context);
}

int main(void)
{
    test_catalogue();
    test_setting();
    return checks_result();
}
