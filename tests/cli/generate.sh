#!/bin/sh
# nonet generate and nonet minimize, as a user meets them. unit/seeds.c pins the puzzles.
. support/lib.sh

run generate -n 30 --seed 5
status_is 0
err_is ""
mv out thirty
same "minimal puzzles" "$("$NONET" check thirty | grep -c ' unique .* minimal=yes')" 30
run generate -n 10 --skip 20 --seed 5
out_is "$(tail -n 10 thirty)"
run generate --seed 5
out_is "$(head -n 1 thirty)"
run generate -n 0
status_is 0
out_is ""

# Without a seed, --stats shows one that repeats the run and that a spreadsheet keeps.
run generate -n 2 --stats
err_has "attempts: 2"
seed=$(sed -n 's/^seed: //p' err)
holds "a short seed" [ "${#seed}" -le 11 ]
mv out unseeded
run generate -n 2 --seed "$seed"
out_is "$(cat unseeded)"
holds "a new seed each time" [ "$("$NONET" generate -n 2)" != "$(cat unseeded)" ]

# One seed gives other grids under other options, so a book's levels do not share solutions.
for level in easy medium hard; do "$NONET" generate -n 10 --seed 1 --level $level; done >book
same "distinct solutions" "$("$NONET" solve book | sort -u | grep -c .)" 30

set -- --seed 9 --skip 4 --technique naked-pair --clues 30
puzzle=$("$NONET" generate "$@")
solution=$("$NONET" solve "$puzzle")
run generate "$@" --format csv
out_is "puzzle,status,solution,rating,level,hardest,clues,seed,index
$puzzle,unique,$solution,3.0,hard,naked-pair,30,9,4"
run generate "$@" --format json
out_is "{\"puzzle\": \"$puzzle\", \"status\": \"unique\", \"solution\": \"$solution\", \
\"rating\": 3.0, \"level\": \"hard\", \"hardest\": \"naked-pair\", \"clues\": 30, \"seed\": 9, \
\"index\": 4}"
run generate "$@" --format rows
out_is "$("$NONET" convert --format rows "$puzzle")"
run_on_terminal "" generate "$@"
out_has "30 clues, hard (3.0), seed 9, index 4"
run generate --full --format json --seed 18446744073709551615
out_has '"rating": null, "level": null, "hardest": null, "clues": 81, "seed": 18446744073709551615'

refused() {
    message=$1
    shift
    run "$@" --format csv
    status_is 2
    out_is ""
    err_has "$message"
}
refused "fewer than 17 clues" generate --clues 16
refused "no puzzle rates 1.9" generate --rating 1.9
refused "unknown level 'tough'" generate --level tough
refused "unknown technique 'xwing'" generate --technique xwing
refused "-n takes a whole number" generate -n -1
refused "--seed takes a whole number" generate --seed 18446744073709551616
refused "takes no input" generate 5
refused "unknown symmetry 'round'" minimize --symmetry round "$INKALA"

# A hopeless run ends at its first timeout, and leaves the old file.
set -- generate -n 1000000000 --seed 1 --clues 17 --symmetry rotate90 --timeout 0.05
run "$@" -j 3
status_is 3
out_is timeout
err_has "gave up after 0.05 s on index 0 of seed 1"
run "$@" --format csv --skip 7
out_has ",timeout,,,,,,1,7"
echo old >kept
run "$@" -o kept
status_is 3
same "the old file" "$(cat kept)" old

run minimize "$INKALA"
out_is "$INKALA"
run minimize --seed 1 "$INKALA_SOLUTION" "$EMPTY" "$CLASHING"
status_is 1
err_has "the clues clash"
minimal=$(head -n 1 out)
out_is "$(lines "$minimal" multiple unsolvable)"
same "the solution is kept" "$("$NONET" solve "$minimal")" "$INKALA_SOLUTION"
run check "$minimal"
out_has minimal=yes
run minimize --seed 1 --format csv "$INKALA_SOLUTION" "$EMPTY"
out_is "puzzle,status,minimized
$INKALA_SOLUTION,unique,$minimal
$EMPTY,multiple,"
"$NONET" minimize --symmetry mirror "$INKALA_SOLUTION" | run check
out_has mirror
lines "$INKALA" 12345 "$INKALA" | run minimize
status_is 2
out_is "$(lines "$INKALA" invalid "$INKALA")"
finish
