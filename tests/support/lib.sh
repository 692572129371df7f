# shellcheck shell=sh disable=SC2034
# Sourced by each command-line test, which then runs in an empty directory of its own.
#
#   run ARGUMENTS...     runs nonet, keeping its output in ./out and ./err
#   status_is N, out_is TEXT, err_is TEXT, out_has TEXT, err_has TEXT    check that run
#   same WHAT GOT WANTED, holds WHAT COMMAND...                          check anything
#   finish               ends the test

TESTS=$PWD
# Arto Inkala, 2010.
INKALA=..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..
INKALA_SOLUTION=145327698839654127672918543496185372218473956753296481367542819984761235521839764
EMPTY=.................................................................................
CLASHING=5.......5........................................................................

scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1
unset NO_COLOR LC_ALL LC_CTYPE
export LANG=C TERM=xterm
: >.checks
: >.failures

# Results go to files, so that they survive the subshells of a pipeline.
same() {
    echo >>"$scratch/.checks"
    [ "$2" = "$3" ] && return
    echo >>"$scratch/.failures"
    printf 'FAILED: %s\n  got:    %s\n  wanted: %s\n' "$1" "$2" "$3"
}

holds() {
    what=$1
    shift
    if "$@"; then same "$what" yes yes; else same "$what" no yes; fi
}

run() {
    printf 'nonet %s' "$*" >.ran
    "$NONET" "$@" >out 2>err
    echo $? >.status
}

# run_on_terminal TYPED ARGUMENTS...: all that the terminal showed is in ./out.
run_on_terminal() {
    typed=$1
    shift
    printf 'nonet %s (on a terminal)' "$*" >.ran
    "$TEST_PROGRAMS/on_terminal" "$typed" "$NONET" "$@" >out 2>err
    echo $? >.status
}

status_is() { same "$(cat .ran): status" "$(cat .status)" "$1"; }
out_is() { same "$(cat .ran): output" "$(cat out)" "$1"; }
err_is() { same "$(cat .ran): messages" "$(cat err)" "$1"; }
out_has() { holds "$(cat .ran): '$1' in: $(head -c 600 out)" grep -qF -e "$1" out; }
err_has() { holds "$(cat .ran): '$1' in: $(head -c 600 err)" grep -qF -e "$1" err; }

lines() { printf '%s\n' "$@"; }
line_count() { wc -l <"$1" | tr -d ' '; }

# repeat N TEXT: the text on N lines.
repeat() { awk -v n="$1" -v text="$2" 'BEGIN { while (n-- > 0) print text }'; }

finish() {
    made=$(line_count "$scratch/.checks")
    failed=$(line_count "$scratch/.failures")
    echo "$made checks, $failed failed"
    [ "$made" -gt 0 ] && [ "$failed" -eq 0 ]
}
