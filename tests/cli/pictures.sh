#!/bin/sh
# Pictures as inputs. tests/unit/scan.c tries the reading itself.
. support/lib.sh

cp "$TESTS"/data/pictures/*.jpg "$TESTS"/data/pictures/*.png .
printf 'RIFF....WEBPVP8 ' >photo.webp
run solve photo.webp
status_is 2
err_is "nonet: photo.webp: cannot read this WebP picture: save it as JPEG or PNG"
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
refused empty.png "found no 9x9 grid"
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

mkdir alone
cp "$NONET" alone/nonet
NONET=alone/nonet
refused photo.jpg "cannot read this JPEG picture: nonet's media module"
finish
