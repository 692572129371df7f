# shellcheck shell=bash
# packages: gcc libc6-dev make cmake qpdf poppler-utils fonts-liberation libxml2-utils
# packages: pkgconf libgdk-pixbuf-2.0-dev
# Other people's readers accept a book in every layout, and find its text within the margins. nonet
# reads its own pages back.
make
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
title='Café (vol. 1) \ <&> – “€5”'
for _ in {1..30}; do cat examples/inkala.txt; done | build/nonet shuffle --seed 1 >"$work/puzzles"

for paper in a4 letter; do
    for per_page in 1 2 4 6; do
        build/nonet print "$work/puzzles" --title "$title" --paper $paper --per-page $per_page \
            --answers --marks -o "$work/book.pdf"
        qpdf --check "$work/book.pdf" >/dev/null
        pdfinfo "$work/book.pdf" >"$work/information"
        grep -qF "$title" "$work/information"
        grep -qi "^Page size:.*($paper)" "$work/information"
        # The title heads each page but the title page, which may break it across lines.
        pdftotext -f 2 "$work/book.pdf" - | grep -cF "$title" |
            grep -qx $(((30 + per_page - 1) / per_page + 3))
        pdftoppm -f 2 -r 90 -png -singlefile "$work/book.pdf" "$work/page"
        build/nonet convert "$work/page.png" | cmp - <(head -n $per_page "$work/puzzles")
        pdftotext -bbox "$work/book.pdf" - | awk -F '"' '
            /<page / { width = $2; height = $4 }
            /<word / && ($2 < 49 || $4 < 45 || $6 > width - 49 || $8 > height - 45) {
                print "outside the margins:", $0
                exit 1
            }'
    done
done
pdftoppm -r 20 "$work/book.pdf" 2>"$work/complaints" >/dev/null
test ! -s "$work/complaints"

build/nonet print examples/inkala.txt --title "$title" --answers -o "$work/puzzle.svg"
test "$(xmllint --xpath 'string(/*/*[1])' "$work/puzzle.svg")" = "$title"
