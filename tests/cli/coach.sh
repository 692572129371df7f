# shellcheck shell=sh
# The human style: explain, hint, steps and practice.
. ./support/lib.sh
# From the Sudoku Exchange puzzle bank (public domain).
P=..............1.32.82.931..8...57....1..3.....45....67..3.194.........216...4...3
STUCK=13......9.6...1.32.82.931..82..57314.1..3.2..3451..9672.3.194..4983...216.1.4..93

run explain $P
status_is 0
out_has "  1-19. Singles: r4c8=1 (box 6), "
out_has " 20. X-Wing (3.7): In rows 3 and 7, the digit 6 fits only in columns 4 and 9."
same "paragraphs" "$(grep -c '^ *[0-9-]*\. ' out)" 3
run explain --each-single $P
out_has "The 1s in r3c7, r5c2 and r8c9 block every empty cell of box 6 but r4c8."
run explain --without x-wing $P
same "X-Wings" "$(grep -c '\. X-Wing' out)" 0
run explain --without naked-single,hidden-single,full-house,forcing-net --format json $P
status_is 1
out_has '"status": "stuck"'
run explain $INKALA
holds "the example is short" test "$(wc -w <out)" -le 7000
run explain --style human --format json $P
out_has '"branching": false, "parts": [{"role": "base", "cells": ["r3c4", "r3c9"], "digits": [6], '

run hint $P --position $STUCK --reveal where
out_is "Look at rows 3 and 7. After that, 1 more step places the digit."
run hint $P --position $STUCK --one-step
same "steps" "$(grep -c '^ *[0-9]*\. ' out)" 1
run hint $P --position $STUCK --cell R1C8
out_has "So r1c8 is 5."
run hint $P --position $STUCK --mistakes-only
out_is "There is no mistake so far."
run hint $P --position "5${P#.}" --mistakes-only
out_is "This entry is wrong: the 5 in r1c1."
run hint 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
holds "a hint fits on a screen" test "$(wc -w <out)" -le 350
out_has "ask again"
run hint 3.275.9...7.3...256.5..2..3..8....319.6.....714...85..5..9....4.6...3.5...15473.. -f json
out_has '"shown": 4'
out_has '"placed": [{"cell": "r6c8"'

run hint $P --cell r2c6
out_has "filled already"
run steps $P --position $STUCK --technique pointing,x-wing
out_has "  1. Pointing"
out_has "X-Wing"
run steps $P --position "5${P#.}"
status_is 1
out_is "This entry is wrong: the 5 in r1c1."

refused() {
    cause=$1
    shift
    run "$@"
    status_is 2
    err_has "$cause"
}
refused "unknown technique 'xwing'; choose full-house, " explain --without xwing $P
refused "unknown technique 'xwing'" steps --technique xwing $P
refused "goes with --style human" hint --style rating --cell r1c1 $P
refused "r1c1 to r9c9" hint --cell r10c1 $P
refused "never need" generate --practice innies-outies
refused "none of 2000 such puzzles needs x-wing" generate --practice x-wing --level easy
refused "use --format json" generate --practice avoidable-rectangle

for technique in full-house hidden-single naked-single claiming skyscraper unique-rectangle xy-chain; do
    "$NONET" generate --practice $technique --seed 1 >position.txt
    run hint position.txt --one-step --reveal technique --format json
    out_has "\"technique\": \"$technique\""
done

# Rare is not impossible: this one comes after more than 2,000 puzzles that need no net.
run generate --practice forcing-net --seed 1 --skip 12
status_is 0

# Three cells of this loop have the extra digit. Without it, the puzzle needs a chain.
run explain ...9.71.....21....8...4.3...5.3..84...3....5...4.....6.4...2....3.8.56...9.....7.
out_has "(Unique Loop Type 2)."

# A player who keeps no marks is not led to anything harder than the explanation has.
hardest() {
    grep -o '"rating": [0-9.]*' | sort -k2n | tail -n 1 | tr -dc 0-9
}
for puzzle in $("$NONET" generate -n 2 --seed 1 --technique unique-rectangle); do
    position=$puzzle
    : >hints
    while "$NONET" hint "$puzzle" --position "$position" --style human --format json >last &&
        grep -q '"status": "step"' last; do
        cell=$(sed -n 's/.*a hint for the cell \(r.c.\).*/\1/p' last)
        [ -z "$cell" ] ||
            "$NONET" hint "$puzzle" --position "$position" --cell "$cell" --format json >last
        grep -q '"placed": \[{' last || break
        cat last >>hints
        position=$(sed 's/.*"placed": \[{"cell": "r\(.\)c\(.\)", "digit": \(.\).*/\1 \2 \3/' last |
            awk -v p="$position" '{ i = 9 * $1 + $2 - 9; print substr(p, 1, i - 1) $3 substr(p, i + 1) }')
    done
    same "hints lead to the end" "$position" "$("$NONET" solve "$puzzle")"
    needed=$("$NONET" explain "$puzzle" --style human --format json | hardest)
    holds "hints stay easy" test "$(hardest <hints)" -le $((needed + 1))
done

cell='{},{},{},{}'
# A step by a rule names the marks that it needs, and no others.
given() { printf '{"value":%s,"given":true}' "$1"; }
lines "{\"size\":4,\"grid\":[[{},{},{},{}],[{},{},$(given 1),$(given 4)],[$(given 4),{},{},{}],[{},{},{},$(given 2)]],\"thermometer\":[{\"lines\":[[\"R2C1\",\"R2C2\"]]}],\"ratio\":[{\"cells\":[\"R4C3\",\"R4C4\"]}]}" >lines.json
run steps lines.json --technique rule
out_has "We know that r2c1 is 2 or 3; r2c2 is 2 or 3. "
out_has "We know that r4c3 is 3 or 4; r4c4 is 2. So r4c3 is 4."
run steps lines.json --technique rule --format json
out_has '{"role": "known", "cells": ["r4c4"], "digits": [2]}'

cages='{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C3","R2C3"],"value":"4"}'
lines "{\"size\":4,\"grid\":[[$cell],[$cell],[{\"value\":2,\"given\":true},{},{},{}],[$cell]],\"killercage\":[$cages,{\"cells\":[\"R2C1\",\"R3C1\"],\"value\":\"6\"},{\"cells\":[\"R4C3\",\"R4C4\"],\"value\":\"3\"},{\"cells\":[\"R3C4\"],\"value\":\"3\"}]}" >killer.json
run explain killer.json --grids
status_is 0
out_has "Cage Combination"
out_has "  r4 |"
run rate killer.json --format json
out_has '"status": "unique", "level": "easy", "hardest": "'
run hint killer.json --size 4 --position 4...............
out_is "This entry is wrong: the 4 in r1c1."
sed 's/"R2C3"\],"value":"4"/"R2C3"],"value":"3"/' killer.json >miscopied.json
run hint miscopied.json
out_has "it can be solved without the killer cage of 3 at r1c3."
run hint --size 4 --symbols A-P ABCDCDABBADCD.B.
out_has "So r4c2 is C."
run hint --size 4 ..343412..434321 --format json
out_has '"suspects": [{"cell": "r1c1", "digit": 1}, {"cell": "r1c1", "digit": 2}, {"cell": "r1c2", '
run hint --size 4 1234341221434.24
out_has "Check r4c4 first: 1 in place of its 4 would give exactly one solution."
finish
