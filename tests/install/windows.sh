#!/bin/sh
# The library cross-compiles with mingw-w64 and installs, and programs link to it. None is run.
. support/outside.sh

tools=x86_64-w64-mingw32
set -- -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$tools-gcc
must cmake -S "$ROOT" -B build "$@" -DNONET_WERROR=ON -DCMAKE_C_FLAGS_RELEASE=-O0
must cmake --build build --parallel "$JOBS"
must cmake --install build --prefix "$PWD/prefix"

consumer project
must cmake -S project -B project/build "$@" -DFROM=package -DCMAKE_PREFIX_PATH="$PWD/prefix"
must cmake --build project/build

listed() { $tools-objdump -p "$1" | sed -n "s/$2/\1/p" | sort; }
exported='^.\[ *[0-9]*\].* \(nonet_[a-z0-9_]*\)$'
imported='.*DLL Name: \(.*nonet.*\)'
same "the DLL's exports" "$(listed prefix/bin/libnonet.dll "$exported")" \
    "$(sort "$TESTS"/exports/*.txt)"
same "linked to the DLL" "$(listed project/build/with_shared.exe "$imported")" libnonet.dll
same "linked statically" "$(listed project/build/with_static.exe "$imported")" ""
same "exports of that program" "$(listed project/build/with_static.exe "$exported")" ""
finish
