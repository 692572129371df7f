#!/bin/sh
# nonet inside a user's CMake project. Each build is unoptimised, to be quick.
. support/outside.sh

consumer parent
snapshot parent/nonet
consumer_works parent -DFROM=subdirectory -DCMAKE_C_FLAGS=-O0
holds "the command is left out" test ! -e parent/build/nonet/nonet
must cmake --install parent/build --prefix "$PWD/prefix"
holds "the parent's install is left alone" test ! -e prefix

must cmake -S parent -B plain -DFROM=subdirectory -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
optimised() { grep -c -e "\"command\".* -O3 .*$1" plain/compile_commands.json; }
same "with no build type, the library is optimised" "$(optimised src/api/solve.c)" 1
same "and the parent is as it was" "$(optimised parent/solve.c)" 0

consumer fetching
consumer_works fetching -DFROM=git -DURL="file://$PWD/parent/nonet" -DCMAKE_C_FLAGS=-O0
finish
