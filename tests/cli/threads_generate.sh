#!/bin/sh
# Neither threads nor a timeout that is not reached change what generate and minimize give.
. support/lib.sh

for options in "-n 300 --clues 30-50" "-n 20 --level hard --format csv"; do
    # shellcheck disable=SC2086
    set -- generate --seed 2 $options
    "$NONET" "$@" -j 1 >alone
    run "$@" -j 4 --timeout 200
    status_is 0
    out_is "$(cat alone)"
done

"$NONET" generate -n 1200 --seed 2 --full >grids
run minimize --seed 3 -j 4 grids
out_is "$("$NONET" minimize --seed 3 -j 1 grids)"

run generate -n 100 --clues 17 --symmetry rotate90 --timeout 0.05 -j 4
status_is 3
out_is timeout
finish
