#!/bin/sh
# print, as far as it can be checked without a PDF reader.
. support/lib.sh

pages_of() { grep -ac '/Type /Page ' "$1"; }
shows() { holds "'$2' in $1" grep -aqF -e "$2" "$1"; }

ONE_LEFT=.${INKALA_SOLUTION#?}
{
    repeat 12 "$ONE_LEFT"
    repeat 13 "$INKALA"
} | "$NONET" shuffle --seed 1 >puzzles

run print puzzles -o book.pdf
status_is 0
out_is ""
err_is ""
same "pages by default" "$(pages_of book.pdf)" 7
shows book.pdf "(Puzzle 25)"
same "easy puzzles" "$(grep -ac '(Easy)' book.pdf)" 12
same "diabolical puzzles" "$(grep -ac '(Diabolical)' book.pdf)" 13
run print puzzles -j 3
holds "the same bytes into a pipe, on other threads" cmp -s out book.pdf

run print puzzles --title Winter --per-page 6 --paper Letter --answers -o book.PDF
same "a title page, five of puzzles and three of answers" "$(pages_of book.PDF)" 9
shows book.PDF "/MediaBox [0 0 612 792]"
shows book.PDF "(Answer on page 9)"
run print puzzles --title Winter --title-page no -o book.pdf
same "pages without a title page" "$(pages_of book.pdf)" 7

run print "$INKALA" --title '数独 <b> & co' -o one.svg
status_is 0
shows one.svg '>数独 &#60;b&#62; &#38; co</text>'
shows one.svg '>Diabolical</text>'

"$NONET" convert --format marks "$INKALA" >marked
run print marked -o marked.svg
holds "pencil marks from the input" [ "$(grep -c '<text' marked.svg)" -gt 81 ]

# refused STATUS MESSAGE ARGUMENTS...: the run fails, and leaves every file as it was.
mkdir shelf
echo old >shelf/book.pdf
refused() {
    status=$1 message=$2
    shift 2
    run print "$@"
    status_is "$status"
    err_has "$message"
    out_is ""
    same "the files afterwards" "$(ls -A shelf) $(cat shelf/book.pdf)" "book.pdf old"
}

{ cat puzzles && echo "$EMPTY" && cat puzzles && echo "$CLASHING"; } >flawed
refused 1 "flawed:26: the puzzle has more than one solution" flawed -j 3 -o shelf/book.pdf
refused 1 "flawed:26: " flawed
refused 1 "r1c1 and r1c9 are both 5" "$CLASHING" -o shelf/new.pdf
lines "$INKALA" "${INKALA#?}" >damaged
refused 2 "damaged:2: " damaged -o shelf/book.pdf
refused 2 "damaged:2: " damaged
refused 2 "absent: " puzzles absent -o shelf/book.pdf
refused 2 "nothing was printed" -o shelf/book.pdf </dev/null
refused 2 "puzzles:2: an SVG holds one puzzle" puzzles -o shelf/new.svg
refused 2 "an SVG has no pages" "$INKALA" --paper a4 -o shelf/new.svg
refused 2 "writes .pdf or .svg, not '.png'" puzzles -o shelf/new.png
refused 2 "cannot show 'Ł' (U+0141), character 3 of the title" puzzles --title 'W Łodzi'
refused 2 "unknown per-page '3'; choose 1, 2, 4 or 6" puzzles --per-page 3

run_on_terminal "" print puzzles
status_is 2
out_has "print needs a file to write"
finish
