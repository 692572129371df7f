#include "base/system.h"

#include <fcntl.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int exit_status(outcome worst)
{
    static const int statuses[] = {
        [OUTCOME_FINE] = 0, [OUTCOME_IMPROPER] = 1, [OUTCOME_TIMEOUT] = 3, [OUTCOME_ERROR] = 2};
    return statuses[worst];
}

size_t harmless_length(const char *bytes, size_t size, size_t *control)
{
    const unsigned char *text = (const unsigned char *)bytes;

    for (size_t i = 0; i < size; i++) {
        int next = i + 1 < size ? text[i + 1] : 0;
        bool is_layout = text[i] == '\t' || text[i] == '\n' || (text[i] == '\r' && next == '\n');
        bool is_high_control = text[i] == 0xc2 && next >= 0x80 && next < 0xa0; /* U+0080 on */
        *control = is_high_control ? 2 : (text[i] < ' ' && !is_layout) || text[i] == 0x7f;
        if (*control)
            return i;
    }
    *control = 0;
    return size;
}

static void write_harmlessly(const char *bytes, size_t size)
{
    for (size_t done = 0, control; done < size;) {
        size_t length = harmless_length(bytes + done, size - done, &control);
        fwrite(bytes + done, 1, length, stderr);
        for (done += length; control > 0; control--)
            fprintf(stderr, CONTROL_SPELLING, (unsigned char)bytes[done++]);
    }
}

static message_translator *translate;

void translate_messages_with(message_translator *translator)
{
    translate = translator;
}

void write_messages(const char *bytes, size_t size)
{
    size_t done = 0;

    while (translate && done < size) {
        const char *end = memchr(bytes + done, '\n', size - done);
        size_t length = end ? (size_t)(end - bytes) - done : size - done;
        char english[1024], said[2048];

        if (length < sizeof english && !memchr(bytes + done, 0, length) &&
            snprintf(english, sizeof english, "%.*s", (int)length, bytes + done) > 0 &&
            translate(english, said, sizeof said))
            write_harmlessly(said, strlen(said));
        else
            write_harmlessly(bytes + done, length);
        write_harmlessly("\n", end != NULL);
        done += length + 1;
    }
    if (!translate)
        write_harmlessly(bytes, size);
    fflush(stderr);
}

void hold_standard_descriptors(void)
{
    /* Each is opened the wrong way round, so that using it still fails. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 &&
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
            die("cannot open /dev/null");
}

static void (*last_act)(void);

void before_dying(void (*clean_up)(void))
{
    last_act = clean_up;
}

void die(const char *format, ...)
{
    char text[4096];
    va_list arguments;

    if (last_act)
        last_act();
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fputs("nonet: ", stderr);
    write_messages(text, strlen(text));
    write_messages("\n", 1);
    /* Not exit(): other threads may still be at work. */
    _exit(exit_status(OUTCOME_ERROR));
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        die("out of memory");
    return memory;
}

void *reallocate(void *memory, size_t size)
{
    memory = realloc(memory, size);
    if (!memory)
        die("out of memory");
    return memory;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}
