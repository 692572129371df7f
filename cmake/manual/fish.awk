# Writes the completion for fish.

function fish_quoted(text) {
    return "'" replaced(replaced(text, "\\", "\\\\"), "'", "\\'") "'"
}

function print_option(c, o,    line) {
    line = "complete -c nonet -n '__nonet_runs " name[c] "' -l " word[c, o]
    if (letter[c, o] != "")
        line = line " -s " letter[c, o]
    if (value[c, o] != "")
        line = line (value[c, o] == "FILE" ? " -r -F" : " -x")
    if (choices[c, o] != "")
        line = line " -a '" replaced(choices[c, o], " ", "\\t ") "\\t'"
    print line " -d " fish_quoted(help[c, o])
}

END {
    print "# Completion of nonet " version " for fish, made from its --help."
    print "function __nonet_runs"
    print "    set -l words (commandline -opc)"
    print "    test \"$words[2]\" = \"$argv[1]\""
    print "end"
    print "complete -c nonet -n __nonet_runs -l help -d 'list the commands'"
    print "complete -c nonet -n __nonet_runs -l version -d 'show the version'"
    for (c = 1; c <= commands; c++) {
        print "complete -c nonet -n '__nonet_runs; or __nonet_runs help' -f -a " name[c] \
            " -d " fish_quoted(summary[c])
        if (!takes_input[c])
            print "complete -c nonet -n '__nonet_runs " name[c] "' -f"
        for (o = 1; o <= options[c]; o++)
            print_option(c, o)
    }
}
