/* The reader made for "any": other sizes, f-puzzles JSON, links and their limits. */
#include "support/check.h"
#include "support/transcript.h"
#include "text/syntax/lz_string.h"

#define SMALL "1.....2..3.....4"
#define SQUARE "1...\n..2.\n.3..\n...4\n"
#define EMPTY_GRID "\"grid\":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]"
#define WITH(members) "{\"size\":4," EMPTY_GRID "," members "}\n"
#define FIRST_CELL(members) \
    "{\"grid\":[[{" members "},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}\n"
#define CAGE(cells, value) WITH("\"killercage\":[{\"cells\":[" cells "],\"value\":" value "}]")
#define KING WITH("\"antiking\":true")
#define DOTS_16 "................"
#define DOTS_128 DOTS_16 DOTS_16 DOTS_16 DOTS_16 DOTS_16 DOTS_16 DOTS_16 DOTS_16

/* Each text gives so many records, and its transcript has that part. */
static const struct {
    const char *text, *size;
    int records;
    const char *part;
} cases[] = {
    {SQUARE, NULL, 1, SMALL},
    {"Two\n" SQUARE "\n" SQUARE INKALA "\n", NULL, 3, "7: " SMALL},
    {"1,,,\n,,2,\n,3,,\n,,,4\n", NULL, 1, SMALL},
    {"1.0,,,NaN\n,,2.0,\n,3.0,,\n,,,4.0\n", NULL, 1, SMALL},
    {"| | | | |\n|-|-|-|-|\n|1| | | |\n| | |2| |\n| |3| | |\n| | | |4|\n", NULL, 1, SMALL},
    {"g = [[1,0,0,0],\n[0,0,2,0],[0,3,0,0],[0,0,0,4]]", NULL, 1, SMALL},
    {"[\"1...\",\"..2.\",\".3..\",\"...4\"]", NULL, 1, SMALL},
    {"id,puzzle\n7," SMALL "\n", "4", 1, SMALL},
    {SMALL "\n", NULL, 1, "--size 4"},
    {"1...\n..7.\n.3..\n...4\n", NULL, 1, "r2c3 holds 7"},
    {"1...\n..2.\n.3.\n...4\n\n" SQUARE, "4", 2, "3: row has 3 cells, expected 4"},
    {"1...\n..2.\n...4\n\n" SQUARE, "4", 2, "grid has 3 rows"},
    {INKALA "\n", "4", 1, "expected 16"},
    {"12c............." DOTS_128 " # a remark", NULL, 1, "12C."},
    {"01B............." DOTS_128, NULL, 1, "01B."},
    {"ABL............." DOTS_128, NULL, 1, "ABL."},
    {"ABC............." DOTS_128, NULL, 1, "--symbols"},
    {"12D............." DOTS_128, NULL, 1, "r1c3 holds D"},

    {"{\"antiking\": true,\n" EMPTY_GRID ",\n\"size\": \"4\"}", NULL, 1, "\"antiking\":true"},
    {"[" KING "," KING "]{\"puzzle\":" KING "}", NULL, 3, "3: {"},
    {"{\"size\":4,\"grid\":[[{},{\n" KING, NULL, 2, "2: {"},
    {WITH("odd:[]") KING, NULL, 2, "damaged on line 1"},
    {CAGE("\"R1C1\",\"R5C1\"", "3") KING, NULL, 2, "R5C1 is outside"},
    {CAGE("\"R1C1\"", "\"?\""), NULL, 1, "[{\"cells\":[\"R1C1\"]}]"},
    {CAGE("\"R1C1\"", "99999999999999"), NULL, 1, "not a whole number"},
    {CAGE("\"R1C1\"", "\"0\""), NULL, 1, "[{\"cells\":[\"R1C1\"]}]"},
    {FIRST_CELL("\"region\":1"), NULL, 1, "has 5 cells"},
    {FIRST_CELL("\"region\":null"), NULL, 1, "{\"region\":null}"},
    {FIRST_CELL("\"value\":5,\"given\":true"), NULL, 1, "r1c1: the value '5'"},
    {FIRST_CELL("\"value\":2"), NULL, 1, "a player's entries"},
    {FIRST_CELL("\"c\":\"#A8A8A8\""), NULL, 1, "colour"},
    {WITH("\"snake\":[{}]"), NULL, 1, "'snake' is not supported"},
    {WITH("\"snake\":[],\"xv\":[{\"cells\":[]}]"), NULL, 1, DOTS_16},
    {WITH("\"negative\":[\"difference\"]"), NULL, 1, "'difference' is not supported"},
    {WITH("\"line\":[{\"fromConstraint\":\"Renban\"}]"), NULL, 1, "the drawing 'line'"},
    {WITH("\"ruleset\":\"Normal rules.\""), NULL, 1, "'ruleset'"},
    {WITH("\"littlekillersum\":[{\"cell\":\"R0C1\",\"direction\":\"UR\",\"value\":3}]"), NULL, 1,
     "R0C1 is not just outside"},
    {"{\"puzzle\":\"" INKALA "\",\"rules\":\"diagonal\"}", NULL, 1, "\"diagonal+\":true"},
    {"puzzle,cages\n" INKALA ",3:a1\n", NULL, 1, "'cages' seems to hold"},

    {"https://sudokupad.app/abcdefgh12", NULL, 1, "a short link"},
    {"From https://sudokupad.app/abcdefgh12\n" INKALA, NULL, 1, INKALA},
    {"https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANC", NULL, 1, "cut short"},
    {"https://sudokupad.app/sclN4IgzglgXgpiBcBOANC", NULL, 1, "drawings"},
    {"2x2k:p,aaaa,3a7a7a3a3a7a7a3a", NULL, 1, "walls"},
};

