# shellcheck shell=bash
# packages: gcc libc6-dev make cmake python3-dev python3-venv python3-setuptools-whl
# packages: python3-wheel-whl python3-pytest clang lld wasi-libc libclang-rt-14-dev-wasm32
# C, Python and JavaScript give the same answers. Node comes with the JavaScript step.
make agreement-test
