# shellcheck shell=sh disable=SC2034
# Sourced, in the place of lib.sh, by tests that install nonet and use it away from the checkout.
. support/lib.sh

ROOT=$(dirname "$TESTS")
NONET=$BUILD/nonet
# The builds that these tests start are not part of the make that started the tests.
unset MAKEFLAGS MAKELEVEL MFLAGS

# must COMMAND...: a step that the rest depends on. Its output is shown only if it fails.
must() {
    "$@" >"$scratch/log" 2>&1 && return
    cat "$scratch/log"
    echo "FAILED: $*"
    exit 1
}

# snapshot DIRECTORY: a git repository of the checkout as it is now, committed or not.
snapshot() {
    must git init --initial-branch main "$1"
    must git --git-dir "$1/.git" --work-tree "$ROOT" add --all
    must git -C "$1" -c user.name=test -c user.email=test@example.invalid \
        -c commit.gpgsign=false commit --message snapshot
    must git -C "$1" reset --hard
}

# example_solves PROGRAM: examples/solve.c was built as this program, and works.
example_solves() {
    same "$*" "$("$@" | head -n 13 | tr -cd 1-9)" "$INKALA_SOLUTION"
}

# consumer DIRECTORY: a user's CMake project, yet to be configured.
consumer() {
    mkdir -p "$1"
    cp "$TESTS/install/consumer/CMakeLists.txt" "$ROOT/examples/solve.c" "$1"
}

# consumer_works DIRECTORY CMAKE_FLAGS...
consumer_works() {
    project=$1
    shift
    must cmake -S "$project" -B "$project/build" "$@"
    must cmake --build "$project/build" --parallel "$JOBS"
    example_solves "$project/build/with_static"
    example_solves "$project/build/with_shared"
}
