#!/bin/sh
# No way of naming the output loses what the user had, and no name reaches the terminal as a command.
. support/lib.sh

lines "$INKALA" 123 "$INKALA" >before
for command in dedupe convert shuffle solve; do
    cp before own
    run $command own -o own
    status_is 2
    err_has "own was left as it was"
    holds "$command keeps its input" cmp -s before own
done
lines "$INKALA" "$EMPTY" >own
# shellcheck disable=SC2094 # that is the test
run minimize -o own <own
status_is 1
same "minimize keeps its input" "$(cat own)" "$(lines "$INKALA" "$EMPTY")"
lines "$INKALA" "$INKALA" >own
run dedupe own -o own
same "a sound input is replaced" "$(cat own)" "$INKALA"
lines id,puzzle 1,123 >table
run solve --append table -o table
same "--append loses nothing, so it replaces" "$(tail -n 1 table)" "1,123,invalid,"

# shellcheck disable=SC2094
for way in 'own >>own' '<own >>own' 'own -o /dev/stdout >>own' 'own -o /dev/fd/3 3>>own'; do
    eval "\"\$NONET\" solve $way" 2>err
    same "solve $way" "$?:$(cat own)" "2:$INKALA"
done

for way in '/dev/stderr 2>>log' '/dev/fd/3 3>>log' 'log 2>>log'; do
    echo keep >log
    eval "\"\$NONET\" solve own -o $way"
    same "-o $way" "$(cat log)" "$(lines keep "$INKALA_SOLUTION")"
done
"$NONET" solve before -o results 2>&-
same "with no standard error" "$(cat results)" "$(lines "$INKALA_SOLUTION" invalid "$INKALA_SOLUTION")"
"$NONET" solve own >&- 2>err
same "with no standard output" $? 2

mkdir folder
ln -s ../target folder/link
run solve own -o folder/link
holds "a dangling link stays" test -L folder/link
same "and leads to the output" "$(cat target)" "$INKALA_SOLUTION"
ln target other_name
run convert own -o target
same "a file keeps its other names" "$(cat other_name)" "$INKALA"
ln -s loop loop
run solve own -o loop
status_is 2
if chown 1:2 results 2>/dev/null; then
    run solve own -o results
    same "a file keeps its owner" "$(find results -user 1 -group 2)" results
fi
same "drafts left" "$(find . -name '.nonet-*')" ""

escape=$(printf '\033')
run solve "a${escape}[2J$(printf '\302\233')"
err_is 'nonet: a\x1b[2J\xc2\x9b: No such file or directory'
run solve --column "b$escape" own
err_has "'b\\x1b'"
run "c$escape"
err_has "'c\\x1b'"
lines "d${escape}[2J,puzzle" "1,$INKALA" >table
run_on_terminal "" solve --append table
out_has 'd\x1b[2J,puzzle,status'

# Every line that --append writes into JSON Lines is JSON.
mark=$(printf '\357\273\277')
good="{\"puzzle\": \"$INKALA\""
answer="\"status\": \"exact\", \"count\": 1}"
lines "${mark}A title" "$good}" '' '# note' '{ }' "$good,}" "{'puzzle': '$INKALA'}" \
    "$good, \"\\u0063ount\": 2}" "$(printf '\377')" >rows
lines "$mark$good}" >marked
run count --append rows marked
out_is "$(lines '{"row": "A title"}' "$good, $answer" '{"row": "# note"}' \
    '{"status": "invalid", "error": "the puzzle is missing" }' \
    "{\"row\": \"{\\\"puzzle\\\": \\\"$INKALA\\\",}\", $answer" \
    "{\"row\": \"{'puzzle': '$INKALA'}\", $answer" \
    "$good, \"\\u0063ount\": 2, \"status\": \"exact\", \"nonet_count\": 1}" \
    '{"row": "\ufffd", "status": "invalid", "error": "the line is not one whole JSON object"}' \
    "$good, $answer")"
lines "$good,}" | run dedupe --append
out_is "{\"row\": \"{\\\"puzzle\\\": \\\"$INKALA\\\",}\"}"
finish
