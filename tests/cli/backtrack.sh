#!/bin/sh
# The textbook program gives the library's answers, and solve --watch shows its moves.
. support/lib.sh

textbook() { "$TEST_PROGRAMS/example_backtrack"; }

"$NONET" generate -n 10 --seed 1 --clues 30-34 >puzzles
lines "$INKALA" "$INKALA_SOLUTION" "$EMPTY" "$CLASHING" "2${INKALA#?}" "4${INKALA_SOLUTION#?}" \
    "${INKALA_SOLUTION%??}4." >>puzzles
while read -r puzzle; do
    "$NONET" solve --format rows "$puzzle" 2>/dev/null |
        sed '/multiple/d; s/unsolvable/There is no solution./' >wanted
    "$NONET" convert --format rows "$puzzle" | textbook >got
    same "the example's status for $puzzle" $? "$(grep -c 'no solution' wanted)"
    same "the example on $puzzle" "$(cat got)" "$(cat wanted)"
done <puzzles
for bad in "1 2 3" "1 2 3 10" "1 2 3 x" "1 2 3 -1"; do
    echo "$bad" | textbook 2>err
    same "the example refuses '$bad'" "$? $(cut -d : -f 1 err)" "2 row 1, column 4"
done

restored=$(printf '\033[?7h\033[?25h\033[?1049l')

run_on_terminal "<<q quit>>e<<Solved>>
" solve --watch "$INKALA"
status_is 0
out_has "pushes 10007   pops 9949   depth 58"
same "the solution stays on the usual screen" \
    "$(sed -n '/1049l/,$p' out | sed 's/.*1049l//; s/.\[[0-9]*m//g' | tr -cd 1-9)" "$INKALA_SOLUTION"

# A paused search makes one move for each step.
run_on_terminal "<<q quit>>--<<2 moves a second>> <<paused>>sssq" solve --watch "$INKALA"
status_is 0
out_has "$restored"
same "moves after the pause" "$(sed 's/pushes/\n&/g' out | grep paused | cut -d d -f 1 | uniq | wc -l)" 4

run_on_terminal "<<q quit>>e<<No solution>>
<<No solution>>q" solve --watch "2${INKALA#?}" "$CLASHING" "$INKALA"
status_is 1
out_has "everything has been tried"
out_has "the clues clash"

for signal in 1 15; do
    run_on_terminal "<<q quit>><<kill $signal>>" solve --watch "$INKALA"
    status_is $((128 + signal))
    out_has "$restored"
done

run solve --watch "$INKALA"
status_is 2
err_has "needs a terminal"
for option in --all --trace --method=singles --format=csv; do
    run_on_terminal "" solve --watch "$option" "$INKALA"
    status_is 2
done
finish
