/* Each form in other spellings than the samples', and the faults that must not pass for one. */
#include "support/spelling.h"

static const spelling lines[] = {
    READS("%p\r\n%p\r%p\n\n%p", "PPPP"),
    READS("\xef\xbb\xbf%p\n\xef\xbb\xbf%p\n\x1a", "PP"),
    READS("  %p  \n\t%p\t\n\"%p\"\n'%p',\n`%p`\n", "PPPPP"),
    READS("puzzle = \"%p\"\nsolve('%p');\n- %p\n12) %p (hard)\n[easy] %p\n", "PPPPP"),
    READS("<puzzle id=\"1\">%p</puzzle>\n[code]%p[/code]\n| 1 | %p | %s |\n", "PPP"),
    READS("%p unique clues=23 minimal=yes symmetry=none\n%p ED=7.2/1.2/1.2 diabolical\n", "PP"),
    READS("%s multiple\n%p >9.0\n%p unsolvable\n", "SPP"),
    READS("%s,%p\n%s %s\n1,\"Name (x\",%p,%s\n", "PSP"),
    READS("123456789012345678901234567890 %s\n", "S"),
    READS("0123456789012345678901234567890123456789012345678901234567890abc %s\n", "S"),
    READS("[try it](https://example.org/?a=1&bd=%p&x=2)\nhttp://example.org/s/%p\n", "PP"),
    READS("$." J9(RUN, "/") "\n7. " J9(RUN, " ") " 1.2\n" J9(RUN, "|") "\n", "PPP"),
    READS("$." J9(J3("@@@", " "), " ") "\n", "P"),
    READS(J9(COMMAS, ",") "\n$e" J9(COMMAS, ",") "\n$0" J9(WORDS, "; ") "\n", "PPP"),
    READS("Puzzle 3: " J9(WORDS, " ") " easy\n" J9(COMMAS, ",") ",\n", "PP"),
    READS("$ " X9(RUN) "\n", "P"),
    READS("invalid\n%p\nunsolvable\ntimeout\nInvalid\n", "!1P!3!4"),
    READS("2\n%p\n%p\n", "PP"),
    READS("3\n%p\n%p\n", "PPW"),
    READS("Set 1 of 2024-03-05\n%p\nNo. 21456\n%p\n==========\n%p\n", "PPP"),
    REFUSES("%p\n%p.\n%p\n", "P!2P", "82 cells"),
    REFUSES("%p\n" X8(RUN) "@@@@@@@@.\n%p\n", "P!2P", "cut off"),
    REFUSES("%p\n$?" X8(RUN) "$o" RUN "\n$o" X8(RUN) "$0" RUN "\n%p\n", "P!2!3P",
            "'o' at column 73"),
    REFUSES("4.30021E+78,%s\n4,3E+78;%s\n", "!1!2", "scientific"),
    REFUSES("$ " X9(RUN) ",%s\n$." J9(RUN, " ") ",%s\n", "!1!2", "full grid"),
    REFUSES("$." X8(RUN " ") "@@@@@@@@\n%p\n", "!1P", "80 cells"),
    REFUSES(X8(COMMAS ",") X8("@,") "\n", "!1", "80 cells"),
    REFUSES(X8(WORDS " ") X8("@ ") "10\n", "!1", "value 10"),
    REFUSES("https://example.org/?bd=S9B0aXz\n%p\n", "!1P", "link"),
    REFUSES(X9(X9("987654321")) "\n", "!1", "place 1 of r1c1"),
    READS(X4(X4("1.3.....2.4.....")) "\n", "V"),
    REFUSES("%p\n12\n%p\n", "P!2P", "2 cells"),
    REFUSES("@@@@[" X8(RUN) "@@@@@ # x\n%p\n1. @@@(" X8(RUN) "@@@@@@\n%p\n", "!1P!3P", "cells"),
    REFUSES("%s " X4(RUN) "\n", "!1", "36 cells"),
    REFUSES("42\n", "!1", "2 cells"),
    REFUSES(":0000:x:%p:11:\n", "!1", "deleted"),
    REFUSES("\x1f\x8b\x08\x01", "!0", "zcat"),
};

