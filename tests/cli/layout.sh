#!/bin/sh
# The rooms and the reader's layers depend only on those below them, and files form no cycle.
. support/lib.sh

order="base classic puzzle rules search coach draw text/syntax text/records text/loose text/reply text/forms text
    scan generate api"
(cd "$TESTS/../src" && grep -r '^#include "' .) | sed 's|^\./||; s|:#include "| |; s|"$||' |
    awk -v order="$order" '
    function rank(path,    i) {
        for (i = 1; i <= count; i++)
            if (index(path, rooms[i] "/") == 1 || index(path, rooms[i] ".") == 1)
                return i
        return 0
    }
    BEGIN { count = split(order, rooms) }
    !rank($1) || rank($2) > rank($1) { print }' >upward
same "includes that point upwards" "$(cat upward)" ""

# Each file that needs a symbol comes after the one that has it. The chains call each other.
for part in nonet_objects nonet_command_objects; do
    (cd "$TEST_PROGRAMS/../CMakeFiles/$part.dir" && find . -name '*.o' | while read -r object; do
        [ ! -f "$TESTS/../${object%.o}" ] || echo "$object"
    done | xargs nm -gA) | sed 's|chains/[a-z_]*\.c\.o|chains|; s|:[0-9a-f]* *| |' | awk '
        $2 == "U" { needs[$1 " " $3] = 1; next }
        { home[$3] = $1 }
        END { for (need in needs) { split(need, n); if (n[2] in home) print n[1], home[n[2]] } }' >edges
    holds "$part has files that use each other" test -s edges
    same "cycles in $part" "$(tsort edges 2>&1 >/dev/null)" ""
done
finish
