# shellcheck shell=sh
# Custom rules, ISS's notation, and the rules that have no older test.
. ./support/lib.sh
DATA=$TESTS/data/variants

# The counts come from trying all 288 grids.
# shellcheck disable=SC2016 # the backquotes are Markdown
sed -n '/^```json/,/^```$/p' "$TESTS/../docs/own-rules.md" | grep -v '^```' >examples
same "the manual's examples" "$("$NONET" count examples | xargs)" "64 96 66"
cut -f 2 "$DATA/named.tsv" >named
for format in line link iss; do
    same "named rules after $format" "$("$NONET" convert -f $format named | "$NONET" count | xargs)" \
        "$(cut -f 1 "$DATA/named.tsv" | xargs)"
done
for seed in 1 2 3 4; do
    "$NONET" shuffle --seed $seed named >disguised
    same "named rules in disguise" "$("$NONET" count disguised)" "$("$NONET" count named)"
    same "which dedupe sees through" "$("$NONET" dedupe --against named disguised)" ""
done
lines .Shape~4x4.GreaterThan~R1C1~R1C2.~R1C1_2.~R2C3_1.~R3C2_3.~R4C4_4.~R1C3_3 \
    .Shape~4x4.GreaterThan~R1C2~R1C1.~R1C1_2.~R2C3_1.~R3C2_3.~R4C4_4.~R1C3_3 >signs
same "signs that point two ways" "$("$NONET" dedupe signs | wc -l | xargs)" 2
cat "$DATA"/rules_*.jsonl >older
same "older rules after iss" "$("$NONET" convert -f iss older | "$NONET" count | xargs)" \
    "$("$NONET" count older | xargs)"

# A generated puzzle for each kind of constraint, with the count that ISS gives.
cut -f 2 "$DATA/iss.tsv" >kinds
COUNTS=$(cut -f 1 "$DATA/iss.tsv" | xargs)
same "ISS's types" "$("$NONET" count kinds | xargs)" "$COUNTS"
for format in line iss; do
    same "ISS's types after $format" "$("$NONET" convert -f $format kinds | "$NONET" count | xargs)" \
        "$COUNTS"
done
same "stored JSON" "$("$NONET" count "$DATA/custom.jsonl" | xargs)" "59 259 247 302 61 163 361 176"
same "a wrapped text" "$(lines .Shape~4x4 .Thermo~R1C1 '  ~R1C2' '' .Shape~4x4.~R1C1_1 | "$NONET" count | xargs)" "144 72"
same "an item to a line" "$(lines .Thermo~R1C1~R1C2 .Or .~R1C1_1 .~R1C1_2 .End .Shape~4x4 | "$NONET" count)" 120
same "a puzzle of one item in a list" "$(lines .Shape~4x4.~R1C1_1 .AntiKing .AntiKnight | "$NONET" count --limit 100 | xargs)" "72 100+ 100+"
same "a grid without rows or columns" "$("$NONET" convert .Shape~1x3~4~Raw.CountDistinct~R1C1~R1C2~R1C3 | "$NONET" count)" 16
same "sums over most of a house, in a choice" "$("$NONET" count .Shape~4x4.Or.Sum~6~R1C1~R1C2~R1C3.Sum~14~R2C1~R2C2~R2C3~R3C1~R4C1.Sum~10~R3C1~R3C2~R3C3~R3C4~R1C1.End)" 88
same "a link" "$("$NONET" count 'https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.%7ER1C1_1')" 72

while read -r text fault; do
    lines "$text" | "$NONET" count >out 2>err
    holds "the fault of $text" grep -qF "$fault" err
done <<'END'
.Shape~4x4.Snake~R1C1 item 2 (.Snake): the type is not supported
.Shape~4x4.Or.~R1C1_1 item 2 (.Or): it has no .End
.Shape~4x4.Thermo~R1C1~R5C1 there is no cell 'R5C1'
.Shape~4x4.Pair~AAAAAAAA~_x~R1C1~R1C2 the table is damaged
.Shape~4x4.NFA~__~_x~R1C1 the automaton is damaged
.Shape~4x4.Regex~(1%7B99%7D)%7B99%7D~R1C1 more than 625 symbols
.Shape~4x4.Replicate~__P.Thermo~R1C1~R1C2.End outside its grid
.Shape~4x4.Var~A~~624 625 cells in all
END
"$NONET" convert -f link examples >out 2>err
holds "a link would drop a choice" grep -q "cannot hold" err
same "the others after a link" "$(head -n 2 out | "$NONET" count | xargs)" "64 96"

{
    printf '{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"nonet_rules":['
    repeat 3000 "{\"steps\":[$(repeat 40 '[0,"1",1],' | tr -d '\n')[0,\"2\",1]],\"accept\":[1],\"cells\":[\"r1c1\"]}," | tr -d '\n'
    echo '{"digits":"1","cells":["r1c1"]}]}'
} >long
same "JSON of over 1 MiB" "$("$NONET" convert long | "$NONET" count)" 72

# A custom rule is drawn, and told by its label.
head -n 2 examples >labelled
run print labelled -o drawn.svg
holds "its mark" grep -q '>#1<' drawn.svg
holds "its label" grep -q '#1: parity' drawn.svg
"$NONET" generate --from labelled --seed 1 >finished
run explain finished
out_has "The setter's own rule here is: parity."
tail -n 3 examples >choice
run print choice -o drawn.svg
err_has "an Or"

# A byte of a label that is not UTF-8 becomes one '?', so the label still fits when it is read back.
for byte in "$(printf '\377')" %FF %C3; do
    lines ".Shape~6x6.NFA~QXf1VcA~_%C3%A9$(repeat 80 "$byte" | tr -d '\n')~R3C4~R2C3" >stray
    run convert stray
    out_has "\"label\":\"é$(repeat 80 '?' | tr -d '\n')\""
    same "a mended label" "$("$NONET" convert stray | "$NONET" convert)" "$("$NONET" convert stray)"
done

for number in NaN Infinity -Infinity; do
    lines '{"size":4,"time":'$number',"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}' >odd
    run count odd
    err_has "NaN or Infinity"
done

# An answer gives only the board, and the extra cells follow.
lines 'puzzle,answer' .Shape~4x4.Var~A~~1.SameValues~2~VA~R1C1.~VA_1,1234341221434321 \
    .Shape~4x4.Var~A~~1.SameValues~2~VA~R1C1.~VA_2,1234341221434321 >answers.csv
same "answers with extra cells" "$("$NONET" verify answers.csv | cut -d ' ' -f 1 | xargs)" "correct breaks-rule"

lines '{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"foglight":["R1C1"]}' >fog
run convert fog
out_has '"foglight":["R1C1"]'
run count fog
out_is 288
err_has "fog is ignored"
finish
