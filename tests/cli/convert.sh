# shellcheck shell=sh
# The sample files, and every format written and read back.
. ./support/lib.sh
FORMS=$TESTS/data/forms

for sample in "$FORMS"/*/*; do
    case $sample in
    *.expected | *.why) ;;
    */refuse/*)
        line=$(sed 's/line \([0-9]*\):.*/:\1:/; s/:0:/: /' "${sample%.*}.why")
        run convert "$sample"
        status_is 2
        err_has "$sample$line"
        same "$sample gives no puzzle" "$(grep -v '^invalid$' out)" ""
        ;;
    *)
        run convert "$sample"
        out_is "$(cat "${sample%.*}.expected")"
        case $sample in */mixed/*) status_is 2 ;; *) status_is 0 ;; esac
        ;;
    esac
done

lines "$INKALA" invalid "$EMPTY" "$INKALA_SOLUTION" "$CLASHING" "123456789${EMPTY#.........}" >all.txt
for format in line grid rows csv json sdm sdk opensudoku marks sukaku; do
    "$NONET" convert --format $format all.txt >written.$format 2>err
    run convert written.$format
    out_is "$(cat all.txt)"
done
same "sdm has zeros" "$(head -n 1 written.sdm)" "$(echo "$INKALA" | tr . 0)"
same "the OpenSudoku file ends" "$(tail -n 1 written.opensudoku)" "</opensudoku>"

# What the other commands print reads back, and their failures keep their places.
lines "$INKALA" 123 "$CLASHING" >three.txt
for format in line grid rows; do
    "$NONET" solve --format $format three.txt 2>/dev/null | run convert
    out_is "$(lines "$INKALA_SOLUTION" invalid invalid)"
done
for printer in "solve -f csv" "solve -f json" check "check -f grid" "check -f json" rate "rate -f rows"; do
    # shellcheck disable=SC2086 # a command and its options
    "$NONET" $printer three.txt 2>/dev/null | run convert
    out_is "$(lines "$INKALA" invalid "$CLASHING")"
done
for NO_COLOR in "" 1; do
    export NO_COLOR
    for LANG in C C.UTF-8; do
        run_on_terminal "" solve "$INKALA"
        mv out pasted
        run convert pasted
        out_is "$INKALA_SOLUTION"
    done
done
LANG=C

# Candidates are kept, or else reported once.
cat "$FORMS/accept/marks_sukaku_729.txt" "$FORMS/accept/marks_sukaku_729.txt" >marks.txt
for format in csv json marks sukaku; do
    run convert --format $format marks.txt
    err_is ""
    mv out written
    run convert --format sukaku written
    out_is "$(cat marks.txt)"
done
for format in line grid rows sdk opensudoku; do
    run convert --format $format marks.txt
    status_is 0
    err_has "marks.txt:1: warning: this output cannot hold candidates"
    same "one warning" "$(line_count err)" 1
done
run solve --format csv marks.txt
err_has "cannot hold candidates"

# This has no clue at all, so only its candidates keep the count low.
echo "$INKALA_SOLUTION" | awk '{
    for (cell = 1; cell <= 81; cell++) {
        digit = substr($0, cell, 1)
        for (d = 1; d <= 9; d++)
            printf "%s", d == digit || d == (digit == 1 ? 2 : 1) ? d : "."
    }
    print ""
}' >sukaku.txt
run count --limit 100 sukaku.txt
holds "candidates reach the solver" test "$(cat out)" -lt 100

run convert "https://example.org/a/rather/long/path/to/a/page/that/shows/puzzles.html?bd=$INKALA"
out_is "$INKALA"

# shellcheck disable=SC2046 # each cell, and then each row, is an argument
for width in 1 9; do
    run convert $(echo "$INKALA" | tr . 0 | fold -w $width)
    out_is "$INKALA"
done
# shellcheck disable=SC2046
run convert $(echo "${INKALA#.}" | tr . 0 | fold -w 1)
err_is "nonet: <argument>:1: 80 cells, expected 81"

lines 3 "$INKALA" | run convert
status_is 0
err_has "warning: the first line counts 3 puzzles"

# Nine rows are answered while the input is still open.
mkfifo to from
"$NONET" solve <to >from &
exec 3>to 4<from
"$NONET" convert --format rows "$INKALA" >&3
read -r answer <&4
same "a grid is answered at a pause" "$answer" "$INKALA_SOLUTION"
exec 3>&- 4<&-
wait

finish
