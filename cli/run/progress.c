#include "run/progress.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, TICK_NANOSECONDS = 200000000 };
static const double QUIET_SECONDS = 1;

static struct {
    pthread_mutex_t lock;
    pthread_cond_t stopping;
    pthread_t thread;
    bool running, stop, shown;
    double started, fraction;
    uint64_t records;
} bar = {.lock = PTHREAD_MUTEX_INITIALIZER, .stopping = PTHREAD_COND_INITIALIZER, .fraction = -1};

static void draw(double elapsed)
{
    fputs("\r", stderr);
    if (bar.fraction > 0) {
        double fraction = bar.fraction < 1 ? bar.fraction : 1;
        fputc('[', stderr);
        for (int i = 0; i < BAR_WIDTH; i++)
            fputc(i + 0.5 < fraction * BAR_WIDTH ? '#' : '-', stderr);
        fprintf(stderr, "] %3d%%  ", (int)(100 * fraction));
    }
    fprintf(stderr, "%" PRIu64 " done in %.0f s", bar.records, elapsed);
    if (bar.fraction > 0 && bar.fraction < 1)
        fprintf(stderr, ", about %.0f s left", elapsed / bar.fraction - elapsed);
    fputs("\033[K", stderr);
    fflush(stderr);
    bar.shown = true;
}

static void *keep_drawing(void *unused)
{
    (void)unused;
    pthread_mutex_lock(&bar.lock);
    while (!bar.stop) {
        struct timespec tick;
        clock_gettime(CLOCK_REALTIME, &tick);
        tick.tv_nsec += TICK_NANOSECONDS;
        tick.tv_sec += tick.tv_nsec / 1000000000;
        tick.tv_nsec %= 1000000000;
        pthread_cond_timedwait(&bar.stopping, &bar.lock, &tick);
        double elapsed = seconds_now() - bar.started;
        if (!bar.stop && elapsed >= QUIET_SECONDS)
            draw(elapsed);
    }
    pthread_mutex_unlock(&bar.lock);
    return NULL;
}

void progress_start(void)
{
    const char *terminal = getenv("TERM");

    if (!isatty(STDERR_FILENO) || (terminal && strcmp(terminal, "dumb") == 0))
        return;
    bar.started = seconds_now();
    bar.running = pthread_create(&bar.thread, NULL, keep_drawing, NULL) == 0;
}

void progress_hide(void)
{
    pthread_mutex_lock(&bar.lock);
    if (bar.shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    bar.shown = false;
}

void progress_resume(uint64_t records_done, double fraction)
{
    bar.records = records_done;
    bar.fraction = fraction;
    pthread_mutex_unlock(&bar.lock);
}

void progress_within_first(double fraction)
{
    if (!bar.running || pthread_mutex_trylock(&bar.lock) != 0)
        return;
    if (bar.records == 0 && fraction > bar.fraction)
        bar.fraction = fraction;
    pthread_mutex_unlock(&bar.lock);
}

void progress_stop(void)
{
    if (!bar.running)
        return;
    progress_hide();
    bar.stop = true;
    pthread_cond_signal(&bar.stopping);
    pthread_mutex_unlock(&bar.lock);
    pthread_join(bar.thread, NULL);
}
