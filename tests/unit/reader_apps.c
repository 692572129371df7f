/* Other programs' formats and escapes, rows that need tidying, and the guesses at their edges. */
#include "support/spelling.h"

#define SOLO_CELLS "b5_3e8f2b7b1a5b4d5_3c1b7c6b3_2c8b6a5d9b4d3f9_7b"
#define EXCHANGE_CELLS "A5rw0MRBPi5XLbQ3WSGjTir09R"
#define OLD_WIKI_CELLS                                                                   \
    "vsvs1109vsvsvsvsvs81vsvsvsvsvsvs05vsvs41vsvs03vs11vsvs0hvsvsvsvs1109vsvsvs03vsvs41" \
    "vsvsvs21vsvs0905vsvsvs81vsvs21vs11vsvsvsvsg1vsvs0hvsvsvsvs09vsvsvsvsvsvsg141vsvs"

static const spelling packed[] = {
    READS("3x3:" SOLO_CELLS "\nGame ID: 3x3db:" SOLO_CELLS "\n3:" SOLO_CELLS "\n", "PPP"),
    READS("https://example.org/js/solo.html#3x3%3A" SOLO_CELLS "\n3x3:%p\n3:%p\n", "PPP"),
    READS("id,puzzle\n1,3x3:" SOLO_CELLS "\n", "P"),
    READS("{\"puzzle\": \"3x3:" SOLO_CELLS "\"}\n3x3:easy\n%p", "PP"),
    REFUSES("3x3:" SOLO_CELLS "a\n", "!1", "82 cells"),
    READS("3x3x:" SOLO_CELLS "\n", "V"),
    REFUSES("4x4:" SOLO_CELLS "\n", "!1", "expected 256"),
    REFUSES("3x3#123456789012345\n", "!1", "seed"),
    READS("https://sudokuexchange.com/play/?d=1&s=" EXCHANGE_CELLS "\n", "P"),
    REFUSES("https://sudokuexchange.com/play/?s=" EXCHANGE_CELLS "1\n", "!1", "82 cells"),
    READS("?bd=S9B" X9(X9("0@")) "\nS9B" X9(X9("0@")) "\n", "PP"),
    READS("?bd=S9B0a^" X8("0@") X8(X9("0@")) "\n", "M"), /* a solved cell is not a clue */
    READS("?bd=" OLD_WIKI_CELLS "\n", "M"),
    REFUSES("?bd=S9Bzz^" X8("0@") X8(X9("0@")) "\n", "!1", "damaged at r1c1"),
    REFUSES("?bd=X9B" X9(X9("0@")) "\n", "!1", "variant"),
    READS("$.@@+@@" X8(RUN) "@@@@@\n@@+@@" X8(RUN) "@@@@@:211 212\n", "PM"),
};

#define CELL(position, value, fixed) \
    "{\"position\": [" position "], \"value\": " value ", \"fixed\": " fixed "}"

static const spelling json[] = {
    READS("{\"\\u0070uzzle\": \"\\u002e\\uff0e^^@@@@@@@$." X8(RUN) "\"}", "P"),
    READS("{'puzzle': '\\u00b7\\u00b7^^$.@@@@@@@" X8(RUN) "'}", "P"),
    READS("{\"note\": \"\\ud83d\\ude00 “a” ＂b\", \"puzzle\": \"%p\"}", "P"),
    READS("{\"id\": 1,\n\"puzzle\"\n: \"%p\"}\n{\"a\": 1, /* b */ \"puzzle\": \"%p\",}", "PP"),
    READS("{\"puzzle\": \"" J9(WORDS, "\\r\\n") "\"}\n{" J9("\"" RUN "\"", ",") "}", "PP"),
    READS("{\"cells\": [" CELL("0, 1", "5", "true") "," CELL("0, 2", "5", "false") "]}", "?"),
    REFUSES("{\"cells\": [\n" CELL("0, 9", "5", "true") "]}", "!2", "position"),
    REFUSES("{\"cells\": [" J3(CELL("0, 1", "5", "true"), ",") "]}", "!1", "one position"),
};

#define TABLE_ROW(cell) "<tr>" X9(cell) "</tr>\n"
#define GAME(cell) "<game data='version: 3&#10;" X9(X9(cell)) "'/>"

