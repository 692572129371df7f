# Writes the man page, up to the sections in closing.man.

function escaped(text) {
    text = replaced(text, "\\", "\\e")
    text = replaced(text, "-", "\\-")
    text = replaced(text, "'", "\\(aq")
    return text ~ /^\./ ? "\\&" text : text
}

# Indented lines keep their layout, and the others are filled.
function print_paragraphs(text,    lines, count, i, fresh, laid_out) {
    count = split(text, lines, "\n")
    fresh = 1
    for (i = 1; i <= count; i++) {
        if (laid_out != (lines[i] ~ /^ /)) {
            laid_out = !laid_out
            print laid_out ? ".nf" : ".fi"
        }
        if (lines[i] != "")
            print (fresh ? ".PP\n" : "") escaped(lines[i])
        fresh = lines[i] == ""
    }
}

function print_examples(c,    lines, count, i) {
    count = split(examples[c], lines, "\n")
    print ".PP\n.EX"
    for (i = 1; i < count; i++)
        print escaped(lines[i])
    print ".EE"
}

function print_option(c, o) {
    print ".TP"
    if (letter[c, o] != "")
        printf "\\fB\\-%s\\fR, ", letter[c, o]
    printf "\\fB\\-\\-%s\\fR", escaped(word[c, o])
    print value[c, o] == "" ? "" : " \\fI" escaped(value[c, o]) "\\fR"
    print escaped(help[c, o])
}

function signature(c, o) {
    return word[c, o] " " value[c, o] " " help[c, o]
}

function is_shared(c, o) {
    return uses[signature(c, o)] == commands
}

END {
    for (c = 1; c <= commands; c++)
        for (o = 1; o <= options[c]; o++)
            uses[signature(c, o)]++

    print ".TH NONET 1 \"\" \"nonet " version "\" \"User Commands\"\n.nh\n.ad l"
    print ".SH NAME\nnonet \\- solve, rate, explain and generate Sudoku puzzles"
    print ".SH SYNOPSIS\n.B nonet\n" escaped(usage[0])
    print ".br\n.B nonet\n\\-\\-help | \\-\\-version"
    print ".SH DESCRIPTION"
    print_paragraphs(about[0])
    for (c = 1; c <= commands; c++)
        print ".TP 11\n.B " name[c] "\n" escaped(summary[c])

    print ".SH OPTIONS\nEvery command takes these."
    for (o = 1; o <= options[1]; o++)
        if (is_shared(1, o))
            print_option(1, o)

    print ".SH COMMANDS"
    for (c = 1; c <= commands; c++) {
        print ".SS nonet " escaped(usage[c])
        print_paragraphs(about[c])
        for (o = 1; o <= options[c]; o++)
            if (!is_shared(c, o))
                print_option(c, o)
        print_examples(c)
    }
}
