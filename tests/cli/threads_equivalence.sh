#!/bin/sh
# What dedupe keeps and shuffle chooses does not depend on the threads.
. support/lib.sh

# Each grid is the solution with two runs of cells emptied, and comes three times.
awk -v full="$INKALA_SOLUTION" -v empty="$EMPTY" 'BEGIN {
    for (round = 0; round < 3; round++)
        for (a = 15; a < 40; a++)
            for (b = 15; b < 40; b++)
                print substr(empty, 1, a) substr(full, a + 1, 81 - a - b) substr(empty, 1, b)
}' >grids
"$NONET" shuffle --seed 3 -j 1 grids >shuffled
"$NONET" canon -j 4 shuffled | paste - shuffled | awk '!seen[$1]++ { print $2 }' >firsts
holds "many classes" [ "$(line_count firsts)" -gt 500 ]

run shuffle --seed 3 -j 4 grids
holds "the same shuffles" cmp -s out shuffled
for threads in 1 4; do
    run dedupe -j $threads shuffled
    status_is 0
    holds "the first of each class, with -j $threads" cmp -s out firsts
done
run dedupe -j 4 --against grids shuffled
out_is ""
finish
