#!/bin/sh
# nonet verify: tables of answers. tests/unit/verify.c has the shapes of replies.
. support/lib.sh

P=$INKALA S=$INKALA_SOLUTION
rest=${S#?}
other=$("$NONET" generate --full --seed 1)

lines id,puzzle,reply "1,$P,$S" "2,$P,The answer is **$S**." "3,$P,$other" "4,$P,2$rest" \
    "5,$P,.$rest" "6,$P,$rest" "7,$P," "8,$P" >all.csv
run verify --answer reply all.csv
status_is 1
same statuses "$(cut -d ' ' -f 1 out | xargs)" \
    "correct correct changes-clue breaks-rule incomplete unreadable unreadable unreadable"
out_has "correct 58/58"
out_has "breaks-rule 57/58 r1c1 and r1c5 are both 2 in row 1"
out_has "incomplete 57/58 r1c1 is empty"
err_has "correct: 2 of 8 (25.0%)"
err_has "unreadable: 3 of 8 (37.5%)"
err_has " of 464 ("

run verify --answer reply --append all.csv
same "appended" "$(sed -n '1,2p; 6p' out)" "id,puzzle,reply,status,right_cells,empty_cells,fault
1,$P,$S,correct,58,58,
5,$P,.$rest,incomplete,57,58,r1c1 is empty"

lines question,answer "$P,$S" | run verify
status_is 0
err_is "correct: 1 of 1 (100.0%)
right cells: 58 of 58 (100.0%)"

# Quoted replies have commas, quotes, empty lines, and lines that look like rows of the table.
reply="\"Given \"\"this\"\":
$P, which is hard,
$P

$S
\""
for order in "puzzle,reply|$P,$reply" "reply,puzzle|$reply,$P"; do
    lines "${order%%|*}" "${order#*|}" "${order#*|}" | run verify --answer reply
    out_is "$(repeat 2 'correct 58/58')"
done

# A damaged row is no verdict on its answer.
lines puzzle,reply "$P,Well, $S" "${P#?},$S" "$P,\"open" "$P,\"$S\"" "$P,$S" | run verify --answer reply
status_is 2
same "damaged rows" "$(cut -d ' ' -f 1 out | xargs)" "invalid invalid invalid correct"
err_has "<stdin>:2: row has 3 fields"
err_has "<stdin>:4: a stray quote"
err_has "invalid: 3 of 4"

nested=$(echo "$S" | fold -w 9 | sed 's/./&,/g; s/,$/]/; s/^/[/' | paste -s -d ,)
text=$(echo "$S" | fold -w 9 | sed 's/$/\\n/' | tr -d '\n')
lines "{\"reply\": \"So:\\n$text\", \"puzzle\": \"$P\"}" \
    "{\"puzzle\": \"$P\", \"reply\": [$nested], \"solution\": \"$other\"}" \
    "{\"puzzle\": \"$P\", \"reply\": {\"grid\": [$nested]}, \"n\": 1}" \
    "{\"puzzle\": \"$P\", \"reply\": $S}" \
    "{\"puzzle\": \"$P\", \"reply\": null, \"solution\": \"$S\"}" "{\"puzzle\": \"$P\"}" \
    "{\"reply\": \"$S\"}" "{\"puzzle\": \"$P\", \"reply\": \"$S" >all.jsonl
run verify --answer reply all.jsonl
same "JSON Lines" "$(cut -d ' ' -f 1 out | xargs)" \
    "correct correct correct correct unreadable unreadable invalid invalid"
lines "{\"puzzle\": \"$P\", \"answer\": \".$rest\"}" | run verify --append
out_is "{\"puzzle\": \"$P\", \"answer\": \".$rest\", \"status\": \"incomplete\", \"right_cells\": 57, \
\"empty_cells\": 58, \"fault\": \"r1c1 is empty\", \"cells\": [\"r1c1\"], \"wrong_cells\": [], \"grid\": \".$rest\"}"

# Other sizes and rules.
lines puzzle,answer 1234............,1234341221434321 "1234............,\"1 2 3 4
3 4 1 2
4 3 2 1
2 1 4 3\"" >small.csv
run verify --size 4 small.csv
out_is "$(repeat 2 'correct 12/12')"
lines puzzle,answer 1234............,1234341221434321 1234............,1234432121433412 |
    run verify --size 4 --rules antiking
out_has "breaks-rule"
row='[{}, {}, {}, {}]'
killer="\"size\": 4, \"grid\": [$row, $row, $row, $row], \
\"killercage\": [{\"cells\": [\"R1C1\", \"R1C2\"], \"value\": \"3\"}]"
link=$("$NONET" convert --format link "{$killer}")
for answer in 1234341221434321 3412123421434321; do
    lines "{\"puzzle\": {$killer}, \"answer\": \"$answer\"}" "{$killer, \"answer\": \"$answer\"}" \
        "{\"puzzle\": \"$link\", \"answer\": \"$answer\"}"
done | run verify
same "a killer" "$(cut -d ' ' -f 1 out | xargs)" "correct correct correct breaks-rule breaks-rule breaks-rule"
out_has "the killer cage of 3 is broken at r1c1 and r1c2"
for symbols in 0123456789ABCDEF ABCDEFGHIJKLMNOP; do
    puzzle=$symbols$(repeat 240 . | tr -d '\n')
    solution=$("$NONET" solve --any "$puzzle")
    lines puzzle,answer "$puzzle,So: $solution." | run verify --format json
    out_has "\"status\": \"correct\""
    out_has "\"grid\": \"$solution\""
done

run verify all.csv
status_is 2
err_is "nonet: all.csv: the header names no column 'answer' of answers"
run verify all.jsonl
err_has "warning: no object has the key 'answer'"
run verify "$P"
status_is 2
err_has "not a table"

(echo id,puzzle,reply && for row in 2 4 5 6 7; do repeat 900 "$(sed -n "${row}p" all.csv)"; done) >many.csv
"$NONET" verify --answer reply -j 1 many.csv >one 2>&1
"$NONET" verify --answer reply -j 4 many.csv >four 2>&1
holds "threads change nothing" cmp one four

# Replies that check their work, quote the puzzle or think aloud
REPLIES=$TESTS/data/replies.jsonl
same "replies that are correct" \
    "$("$NONET" verify "$REPLIES" 2>err | grep -n '^correct' | cut -d : -f 1 | xargs)" \
    "$(grep -n '"expected": "correct"' "$REPLIES" | cut -d : -f 1 | xargs)"

# A digit may be wrong long before it breaks a rule.
lines "{\"puzzle\": \"$("$NONET" convert "$TESTS/../examples/inkala.txt")\", \"answer\": \"r1c1=1 r1c2=2\"}" >turn.jsonl
run verify --placements --format line turn.jsonl
out_is "incomplete 1/58 r1c1=1:right r1c2=2:wrong"
run verify --format json turn.jsonl
out_has '"wrong_cells": ["r1c2"]'
finish
