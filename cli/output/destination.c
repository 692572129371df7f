#include "output/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "input/arguments.h"

static int descriptor = STDOUT_FILENO;
static const char *name = "standard output";
static buffer target;   /* the file to replace, behind any symbolic links */
static buffer draft;    /* its replacement, in the same directory */
static bool overwrites; /* a new file could not have the old one's owner, or its other names */
static _Atomic bool draft_exists;

void output_discard(void)
{
    if (draft_exists)
        unlink(draft.bytes);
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

static size_t directory_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* The descriptor that a path such as /dev/fd/3 stands for, or -1. */
static int descriptor_named(const char *path)
{
    size_t length = directory_length(path);
    char *directory = strndup(path, length), *end;
    struct stat own, found;
    long number = strtol(path + length, &end, 10);
    bool is_descriptor = directory && end > path + length && !*end && number >= 0 &&
                         number <= INT_MAX && stat("/dev/fd/", &own) == 0 &&
                         stat(directory, &found) == 0 && is_same_file(&own, &found);

    free(directory);
    return is_descriptor ? (int)number : -1;
}

/* Sets the target to where the path's symbolic links lead, even if nothing is there yet. Returns
 * the descriptor if they lead to one, or else -1. */
static int follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    char link[PATH_MAX];

    put_text(&target, path);
    for (int followed = 0; followed < MOST_LINKS; followed++) {
        int named = descriptor_named(text_of(&target));
        ssize_t length = named < 0 ? readlink(target.bytes, link, sizeof link) : -1;
        if (length <= 0)
            return named;
        target.length = link[0] == '/' ? 0 : directory_length(target.bytes);
        put_bytes(&target, link, (size_t)length);
    }
    errno = ELOOP;
    fail();
}

static void open_draft(const struct stat *old)
{
    struct stat made;

    if (old && access(target.bytes, W_OK) != 0)
        fail();
    put_bytes(&draft, target.bytes, directory_length(target.bytes));
    put_bytes(&draft, ".nonet-XXXXXX", sizeof ".nonet-XXXXXX");
    discard_on_signals();
    before_dying(output_discard);
    if ((descriptor = mkstemp(draft.bytes)) < 0)
        fail();
    draft_exists = true;

    bool has_owner = !old ||
                     (fstat(descriptor, &made) == 0 && made.st_uid == old->st_uid &&
                      made.st_gid == old->st_gid) ||
                     fchown(descriptor, old->st_uid, old->st_gid) == 0;
    overwrites = old && (!has_owner || old->st_nlink > 1);
    /* Not every file system keeps modes, and the results matter more. */
    (void)fchmod(descriptor, old ? old->st_mode & 07777 : mode_for_new_file());
}

/* Standard output or error, if the file is open as one of those, or else -1. */
static int descriptor_on(const struct stat *file)
{
    struct stat standard;

    for (int number = STDOUT_FILENO; number <= STDERR_FILENO; number++)
        if (fstat(number, &standard) == 0 && is_same_file(&standard, file) &&
            (fcntl(number, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return number;
    return -1;
}

void output_open(const char *path)
{
    struct stat old;

    signal(SIGPIPE, SIG_DFL); /* a closed pipe ends the run quietly */
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is a failed write like any other */
    if (!path || strcmp(path, "-") == 0)
        return;
    name = path;
    target.length = draft.length = 0;
    bool exists = stat(path, &old) == 0;
    /* What is open already may be a log, and is written as it was opened. */
    if ((descriptor = follow_links(path)) >= 0 ||
        (exists && (descriptor = descriptor_on(&old)) >= 0)) {
        if (fcntl(descriptor, F_GETFL) < 0)
            fail();
    } else if (!exists || S_ISREG(old.st_mode)) {
        open_draft(exists ? &old : NULL);
    } else if ((descriptor = open(path, O_WRONLY)) <
               0) { /* a device or a pipe cannot be replaced */
        fail();
    }
}

bool output_file(struct stat *file, bool *is_replaced)
{
    *is_replaced = draft_exists;
    return (draft_exists ? stat(target.bytes, file) : fstat(descriptor, file)) == 0 &&
           S_ISREG(file->st_mode);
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

/* The draft outlives a failure here, since the old file is then gone. */
static void overwrite_target(void)
{
    static char piece[1 << 16], remedy[2 * PATH_MAX];
    int from = descriptor;
    ssize_t size;

    if (lseek(from, 0, SEEK_SET) != 0 || (descriptor = open(target.bytes, O_WRONLY | O_TRUNC)) < 0)
        fail();
    draft_exists = false;
    snprintf(remedy, sizeof remedy, "%s (the results are in %s)", name, draft.bytes);
    name = remedy;
    while ((size = read(from, piece, sizeof piece)) > 0)
        output_write(piece, (size_t)size);
    if (size < 0 || close(descriptor) != 0)
        fail();
    close(from);
    unlink(draft.bytes);
}

void output_commit(void)
{
    if (draft_exists && overwrites)
        overwrite_target();
    else if (draft_exists && (close(descriptor) != 0 || rename(draft.bytes, target.bytes) != 0))
        fail();
    draft_exists = false;
}
