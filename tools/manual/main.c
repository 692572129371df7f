/* Writes the man page and the completions into a directory. It is not installed. */
#include <errno.h>
#include <unistd.h>

#include "manual.h"

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*print)(void);
    } files[] = {{"nonet.1", print_man_page},
                 {"nonet.bash", print_bash_completion},
                 {"nonet.zsh", print_zsh_completion},
                 {"nonet.fish", print_fish_completion}};

    if (argc != 2 || chdir(argv[1]) != 0)
        die("expected a directory to write the manual in");
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        if (!freopen(files[i].name, "w", stdout))
            die("%s: %s", files[i].name, strerror(errno));
        files[i].print();
        if (fflush(stdout) != 0)
            die("%s: %s", files[i].name, strerror(errno));
    }
    return 0;
}
