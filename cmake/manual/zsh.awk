# Writes the completion for zsh.

function bracketed(text) {
    return "[" replaced(replaced(replaced(text, "\\", "\\\\"), "[", "\\["), "]", "\\]") "]"
}

function print_spec(c, o, flag, joiner,    spec, action) {
    spec = flag (value[c, o] == "" ? "" : joiner) bracketed(help[c, o])
    action = value[c, o] == "FILE" ? "_files" : choices[c, o] == "" ? " " : "(" choices[c, o] ")"
    if (value[c, o] != "")
        spec = spec ":" replaced(value[c, o], ":", "\\:") ":" action
    printf " \\\n        %s", shell_quoted(spec)
}

END {
    print "#compdef nonet"
    print "# Completion of nonet " version " for zsh, made from its --help."
    print "local -a subcommands=("
    for (c = 1; c <= commands; c++)
        print "    " shell_quoted(name[c] ":" summary[c])
    print ")"
    print "if [[ $CURRENT == 2 && $PREFIX == -* ]]; then"
    print "    _arguments '--help[list the commands]' '--version[show the version]'"
    print "    return"
    print "elif [[ $CURRENT == 2 || $words[2] == help ]]; then"
    print "    _describe command subcommands"
    print "    return"
    print "fi"
    print "shift words"
    print "((CURRENT--))"
    print "case $words[1] in"
    for (c = 1; c <= commands; c++) {
        printf "%s)\n    _arguments -S", name[c]
        for (o = 1; o <= options[c]; o++) {
            print_spec(c, o, "--" word[c, o], "=")
            if (letter[c, o] != "")
                print_spec(c, o, "-" letter[c, o], "+")
        }
        print takes_input[c] ? " \\\n        '*:input:_files'" : ""
        print "    ;;"
    }
    print "esac"
}
