#!/bin/sh
# A short row is reported as it is typed, and can be typed again.
. support/lib.sh

rows() { echo "$INKALA" | fold -w 9 | sed -n "$1p"; }
spaced() { rows "$1" | sed 's/\./0/g; s/./& /g'; }
again="<<expected 9; type that row again>>"

for row in 2 3 9; do
    run_on_terminal "$(rows "1,$((row - 1))" && echo 1.3.5.7. && echo "$again$(rows "$row,9")")
" solve --format line
    status_is 0
    out_has "nonet: row $row has 8 cells, expected 9; type that row again"
    out_has "$INKALA_SOLUTION"
done

# The first row, also where it might be a count, and a row that is short twice.
for short in ..53.... 12345678 '0 0 5 3 0 0 0 0'; do
    run_on_terminal "$(lines "$short" "$again$(spaced 1,2)" '1 2 3' "${again}4" "$again$(spaced 3,9)")
" solve --format line
    status_is 0
    out_has "row 1 has 8 cells"
    out_has "row 3 has 1 cell,"
    out_has "$INKALA_SOLUTION"
done

# Integers that are wrapped at another width are still read.
wrapped() { echo "$INKALA" | sed 's/\./0/g; s/./& /g' | fold -w 14 | sed -n "$1p"; }
run_on_terminal "$(wrapped 1 && echo "$again$(wrapped 2,12)")
" solve --format line
status_is 0
out_has "$INKALA_SOLUTION"

# Within pasted rows it is only named. A row that is never typed again spoils its grid.
run_on_terminal "$(rows 1,2 && echo 1.3.5.7. && rows 4,5)
<<row 3 has 8 cells, expected 9>>" solve --format line
status_is 2
run_on_terminal "$(rows 1,8 && echo 1.3.5.7.)
$again" solve --format line
status_is 2
out_has invalid

# Other sizes. Without --size, a first row of four may be a small grid's, until the next has nine.
run_on_terminal "$(lines 123 '<<again>>1234' 341 '<<again>>3412' 2143 43.1)
" solve --size 4 --format line
status_is 0
out_has "row 2 has 3 cells, expected 4; type that row again"
out_has 1234341221434321
run_on_terminal "$(echo ..53 && rows 2)
<<row 1 has 4 cells>>" solve --format line
status_is 2

# A pipe has nobody to ask.
(rows 1,2 && echo 1.3.5.7. && sleep 0.3 && rows 3,9) | run solve
status_is 2
finish
