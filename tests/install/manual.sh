#!/bin/sh
# The man page has every option in --help, and Tab completes each of them in each shell.
. support/outside.sh

manual=$BUILD/manual
must env MANWIDTH=200 man --warnings --local-file "$manual/nonet.1"
mv log page
same "warnings about the man page" "$(groff -man -ww -z "$manual/nonet.1" 2>&1)" ""

# completes TYPED WANTED: what the command is given, if each ^ typed is a Tab.
completes() {
    echo "nonet $1" | tr ^ '\t' >>typed
    echo "$2" >>wanted
}
: >puzzles.txt
completes 'sol^puz^' 'solve puzzles.txt'
completes '--ver^' --version
completes 'help cou^' 'help count'
completes 'solve --meth^back^' 'solve --method backtrack'
completes 'solve --format=js^' 'solve --format json'
completes 'count -f cs^-o puz^' 'count -f csv -o puzzles.txt'
completes 'count --limit puz^' 'count --limit puz'
completes 'generate --technique swordf^' 'generate --technique swordfish'
completes 'print --per-page 6^x' 'print --per-page 6 x'
completes 'check --an^' 'check --an'

for command in $("$NONET" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    options=$("$NONET" "$command" --help | sed -n '/^Options:/,/^$/s/^.\{6\}\(--[a-z-]*\).*/\1/p')
    holds "$command has options" test -n "$options"
    sed -n -e '/^OPTIONS/,/^COMMANDS/p' -e "/^   nonet $command /,/^   nonet /p" page >section
    for option in $options; do
        holds "$command $option in the man page" grep -qE "^ {7}(-., )?$option( |\$)" section
        # A word that is known gets its ending, which parts it from the next.
        [ "$(echo "$options" | grep -c -e "^$option")" = 1 ] &&
            completes "$command $option^0" "$command $option 0"
    done
done

# try SETUP SHELL...: types it all at an interactive shell, whose nonet notes its arguments.
try() {
    setup=$1
    shift
    : >got
    HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD PATH=$PWD/bin:$PATH \
        timeout 120 zsh -f "$TESTS/install/type.zsh" "$setup" typed "$@" >screen
    same "completions in $1" "$(tr '=' ' ' <got | diff wanted -)" ""
}
mkdir bin functions
# shellcheck disable=SC2016 # expanded when that script runs
lines '#!/bin/sh' 'printf "%s\n" "$*" >>"$HOME/got"' >bin/nonet
chmod +x bin/nonet
cp "$manual/nonet.zsh" functions/_nonet
try ". '$manual/nonet.bash'" bash --norc
try "fpath+=(~/functions); autoload compinit; compinit -u -D" zsh -f
try "source '$manual/nonet.fish'" fish --no-config --private
finish
