#!/bin/sh
# Pictures as inputs. tests/unit/scan.c tries the reading itself.
. support/lib.sh

cp "$TESTS"/data/pictures/*.jpg "$TESTS"/data/pictures/*.png .
run solve --append photo.jpg
status_is 2
err_has "need a table"

if [ ! -f "$(dirname "$NONET")/nonet-media.so" ]; then
    run solve photo.jpg "$INKALA"
    status_is 2
    out_is "$INKALA_SOLUTION"
    err_has "libgdk-pixbuf-2.0-dev"
    finish
    exit
fi

run solve photo.jpg
status_is 0
out_is "$INKALA_SOLUTION"
err_is ""
same "a hint" "$("$NONET" hint photo.jpg)" "$("$NONET" hint "$INKALA")"
same "a pipe that pauses" "$({ head -c 900 photo.jpg && sleep 0.3 && tail -c +901 photo.jpg; } |
    "$NONET" convert)" "$INKALA"

run convert written.png photo.jpg
status_is 2
out_is "$(lines invalid "$INKALA")"
err_is "nonet: written.png:1: could not be sure of r1c2; the best reading is $INKALA"

refused() {
    run convert "$1"
    status_is 2
    out_is ""
    err_has "nonet: $1: $2"
}
refused empty.png "found no grid"
check_guards() {
    rm -f decoded
    refused huge.png "the picture is 20000 x 5001 pixels, and the limit is 100 megapixels"
    holds "a huge picture is not decoded" test ! -e decoded
    for whole in photo.jpg written.png; do
        head -c 20 $whole >stub
        refused stub "the picture is damaged"
        head -c $(($(wc -c <$whole) * 3 / 4)) $whole >short
        refused short "the picture is damaged"
    done
}
check_guards

if [ -f "$TEST_PROGRAMS/liblate_loader.so" ]; then
    cat >late <<END
#!/bin/sh
ASAN_OPTIONS="\$ASAN_OPTIONS:verify_asan_link_order=0" LD_PRELOAD="$TEST_PROGRAMS/liblate_loader.so" exec "$NONET" "\$@"
END
    chmod +x late
    usual=$NONET NONET=./late
    run solve photo.jpg
    out_is "$INKALA_SOLUTION"
    holds "the late loader was used" test -e decoded
    check_guards
    NONET=$usual
fi

# The samples have a player's digits, other sizes and rules.
cp "$TESTS"/data/pictures/*.webp .
CLUES=.5...741.8.965........9......7..........7...3.35..4....2....64.9.48....1...5.....
run convert entries.png
out_is "$CLUES"
run hint entries.png
out_is "These entries are wrong: the 6 in r1c1 and the 1 in r5c6."
run hint "$CLUES" --position entries.png
out_is "These entries are wrong: the 6 in r1c1 and the 1 in r5c6."
run convert pen.jpg
out_is 8.37.............9...5.2..8..5.6.8.1....9..3..31....2521.............4..4.9.3..1.
solves() {
    run solve "$1"
    status_is 0
    out_is "$2"
}
solves dark_cell.png 418256397752391648396487521271845963863129475549673812125968734637514289984732156
solves jigsaw.png 485791623653428791192864537219357846371649285867213954548936172936572418724185369
solves killer.png 423871596178596432695243718732659841941382675856714329389167254517428963264935187
run convert size.png
out_has "......3.C..4A.G.3.97...4...2....DG8.9.6....E..7."
run solve --size 9 size.png
status_is 2
err_has "the grid is 16x16, but --size is 9"

head -c 3000 webp.webp >short
refused short "the picture is damaged: the file is cut short"
printf 'RIFF\026\0\0\0WEBPVP8X\012\0\0\0\0\0\0\0\377\377\0\377\377\0' >huge.webp
refused huge.webp "the picture is 65536 x 65536 pixels"
if "$NONET" convert webp.webp >/dev/null 2>&1; then
    solves webp.webp 319785264462193857785642913823967541641358792597421638936874125274519386158236479
else
    refused webp.webp "gdk-pixbuf has no loader for webp: install webp-pixbuf-loader"
fi

# What nonet prints is read back whole, or refused.
printed() {
    "$NONET" generate --seed 1 "$@" >puzzle && "$NONET" print --bare -o printed.png puzzle
}
if printed --size 6 2>/dev/null; then
    solves printed.png "$("$NONET" solve puzzle)"
    for rule in diagonal windoku; do
        printed --rules $rule
        run solve printed.png
        status_is 2
        err_has "add --rules $rule"
        run solve --rules $rule printed.png
        out_is "$("$NONET" solve puzzle)"
    done
fi

mkdir alone
cp "$NONET" alone/nonet
NONET=alone/nonet
refused photo.jpg "cannot read this JPEG picture: nonet's media module"
finish
