# shellcheck shell=sh
# What a setter asks of a draft.
. ./support/lib.sh
draft() { echo '{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],'"$1}"; }
THERMO='"thermometer":[{"lines":[["R1C1","R1C2","R1C3"]]}]'
draft "$THERMO" >thermo

same "a thermometer's row" "$("$NONET" candidates thermo | cut -d ' ' -f 1-4)" "12 23 34 1234"
same "one solution" "$("$NONET" candidates "$INKALA" | tr -d ' ')" "$INKALA_SOLUTION"

# The cage in the last row has no part in the conflict.
draft "$THERMO"',"killercage":[{"cells":["R4C1","R4C2"],"value":"5"},{"cells":["R1C3","R1C4"],"value":"3"}]' >broken
run candidates broken
out_is unsolvable
status_is 1
err_is "nonet: broken:1: no solution has all of these: thermometer (r1c1, r1c2, r1c3), killercage (r1c3, r1c4)"
run candidates -f json "$CLASHING"
out_has '"conflict": ["r1c1", "r1c9"]'

# The numbers of 6x6 and 9x9 grids, and of Latin squares of side 6, are known.
is_near() { awk -v known="$1" '{ error = substr($2, 3) / 100; exit !(error > 0 && error < 0.2 && ($1 - known) ^ 2 <= (error * $1) ^ 2) }' out; }
run count --estimate --size 6 "$(repeat 36 . | tr -d '\n')"
holds "6x6: $(cat out)" is_near 28200960
run count --estimate --size 6 --rules latin "$(repeat 36 . | tr -d '\n')"
holds "Latin: $(cat out)" is_near 812851200
run count --estimate "$EMPTY"
holds "9x9: $(cat out)" is_near 6.671e21
run count --estimate -f csv --size 4 ................
out_has ",exact,288,0"

"$NONET" generate --from thermo -n 5 --seed 1 >finished
same "finished drafts" "$("$NONET" count finished | xargs)" "1 1 1 1 1"
same "their thermometers" "$(grep -c R1C3 finished)" 5
for level in easy medium hard; do
    "$NONET" generate --from "12$(repeat 79 . | tr -d '\n')" --level $level --seed 1 >made
    same "a $level one" "$("$NONET" rate made | sed 's/^\(..\).* /\1 /')" "12 $level"
done
run generate --from broken
status_is 2
err_has "no solution"
run generate --from thermo --rules antiknight
status_is 2
err_has "state it in the draft"
for kind in killer:killercage kropki:difference xv:xv quadruple:quadruple sandwich:sandwichsum; do
    "$NONET" generate --from thermo --rules "${kind%:*}" -n 5 --seed 1 >made
    same "finished by $kind" "$("$NONET" count made | xargs)" "1 1 1 1 1"
    holds "the marks of $kind" grep -q "\"${kind#*:}\"" made
    same "the draft under $kind" "$(grep -c 'R1C1","R1C2","R1C3"\]\]' made)" 5
    same "no negative rule with $kind" "$(grep -c 'negative\|nonconsecutive' made)" 0
done
"$NONET" generate --from "$EMPTY" --rules killer --level medium --seed 1 >made
same "a level with cages" "$("$NONET" rate made | grep -c medium)" 1

# Needless cages, lines and dots
run check -f json "$TESTS/../examples/killer.json"
out_has '"minimal": false'
out_has '"redundant_rules": [{"rule": "killercage"'
"$NONET" generate --size 6 --rules kropki,thermo --level easy --seed 1 -n 3 >padded
"$NONET" minimize --seed 1 padded >lesser
same "minimized solutions" "$("$NONET" solve lesser)" "$("$NONET" solve padded)"
same "minimal" "$("$NONET" check lesser | grep -c minimal=yes)" 3
finish
