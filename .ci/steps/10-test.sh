# shellcheck shell=bash
# packages: gcc libc6-dev make cmake
# The README's commands, with warnings as errors.
make demo CMAKE_FLAGS="-DCMAKE_C_COMPILER=gcc -DNONET_WERROR=ON"
make test
