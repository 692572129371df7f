# shellcheck shell=bash
# packages: clang libclang-rt-14-dev make cmake pkgconf libgdk-pixbuf-2.0-dev
# packages: libcairo2-dev libpango1.0-dev fonts-liberation
# The tests again under clang with ASan and UBSan, and the threaded ones under TSan. That
# last build is also the one without the media module.
build_with() {
    cmake -S . -B "$1" -DCMAKE_C_COMPILER=clang -DNONET_WERROR=ON -DCMAKE_BUILD_TYPE=None \
        -DNONET_MEDIA="$3" -DCMAKE_C_FLAGS="-O1 -gline-tables-only -fno-sanitize-recover=all $2"
}

# A status that no test expects, so that a report cannot pass for an unsolvable puzzle.
export ASAN_OPTIONS=exitcode=86 UBSAN_OPTIONS=exitcode=86
# A failed write ends the command at once, without joining threads that may be waiting for input.
export TSAN_OPTIONS=exitcode=86:halt_on_error=1:report_thread_leaks=0
export LSAN_OPTIONS=suppressions=$PWD/.ci/leaks.txt:print_suppressions=0
export NONET_SANITIZED=1

build_with build-asan -fsanitize=address,undefined ON
make test BUILD=build-asan

build_with build-tsan -fsanitize=thread OFF
make BUILD=build-tsan
cmake --build build-tsan --target on_terminal
(cd build-tsan && ctest --output-on-failure --no-tests=error -R '^cli\.(threads|pictures)')