#define BOXED(bar) bar " " J3("@ @ @", " " bar " ") " " bar "\n"
#define RULER "+-------+-------+-------+\n"
#define FRAMED RULER X3(X3(BOXED("|")) RULER)
#define BANDS(between) J3(X3(RUN "\n"), between)
#define LABELLED(a, b, row)                                                               \
    a "1" b row a "2" b row a "3" b row a "4" b row a "5" b row a "6" b row a "7" b row a \
      "8" b row a "9" b row
#define LETTERED(row) "a" row "b" row "c" row "d" row "e" row "f" row "g" row "h" row "i" row
#define CELLS_ROW "|" X9(" @ |") "\n"
#define DIVIDER "|" X9("---|") "\n"

static const spelling grids[] = {
    READS("$." FRAMED FRAMED "\n$_" FRAMED "$ " FRAMED, "PPPP"),
    READS("$*" GRID "\n$x" GRID "\n$-" GRID "\n$_" X9(WORDS "\n"), "PPPP"),
    READS(GRID "=========\n" GRID "---------\n" GRID "# next\n" GRID "*********\n" GRID, "PPPPP"),
    READS(BANDS("\n") "\n" BANDS("\n") "\n\n" BANDS("\n---\n\n"), "PPP"),
    READS(X2(X9(RUN "\r\r\n")), "PP"),
    READS("[code]" J9(RUN, "\n") "[/code]\n<pre>" X9(RUN "<br>\n") "</pre>\n", "PP"),
    READS("> Stuck:\n> " RULER X3(X3("> " BOXED("|")) "> " RULER), "P"),
    READS("$.╔═══╗\n" X9("║ " J3("@ │ @ │ @", " ║ ") " ║\n╟───╢\n"), "P"),
    READS("$ " X9("+---+---+\n" CELLS_ROW) "+---+\n", "P"),
    READS("$ " X9(DIVIDER CELLS_ROW) "Next\n" J9(CELLS_ROW, DIVIDER), "PP"),
    READS("$ " X9("|@@@|@@@|@@@|\n") "\n" X9("@@@|@@@|@@@\n") "\n" X9(J3("@ @ @", " | ") "\n"),
          "PPP"),
    READS("$ " X9("|" X3(" @  @  @ |") "\n") "\n" X9("|" X3("@ @ @ |") "\n"), "PP"),
    READS("$." X3(RULER X3("|       |       |       |\n" BOXED("|"))), "P"),
    READS("$." X9(BOXED("!")) "\n" X9("||" X3("@|@|@||") "\n") "\n" X9(
              "| @ : @ : @ | @ : @ : @ | @ : @ : @ |\n"),
          "PPP"),
    READS("$S" RULER X9("│" X3("[@] @ [@]│") "\n") "multiple: the smallest\n", "S"),
    READS("$S" X9("│ " X3(X3("\033[1m@\033[0m ") "│ ") "\n"), "S"),
    READS(FRAMED "unsolvable\n\nunsolvable\n\n" GRID "unique clues=23 minimal=yes\n", "P!16P"),
    READS(LABELLED("r", ": ", WORDS "\n") "\n" LABELLED("Row ", ": ", RUN "\n"), "PP"),
    READS(LABELLED("", " ", RUN "\n") "\n" LABELLED("", ". ", "$." WORDS "\n"), "PP"),
    READS(X2("  1 2 3 4 5 6 7 8 9\n" LABELLED("", " ", WORDS "\n")), "PP"),
    READS("  A B C D E F G H I\n" LABELLED("", ") ", WORDS "\n"), "P"),
    READS("   c1 c2 c3 c4 c5 c6 c7 c8 c9\n$ " LETTERED(" " BOXED("|")), "P"),
    READS("   123 456 789\n$." LETTERED(" |@@@|@@@|@@@|\n"), "P"),
    READS(X9("[" J9("@", ", ") "]\n") "\n" X9("{" COMMAS "}, // row\n") "\n" X9("\"" RUN "\"\n"),
          "PPP"),
    READS("$e" X9("[" J9("'@'", ", ") "],\n"), "P"),
    READS(X9(J9("@.000000000000000000e+00", " ") "\n") "\n" X9(J9("@,0", ";") "\n"), "PP"),
    READS(X4(RUN "\n") "# a note\n" X4(RUN "\n") "// another\n" RUN
                                                 "\n\n" X9(J9("@E+00", ";") "\n"),
          "PP"),
    READS(",1,2,3,4,5,6,7,8,9,\n$e" LABELLED("", ",", COMMAS ",\n"), "P"),
    READS("Sad :(\n%p,%s\n", "P"),
    READS("9 9\n" X9(WORDS "\n"), "P"),
    READS("1\n" X9(X9("@\n")), "P"),
    READS(X9(X9("@\n") "\n") X9(X9("@.0\n")), "PP"),
    READS("$e" X9(J9("\"@\"", ",") "\r\n") "\n" X9(COMMAS ",,,\n") "\n" X9(",," COMMAS "\n"),
          "PPP"),
    READS(X8(COMMAS ",\n") COMMAS "\n\n" X9("\t" J9("@", "\t") "\n") "\n" X9(COMMAS ";\n"), "PPP"),
    READS("Puzzle,,,,,,,,\n$e" X9(COMMAS "\n"), "P"),
    READS("row,1,2,3,4,5,6,7,8,9\n$e" LABELLED("", ",", COMMAS "\n"), "P"),
    READS("$e|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n" X9("|" X9("@|") "\n"), "P"),
    READS("$ " J9("@", " | ") "\n" J9("---", "|") "\n" X8(J9("@", " | ") "\n"), "P"),
    READS("$S| |1|2|3|4|5|6|7|8|9|\n|-" DIVIDER LABELLED("| **", "** |", X9(" **@** |") "\n"), "S"),
    READS("$M" FRAMED "\n" X9(COMMAS "\n") "\n" LETTERED(" " WORDS "\n"), "MMM"),
    READS(X9(J9("1.3...7..", " ") "\n"), "?"),
    READS("[Puzzle]\n" GRID "[Solution]\n%s\n[Notes]\n1 2\n[Puzzle]\n" GRID, "PP"),
    READS("[Puzzle]\n" GRID "[State]\n" GRID "#Ame\n" GRID, "PP"),
    READS("Puzzle 1\n" GRID "[Solution]\n\n$S" FRAMED "$PPuzzle 2\n" GRID, "PP"),
    READS("[Easy]\n" GRID "Question, anyone?\n" GRID "Puzzle\n" GRID "Sad :(\n" GRID, "PPPP"),
    READS("Sudoku (hard\n" X9(WORDS "\n") "*** Puzzle 2 ***\n" GRID "2024年3月5日\n" GRID, "PPP"),
    REFUSES(GRID "\n" X8(RUN "\n") X9("^") "\n" GRID, "P!11P", "8 rows"),
    REFUSES(X8(RUN "\n") GRID, "!1!10", "17 rows"),
    REFUSES(X8(RUN "\n") X9("^") "---\n" GRID, "!1P", "8 rows"),
    REFUSES(X2(X3(RUN "\n") "\n") X3(X9("^")) BANDS("\n"), "!1!13", "15 rows"),
    REFUSES(BANDS("\n") "\n" X2(X3(RUN "\n") "\n") X2(RUN "\n") X9("^") "\n" BANDS("\n"), "P!13P",
            "8 rows"),
    REFUSES(X8(RUN "\n\n") GRID, "!1?", "8 rows"),
    REFUSES(X4(RUN "\n") "\n" X4(RUN "\n") RUN "\n", "!1", "unevenly"),
    REFUSES(GRID X4(RUN "\n") "@@@@^@@@@\n" X4(RUN "\n") GRID, "P!14P", "8 cells"),
    REFUSES(X4(WORDS "\n") "0 0 0 10 0 0 0 0 0\n" X4(WORDS "\n"), "!5", "value 10"),
    REFUSES(X4(WORDS "\n") "$.. . 5. . . . . . .\n" X4(WORDS "\n"), "!5", "unevenly"),
    REFUSES("$e" X4(COMMAS "\n") ",#REF!,n/a,,,,,,\n" X4(COMMAS "\n"), "!5", "not a digit"),
    REFUSES("$e" X9(COMMAS "\n") ",,,,,,,,\n", "!1", "empty row"),
    REFUSES("$e" X8(COMMAS "\n") ",\",,,,9,7,,\n", "!9", "'\"'"),
    REFUSES(X9(X8("@,") "^\n"), "!1", "8 cells"),
    REFUSES("$e" X4(COMMAS "\n") COMMAS ",\n" X4(COMMAS "\n"), "!5", "10 cells"),
    REFUSES("$." X4(BOXED("|")) "| 1   3 | 4 5 6 | 7 8 9 |\n" X4(BOXED("|")), "!5",
            "another blank"),
    REFUSES(X8(RUN "\n") "@@@@@@@@.\n", "!9", "full stop"),
    REFUSES("|1|2|3|4|5|6|7|8|9|\n" DIVIDER X8(CELLS_ROW), "!3", "8 rows"),
    REFUSES("$ |" X9(" |") "\n" DIVIDER X8(CELLS_ROW), "!3", "8 rows"),
    REFUSES(X9("1 " WORDS "\n"), "!1", "10 cells"),
    REFUSES("%p\n$o" X8(RUN "\n") "$0" RUN "\n\n$?" X8(WORDS "\n") "$o" WORDS "\n%p\n", "P!2!20P",
            "'o'"),
    REFUSES("$\xb7" GRID, "!1", "not UTF-8"),
    REFUSES(X8(X9("@\n")) X8("@\n"), "!1", "80 cells"),
    REFUSES("5\n" X9(X9("@\n")), "!1", "82 cells"),
    REFUSES(X8(X9("@\n")) "10\n" X8("@\n"), "!73", "out of range"),
    READS(X4("1.3.\n"), "V"),
    REFUSES("$M" X4(WORDS "\n") X8("@ ") "^\n" X4(WORDS "\n"), "!5", "8 cells"),
};

