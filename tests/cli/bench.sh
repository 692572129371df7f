#!/bin/sh
# The benchmark runs, and tells right answers from wrong ones. Its times are not judged.
. support/lib.sh

bench() {
    echo "nonet-bench $*" >.ran
    "$NONET-bench" --rounds 1 --size 40 "$@" >out 2>err
    echo $? >.status
}
verdict_on() { sed -n "s/.* $1 .*  \([0-9]* WRONG\)$/\1/p" out; }

bench --work count --work solve --work rate --work generate --work canon
status_is 0
same "rows" "$(grep -c ' to ' out)" 35
same "wrong answers" "$(grep -c WRONG out)" 0

echo "$INKALA" >puzzle.txt
# shellcheck disable=SC2016 # for the benchmark's shell to expand
bench --work count --peer 'honest="$NONET" solve {}' --peer 'lazy=yes 1 | head -n 30' \
    --peer 'timed=sed s/.*/1/; echo "seconds: 0.004" >&2' --peer 'absent=./no-such-solver' \
    --work solve --peer "stuck=sed s/.*/$INKALA_SOLUTION/" puzzle.txt
status_is 0
same "a right peer" "$(verdict_on honest)" ""
same "missing answers" "$(verdict_on lazy)" "10 WRONG"
same "wrong solutions" "$(verdict_on stuck)" "40 WRONG"
holds "a peer's own clock" grep -q 'timed  *100\.0 .*own clock$' out
holds "a peer that cannot run" grep -q 'absent .*failed' out

NONET=$NONET sh -c 'program=$NONET-bench; NONET=true "$program" --size 2 --work count puzzle.txt' >out
same "wrong answers from nonet fail the run" $? 1

echo '{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"diagonal+":true}' >open.json
bench --work variants --peer 'unique=sed s/.*/1/' --peer 'several=sed s/.*/2/' open.json
status_is 0
same "a peer wrong about variants" "$(verdict_on unique)" "40 WRONG"
same "a peer right about variants" "$(verdict_on several)" ""

# shellcheck disable=SC2016
bench --size 4 --work make-killer --peer 'open=yes "$(cat open.json)" | head -n {n}'
status_is 0
same "a peer whose puzzles have several solutions" "$(verdict_on open)" "4 WRONG"
finish
