# shellcheck shell=bash
# packages: gcc libc6-dev make cmake pkgconf libgdk-pixbuf-2.0-dev
# packages: libcairo2-dev libpango1.0-dev fonts-liberation webp-pixbuf-loader
# The README's commands, with warnings as errors.
make demo CMAKE_FLAGS="-DCMAKE_C_COMPILER=gcc -DNONET_WERROR=ON -DNONET_MEDIA=ON"
make test
