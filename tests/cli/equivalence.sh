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
out_is "$(lines puzzle,status,shuffled "$INKALA,ok,$FIRST")"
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
out_is "$(lines puzzle,status,marks "$INKALA,ok,")"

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
finish
