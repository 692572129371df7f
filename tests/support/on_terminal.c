/* on_terminal TYPED COMMAND...: runs a command on a new terminal, types TYPED and Ctrl-D, prints
 * what the terminal showed, and exits as the command did. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { BROKEN = 99 };

int main(int argc, char **argv)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY), terminal, status;
    struct termios mode;
    char shown[4096];

    if (argc < 3 || master < 0 || grantpt(master) || unlockpt(master) ||
        (terminal = open(ptsname(master), O_RDWR | O_NOCTTY)) < 0 || tcgetattr(terminal, &mode))
        return BROKEN;
    mode.c_lflag &= ~(tcflag_t)ECHO;
    mode.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(terminal, TCSANOW, &mode);

    pid_t child = fork();
    if (child == 0) {
        for (int standard = 0; standard < 3; standard++)
            dup2(terminal, standard);
        close(master);
        execvp(argv[2], argv + 2);
        _exit(BROKEN);
    }
    close(terminal);
    if (child < 0 || write(master, argv[1], strlen(argv[1])) < 0 || write(master, "\4", 1) < 0)
        return BROKEN;
    for (ssize_t size; (size = read(master, shown, sizeof shown)) > 0;)
        fwrite(shown, 1, (size_t)size, stdout);
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : BROKEN;
}
