# shellcheck shell=sh
# Other sizes and rules, through the command.
. ./support/lib.sh
DATA=$TESTS/data/variants
KILLER=$TESTS/../examples/killer.json
SMALL=....21....14....
cat "$DATA"/rules_*.jsonl >rules

# Each rule's example on an empty 4x4. The counts come from trying every Latin square.
COUNTS="48 168 168 24 0 0 54 48 48 36 36 144 96 0 96 8 72 220 108 72 72 72 48 1"
same "counts" "$("$NONET" count rules | xargs)" "$COUNTS"
for format in line fpuzzles link json csv; do
    same "counts after $format" "$("$NONET" convert -f $format rules | "$NONET" count | xargs)" \
        "$COUNTS"
done
same "counts after --append" "$("$NONET" check --append rules 2>err | "$NONET" count | xargs)" \
    "$COUNTS"
same "links and IDs" "$("$NONET" count --limit 1000 "$DATA/links.txt" | xargs)" "1 1 16 6 12 1000+"

{ cat rules && lines "$INKALA" nonsense123456789012345678901234 && cat "$DATA/links.txt" rules; } >mixed
for words in "solve --all --limit 50" "solve -f json" "check -f csv"; do
    # shellcheck disable=SC2086
    same "$words with any -j" "$("$NONET" $words -j 3 mixed 2>err)" "$("$NONET" $words -j 1 mixed 2>err)"
done

# Compact cells take a short cut through the JSON reader, and spaced ones do not.
"$NONET" generate --seed 1 --rules killer,jigsaw -f fpuzzles >compact
same "compact JSON" "$(sed 's/[,:]/& /g' compact | "$NONET" convert -f fpuzzles)" "$(cat compact)"
for cell in '{"region":08}' '{"region":1,}' '{"given":truer}' '{"region"1}' '{"region":1}}'; do
    sed "s/,{}/,$cell/" compact >broken
    run count broken
    status_is 2
done

sed 's/"size":9/"size":NaN/' compact >broken
run count broken
err_has "NaN or Infinity"

run solve "$(printf %0625d 0 | tr 0 .)"
same "the smallest 25x25" "$(cut -c 176-200,601- out)" \
    "CBEDGFIHKJMLOPN21436587A9PNLMOJFB73HD951IEA62KGC84 multiple"
run solve "$KILLER" "$INKALA" 2x2:d2_1d1_4d
out_is "$(lines 1234341221434321 "$INKALA_SOLUTION" 4321214332141432)"
status_is 0
run solve --size 4 --symbols A-P ....BA....AD....
out_is DCBABADCCBADADCB
run solve --size 4 --rules antiking -f json $SMALL
out_has '"clash": {"cells": ["r2c2", "r3c3"], "digit": null, "house": null, "rule": "antiking"'
err_has "the clues break a rule"
status_is 1
run count --size 6 --limit none --timeout 0.05 .................................... "$KILLER"
out_is "$(lines timeout invalid)"
err_has "the puzzle is 4x4, but should be 6x6"

for format in grid rows; do
    same "16x16 as $format" "$("$NONET" convert -f $format "$DATA/line_16.txt" | "$NONET" convert)" \
        "$(cat "$DATA/line_16.txt")"
    run convert -f $format "$KILLER"
    err_has "cannot hold"
    status_is 2
done
# A program that prints a comma after every cell, in a full row too.
for size in "" "--size 4"; do
    lines 0,0,2,1, 2,1,4,3, 0,0,1,4, 0,4,0,0, >trailing.csv
    # shellcheck disable=SC2086
    run solve $size trailing.csv
    out_is 4321214332141432
done
lines 4,3,2, 2,1,,3 ,,1,4 ,4,, >blanks.csv
run solve blanks.csv
out_is 4321214332141432
lines ,,, >>blanks.csv
run solve --size 4 blanks.csv
err_has "grid has 5 rows, expected 4 (a line of separators is an empty row)"
# The generator's table has nine columns, so that an empty row of it looks like one of a grid.
{ lines Volume,,,,,,,, ,,,,,,,, && "$NONET" generate --rules killer --seed 1 -f csv; } >titled.csv
run count titled.csv
out_is 1
for command in canon "solve --method backtrack"; do
    # shellcheck disable=SC2086
    run $command "$KILLER"
    err_has "takes only classic 9x9 puzzles, and this one is 4x4 with killercage"
    status_is 2
done
run solve --rules killer "$INKALA"
err_has "--rules takes latin"
run count "{\"puzzle\": \"$INKALA\", \"rules\": \"diagonal\"}"
out_is 0
run count "{\"puzzle\": \"$INKALA\", \"rules\": \"Fill each row of the grid.\"}"
out_is 1
err_has "warning: any rule that only the text of 'rules' states"

run_on_terminal "" convert "$(sed -n 4p "$DATA/links.txt")"
out_has "| 1   2   3 | . |"
out_has "Rules     regions"
run_on_terminal "" convert '{"grid": [[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]], "killercage":
    [{"cells": ["R2C2", "R2C3", "R3C3"], "value": "7"}, {"cells": ["R1C1", "R4C4"]}]}'
same "a cage on a terminal" "$(tr -d '\r' <out | sed -n '3,7p;10p')" "$(lines \
    '#   +7--#---+   #' '# . | . : . | . #' '#=======#~~~====#' '# .   . # . | . #' '#       #---+   #' \
    'Rules     killercage (cages that overlap or lie in pieces, not drawn: 1)')"
finish
