# Reads the version, `nonet --help` and each `nonet COMMAND --help`, for the END rule of another
# script. Commands are numbered 1 to `commands`, and 0 is the overview. For a command c:
#   name[c], summary[c], usage[c], about[c], examples[c], takes_input[c], options[c] (how many)
# and for its option o:
#   word[c, o], letter[c, o], value[c, o], help[c, o], choices[c, o] (parted by spaces)

# The words of a help text that is, or ends after a colon in, a list such as "a (default), b or c".
function listed_words(text) {
    gsub(/ *\([^)]*\)/, "", text)
    sub(/^.*: /, "", text)
    gsub(/,? or /, ", ", text)
    if (text !~ /^[a-z0-9-]+(, [a-z0-9-]+)+$/)
        return ""
    gsub(/,/, "", text)
    return text
}

function describe_option(text,    o) {
    o = options[c]
    sub(/^ +/, "", text)
    help[c, o] = help[c, o] (help[c, o] == "" ? "" : " ") text
    if (value[c, o] != "")
        choices[c, o] = listed_words(help[c, o])
}

function add_option(line,    o) {
    o = ++options[c]
    if (line ~ /^  -[A-Za-z],/)
        letter[c, o] = substr(line, 4, 1)
    match(line, /--[a-z0-9-]+/)
    word[c, o] = substr(line, RSTART + 2, RLENGTH - 2)
    line = substr(line, RSTART + RLENGTH)
    if (match(line, /^ [^ ]+/)) {
        value[c, o] = substr(line, 2, RLENGTH - 1)
        line = substr(line, RLENGTH + 1)
    }
    describe_option(line)
}

# gsub without its patterns and its escapes, which differ from one awk to the next.
function replaced(text, old, new,    at, done) {
    done = ""
    while ((at = index(text, old)) > 0) {
        done = done substr(text, 1, at - 1) new
        text = substr(text, at + length(old))
    }
    return done text
}

function shell_quoted(text) {
    return "'" replaced(text, "'", "'\\''") "'"
}

NR == 1 { version = $2; next }

/^Usage: nonet / {
    c = ($3 in number) ? number[$3] : 0
    usage[c] = substr($0, length("Usage: nonet ") + 1)
    takes_input[c] = $0 ~ /INPUT|FILE|PUZZLE/
    section = "About:"
    next
}

/^(Commands|Options|Examples):$/ { section = $0; next }

section == "About:" && !(c && /^An INPUT is/) { about[c] = about[c] $0 "\n" }

section == "Commands:" && NF {
    name[number[$1] = ++commands] = $1
    sub(/^ *[a-z]+ +/, "")
    summary[commands] = $0
}

section == "Options:" && NF {
    if ($0 ~ /^  (-[A-Za-z],|   ) --/)
        add_option($0)
    else
        describe_option($0)
}

section == "Examples:" && /^  / { examples[c] = examples[c] substr($0, 3) "\n" }