static const spelling markup[] = {
    READS(
        "<?xml?>\n<p>&#48;&#x30;^^@@@@@@@" X8(RUN) "</p>\n<game data='&#48;^@@@@@@@@" X8(RUN) "'/>",
        "PP"),
    READS("$e<table>" X2(X9(TABLE_ROW("<td class='a'>@</td>")) "</table><table>"), "PP"),
    READS("$e<table>\n" X3("<tbody>\n" X3("<tr>" X9(" <td> @&nbsp;") "\n")) "</table>", "P"),
    READS("$e" X9("<tr>\n" X9("<td>\n<input value=\"@\" readonly>\n</td>\n") "</tr>\n"), "P"),
    READS("<style>\n* {\n 0 0\n}\n#a { b: 0 }</style><script>\ni = 0\n1 < 2\n</script>\n" TABLE_ROW(
              "<td>Day") "<tr><td>1<td>2</tr>\n" X9(TABLE_ROW("<td>@</td>")),
          "P"),
    READS("<script>\nvar g = " NESTED ";\n</script>\n<tr><td>%s</td><td>%p</td></tr>", "PP"),
    READS("<tr><td>\n<pre>\n" GRID "</pre>\n</td></tr>\n<row>\n<id>7</id>\n<p>%p</p>\n</row>",
          "PP"),
    READS("<s>" X9("<row>" WORDS "</row>") "</s><s>$e" X9("<row>" X9("<cell>@</cell>") "</row>"),
          "PP"),
    REFUSES(X8(TABLE_ROW("<td>@</td>")) "<tr>" X8("<td>@</td>"), "!9", "8 cells"),
    REFUSES(X8("<row>" RUN "</row>\n"), "!1", "8 rows"),
    READS(GAME("@|0|0|") GAME("@|1,2,|-|0|"), "PP"),
    READS("<game data='version: 2\n1|0|1|^" X8("@|0|0|") X8(X9("@|0|0|")) "'/>", "P"),
    REFUSES(GAME("@|0|"), "!1", "162 fields"),
    REFUSES(GAME("@|0|2|"), "!1", "damaged at r1c1"),
};

static const spelling tables[] = {
    READS("id,puzzle\n#1,%p\n//2,%p\n# a note\n#3,%p\n", "PPP"),
    READS("id,puzzle,note\n#1,%p,\"a\nb\"\n", "P"),
    READS("Puzzle, anyone?\n# well, no\n" GRID, "P"),
    REFUSES("id,puzzle\n#1,\n#2,%p1,x\n", "!2!3", "missing"),
    REFUSES("id,puzzle,note\n1,%p,\"Tough one\n2,%p,\"Easy\n3,%p,ok\n", "!2!3P", "quote"),
    REFUSES("id,puzzle,note\n1,%p,\"\n2,%p1,\"\n3,%p,ok\n", "!2!3P", "quote"),
    REFUSES("note,puzzle\n\",%p\n\",%p\nok,%p\n", "!2!3P", "quote"),
    REFUSES("note,puzzle\n\"Tough, one,%p\n\"Easy,%p\n", "!2!3", "quote"),
    REFUSES("id,puzzle\n1,\"%p\n2,\"%p\n3,%p\n", "!2!3P", "quote"),
    READS("note,puzzle\n\"a,\nb\",%p\n\"c\n\",\"%p\"\n", "PP"),
};

#define INTEGERS(n) n(WORDS " ")
#define BARRED "|" X9(" @ |")

static const spelling untidy[] = {
    READS("$?" X9(RUN) "\n$#" X9(RUN) "\n$:" X9(RUN) "\n7. $o" X9(RUN) ",%s\n", "PPPP"),
    READS("$?" GRID "\n$o" X9(WORDS "\n") "\n$:" GRID "\n$?" J9(WORDS, " ") "\n", "PPPP"),
    READS("$?{\"puzzle\": \"" X9(RUN) "\"}\n[" J9("[" J9("'@'", ",") "]", ",") "]", "PP"),
    READS("$?" X9("?") "\n^^^^^^^^^" X8(RUN "\n"), "?"),
    REFUSES("$S" X8(RUN "\n") "@@@@?^@@@@\n", "!9", "'?'"),
    REFUSES("$S" X8(RUN) "???????^^^^^^^@@\n", "!1", "'?'"),
    READS("$M" X9("| *@ @ #@ | -@ @ @* | @ @ @ |\n"), "M"),
    REFUSES("$S" X8(WORDS "\n") X8("@ ") "-1\n", "!9", "-1"),
    READS("$ " BARRED "  Keys\n" X8("+---+---+---+  and more\n" BARRED "   1 - undo\n"), "P"),
    READS(RUN "  <- easy\n" X8(RUN " second row\n") "123456789 is the answer here\n", "P"),
    READS("g = [|" J9(COMMAS, "|\n") "|];\nx = [ % a [note\n" X9(COMMAS ", % 1\n") "];\n% 4\n",
          "PP"),
    READS("x = g[i % 9]\ng = [\n" X9(J3("@ @ @", " | ") "\n") "]\n", "P"),
    REFUSES("g = [|" X8("@,") "|" COMMAS ",@|" X7(COMMAS "|") "];\n", "!1", "8 cells"),
};

