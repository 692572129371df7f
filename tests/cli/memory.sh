#!/bin/sh
# A stream far larger than the memory that the command is allowed.
. support/lib.sh

# Sanitizers reserve terabytes, and not every system has this limit. It counts thread stacks too.
# shellcheck disable=SC3045
limited() { ([ -n "${NONET_SANITIZED-}" ] || ulimit -d 65536 2>/dev/null; exec "$@"); }

yes ".${INKALA_SOLUTION#?}" | head -n 1500000 | limited "$NONET" solve -j 2 | uniq -c >out
same "123 MB through a pipe" "$(awk '{ print $1, $2 }' out)" "1500000 $INKALA_SOLUTION"
finish
