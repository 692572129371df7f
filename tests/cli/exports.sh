#!/bin/sh
# The shared library exports the listed symbols and no others, and the static one keeps its prefix.
. support/lib.sh

if [ "$(uname)" = Darwin ]; then
    nm -gU "$NONET_LIBRARY" | awk '{ print substr($3, 2) }' >exported
    nm -gU "$NONET_ARCHIVE" | awk 'NF == 3 { print substr($3, 2) }' >linked
else
    nm -D --defined-only "$NONET_LIBRARY" | awk '{ print $3 }' >exported
    nm -g --defined-only "$NONET_ARCHIVE" | awk 'NF == 3 { print $3 }' >linked
fi
# Names with a leading underscore are the toolchain's.
same "exported symbols" "$(grep -v '^_' exported | sort)" "$(sort "$TESTS"/exports/*.txt)"
same "symbols without the prefix" "$(grep -v -e '^nonet_' -e '^_' linked)" ""
finish
