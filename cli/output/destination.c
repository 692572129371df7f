#include "output/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

static int descriptor = STDOUT_FILENO;
static const char *name = "standard output";
static char *target; /* the file to replace, behind any symbolic links */
static char *draft;  /* its replacement, in the same directory */
static _Atomic bool draft_exists;

void output_discard(void)
{
    if (draft_exists)
        unlink(draft);
}

static void discard_and_stop(int signal_number)
{
    output_discard();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void discard_on_signals(void)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU};

    for (size_t i = 0; i < sizeof endings / sizeof endings[0]; i++)
        if (signal(endings[i], discard_and_stop) == SIG_IGN)
            signal(endings[i], SIG_IGN); /* as under nohup */
}

static _Noreturn void fail(void)
{
    die("cannot write to %s: %s", name, strerror(errno));
}

static mode_t mode_for_new_file(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static void open_draft(const char *path, const struct stat *old)
{
    buffer pattern = {0};

    if (old && access(path, W_OK) != 0)
        fail();
    if (!(target = old ? realpath(path, NULL) : strdup(path)))
        fail();
    const char *slash = strrchr(target, '/');
    put_bytes(&pattern, target, slash ? (size_t)(slash + 1 - target) : 0);
    put_bytes(&pattern, ".nonet-XXXXXX", sizeof ".nonet-XXXXXX");
    draft = pattern.bytes;

    discard_on_signals();
    if ((descriptor = mkstemp(draft)) < 0)
        fail();
    draft_exists = true;
    /* Not every file system keeps modes, and the results matter more. */
    (void)fchmod(descriptor, old ? old->st_mode & 0777 : mode_for_new_file());
}

static bool is_standard_output(const struct stat *file)
{
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

void output_open(const char *path)
{
    struct stat old;

    signal(SIGPIPE, SIG_DFL); /* a closed pipe ends the run quietly */
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is a failed write like any other */
    if (!path || strcmp(path, "-") == 0)
        return;
    name = path;
    if (stat(path, &old) != 0)
        open_draft(path, NULL);
    else if (is_standard_output(&old))
        return;
    else if (S_ISREG(old.st_mode))
        open_draft(path, &old);
    else if ((descriptor = open(path, O_WRONLY)) < 0) /* a device or a pipe cannot be replaced */
        fail();
}

bool output_is_terminal(void)
{
    return isatty(descriptor);
}

void output_write(const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            fail();
        done += written > 0 ? (size_t)written : 0;
    }
}

void output_commit(void)
{
    if (!draft_exists)
        return;
    if (close(descriptor) != 0 || rename(draft, target) != 0)
        fail();
    draft_exists = false;
}
