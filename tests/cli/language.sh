#!/bin/sh
# --lang, the locale, and Chinese on a terminal.
. support/lib.sh

unset LC_MESSAGES
grep -E '^[.0-9]{81}' "$TESTS/data/logic/rated.txt" | cut -c1-81 >rated
cut -f2 "$TESTS/data/logic/coach.tsv" | grep -E '^[.0-9]{81}' | head -n 25 >coached
cat "$TESTS"/data/variants/rules_*.jsonl >variants

# A sentence that is not marked stays English, which no check of the catalogue can see.
english() { grep -oE '[A-Za-z][a-z]{2,}|[{}]' out | grep -vx Wing | sort -u | tr '\n' ' '; }
for options in 'explain --style rating rated' 'hint --style rating rated' \
    'explain coached' 'hint coached'; do
    # shellcheck disable=SC2086 # the command and its options
    run $options --lang zh
    status_is 0
    same "English in $options" "$(english)" ""
done
head -n 2 coached | run steps --lang zh
same "English in steps" "$(english)" ""
run explain --grids --lang zh "$TESTS/../examples/killer.json"
sed 1d out >steps && mv steps out
same "English for a killer" "$(english)" ""
run hint --lang zh variants
same "English in hints on other rules" "$(english)" ""

run hint --lang zh "$INKALA"
out_is "$(lines '请观察第2宫。要用的技巧是宫排除。' \
    '  1. 宫排除（1.2）：用r1c3、r4c6和r7c4的5对第2宫做排除，只剩r2c5能填5。所以r2c5填5。')"
run hint --lang zh "$INKALA" --position "92${EMPTY#??}"
out_is '这几处填错了：r1c1的9和r1c2的2。'
run hint --lang zh "$CLASHING"
out_has '第1行的提示数r1c1和r1c9都是5。'
run solve --lang zh "$CLASHING"
out_is unsolvable
err_has '提示数冲突：第1行的r1c1和r1c9都是5'
run hint --lang fr "$INKALA"
status_is 2
err_has "unknown lang 'fr'; choose en"

# ---- What is never translated ----

run hint --lang zh --format json "$INKALA"
out_has '"status": "step"'
out_has '"technique": "hidden-single"'
out_has '"houses": ["box 2"]'
out_has '"title": "宫排除"'
lines puzzle,answer "$INKALA,2${INKALA_SOLUTION#?}" >answers.csv
for options in check rate 'rate --format csv' verify 'verify --format csv' 'verify --append'; do
    # shellcheck disable=SC2086
    same "$options" "$("$NONET" $options --lang zh answers.csv 2>err)" \
        "$("$NONET" $options answers.csv 2>err)"
done
run verify --lang zh --format json answers.csv
out_has '"fault": "第1行的r1c1和r1c5都是2"'

# ---- The locale ----

# speaks WORD VARIABLE=VALUE...: on a terminal.
speaks() {
    word=$1
    shift
    env "$@" "$TEST_PROGRAMS/on_terminal" "" "$NONET" hint "$INKALA" >out
    holds "$* gives $word" grep -q "$word" out
}
speaks 请观察 LANG=zh_CN.UTF-8
speaks 请观察 LANG=en_GB.UTF-8 LC_MESSAGES=zh_SG.utf8
speaks Look LANG=zh_CN.UTF-8 LC_ALL=C
speaks Look LANG=zh_CN.GBK
speaks Look LANG=zha.UTF-8
export LANG=zh_CN.UTF-8
run hint "$INKALA"
out_has Look
run_on_terminal "" hint --lang en "$INKALA"
out_has Look

# ---- Errors ----

printf '%s\n' "${INKALA%?}" >short
run solve --lang zh short
holds "a slip is told in Chinese, with its place" grep -q '^nonet: short:1: 有80格，应为81格$' err
run solve --lang zh --format json short
out_has '80 cells, expected 81'
run generate --lang zh --size 4 --rules antiking
holds "so is an impossible request" grep -q '没有4x4的盘面符合规则antiking；请换' err
run solve --lang zh missing
holds "and a missing file" grep -q 'missing: 没有这个文件' err

# ---- Wide characters ----

run_on_terminal "" check "$INKALA"
out_has '结论      unique：有唯一解'
out_has '提示数    23'
run_on_terminal "" rate "$TESTS/../examples/killer.json"
same "English in a killer's level" "$(english)" ""
run_on_terminal "" explain "$INKALA"
tr -d '\r' <out | sed -n '/^  1/,$p' >shown
# Each character of three bytes becomes two columns.
widest=$(LC_ALL=C tr -d '\340-\357' <shown | LC_ALL=C awk 'length > n { n = length } END { print n }')
holds "the widest line, of $widest columns, nearly fills 80" test "$widest" -gt 70 -a "$widest" -lt 80
same "lines that start with punctuation" "$(grep -cE '^ *(，|。|、|；|：|）)' shown)" 0
same "lines that end inside a name" "$(grep -cE '(（|第|第[0-9]|r[0-9])$' shown)" 0
run explain --lang zh "$INKALA"
same "wrapping loses nothing" "$(tr -d ' \n' <shown)" "$(sed 1d out | tr -d ' \n')"
finish
