#!/bin/sh
# from_help.sh DIRECTORY [EMULATOR...] NONET
# Writes the man page and the completions from the command's own help, so that they cannot differ.
set -eu
here=$(dirname "$0")
out=$1
shift
export LC_ALL=C
mkdir -p "$out"

"$@" --help >"$out/overview.txt"
{
    "$@" --version
    cat "$out/overview.txt"
    sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' "$out/overview.txt" | while read -r name; do
        "$@" "$name" --help </dev/null
    done
} >"$out/help.txt"

render() { awk -f "$here/help.awk" -f "$here/$1.awk" "$out/help.txt"; }
render man >"$out/nonet.1"
cat "$here/closing.man" >>"$out/nonet.1"
for shell in bash zsh fish; do
    render $shell >"$out/nonet.$shell"
done
