/* on_terminal TYPED COMMAND...: runs a command on a new terminal, types TYPED and Ctrl-D, prints
 * what the terminal showed, and exits as the command did, or with 128 and its signal.
 *
 * At <<TEXT>> the typing waits until that has been shown, and at <<kill N>> it sends a signal. If
 * the command leaves the terminal in another mode, the status is MODE_CHANGED. */
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { MODE_CHANGED = 98, BROKEN = 99, MOST_SECONDS = 60 };

/* Prints what the terminal shows until `wanted`, or if that is empty until the end. */
static bool show_until(int master, const char *wanted, size_t length)
{
    char latest[256] = "", *end = latest + sizeof latest;

    while (read(master, end - 1, 1) == 1) {
        putchar(end[-1]);
        if (length && length < sizeof latest && memcmp(end - length, wanted, length) == 0)
            return true;
        memmove(latest, latest + 1, sizeof latest - 1);
    }
    return false;
}

static bool type(int master, const char *typed, pid_t child)
{
    for (const char *open, *close; (open = strstr(typed, "<<")) && (close = strstr(open, ">>"));
         typed = close + 2) {
        if (write(master, typed, (size_t)(open - typed)) < 0)
            return false;
        open += 2;
        if (strncmp(open, "kill ", 5) == 0)
            kill(child, (int)strtol(open + 5, NULL, 10));
        else if (!show_until(master, open, (size_t)(close - open)))
            return false;
    }
    return write(master, typed, strlen(typed)) >= 0 && write(master, "\4", 1) >= 0;
}

int main(int argc, char **argv)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY), terminal, status;
    struct termios mode, after;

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
        alarm(MOST_SECONDS);
        setsid();
        close(open(ttyname(STDIN_FILENO), O_RDWR)); /* which makes it /dev/tty */
        execvp(argv[2], argv + 2);
        _exit(BROKEN);
    }
    close(terminal);
    if (child < 0 || !type(master, argv[1], child))
        return BROKEN;
    show_until(master, "", 0);
    if (waitpid(child, &status, 0) != child)
        return BROKEN;
    if (tcgetattr(master, &after) == 0 && after.c_lflag != mode.c_lflag)
        return MODE_CHANGED;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
