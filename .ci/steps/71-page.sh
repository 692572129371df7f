# shellcheck shell=bash
# packages: clang lld wasi-libc libclang-rt-14-dev-wasm32 make chromium firefox-esr fonts-liberation
# The page, in two browsers.
make web-test
