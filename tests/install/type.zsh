# type.zsh FIRST_LINE FILE SHELL...: types a line and then a file's lines at a shell on a terminal.
# Each waits for the one before it, since a shell may treat what is typed ahead as pasted text.
zmodload zsh/zpty
zpty shell ${@[3,-1]}
for line in $1 ${(f)"$(<$2)"}; do
    zpty -w shell "$line; echo DO''NE"
    zpty -r shell screen '*DONE*'
    print -r -- $screen
done
zpty -d shell
