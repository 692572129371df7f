#!/bin/sh
# print, as far as it can be checked without a PDF reader. A copy of the command finds no media
# module, and so uses the built-in writer, whose pages are plain text.
. support/lib.sh

WITH_MEDIA=$NONET
cp "$NONET" nonet
NONET=$PWD/nonet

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

{ sed -n 13p puzzles && head -n 4 "$TESTS/data/variants/printable.jsonl" && head -n 1 puzzles; } >mixed
lines '# Dear reader' 'Enjoy (it).' >preface
run print mixed --paper 6x9in --sections --sort rating --first-number 101 --front-matter preface \
    --answers-per-page 4 -o book.pdf
status_is 0
err_has "warning: the fonts will not be embedded"
for text in "/MediaBox [0 0 432 648]" "(Dear reader)" '(Enjoy \(it\).)' " Killer Sudoku)" \
    "(How to play)" "(Puzzle 106)" "(Answers)"; do
    shows book.pdf "$text"
done
same "the order of the levels" "$(grep -a '^BT.*(Classic Sudoku .' book.pdf | LC_ALL=C grep -ao '[A-Za-z]*)')" \
    "$(lines 'Easy)' 'Diabolical)')"

run print mixed mixed -o book.pdf
status_is 0
err_has "mixed:2: warning: this repeats puzzle 2 of the input"
same "warnings of repeats" "$(line_count err)" 6

mkdir pictures
run print mixed --answers --first-number 9 -o 'pictures/100%-%02d.svg'
same "numbered pictures" "$(cd pictures && echo *9* *14*)" \
    "100%-09-answer.svg 100%-09.svg 100%-14-answer.svg 100%-14.svg"
shows pictures/100%-10.svg '>Puzzle 10<'
shows pictures/100%-10-answer.svg '>Answer 10<'
run print mixed --bare -o 'pictures/%d.pdf'
same "a bare picture" "$(pages_of pictures/6.pdf) $(grep -ac Puzzle pictures/6.pdf)" "1 0"
run print "$INKALA" -o '50%discount.pdf'
holds "a percent sign that is part of a name" test -s '50%discount.pdf'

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
refused 2 "writes .pdf, .svg or .png, not '.gif'" puzzles -o shelf/new.gif
refused 2 "a picture has no pages: --sections" puzzles --sections -o 'shelf/%d.pdf'
refused 2 "puzzles:2: a picture holds one puzzle" puzzles --bare -o shelf/book.pdf
refused 1 "flawed:26: " flawed -o 'shelf/%d.svg'
refused 2 "pango" "$INKALA" -o shelf/new.png
refused 2 "pango" "$INKALA" --font serif
refused 2 "pango" "$INKALA" --lang zh
refused 2 "--dpi is for a PNG" puzzles --dpi 300
refused 2 "absent: " puzzles --front-matter absent
refused 2 "the margin should be a length" puzzles --margin 12
refused 2 "text under 16 pt; it has room for 4" puzzles --large-print --answers-per-page 12
refused 2 "cannot show 'Ł' (U+0141), character 3 of the title" puzzles --title 'W Łodzi'
refused 2 "unknown per-page '3'; choose 1, 2, 4 or 6" puzzles --per-page 3

run_on_terminal "" print puzzles
status_is 2
out_has "print needs a file to write"

# With cairo and pango, if they were found. CI's readers look inside the files.
NONET=$WITH_MEDIA
run print "$INKALA" --bare --dpi 36 -o one.png
if grep -q 'built without' err; then
    finish
    exit
fi
status_is 0
same "a PNG's size" "$(od -An -tu1 -j 16 -N 8 one.png | xargs)" "0 0 0 183 0 0 0 183"
shows one.png pHYs
run print mixed --sections --answers --title 'W Łodzi' -o book.pdf
status_is 0
err_is ""
run print mixed --sections --answers --title 'W Łodzi' -j 3
holds "the same bytes with embedded fonts" cmp -s out book.pdf
refused 2 "'No Such Face' is neither a font file nor" puzzles --font 'No Such Face'
refused 2 "preface is not a font file" puzzles --font preface
refused 2 "(U+10FFF0)" puzzles --title "$(printf 'a\364\217\277\260')" -o shelf/book.pdf
finish
