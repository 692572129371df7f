# shellcheck shell=bash
# packages: clang libclang-rt-14-dev gcc make cmake
# A short, seeded run of the reader's fuzzer.
rm -rf build-fuzz/corpus
mkdir -p build-fuzz/corpus
make fuzz FUZZ_FLAGS="-seed=1 -runs=10000 -max_total_time=8"
