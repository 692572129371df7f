# shellcheck shell=sh
# --append and --column.
. ./support/lib.sh
P=$INKALA
S=$INKALA_SOLUTION

lines "Export of May" "id,Puzzle,note" "1,$P,\"a, \"\"b\"\"" "c\"" "" "2,123,x" "3,$P" "4,$P,y,extra" \
    "5,$P,\"open" "6,$P,z" "# end" >table.csv
run solve --append table.csv
status_is 2
out_is "$(lines "Export of May" "id,Puzzle,note,status,solution" "1,$P,\"a, \"\"b\"\"" \
    "c\",unique,$S" "" "2,123,x,invalid," "3,$P,,unique,$S" "4,$P,y,unique,$S,extra" \
    "5,$P,\"open\",invalid," "6,$P,z,unique,$S" "# end")"
err_has "table.csv:6: 3 cells"

# Existing names are not repeated, and the separator, the BOM and the line ends stay.
printf '\357\273\277puzzle;Solution;nonet_solution\r\n%s;a;b\r\n' "$P" >taken.csv
run solve --append taken.csv
out_is "$(printf '\357\273\277puzzle;Solution;nonet_solution;status;nonet_solution_2\r\n%s;a;b;unique;%s\r\n' "$P" "$S")"
printf 'a\tboard\n%s\t%s' "$S" "$P" >tabs.tsv
run count --append --column BOARD tabs.tsv tabs.tsv
out_is "$(printf 'a\tboard\tstatus\tcount\n%s\t%s\texact\t1\n' "$S" "$P" && printf '%s\t%s\texact\t1' "$S" "$P")"
run convert --column a tabs.tsv
out_is "$S"
run solve --column nothing tabs.tsv
status_is 2
err_is "nonet: tabs.tsv: no header names a column 'nothing'"

lines "{\"puzzle\":\"$P\",\"status\":{\"count\":0} }" '{"id": 2}' '{"puzzle": "12' >rows.jsonl
run count --append rows.jsonl
status_is 2
out_is "$(lines "{\"puzzle\":\"$P\",\"status\":{\"count\":0}, \"nonet_status\": \"exact\", \"count\": 1 }" \
    "{\"id\": 2, \"status\": \"invalid\", \"error\": \"the object has no key 'puzzle'\"}" \
    '{"row": "{\"puzzle\": \"12", "status": "invalid", "error": "the line is not one whole JSON object"}')"

lines puzzle,id "$P,1" "$P,2" bad,3 "$S" >twice.csv
run dedupe --append twice.csv
out_is "$(lines puzzle,id "$P,1" bad,3 "$S")"

# What cannot be kept whole is refused, and the old file stays.
echo "$P" >plain.txt
run solve --append plain.txt -o plain.txt
status_is 2
err_has "not a table"
same "the file is as it was" "$(cat plain.txt)" "$P"
run solve --append twice.csv table.csv
err_has "table.csv:2: --append needs tables with the same columns"
run solve --append twice.csv rows.jsonl
err_has "rows.jsonl:1: --append needs tables of one kind"
run solve --append --format grid twice.csv
status_is 2
run solve --append --format json twice.csv
err_has "not the --format given"
run print --append twice.csv
err_has "no option"

awk -v p="$P" 'BEGIN { print "id,puzzle"; for (i = 0; i < 5000; i++) print i % 700 ? i "," p : "" }' >long.csv
run check --append -j 3 long.csv
same "rows stay in order" "$(cut -d, -f1,2 out | cksum)" "$(cksum <long.csv)"

finish
