# shellcheck shell=bash
# packages: clang lld wasi-libc libclang-rt-14-dev-wasm32 make chromium fonts-liberation
# The page, in a browser.
make web-test
