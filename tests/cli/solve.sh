#!/bin/sh
# solve, count and check: their records in each format, and their exit statuses.
. support/lib.sh

TWO=71.2684.348.1732.6362459718146892375598347162237615984821936547654721839973584621
FIRST=715268493489173256362459718146892375598347162237615984821936547654721839973584621
SECOND=719268453485173296362459718146892375598347162237615984821936547654721839973584621
WRONG=2${INKALA#?}
lines "$INKALA" "$TWO" "$WRONG" >three

for method in auto backtrack singles; do
    run solve --method $method "$INKALA"
    out_is "$INKALA_SOLUTION"
    status_is 0
    run solve --method $method three "$INKALA_SOLUTION" "$CLASHING"
    out_is "$(lines "$INKALA_SOLUTION" "$FIRST multiple" unsolvable "$INKALA_SOLUTION" unsolvable)"
    err_is "nonet: <argument>:1: the clues clash: r1c1 and r1c9 are both 5 in row 1"
    status_is 1
    run count --method $method three
    out_is "$(lines 1 2 0)"
    status_is 0
done

run solve --any "$TWO"
holds "--any gives a solution" grep -qx -e "$FIRST" -e "$SECOND" out
status_is 0
lines "$TWO" "$WRONG" "${INKALA}1" "$INKALA" | run solve --all --method backtrack
same "--all" "$(tr '\n' / <out)" "$FIRST/$SECOND//unsolvable//invalid//$INKALA_SOLUTION//"
run solve --all --limit 30000 "$EMPTY"
same "--all --limit" "$(sort -u out | grep -c .)" 30000
status_is 0

run solve --method backtrack --any --trace --stats "$INKALA"
same "first move" "$(head -n 1 err)" "push 001  r1c1 = 1"
same "pushes" "$(grep -c '^push [0-8][0-8][1-9] ' err)" 10007
same "pops" "$(grep -c '^pop [0-8][0-8][1-9] ' err)" 9949
err_has "pushes: 10007"
err_has "pops: 9949"
run solve --method singles --stats ".${INKALA_SOLUTION#?}"
err_has "pushes: 0"

run solve --format csv three
out_is "puzzle,status,solution
$INKALA,unique,$INKALA_SOLUTION
$TWO,multiple,$FIRST
$WRONG,unsolvable,"
run solve --format json "$INKALA" "$CLASHING"
out_is '{"puzzle": "'$INKALA'", "status": "unique", "solution": "'$INKALA_SOLUTION'"}
{"puzzle": "'$CLASHING'", "status": "unsolvable", "solution": null, "clash": {"cells": ["r1c1", "r1c9"], "digit": 5, "house": "row 1", "rule": "row", "text": "r1c1 and r1c9 are both 5 in row 1"}}'
run solve --format rows "$INKALA"
same "rows" "$(line_count out) $(head -n 1 out)" "9 1 4 5 3 2 7 6 9 8"
run solve --format grid "$INKALA" "$TWO"
same "grid" "$(sed -n '1,2p;14p;28p' out)" "$(lines +-------+-------+-------+ '| 1 4 5 | 3 2 7 | 6 9 8 |' '' multiple)"

run count --limit 2 three
out_is "$(lines 1 2+ 0)"
run count --limit none "$TWO"
out_is 2
run count "$EMPTY"
out_is 1000000+
run count --limit 2 --format csv "$INKALA" "$TWO"
out_is "$(lines puzzle,status,count "$INKALA,exact,1" "$TWO,limit,2")"

MORE=1${INKALA#?}
run check "$INKALA" "$MORE" "$INKALA_SOLUTION"
out_is "$INKALA unique clues=23 minimal=yes symmetry=none
$MORE unique clues=24 minimal=no symmetry=none
$INKALA_SOLUTION unique clues=81 minimal=no symmetry=rotate90,mirror,flip,diagonal,antidiagonal"
status_is 0
run check "$CLASHING"
out_is "$CLASHING unsolvable clues=2 minimal=no symmetry=mirror"
err_has "r1c1 and r1c9 are both 5 in row 1"
status_is 1
run check --format json "$MORE"
out_has '"minimal": false, "symmetry": "none", "redundant": ["r1c1"'
run check --format csv "$EMPTY"
out_is "puzzle,status,clues,minimal,symmetry
$EMPTY,multiple,0,false,\"rotate90,mirror,flip,diagonal,antidiagonal\""

# A bad record keeps its place.
lines "# a comment" "$INKALA" "${INKALA%?}" "$(echo "$INKALA" | tr . 0)" >mixed
run solve mixed
out_is "$(lines "$INKALA_SOLUTION" invalid "$INKALA_SOLUTION")"
err_has "nonet: mixed:3: 80 cells, expected 81"
status_is 2
echo "$INKALA" | tr . 0 | sed 's/./& /g' | run solve
out_is "$INKALA_SOLUTION"

# Of several statuses, 2 wins over 3, and 3 over 1.
run solve --method backtrack --timeout 0.05 "$TWO" \
    .....5.8....6.1.43..........1.5........1.6...3.......553.....61........4......... "$INKALA_SOLUTION"
out_is "$(lines "$FIRST multiple" timeout "$INKALA_SOLUTION")"
status_is 3
lines "$EMPTY" "$TWO" "${INKALA}1" | run count --limit none --timeout 0.1
out_is "$(lines timeout 2 invalid)"
status_is 2

NONET_CPU=portable run solve --stats "$INKALA"
out_is "$INKALA_SOLUTION"
err_has "cpu: portable"
unset NONET_CPU

same "the example" "$("$TEST_PROGRAMS/example_solve" | sed -n '2p;$p')" "| 1 4 5 | 3 2 7 | 6 9 8 |
solutions: 1 and $("$NONET" count "...${INKALA#???}")"
finish
