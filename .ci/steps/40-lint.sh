# shellcheck shell=bash
# packages: clang-format clang-tidy shellcheck git pkgconf libgdk-pixbuf-2.0-dev
# packages: libcairo2-dev libpango1.0-dev
# The C and shell linters. The bindings' steps lint their own languages and their own C.
tracked() { git ls-files -z --cached --others --exclude-standard -- "$@" ':!tests/data'; }

tracked '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
tracked '*.sh' .ci/run | xargs -0 shellcheck --external-sources --source-path=tests

# tidy FLAGS: the files come on standard input. The command is not shown the library's own headers.
tidy() {
    xargs -0 -n 4 -P "$(nproc)" sh -c \
        "clang-tidy --quiet \"\$@\" -- -std=c11 -D_GNU_SOURCE -Wno-psabi -Iinclude $1" - 2>&1 |
        sed '/warnings\{0,1\} generated/d'
}
tracked 'cli/*.c' 'tools/manual/*.c' | tidy -Icli
tracked 'media/*.c' tests/support/late_loader.c | tidy "$(pkg-config --cflags gdk-pixbuf-2.0 pangocairo | sed 's/-I/-isystem /g')"
tracked '*.c' ':!bindings' ':!cli' ':!tools/manual' ':!media' ':!tests/support/late_loader.c' | tidy '-Isrc -Itests'