static void check_text(slice text, const char *size, int records, const char *part)
{
    reading_plan plan = {.size = size};
    buffer transcript = {0};
    int found = 0;

    read_in_pieces(text, plan, transcribe_record, &transcript);
    buffer_add_byte(&transcript, '\0');
    const char *all = ITEMS(&transcript, char);
    for (const char *line = all; *line; line = strchr(line, '\n') + 1)
        found += is_digit(*line);
    if (!CHECK(found == records && strstr(all, part)))
        fprintf(stderr, "    wanted %d with %s in %.400s\n", records, part, all);
    plan.piece_size = length_of(text) < 1000 ? 3 : 4093;
    CHECK(reads_the_same_in_pieces(text, plan));
    free(transcript.bytes);
}

static void check_packing(void)
{
    static const char text[] = "aaaaaaa \xc3\xa9 \xe6\x95\xb0 \xf0\x9f\x98\x80 abababab";
    buffer packed = {0}, unpacked = {0};

    nonet_lz_pack(slice_of("{\"size\":9,\"t"), &packed);
    CHECK(memcmp(packed.bytes, "N4IgzglgXgpiBcBOAN", 18) == 0); /* as f-puzzles' own links begin */
    buffer_clear(&packed);
    nonet_lz_pack(slice_of(text), &packed);
    CHECK_EQUAL(nonet_lz_unpack(contents(&packed), 100, &unpacked), LZ_OK);
    CHECK(spells(contents(&unpacked), text));
    CHECK_EQUAL(nonet_lz_unpack(contents(&packed), 10, &unpacked), LZ_TOO_LONG);
    CHECK_EQUAL(nonet_lz_unpack(slice_of("////"), 10, &unpacked), LZ_DAMAGED);
    free(packed.bytes);
    free(unpacked.bytes);
}

/* An object with a part repeated in a list, as it is and as a link. */
static void check_long(const char *key, const char *item, int times, const char *as_json,
                       const char *as_link)
{
    buffer json = {0}, link = {0};

    nonet_print(&json, "{\"size\":4," EMPTY_GRID ",\"%s\":[%s", key, item);
    while (--times > 0) {
        buffer_add_byte(&json, ',');
        buffer_add_text(&json, item);
    }
    buffer_add_text(&json, "]}");
    buffer_add_text(&link, "f-puzzles.com/?load=");
    nonet_lz_pack(contents(&json), &link);
    buffer_add_text(&json, "\n" KING);
    check_text(contents(&json), NULL, 2, as_json);
    check_text(contents(&link), NULL, 1, as_link);
    free(json.bytes);
    free(link.bytes);
}

static void check_classic_only(void)
{
    static const char text[] = SQUARE "\n" INKALA "\n";
    const nonet_record *record;
    nonet_reader *reader;

    CHECK_EQUAL(nonet_reader_new("9x9", &reader), NONET_OK);
    nonet_reader_feed(reader, text, strlen(text));
    CHECK(nonet_reader_next(reader, &record) == 1 && strstr(record->problem, "only 9x9"));
    CHECK(nonet_reader_next(reader, &record) == 1 && record->grid);
    nonet_reader_free(reader);
}

int main(void)
{
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        check_text(slice_of(cases[i].text), cases[i].size, cases[i].records, cases[i].part);
    check_packing();
    check_long("odd", "{\"cell\":\"R1C1\"}", 4097, "at most 4096", "at most 4096");
    check_long("solution", "\"" DOTS_16 "\"", 60000, "longer than 1 MiB", "unpacks to more");
    check_classic_only();
    return checks_result();
}
