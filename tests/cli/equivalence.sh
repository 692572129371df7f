#!/bin/sh
# canon, shuffle and dedupe.
. support/lib.sh

FORM=.....1..2..1.3..4..5.6.......27..1...6...2..58...4..3...3...9...2...7...9...8...1
# Seed 1's first two shuffles of $INKALA. They are a promise to users, and must never change.
FIRST=.5.....2.7....1.....93....5.3...5.7.4.......2..8.9.3..1....7..4..35..6...6..8....
SECOND=4......5.....9...1..3..17.......9.2..7.3..8..1...5...3.8......6..16..3..5....2.4.
CLASHING_FORM=${EMPTY#????}1..1

run canon "$INKALA" "$FIRST" "$EMPTY" "$CLASHING"
status_is 0
out_is "$(lines "$FORM" "$FORM" "$EMPTY" "$CLASHING_FORM")"
err_is ""
run canon --format csv "$INKALA"
out_is "$(lines puzzle,status,canon "$INKALA,ok,$FORM")"
run canon --format json "$INKALA"
out_is "{\"puzzle\": \"$INKALA\", \"status\": \"ok\", \"canon\": \"$FORM\"}"

run shuffle --seed 1 "$INKALA" "$INKALA"
status_is 0
out_is "$(lines "$FIRST" "$SECOND")"
run shuffle --seed 1 --format csv "$INKALA"
out_is "$(lines puzzle,status,shuffled,candidates "$INKALA,ok,$FIRST,")"
same "a solution shuffled alike" "$("$NONET" shuffle --seed 1 "$INKALA_SOLUTION")" \
    "$("$NONET" solve "$FIRST")"
run shuffle --stats "$INKALA"
same "the seed that --stats shows" \
    "$("$NONET" shuffle --seed "$(sed -n 's/^seed: //p' err)" "$INKALA")" "$(cat out)"
holds "a new seed for each run" [ "$("$NONET" shuffle "$INKALA")" != "$(cat out)" ]

lines "$FIRST" "$EMPTY" "$INKALA" "$CLASHING" "$EMPTY" "$SECOND" "$CLASHING_FORM" >mixed
run dedupe --stats mixed
status_is 0
out_is "$(lines "$FIRST" "$EMPTY" "$CLASHING")"
err_has "kept: 3"
err_has "duplicates: 4"
run dedupe --format csv "$INKALA" "$FIRST"
out_is "$(lines puzzle,status,candidates "$INKALA,ok,")"

lines "$SECOND" >train
run dedupe --stats --against train mixed
out_is "$(lines "$EMPTY" "$CLASHING")"
err_has "found in --against: 3"
run dedupe --against train --against "$EMPTY" --format rows mixed
out_is "$("$NONET" dedupe --format rows "$CLASHING")"
run dedupe --against - mixed <train
out_is "$(lines "$EMPTY" "$CLASHING")"
run dedupe --against - <mixed
status_is 2
err_has "standard input cannot be both"

lines "$INKALA" "${INKALA#?}" "$FIRST" >damaged
run dedupe damaged
status_is 2
out_is "$(lines "$INKALA" invalid)"
err_has "damaged:2: "
echo old >kept
for file in damaged absent; do
    run dedupe --against $file mixed -o kept
    status_is 2
    err_has "nonet: $file:"
    same "the old output" "$(cat kept)" old
done

lines id,board,note "1,$INKALA,\"a, b\"" "2,$FIRST,c" "3,$EMPTY,d" >test.csv
run dedupe --append --column board test.csv
out_is "$(sed 3d test.csv)"
lines answer,board "$EMPTY,$SECOND" >train.csv
run dedupe --append --column board --against train.csv test.csv
out_is "$(sed 2,3d test.csv)"
run canon --append --column board test.csv
out_has "1,$INKALA,\"a, b\",ok,$FORM"

sukaku() { "$NONET" convert --format marks "$1" | "$NONET" convert --format sukaku; }
sukaku "$INKALA" >marked
run canon marked
status_is 0
err_has "dropped"
run dedupe marked marked
out_is "$(cat marked marked)"
err_has "marked:1: a puzzle with pencil marks cannot be compared"
run dedupe --against marked "$INKALA"
out_is "$INKALA"
err_has "so it excludes nothing"
run shuffle --seed 1 marked
out_is "$(sukaku "$FIRST")"
run shuffle --seed 1 --format csv marked
out_has ",$(sukaku "$FIRST"),$(cat marked)"
err_is ""
run shuffle --seed 1 --format grid marked
out_is "$("$NONET" convert --format marks "$FIRST")"
finish