static const spelling arrays[] = {
    READS(NESTED "\n" NESTED "\n[" J9(COMMAS, ",") "]\n", "PPP"),
    READS("[" NESTED ",\n" NESTED "]", "PP"),
    READS("g = np.array([" J9(LIST, ",\n  ") "], dtype=np.int8)\nx = 0\nprint(g[0][1])\n", "P"),
    READS("g = (\n" X9("  (" COMMAS "),  # row 1 (top]\n") ")\n", "P"),
    READS("char[][] b = new char[][] {\n$." X9("  new char[] {" J9("'@'", ",") "},\n") "};\n", "P"),
    READS(
        "int g[9][9] =\n{\n" J9(
            "{" COMMAS "}",
            ",\n") "\n};\nint main() {\n  int d[] = "
                   "{1,2,3,4,5,6,7,8,9};\n  for (int i = 0; i < 9; i++)\n    puts(\"+---+\");\n}\n",
        "P"),
    READS("/* an old one\n" NESTED "\n*/\nlet g = vec![" X9("vec!" LIST ",") "];\n", "P"),
    READS("val g = arrayOf(\n" J9("intArrayOf(" COMMAS ")", ",\n") "\n)\n", "P"),
    READS("def solve(grid, puzzle, x):\n  pass\nnums = [1,2,3,4,5,6,7,8,9]\nd = [(0,1),(1,0)]\n"
          "g = " NESTED "\n",
          "P"),
    READS("A = [" J9(WORDS, "; ") "];\nB = [" J9(WORDS, "\n") "];\nC = [\n" X9(WORDS "\n") "];\n",
          "PPP"),
    READS("[" J3(J3(WORDS, " "), "\n ") "]\n", "P"),
    READS("$.rows = [\n" X9("  \"" RUN "\",\n") "]\n[" J9("'" WORDS "'", ", ") "]\n", "PP"),
    READS("solve(\"\"\"\n" X9(WORDS "\n") "\"\"\")\n", "P"),
    READS("$e[" J9("[" J9("\"@\"", ",") "]", ",") "]", "P"),
    READS("［" J9("［" J9("@", "，") "］", "，") "］", "P"),
    READS("class A {\n  String[] s = {\"%p\",\n\"%p\"};\n}\n", "PP"),
    READS("{\"puzzles\":[{\"id\":1,\"Puzzle\":\"%p\"},{\"puzzle\":\"%p\"}],\"count\":2}", "PP"),
    READS("{\"history\":[\"%s\",\"%p\"],\"puzzle\":\"%p\",\"steps\":[{\"grid\":\"%s\"}]}", "P"),
    READS("{\"grids\":[{\"value\":" NESTED ",\"solution\":$S" NESTED "}]}", "P"),
    READS("{\"a\":\"%s\",\"b\":\"%p\"}\n{'quizzes': '%p'}\nx = {puzzle: \"%p\", n: 1};\n", "PPP"),
    READS("{\"quizzes\":{\"0\":\"%p\",\"1\":\"%p\"},\"solutions\":{\"0\":\"%s\"}}", "PP"),
    READS("{\"question\":\"" J9(WORDS, "\\n") "\",\"note\":\"a \\\"]\\\\\"}", "P"),
    READS("{\n \"tags\": [\n  \"a\",\n  0.123456789\n ],\n \"puzzle\":\n \"%p\"\n}\n", "P"),
    READS("{\"puzzle\":\"%p\",\"candidates\":\"" X9(X9("123456789")) "\"}", "M"),
    READS("{\"puzzle\":\"%p\",\"candidates\":[[1,2]]}", "PW"),
    REFUSES("{\"puzzle\":\"%p\"}\n{\"puzzle\":\"%p\",\"sol\n{\"puzzle\":\"%p\"}\n", "P!2P",
            "not closed"),
    REFUSES("{\"puzzle\":[" LIST ",[1,\n{\"puzzle\":\"%p\"}\n", "!1P", "not closed"),
    REFUSES("[" X4(LIST ",") "\n" X4(X9("^")) X9("^") NESTED "\n%p\n", "!1PP", "not closed"),
    REFUSES("[" X4(LIST ",\n") X4(X9("^")) X9("^") GRID, "!1P", "not closed"),
    REFUSES("[\"%p\",\"%p\",\"..5", "PP!1!1", "no puzzle"),
    REFUSES("{\"id\":1}\n{\"puzzle\":null}\n{\"solution\":\"%s\"}\n{\"puzzle\":7}\n", "!1!2!3!4",
            "no key"),
    REFUSES("[{\"id\":1},\n{\"puzzle\":\"%p\"},\n{\"id\":3}]", "!1P!3", "no puzzle"),
    REFUSES("[\"%p\",\n\"\",\nnull,\n\"%p1\",\"%p\"]", "P!2!3!4P", "no puzzle"),
    REFUSES("{\"a\":\"%p\",\"b\":\"%p\",\"c\":\"%p\"}", "!1", "two values"),
    REFUSES("{\"a\":\"%s\",\"b\":\"%p1\"}", "!1", "82 cells"),
    REFUSES("{\"puzzle\":\"%p\",\"puzzle\":\"%s\"}\n%p", "!1P", "twice"),
    REFUSES("[" X8(LIST ",\n") "]", "!1", "8 rows"),
    REFUSES("[" X8(LIST ",\n") "[0,0,12,0,0,0,0,0,0]]", "!9", "value 12"),
    REFUSES("[" X8(LIST ",\n") "[0,0,-1,0,O,0,0,0,0]]", "!9", "value -1"),
    REFUSES("{\n" X8("@,") "\n" COMMAS ",@,\n" X7(COMMAS ",\n") "}", "!2", "8 cells"),
    READS("[" X4("[1,0,0,2],") "]", "V"),
    REFUSES("[\"%p\"," X9(X9("[")) X9(X9("]")) ",\"%p\"]", "P!1P", "64 deep"),
    REFUSES("%p\n/* open\n%p\n", "P!3", "comment"),
};

