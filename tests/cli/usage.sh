#!/bin/sh
# Help, mistyped commands, and what a person sees on a terminal.
. support/lib.sh

run --version
out_is "nonet $(sed -n 's/^#define NONET_VERSION "\(.*\)"/\1/p' "$TESTS/../include/nonet.h")"
run --help
status_is 0
sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' out >commands
holds "the help lists commands" grep -qx check commands
while read -r command; do
    run "$command" --help
    out_has "Usage: nonet $command"
    out_has "Examples:"
    status_is 0
done <commands

refused() {
    message=$1
    shift
    run "$@" </dev/null
    err_has "$message"
    same "nonet $*: lines of message" "$(line_count err)" 1
    out_is ""
    status_is 2
}
refused "unknown command 'slove'; did you mean 'solve'?" slove
refused "a command must come before the puzzle" "$INKALA"
refused "did you mean --limit?" count --limt 3
refused "no option '-z'" count -z
refused "--limit needs a value" count --limit
refused "--stats takes no value" count --stats=1
refused "--limit takes a whole number" count --limit 0
refused "--limit takes a whole number" count --limit -1
refused "--limit takes a whole number" count --limit 99999999999999999999
refused "-j takes a whole number" solve -j many
refused "--timeout takes a number of seconds" solve --timeout soon
refused "no format 'xml'" solve --format xml
refused "unknown method 'magic'" solve --method magic --format csv
refused "cannot be used together" solve --any --all
refused "--limit goes with --all" solve --limit 3
refused "nonet: missing.txt: No such file" solve missing.txt
refused "nonet: .: Is a directory" solve .
refused "no puzzle" solve
export NONET_CPU=abacus
refused "NONET_CPU: unknown cpu 'abacus'" solve
unset NONET_CPU

escape=$(printf '\033')
run_on_terminal "$INKALA
" solve
out_has "Type or paste a puzzle"
out_has "| ${escape}[36m1${escape}[0m ${escape}[36m4${escape}[0m ${escape}[1m5${escape}[0m |"
status_is 0
export NO_COLOR=1
run_on_terminal "" solve "$INKALA"
out_has "| 1  4 [5]|[3] 2  7 | 6  9  8 |"
same "escapes with NO_COLOR" "$(grep -c "$escape" out)" 0
run_on_terminal "" check "1${INKALA#?}"
out_has "redundant: r1c1"
run_on_terminal "" solve --format line "$INKALA"
out_is "$INKALA_SOLUTION"
run_on_terminal "" count --limit none --timeout 1.6 "$EMPTY"
out_has "0 done in 1 s"
status_is 3
finish
