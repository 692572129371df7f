# shellcheck shell=bash
# packages: clang lld wasi-libc libclang-rt-14-dev-wasm32 make chromium firefox-esr fonts-liberation
# packages: webkit2gtk-driver xvfb xauth
# The page, in three browsers.
make web-test
