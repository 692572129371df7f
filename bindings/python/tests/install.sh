#!/bin/sh
# pip installs the wheel and a git URL, each in a clean environment, and the sdist is whole.
# shellcheck disable=SC2086 # PIP_FLAGS is a list of words
. support/outside.sh

# installs ENVIRONMENT PIP_ARGUMENTS...
installs() {
    venv=$1
    shift
    must "$PYTHON" -m venv --without-pip "$venv"
    must "$PYTHON" -m pip --python "$venv/bin/python" install "$@"
    same "$venv: a batch, without numpy" "$("$venv/bin/python" -I -c "if True:
        import importlib.util, nonet
        print(importlib.util.find_spec('numpy'), *nonet.solve_many(['$INKALA']).solutions)")" \
        "None $INKALA_SOLUTION"
    for file in py.typed _core.pyi _core.abi3.so; do
        holds "$venv: $file" test -f "$venv"/lib/python*/site-packages/nonet/$file
    done
}

installs from-wheel --no-index "$WHEELS"/nonet-*-cp311-abi3-*.whl
same "the extension's exports" "$(find from-wheel -name '*.so' -exec nm -D --defined-only {} + |
    awk '$3 !~ /^_/ { print $3 }')" PyInit__core

snapshot repository
export CFLAGS=-O0 # to be quick
installs from-git $PIP_FLAGS "git+file://$PWD/repository"

must env -C repository "$PYTHON" -c 'from setuptools import build_meta as b; b.build_sdist("..")'
tar -tzf nonet-*.tar.gz | cut -d / -f 2- >packed
same "sources that the sdist lacks" "$(git -C repository ls-files include src po LICENSE \
    docs/python.md bindings/python/nonet bindings/python/extension | grep -vxFf packed)" ""
finish
