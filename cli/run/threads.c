#include "run/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "options/settings.h"

enum { THREAD_STACK = 8 << 20 };

static atomic_int busy;

typedef struct {
    pthread_t thread;
    nonet_task *task;
    void *work;
} loan;

bool start_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;

    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    bool has_started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

void note_busy(bool is_busy)
{
    busy += is_busy ? 1 : -1;
}

static int count_idle(void *unused)
{
    int idle = settings.threads - busy;

    (void)unused;
    return idle > 0 ? idle : 0;
}

static void *run_loan(void *lent)
{
    const loan *l = lent;

    l->task(l->work);
    note_busy(false);
    return NULL;
}

static void *start_loan(void *unused, nonet_task *task, void *work)
{
    loan *l = allocate(1, sizeof *l);

    (void)unused;
    *l = (loan){.task = task, .work = work};
    if (busy++ < settings.threads && start_thread(&l->thread, run_loan, l))
        return l;
    note_busy(false);
    free(l);
    return NULL;
}

static void end_loan(void *unused, void *lent)
{
    loan *l = lent;

    (void)unused;
    note_busy(false);
    pthread_join(l->thread, NULL);
    note_busy(true);
    free(l);
}

void lend_idle_threads(nonet_context *context)
{
    nonet_lend_threads(context, &(nonet_threads){count_idle, start_loan, end_loan}, NULL);
}
