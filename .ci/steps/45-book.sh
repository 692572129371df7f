# shellcheck shell=bash
# packages: gcc libc6-dev make cmake qpdf poppler-utils fonts-liberation libxml2-utils
# packages: pkgconf libgdk-pixbuf-2.0-dev
# packages: libcairo2-dev libpango1.0-dev fonts-noto-cjk fonts-noto-color-emoji
# Other people's readers accept a book in every layout, from cairo and from the built-in writer, and
# find its text within the margins. nonet reads its own pages back.
make
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp build/nonet "$work/without-media"
title='Café (vol. 1) \ <&> – “€5”'
for _ in {1..30}; do cat examples/inkala.txt; done | build/nonet shuffle --seed 1 >"$work/puzzles"

# keeps_margins POINTS: a word's box is taller than its ink, at each end by a sixth in a CJK font.
keeps_margins() {
    pdftotext -bbox "$work/book.pdf" - | awk -F '"' -v margin="$1" '
        /<page / { width = $2; height = $4 }
        { slack = ($8 - $4) / 6 > 5 ? ($8 - $4) / 6 : 5 }
        /<word / && ($2 < margin - 1 || $4 < margin - slack || $6 > width - margin + 1 || $8 > height - margin + slack) {
            print "outside the margins:", $0
            exit 1
        }'
}

renders_quietly() {
    qpdf --check "$work/book.pdf" >/dev/null
    pdftoppm -r 10 "$work/book.pdf" 2>"$work/complaints" >/dev/null
    test ! -s "$work/complaints"
}

while read -r nonet paper per_page marks; do
    "$nonet" print "$work/puzzles" --title "$title" --paper "$paper" --per-page "$per_page" \
        --answers ${marks:+"$marks"} -o "$work/book.pdf"
    qpdf --check "$work/book.pdf" >/dev/null
    pdfinfo "$work/book.pdf" >"$work/information"
    grep -qF "$title" "$work/information"
    grep -qi "^Page size:.*($paper)" "$work/information"
    # The title heads each page but the title page, which may break it across lines.
    pdftotext -f 2 "$work/book.pdf" - | grep -cF "$title" |
        grep -qx $(((30 + per_page - 1) / per_page + 3))
    pdftoppm -f 2 -r 90 -png -singlefile "$work/book.pdf" "$work/page"
    build/nonet convert "$work/page.png" | cmp - <(head -n "$per_page" "$work/puzzles")
    keeps_margins 50
done <<EOF
build/nonet a4 1 --marks
build/nonet letter 2 --marks
build/nonet a4 4 --marks
build/nonet letter 6
$work/without-media letter 1 --marks
$work/without-media a4 2 --marks
$work/without-media letter 4 --marks
$work/without-media a4 6
EOF
"$work/without-media" print tests/data/variants/printable.jsonl --answers -o "$work/book.pdf"
renders_quietly

# A paperback in Chinese: every font is embedded as a subset, and the text can be searched.
build/nonet print tests/data/variants/printable.jsonl "$work/puzzles" --paper 6x9in --per-page 2 \
    --sections --answers --lang zh --title '冬日数独 Łódź' --font 'Liberation Serif' -o "$work/book.pdf"
renders_quietly
keeps_margins 36
pdfinfo "$work/book.pdf" >"$work/information"
grep -q '^Page size: *432 x 648' "$work/information"
pdffonts "$work/book.pdf" | awk 'NR > 2 && $(NF - 4) $(NF - 3) != "yesyes" { exit 1 }
    /LiberationSerif/ { found = 1 } END { exit !found }'
pdftotext "$work/book.pdf" "$work/text"
grep -q '冬日数独' "$work/text"
grep -q 'Łódź' "$work/text"
grep -q '杀手数独' "$work/text"
test "$(grep -c '[A-Za-z]\{3\}' "$work/text")" = 0

# The locale does not choose the forms of its characters.
build/nonet print examples/inkala.txt --title 直骨 |
    cmp - <(LANGUAGE=ja build/nonet print examples/inkala.txt --title 直骨)

# A font file gives its own face, and a collection its Chinese one. An emoji never becomes an image.
embeds() {
    build/nonet print examples/inkala.txt --title "$1" --font "$(fc-match -f '%{file}' "$2")" -o "$work/book.pdf"
    pdffonts "$work/book.pdf" >"$work/fonts"
    grep -qi "$3" "$work/fonts"
}
embeds Winter 'Liberation Serif:italic' LiberationSerif-Italic
embeds 数独 'Noto Sans CJK JP' CJKsc
if build/nonet print examples/inkala.txt --title 'Winter 🎄' -o "$work/book.pdf" 2>"$work/complaints"; then
    test "$(pdfimages -list "$work/book.pdf" | wc -l)" = 2
else
    grep -q '1F384' "$work/complaints"
fi

build/nonet print examples/inkala.txt --bare --dpi 100 -o "$work/p-%03d.png"
build/nonet convert "$work/p-001.png" | cmp - <(build/nonet convert examples/inkala.txt)
build/nonet print examples/inkala.txt --title "$title" --answers -o "$work/puzzle.svg"
test "$(xmllint --xpath 'string(/*/*[1])' "$work/puzzle.svg")" = "$title"
xmllint --noout docs/images/rules/*.svg
