#!/bin/sh
# One long search, shared among threads or cut into parts, gives what it gives on one thread.
. support/lib.sh

dots() { repeat "$1" . | tr -d '\n'; }
sum() { awk '{ sum += $1 } END { print sum }'; }

# agree COMMAND...: leaves the output in ./out.
agree() {
    run "$@" -j 1
    cat out err .status >expected
    for threads in 2 5; do
        run "$@" -j $threads
        holds "$(cat .ran): as on one thread" sh -c 'cat out err .status | cmp -s - expected'
    done
}

# There are 28,200,960 grids of 6x6, and 720 ways to fill the first row.
SIX=123456$(dots 30)
agree count --size 6 "$SIX"
out_is 39168
agree count --size 6 --limit 39168 "$SIX"
out_is 39168+
agree count --size 6 --limit 39169 --timeout 600 "$SIX"
out_is 39168
agree count --limit 30000 "$(dots 256)"
out_is 30000+
agree count --limit none --timeout 0.2 "$(dots 256)"
out_is timeout

# The rules of Mitchell Lee's "Miracle Sudoku" allow 72 grids.
MIRACLE=--rules=antiknight,antiking,nonconsecutive
agree count $MIRACLE "$EMPTY"
out_is 72
agree solve $MIRACLE "$EMPTY"
out_has multiple
agree candidates $MIRACLE "1$(dots 80)"
agree check --format json $MIRACLE "$(dots 38)1$(dots 12)2$(dots 29)"
out_has '"unique"'
agree solve $MIRACLE,diagonal "$EMPTY"
out_is unsolvable

# Parts, through each way of writing them.
run split --size 6 --parts 20 "$SIX"
holds "a puzzle is cut" test "$(sort -u out | line_count /dev/stdin)" -gt 15
same "the parts of a size" "$("$NONET" count --size 6 out | sum)" 39168
run split $MIRACLE "$EMPTY"
same "the parts of a variant" "$("$NONET" count out | sum)" 72
run split --format csv $MIRACLE "$EMPTY"
same "parts in a table" "$("$NONET" count --column part out | sum)" 72
SIXTEEN=.......1.4.........2...........5.4....8...3....1.9....3..4..2...5.1........8.6...
for parts in 1 5 100; do
    run split --parts $parts --format grid "$SIXTEEN"
    same "$parts classic parts" "$("$NONET" count out | sum)" 76215
done
"$NONET" convert --format sukaku "$SIXTEEN" | sed 's/^./\./; s/^\(.\{9\}\).../\1.../' >marked
run split marked
same "parts keep pencil marks" "$("$NONET" count out | sum)" "$("$NONET" count marked)"
run split "$CLASHING"
same "the parts of a clash" "$("$NONET" count out | sum)" 0
run split --parts 0 "$INKALA"
err_has "--parts takes a whole number"
run split --append "$INKALA"
err_has "cannot --append"

run_on_terminal "" count --limit 100000000000 --timeout 1.6 "$(dots 256)"
out_has " solutions"
finish
