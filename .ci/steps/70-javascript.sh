# shellcheck shell=bash
# packages: clang lld wasi-libc libclang-rt-14-dev-wasm32 clang-tidy gcc libc6-dev make cmake
# The npm package. Debian's Node is installed only where there is none.
if ! command -v node >/dev/null; then
    as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends nodejs npm >/dev/null
fi
make -j "$(nproc)" js WASM_WERROR=-Werror
make js-test
make -j "$(nproc)" js-lint web-lint