static const spelling tables[] = {
    READS("Export of May\n\nID;\" Puzzle \";x\r\n1;%p;%p\r\n;;\r\n# end\r\n", "P"),
    READS("#,progress,puzzle\n1,%p,%s\n", "S"),
    READS("question\tpuzzle\n%s\t%p\nquestion\tpuzzle\n%s\t%p\n", "PP"),
    READS("note,puzzle\n\"a, \"\"b\"\"\n\nc\",%p\n5\" disk,%p\n#2,%p\n", "PPP"),
    READS("puzzle,x\n\"" NESTED "\",1\n\"" J9(WORDS, "\n") "\",2\n=\"%p\",3\n'%p,4\n", "PPPP"),
    READS("puzzle,x\n$ " X9(RUN) ",1\n %p ,2\n%p\n%p,1,,\n", "PPPP"),
    READS("puzzle,candidates\n%p," X9(X9("123456789")) "\n%p,\n%p,17\n", "MPPW"),
    REFUSES("puzzle\n%p\nn/a\n%p\n", "P!3P", "words"),
    REFUSES("id,puzzle\n1,\n2,%p\n3\n", "!2P!4", "missing"),
    REFUSES("id,puzzle,solution\n%p,%s\n", "!2", "2 fields"),
    REFUSES("id,puzzle\n1,\"%p\n2,%p\n\"3\",\"%p\"\n", "!2PP", "quote"),
    REFUSES("puzzle,puzzle\n%p,%s\n", "!2", "two columns"),
    REFUSES("puzzle,solution\n", "!0", "no puzzle"),
};

