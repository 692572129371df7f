#!/bin/sh
# A whole paperback: its credits, sections, hints and cover. It reads the PDFs with poppler.
. support/lib.sh

{
    "$NONET" generate -n 4 --size 6 --level easy --seed 1
    "$NONET" generate -n 3 --rules sandwich --level medium --seed 1
} >puzzles
lines '# Thanks' 'See you soon.' >back.txt
run print puzzles --paper 6x9in --section Warm-up --section Lunch --hints --answers --title Winter \
    --subtitle Seven --author "The Room" --imprint Press --back-matter back.txt --stock cream \
    --cover cover.pdf -o book.pdf
status_is 0

if command -v pdftotext >/dev/null; then
    pdftotext book.pdf inside
    pdftotext cover.pdf outside
    for words in Seven "The Room" Press; do
        holds "$words inside" grep -q "$words" inside
        holds "$words on the cover" grep -q "$words" outside
    done
    holds "a section's name" grep -q Warm-up inside
    holds "the back matter" grep -q "See you soon" inside
    same "examples" "$(grep -c 'An example' inside)" 2
    same "hints" "$(grep -c 'cells to go' inside)" 7
    pages=$(pdfinfo book.pdf | awk '/^Pages/ { print $2 }')
    same "the cover's size" "$(pdfinfo cover.pdf | awk '/^Page size/ { printf "%.2f %d", $3, $5 }')" \
        "$(awk -v pages="$pages" 'BEGIN { printf "%.2f 666", 72 * (12.25 + pages * 0.0025) }')"

    "$NONET" print puzzles --large-print -o large.pdf
    same "large print" "$(pdfinfo large.pdf | awk '/^Pages/ { print $2 }')" 7
fi

refused() {
    message=$1
    shift
    run print puzzles -o new.pdf "$@"
    status_is 2
    err_has "$message"
    holds "nothing is written" test ! -e new.pdf
}
refused "has 2 sections" --section One
refused "a file of its own" --cover new.pdf
refused "a file of its own" --cover puzzles
refused "cannot write" --cover nowhere/cover.pdf
refused "4x6in" --cover small.pdf --paper 3.9x9in
refused "add --cover" --stock cream
finish
