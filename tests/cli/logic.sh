# shellcheck shell=sh
# rate, explain and hint.
. ./support/lib.sh
# From the Sudoku Exchange puzzle bank (public domain). Sudoku Explainer rates it 3.2/1.2/1.2.
P=..............1.32.82.931..8...57....1..3.....45....67..3.194.........216...4...3
S=137264859964581732582793146826957314719436285345128967253619478498375621671842593
STUCK=13......9.6...1.32.82.931..82..57314.1..3.2..3451..9672.3.194..4983...216.1.4..93

run rate $P
status_is 0
out_is "$P ED=3.2/1.2/1.2 hard"
run rate $P $EMPTY $CLASHING $S
status_is 1
out_is "$(lines "$P ED=3.2/1.2/1.2 hard" "$EMPTY multiple" "$CLASHING unsolvable" "$S ED=0.0/0.0/0.0 easy")"
err_has "r1c1 and r1c9 are both 5"
run rate --max 3.2 $P $INKALA
status_is 0
out_is "$(lines "$P ED=3.2/1.2/1.2 hard" "$INKALA >3.2")"
run rate --max 3 --format json $P
out_is "{\"puzzle\": \"$P\", \"status\": \"exceeded\"}"
for bad in 0 0.9 3.25 20.1 -3 3. x 99999999999999999999 ""; do
    run rate --max "$bad" $P
    status_is 2
    err_has "--max takes a rating"
done
run rate --timeout 0.001 $INKALA
status_is 3
out_is timeout

run rate --format json $P
out_has '"status": "unique", "er": 3.2, "ep": 1.2, "ed": 1.2, "level": "hard", "hardest": "x-wing"'
out_has '"techniques": {"full-house": 18, "hidden-single": 36, "direct-hidden-pair": 1, "pointing": 1, "x-wing": 1}}'
run rate --format csv $P $EMPTY
out_has "puzzle,status,er,ep,ed,level,hardest,full-house,hidden-single,"
out_has "$P,unique,3.2,1.2,1.2,hard,x-wing,18,36,0,0,1,"
same "CSV widths" "$(awk -F, '{ print NF }' out | sort -u)" 42
lines id,puzzle "7,$P" >table.csv
run rate --append table.csv
out_has "7,$P,unique,3.2,"
run_on_terminal "" rate $P
out_has "3.2, hard"
out_has "1 x X-Wing"

run explain --style rating $P
status_is 0
out_has " 21. X-Wing (3.2): In columns 5 and 7, the digit 6 fits only in rows 1 and 8."
out_has "So r1c4, r1c6 and r8c6 cannot be 6."
out_has "Solved in 57 steps. The hardest is step 21 (X-Wing), so the puzzle rates 3.2: hard."
run explain --style rating --grids $P
out_has "278*6"
out_has "24578-6"
run explain --style rating --format json $P $EMPTY
status_is 1
out_has '"placed": [], "removed": [{"cell": "r1c4", "digit": 6}, {"cell": "r1c6", "digit": 6}, '
out_has "{\"puzzle\": \"$EMPTY\", \"status\": \"multiple\""
run_on_terminal "" explain $P
same "lines too long for a terminal" "$(tr -d '\r' <out | awk 'length > 79')" ""

# The pointing step that comes first is of no use to the next digit.
run hint $P --position $STUCK --style rating
status_is 0
same "steps" "$(grep -c '^ *[0-9]*\. ' out)" 2
out_has "  1. X-Wing (3.2)"
run hint $P --position $STUCK --style rating --reveal where
out_is "Look at columns 5 and 7. After that, 1 more step places the digit."
run hint $P --position $STUCK --style rating --reveal technique --format json
out_has '"houses": ["column 5", "column 7"], "technique": "x-wing", "title": "X-Wing", "mistakes": [], "shown": 0, "steps": []}'
run hint $P --position $S
out_is "The puzzle is solved, with no mistakes."

"$NONET" convert --format grid "5${P#.}" >wrong.txt
run hint $P --position wrong.txt
status_is 1
out_is "This entry is wrong: the 5 in r1c1."
"$NONET" convert --format sukaku $P | sed 's/^1/./' >marks.txt
run hint $P --position - --format json <marks.txt
status_is 1
out_has '"mistakes": [{"cell": "r1c1", "digit": null}]'
run hint marks.txt
out_is "The right digit is missing from the pencil marks of r1c1."
run hint marks.txt --notes --reveal where
out_is "$("$NONET" hint $P --reveal where)"
run hint $P --position marks.txt --notes
status_is 0
run rate marks.txt
out_is "$P unsolvable"
err_has "candidates"

run hint $EMPTY
status_is 1
out_has "a clue may be missing"
run hint "6${P#.}" --format json
out_has '"suspects": [{"cell": "r1c1", "digit": 1}'
run hint $CLASHING
status_is 1
out_has "Removing any one of the clues r1c1 or r1c9"

lines $P $P >two.txt
: >none.txt
for position in two.txt none.txt missing.txt . 123456789; do
    run hint $P --position $position
    status_is 2
    out_is ""
done
run hint --position - <wrong.txt
err_has "cannot both come from standard input"
run hint $P --reveal some
err_has "where, technique or all"
finish
