# Writes the completion for bash. It needs nothing from the bash-completion package.

function print_command(c,    o, words, pattern) {
    print "    " name[c] ")"
    print "        case $previous in"
    for (o = 1; o <= options[c]; o++) {
        words = words (o > 1 ? " --" : "--") word[c, o]
        if (value[c, o] == "")
            continue
        pattern = "--" word[c, o] (letter[c, o] == "" ? "" : " | -" letter[c, o])
        print "        " pattern ") " \
            (value[c, o] == "FILE" ? "files=1" : "words='" choices[c, o] "'") " ;;"
    }
    if (takes_input[c])
        print "        *) [[ $current == -* ]] && words='" words "' || files=1 ;;"
    else
        print "        *) words='" words "' ;;"
    print "        esac"
    print "        ;;"
}

END {
    for (c = 1; c <= commands; c++)
        names = names (c > 1 ? " " : "") name[c]

    print "# Completion of nonet " version " for bash, made from its --help."
    print "_nonet() {"
    print "    local current=$2 previous=$3 words='' files=''"
    print "    # Bash splits --option=value into three words."
    print "    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == = ]]; then"
    print "        previous=${COMP_WORDS[COMP_CWORD - 2]}"
    print "    fi"
    print "    case ${COMP_WORDS[1]} in"
    for (c = 1; c <= commands; c++)
        print_command(c)
    print "    help) words='" names "' ;;"
    print "    esac"
    print "    if ((COMP_CWORD == 1)); then"
    print "        files='' words='" names "'"
    print "        [[ $current == -* ]] && words='--help --version'"
    print "    fi"
    print "    [[ $files ]] && compopt -o default"
    print "    # shellcheck disable=SC2207 # the words are plain, and bash 3 has no mapfile"
    print "    COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))"
    print "}"
    print "complete -F _nonet nonet"
}
