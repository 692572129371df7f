#!/bin/sh
# An installed tree that was then moved, the tarball, and the .deb.
. support/outside.sh

# tree_works PREFIX: the command runs, and C and C++ programs build through pkg-config.
tree_works() {
    same "$1/bin/nonet" "$("$1/bin/nonet" solve "$INKALA")" "$INKALA_SOLUTION"
    same "a picture" "$("$1/bin/nonet" convert "$TESTS/data/pictures/photo.jpg")" "$INKALA"
    PKG_CONFIG_LIBDIR=$(dirname "$(find "$1" -name nonet.pc)")
    export PKG_CONFIG_LIBDIR
    same "the version" "nonet $(pkg-config --modversion nonet)" "$("$NONET" --version)"
    flags=$(pkg-config --cflags --libs nonet)
    for compiler in "cc -static" "c++ -x c++" cc; do
        # shellcheck disable=SC2086 # lists of words
        must $compiler "$ROOT/examples/solve.c" $flags -o solve
        example_solves env LD_LIBRARY_PATH="$(pkg-config --variable libdir nonet)" ./solve
    done
    readelf --dynamic solve >needed
    holds "the library is needed by its versioned name" grep -qF '[libnonet.so.0]' needed
    for file in man/man1/nonet.1 bash-completion/completions/nonet \
        fish/vendor_completions.d/nonet.fish; do
        holds "$1/share/$file" test -s "$1/share/$file"
    done
}

must cmake --install "$BUILD" --prefix "$PWD/first"
mv first moved
tree_works "$PWD/moved"
holds "zsh's completion" test -s moved/share/zsh/site-functions/_nonet
same "text files that name a path" "$(grep -rlIF -e "$PWD" -e "$ROOT" moved)" ""
consumer project
consumer_works project -DFROM=package -DCMAKE_PREFIX_PATH="$PWD/moved"

must cpack --config "$BUILD/CPackConfig.cmake" -B "$PWD/packages" -G 'TGZ;DEB'
mkdir unpacked
must tar -xzf packages/nonet-*.tar.gz -C unpacked --strip-components 1
tree_works "$PWD/unpacked"

mkdir -p system/var/lib/dpkg
must env PATH="$PATH:/usr/sbin:/sbin" dpkg --root "$PWD/system" --log dpkg.log \
    --force-not-root --path-include '*' --unpack packages/nonet_*.deb
tree_works "$PWD/system/usr"
holds "zsh's completion, for Debian" test -s system/usr/share/zsh/vendor-completions/_nonet
same "the .deb's needs" "$(dpkg-deb --field packages/nonet_*.deb Depends | sed 's/ ([^)]*)//g')" \
    "fonts-liberation, libc6, libcairo2, libfontconfig1, libgdk-pixbuf-2.0-0, libglib2.0-0, libpango-1.0-0, libpangocairo-1.0-0"
finish
