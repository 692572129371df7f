#!/bin/sh
# The manual's picture of each rule is what the library draws. With REDRAW=1 this replaces them.
. support/lib.sh

pictures=$TESTS/../docs/images/rules
while read -r name puzzle; do
    "$TEST_PROGRAMS/example_draw" "$puzzle" >drawn.svg
    [ -z "${REDRAW:-}" ] || cp drawn.svg "$pictures/$name.svg"
    holds "the picture of $name" cmp -s drawn.svg "$pictures/$name.svg"
done <"$pictures/puzzles.txt"
finish