static const spelling documents[] = {
    READS(
        "<opensudoku><description>1 2 3\n%s</description><game\n note='a > b'\n data = '%p'></game>"
        "<!-- <game data=\"%s\"/> --><game data=\"%p\"/></opensudoku>\n%p",
        "PPP"),
    READS("<?xml version=\"1.0\"?><set><p>%p</p>\n<p>%p</p></set>\n", "PP"),
    REFUSES("<opensudoku>\n<game data=\"%p\n<game data=\"%p\"/>\n<game/>\n<game data=\"", "!2P!4!5",
            "not closed"),
};

static const spelling with_column[] = {
    READS("puzzle,Board\n%s,%p\n", "P"),
    READS("{\"puzzle\":\"%s\",\"board\":\"%p\"}\n[{\"x\":{\"board\":\"%p\"}}]", "PP"),
    REFUSES("{\"puzzle\":\"%p\"}\n", "!1", "'board'"),
    REFUSES("puzzle,solution\n%p,%s\n", "!0", "'board'"),
    REFUSES(GRID, "!0", "'board'"),
};

int main(void)
{
    reading_plan usual = {0}, by_column = {.column = "board"};

    CHECK_SPELLINGS(lines, usual);
    CHECK_SPELLINGS(grids, usual);
    CHECK_SPELLINGS(arrays, usual);
    CHECK_SPELLINGS(tables, usual);
    CHECK_SPELLINGS(documents, usual);
    CHECK_SPELLINGS(with_column, by_column);
    return checks_result();
}
