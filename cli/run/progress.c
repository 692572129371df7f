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

/* The oldest is first. It has a lock of its own, since the bar's is held while output is written.
 */
static struct {
    pthread_mutex_t lock;
    followed *first;
} searches = {.lock = PTHREAD_MUTEX_INITIALIZER};

typedef struct {
    double fraction;
    int64_t solutions, dead_ends;
} headway;

/* Of the search that holds the run up, if one does. */
static headway ask_oldest_search(void)
{
    headway h = {0};

    pthread_mutex_lock(&searches.lock);
    const followed *f = searches.first;
    if (f && (f->is_alone || seconds_now() - f->since >= QUIET_SECONDS))
        h = (headway){f->is_alone ? (double)nonet_total(f->context, "progress") / 1000 : 0,
                      nonet_total(f->context, "solutions"), nonet_total(f->context, "dead ends")};
    pthread_mutex_unlock(&searches.lock);
    return h;
}

/* The parts of one search are too uneven to tell the time that is left. */
static void draw(double elapsed)
{
    headway search = ask_oldest_search();
    double fraction = bar.fraction > 0 ? bar.fraction : search.fraction;

    fputs("\r", stderr);
    if (fraction > 0) {
        fraction = fraction < 1 ? fraction : 1;
        fputc('[', stderr);
        for (int i = 0; i < BAR_WIDTH; i++)
            fputc(i + 0.5 < fraction * BAR_WIDTH ? '#' : '-', stderr);
        fprintf(stderr, "] %3d%%  ", (int)(100 * fraction));
    }
    fprintf(stderr, "%" PRIu64 " done in %.0f s", bar.records, elapsed);
    if (search.solutions > 0)
        fprintf(stderr, ", %" PRId64 " solutions", search.solutions);
    else if (search.dead_ends > 0)
        fprintf(stderr, ", %" PRId64 " dead ends", search.dead_ends);
    else if (bar.fraction > 0 && bar.fraction < 1)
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

bool progress_is_on(void)
{
    return bar.running;
}

/* The link to one in the list, or for NULL the list's end. */
static followed **link_to(const followed *f)
{
    followed **link = &searches.first;

    while (*link != f)
        link = &(*link)->next;
    return link;
}

void progress_follow(followed *f)
{
    pthread_mutex_lock(&searches.lock);
    *link_to(NULL) = f;
    pthread_mutex_unlock(&searches.lock);
}

void progress_leave(const followed *f)
{
    pthread_mutex_lock(&searches.lock);
    *link_to(f) = f->next;
    pthread_mutex_unlock(&searches.lock);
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
