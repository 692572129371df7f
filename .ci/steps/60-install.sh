# shellcheck shell=bash
# packages: gcc g++ libc6-dev make cmake git pkgconf dpkg-dev file man-db groff-base zsh fish
# packages: gcc-mingw-w64-x86-64-win32 libgdk-pixbuf-2.0-dev
# packages: libcairo2-dev libpango1.0-dev fonts-liberation
# Every way to install the library and the command, and the man page and completions.
make install-test
