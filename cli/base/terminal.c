#include "base/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The second screen, no cursor and no wrapping; and back. */
#define OWN_SCREEN "\033[?1049h\033[?25l\033[?7l"
#define USUAL_SCREEN "\033[0m\033[?7h\033[?25h\033[?1049l"

static const int signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE, SIGALRM,
                              SIGUSR1, SIGUSR2, SIGXCPU, SIGABRT, SIGSEGV, SIGBUS,
                              SIGFPE,  SIGILL,  SIGTSTP, SIGWINCH};
enum { SIGNAL_COUNT = sizeof signals / sizeof signals[0] };

static struct sigaction actions_before[SIGNAL_COUNT];
static struct termios mode_before;
static int keyboard = -1;

static void send(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t sent = write(STDOUT_FILENO, text, left);
        if (sent < 0 && errno != EINTR && errno != EAGAIN)
            return;
        text += sent > 0 ? sent : 0;
        left -= sent > 0 ? (size_t)sent : 0;
    }
}

static void enter(void)
{
    struct termios mode = mode_before;

    mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(keyboard, TCSANOW, &mode);
    send(OWN_SCREEN);
}

static void leave(void)
{
    send(USUAL_SCREEN);
    tcsetattr(keyboard, TCSANOW, &mode_before);
}

/* Lets the signal have its usual effect on the usual screen. Only a suspension comes back. */
static void on_signal(int number)
{
    struct sigaction own;
    int error = errno;

    if (number == SIGWINCH)
        return;
    leave();
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &own);
    raise(number);
    sigaction(number, &own, NULL);
    enter();
    errno = error;
}

void terminal_take(void)
{
    keyboard = open("/dev/tty", O_RDWR);
    if (keyboard < 0 || tcgetattr(keyboard, &mode_before) != 0)
        die("cannot take keys from the terminal: %s", strerror(errno));
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(signals[i], NULL, &actions_before[i]);
        if (actions_before[i].sa_handler != SIG_IGN) /* as under nohup */
            sigaction(signals[i],
                      &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_NODEFER}, NULL);
    }
    before_dying(leave);
    enter();
}

void terminal_give_back(void)
{
    leave();
    before_dying(NULL);
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &actions_before[i], NULL);
    close(keyboard);
}

void terminal_show(const char *lines)
{
    struct winsize size = {0};
    buffer frame = {0};

    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    for (int row = 1; *lines && (row <= size.ws_row || size.ws_row == 0); row++) {
        int length = (int)strcspn(lines, "\n");
        put_format(&frame, "\033[%dH%.*s\033[K", row, length, lines);
        lines += length + (lines[length] == '\n');
    }
    put_text(&frame, "\033[J");
    send(text_of(&frame));
    buffer_free(&frame);
}

static int next_byte(int milliseconds)
{
    unsigned char byte;

    if (poll(&(struct pollfd){.fd = keyboard, .events = POLLIN}, 1, milliseconds) <= 0)
        return NO_KEY;
    return read(keyboard, &byte, 1) == 1 ? byte : KEY_HANGUP;
}

int terminal_key(double seconds)
{
    enum { ESCAPE = 033, SEQUENCE_MS = 30 };
    int key = next_byte(seconds < 0 ? -1 : (int)(seconds * 1000 + 0.999));

    if (key != ESCAPE || next_byte(SEQUENCE_MS) == NO_KEY)
        return key;
    /* A special key is "ESC [" or "ESC O", perhaps numbers, and a letter or a tilde. */
    do
        key = next_byte(SEQUENCE_MS);
    while (key >= ' ' && key < '@');
    return key >= 'A' && key <= 'D' ? KEY_UP + key - 'A' : NO_KEY;
}
