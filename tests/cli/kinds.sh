# shellcheck shell=sh
# What a text says about its size, boxes, cages and entries is applied or refused, never dropped.
. ./support/lib.sh
KINDS=$TESTS/data/kinds
TALL=$KINDS/tall_boxes.txt
EMPTY_4='"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]'

for sample in "$KINDS"/*; do
    [ "${sample##*.}" = expected ] && continue
    read -r wanted cause <"${sample%.*}.expected"
    run solve "$sample"
    if [ "$wanted" = refuse ]; then
        status_is 2
        err_has "$cause"
        continue
    fi
    out_is "$wanted"
    for format in json csv; do
        same "$sample through $format" "$("$NONET" convert -f $format "$sample" | "$NONET" solve)" "$wanted"
    done
done

# Without its walls, a puzzle needs --box.
tr -cd '0-9.' <"$TALL" >tall
run solve --box 3x2 tall
out_is "$(cat "$KINDS/tall_boxes.expected")"
run solve --size 6 tall
status_is 2
err_has "--box 3x2"

# Keys beside a puzzle
same "an id is no rule" "$(echo "{\"id\":7,\"puzzle\":\"$INKALA\"}" | "$NONET" count)" 1
same "a rule is applied" "$(echo "{\"puzzle\":\"$INKALA\",\"rules\":\"diagonal\"}" | "$NONET" count)" 0
for key in killercage sums zones; do
    echo "{\"puzzle\":\"$INKALA\",\"$key\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"value\":3}]}" >caged
    run solve caged
    out_is invalid
    err_has "'$key'"
done

# What user scripts export
count_with() { echo "{$EMPTY_4,$1}" | "$NONET" count; }
same "a cage of unknown sum" "$(count_with '"killercage":[{"cells":["R1C1","R3C3"],"value":"?"}]')" \
    "$(count_with '"killercage":[{"cells":["R1C1","R3C3"]}]')"
RENBAN='"renban":[{"lines":[["R1C1","R1C2"]]}]'
same "a rule's own drawing" \
    "$(count_with "$RENBAN"',"line":[{"lines":[["R1C1","R1C2"]],"isNewConstraint":true}]')" 144

# A position in f-puzzles JSON has entries, and one on a line has its puzzle's size.
echo '{"size":4,"grid":[[{"value":1},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}' >entries
for position in entries 1...............; do
    run hint 2x2:d2_1d1_4d --position $position -f json
    out_has '"mistakes": [{"cell": "r1c1", "digit": 1}]'
done

# Other boards
same "Latin squares" "$("$NONET" count --rules latin --size 4 ................)" 576
"$NONET" convert "$KINDS/samurai_rows.txt" >samurai
same "a samurai's line" "$(tr -d '\n' <samurai | wc -c | tr -d ' ')" 369
run check samurai
out_has " unique "
run explain samurai
out_has "Samurai Sudoku"
status_is 0
run convert -f link samurai
status_is 2

# Each technique is counted once.
"$NONET" explain -f json "$INKALA" | sed 's/.*"techniques": {\([^}]*\)}.*/\1/' | tr , '\n' >uses
same "techniques named twice" "$(cut -d '"' -f 2 uses | sort | uniq -d)" ""
finish
