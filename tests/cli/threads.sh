#!/bin/sh
# The pipeline under stress: order, threads, pauses, and writes that fail or are cut short.
. support/lib.sh

# Puzzles with none, one or several solutions, and a damaged line now and then.
awk -v solution="$INKALA_SOLUTION" 'BEGIN {
    for (n = 1; n <= 20000; n++) {
        line = ""
        for (cell = 1; cell <= 81; cell++) {
            state = (state * 75 + 74 + n) % 65537
            line = line (state % 100 < 55 ? "." : substr(solution, cell, 1))
        }
        print n % 997 == 0 ? line "1" : n % 13 == 0 ? "9" substr(line, 2) : line
    }
}' >many

for command in solve count "solve --format json"; do
    # shellcheck disable=SC2086 # several words
    "$NONET" $command -j 1 many >expected 2>expected_messages
    same "$command: records" "$(line_count expected)" 20000
    for threads in 2 5; do
        # shellcheck disable=SC2086
        run $command -j $threads many
        holds "$command -j $threads: same output" cmp -s out expected
        holds "$command -j $threads: same messages" cmp -s err expected_messages
    done
done
# shellcheck disable=SC2002 # through a pipe
cat many | NONET_CPU=portable "$NONET" solve --format json -j 3 >out 2>/dev/null
holds "another CPU path, through a pipe" cmp -s out expected

SIXTEEN=.......1.4.........2...........5.4....8...3....1.9....3..4..2...5.1........8.6...
run count -j 3 "$SIXTEEN" "$INKALA"
out_is "$(lines 76215 1)"
run count -j 3 --limit 76215 "$SIXTEEN" "$EMPTY"
out_is "$(lines 76215+ 76215+)"
run solve -j 3 --all --limit 30000 "$SIXTEEN" "$INKALA" "$EMPTY"
same "--all keeps puzzles apart" "$(grep -n '^$' out | tr -d '\n')" 30001:30003:60004:

# A co-process: each answer comes before the next puzzle is sent.
mkfifo questions answers
"$NONET" solve -j 2 <questions >answers &
exec 3>questions 4<answers
for turn in 1 2 3; do
    echo "$INKALA" >&3
    read -r answer <&4
    same "co-process, turn $turn" "$answer" "$INKALA_SOLUTION"
done
exec 3>&- 4<&-
wait

"$NONET" solve --all "$EMPTY" 2>err | head -n 1 >out
same "a closed pipe" "$(line_count out) $(cat err)" "1 "
if [ -w /dev/full ]; then
    "$NONET" solve "$INKALA" >/dev/full 2>err
    same "a full disk" "$? $(cat err)" "2 nonet: cannot write to standard output: No space left on device"
fi

mkdir target
echo old >target/file
chmod 640 target/file
untouched() { same "$1" "$(ls -A target) $(cat target/file)" "file old"; }

"$NONET" count --limit none -o target/file "$INKALA" "$EMPTY" &
until [ -n "$(find target -name '.nonet-*' -size +0)" ]; do sleep 0.05; done
kill -TERM $!
wait $! 2>/dev/null
untouched "an interrupted run"
repeat 100 "$INKALA" >hundred
(ulimit -f 1 && run solve -o target/file hundred)
err_has "cannot write to target/file"
status_is 2
untouched "a failed write"
run solve -o target/file missing.txt "$INKALA"
untouched "a missing input"

ln -s target/file link
run solve -o link "$INKALA"
same "-o" "$(cat target/file) $(ls -A target) $(find target -perm 640)" "$INKALA_SOLUTION file target/file"
run count -o target/file target/file
same "-o onto the input" "$(cat link)" 1
finish