static const spelling integers[] = {
    READS(X2(X3(INTEGERS(X3) "\n")), "PP"),
    READS("3\n" X8(WORDS " @\n") "@\n\n" X9(WORDS "\n") "\n" X9(X3("@ @ @\n")), "PPP"),
    READS("@\n@ @\n" INTEGERS(X8) "\n@,@,@,\n@\t@ @\n", "P"),
    READS(X7(WORDS "\n") INTEGERS(X2) "\n%p\n", "PP"),
    REFUSES(X2(INTEGERS(X3) "\n") INTEGERS(X2) X8("@ ") "\n", "!1!2!3", "27 cells"),
    REFUSES(INTEGERS(X8) X8("@ ") "^\n" NESTED "\n" INTEGERS(X8) "\n" X9("^") GRID, "!1P!3P",
            "80 cells"),
    REFUSES(X4(X8("@ ") "\n" WORDS " @\n") WORDS "\n", "!1", "8 cells"),
    REFUSES(X9(INTEGERS(X3) "\n"), "!1!2!3!4!5!6!7!8!9", "27 cells"),
    REFUSES(X3(J3(WORDS, "   ") "\n"), "!1!2!3", "27 cells"),
};

/* Each of these hangs on one threshold or exception, which it names. */
static const spelling guesses[] = {
    /* A spreadsheet's error is a field, and any other '#' a comment. */
    REFUSES(X8(COMMAS "\n") X8("@,") "#N/A\n", "!9", "'#'"),
    REFUSES("$e" X8(COMMAS "\n") X8("@,") "#DIV/0!\n", "!9", "'#'"),
    REFUSES("$e" X8(COMMAS "\n") X8("@,") "#REF!\n", "!9", "'#'"),
    REFUSES("$e" X8(COMMAS "\n") X8("@,") "#VALUE!\n", "!9", "'#'"),
    READS("$e" X8(COMMAS "\n") X8("@,") "#last\n", "P"),
    /* Nine dashes and dots are a ruler if dashes touch, and nine dashes may be a row. */
    READS("$." X3(RUN "\n") "--.---.--\n" X3(X2(RUN "\n")), "P"),
    READS("$-" X9("-") "\n" X9("^") X8(RUN "\n"), "?"),
    READS("$.-.-.-.-.-\n" X9("^") X8(RUN "\n"), "?"),
    /* Many cells with a remark are a puzzle, but not among more words than that. */
    REFUSES("%p\nhard (" X4(X3("@@@@ ")) ")\n", "P!2", "cell"),
    READS("These (longer) numbers are not a puzzle at all: " X4(X3("1234 ")) "\n%p\n", "P"),
    REFUSES("%p\nrows = " X4("12345 123456 | ") "\n", "P!2", ""),
    /* Eight cells and a word are a damaged row, unless in code or among more letters. */
    REFUSES("%p\n1 2 3 4 five 6 7 8 9\n", "P!2", "'f'"),
    READS("%p\nsum = 1 2 3 4 5 6 7 8 9\n1 2 3 for 5 6 7 8\nthe days are 1 2 3 4 5 6 7 8\n", "P"),
    /* A line with spaces as blanks is from 60 to 90 long, and no row of pencil marks. */
    REFUSES("$ " X9(RUN) X9(" ") "\n", "!1", "90 cells"),
    REFUSES("$ " X7(RUN) "\n", "!1", "trimmed"),
    READS("$ " X9("@@@@@@@@@") "\n$S" X9("@@@  @@@  @@@\n"), "PS"),
    READS("$M" X9(X9("@      ") "\n"), "M"),
    REFUSES("$ " X9(RUN) X9(" ") " \n", "!1", "19 cells"),
    /* Beyond the deepest nesting, only brackets go on with it. */
    REFUSES(X9(X8("[")) "\n]]]]\n[[\n[\"%p\"]\n", "!1P", "64 deep"),
    /* A fault spoils its own object, and not the list before its first puzzle. */
    REFUSES("[{\"a\": {}, \"b\": [{\"puzzle\": \"%p\", \"candidates\": \"" X9(
                X9("987654321")) "\"}, {\"puzzle\": \"%p\"}]}]",
            "!1P", "place 1"),
    REFUSES("[{\"puzzle\": \"%p\", \"candidates\": \"" X9(
                X9("987654321")) "\"},\n{\"puzzle\": \"%p\"}]",
            "!1P", "place 1"),
    /* A line of code is no header, though it names a puzzle between commas. */
    READS("solve(grid, puzzle, 3)\n%s,%p,%s\n", "P"),
    READS("print(1, puzzle, 3)\n%p,%s,3\n", "P"),
    READS("a, puzzle, b = load()\n%p,%s,3\n", "P"),
};

int main(void)
{
    reading_plan usual = {0};

    CHECK_SPELLINGS(packed, usual);
    CHECK_SPELLINGS(json, usual);
    CHECK_SPELLINGS(markup, usual);
    CHECK_SPELLINGS(tables, usual);
    CHECK_SPELLINGS(untidy, usual);
    CHECK_SPELLINGS(integers, usual);
    CHECK_SPELLINGS(guesses, usual);
    return checks_result();
}
