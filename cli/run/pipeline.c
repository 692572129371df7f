/* Every worker does the same: it reads a batch, answers it, and writes whatever batches are then
 * next in order. Batches live in a ring, so a slow one holds up only a bounded number of others. */
#include "run/pipeline.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "output/append.h"
#include "output/destination.h"
#include "output/report.h"
#include "run/progress.h"
#include "run/threads.h"

enum { BATCHES_PER_THREAD = 3, MUCH_TEXT = 1 << 21 };

/* Long enough to make the lanes' start and end negligible, short enough to share work evenly. */
static const double USUAL_BATCH_SECONDS = 0.005;
/* A lone thread shares nothing, and counts hard puzzles 5 to 10% faster in longer batches. */
static const double LONE_BATCH_SECONDS = 0.05;
/* With --timeout, a batch's records go on one by one after this long, each timed alone. */
static const double LONGEST_PREPARE_SECONDS = 0.25;
static const double LONGEST_HELD_SECONDS = 0.1;

struct pipeline {
    const command *command;
    batch *ring;
    size_t ring_size;

    pthread_mutex_t reading; /* guards the next group; taken before `lock` */
    input *input;            /* NULL for a command that makes its own records */
    uint64_t records_to_make, records_read, batches_read;
    pthread_t *threads; /* those started beside the first */
    int started;

    pthread_mutex_t lock; /* guards the next group */
    pthread_cond_t advanced;
    uint64_t batches_written;
    bool writing;
    size_t batch_size;
    search_effort totals;

    /* These belong to whoever has the turn to write. */
    uint64_t records_written;
    double fraction_written;
    outcome worst;
};

/* Set once a batch that ends the run has been written. Later batches then count for nothing. */
static atomic_bool run_has_ended;

void end_run(worker *w)
{
    w->batch->size = w->index + 1;
    w->batch->ends_run = true;
}

static int is_overdue(void *deadline)
{
    double limit = *(const double *)deadline;
    return run_has_ended || (limit > 0 && seconds_now() > limit);
}

nonet_context *new_context(const double *deadline)
{
    const char *cpu = getenv("NONET_CPU");
    nonet_context *context;

    if (nonet_context_new("9x9", &context) != NONET_OK)
        die("out of memory");
    if (cpu && *cpu && nonet_set(context, "cpu", cpu) != NONET_OK)
        die("NONET_CPU: %s", nonet_message(context));
    if (settings.method && nonet_set(context, "method", settings.method) != NONET_OK)
        die("%s", nonet_message(context));
    if (settings.lang && nonet_set(context, "lang", settings.lang) != NONET_OK)
        die("%s", nonet_message(context));
    if (deadline && settings.timeout > 0)
        nonet_on_stop(context, is_overdue, (void *)deadline);
    return context;
}

/* ---- Writing ---- */

/* The rows of a table hold its author's text. */
static void make_harmless(buffer *text)
{
    buffer raw = *text;

    *text = (buffer){0};
    put_harmless(text, raw.bytes, raw.length);
    buffer_free(&raw);
}

static void write_text(pipeline *p, batch *b)
{
    if (run_has_ended)
        b->messages.length = b->out.length = 0;
    progress_hide();
    write_messages(b->messages.bytes, b->messages.length);
    if (settings.append && settings.on_terminal)
        make_harmless(&b->out);
    output_write(b->out.bytes, b->out.length);
    b->messages.length = b->out.length = 0;
    progress_resume(p->records_written, p->fraction_written);
}

void wait_for_turn(worker *w)
{
    pipeline *p = w->pipeline;

    pthread_mutex_lock(&p->lock);
    while (p->batches_written != w->batch->sequence)
        pthread_cond_wait(&p->advanced, &p->lock);
    pthread_mutex_unlock(&p->lock);
}

void write_if_due(worker *w)
{
    enum { BYTES_BETWEEN_CLOCK_READS = 1 << 12 };
    size_t length = w->out->length;

    if (length < MUCH_TEXT) {
        if (length < w->length_at_clock_read + BYTES_BETWEEN_CLOCK_READS)
            return;
        w->length_at_clock_read = length;
        if (seconds_now() < w->held_since + LONGEST_HELD_SECONDS)
            return;
    }
    double before = seconds_now();
    wait_for_turn(w);
    write_text(w->pipeline, w->batch);
    w->length_at_clock_read = 0;
    w->held_since = seconds_now();
    if (w->deadline > 0) /* waiting for others is not this record's time */
        w->deadline += w->held_since - before;
}

static void write_batch(pipeline *p, batch *b)
{
    if (run_has_ended)
        return;
    p->records_written += b->size;
    p->fraction_written = b->fraction_read;
    p->worst = worse(p->worst, b->worst);
    write_text(p, b);
    run_has_ended = b->ends_run;
}

/* Hands in an answered batch, and writes all that are ready unless another thread is doing so. */
static void hand_in(pipeline *p, batch *answered, double seconds)
{
    double usual = settings.threads == 1 ? LONE_BATCH_SECONDS : USUAL_BATCH_SECONDS;
    double wanted = p->command->batch_seconds > 0 ? p->command->batch_seconds : usual;

    pthread_mutex_lock(&p->lock);
    answered->answered = true;
    if (seconds < wanted && batch_load(answered) >= p->batch_size)
        p->batch_size = 2 * p->batch_size < LARGEST_BATCH ? 2 * p->batch_size : LARGEST_BATCH;
    else if (seconds > 4 * wanted && answered->size > 1)
        p->batch_size = batch_load(answered) / 2;

    while (!p->writing && p->ring[p->batches_written % p->ring_size].answered) {
        batch *b = &p->ring[p->batches_written % p->ring_size];
        p->writing = true;
        pthread_mutex_unlock(&p->lock);
        write_batch(p, b);
        pthread_mutex_lock(&p->lock);
        p->writing = b->answered = false;
        p->batches_written++;
        pthread_cond_broadcast(&p->advanced);
    }
    pthread_mutex_unlock(&p->lock);
}

/* ---- Reading ---- */

static void *work(void *shared);

static bool make_records(pipeline *p, batch *b, size_t most)
{
    uint64_t left = p->records_to_make - p->records_read;

    b->size = left < most ? (size_t)left : most;
    b->source = p->command->name;
    b->fraction_read = left ? (double)(p->records_read + b->size) / (double)p->records_to_make : 1;
    return left > 0;
}

/* Threads start one by one as batches come, so that a single puzzle starts at most one. */
static void start_another_thread(pipeline *p)
{
    if (p->started < settings.threads - 1)
        p->started += start_thread(&p->threads[p->started], work, p);
}

/* The next batch, or NULL at the end of the input. */
static batch *read_batch(pipeline *p)
{
    pthread_mutex_lock(&p->reading);
    pthread_mutex_lock(&p->lock);
    while (p->batches_read - p->batches_written == p->ring_size)
        pthread_cond_wait(&p->advanced, &p->lock);
    size_t most = p->batch_size;
    pthread_mutex_unlock(&p->lock);

    batch *b = &p->ring[p->batches_read % p->ring_size];
    batch_empty(b);
    if (!run_has_ended && (p->input ? input_fill(p->input, b, most) : make_records(p, b, most))) {
        b->sequence = p->batches_read++;
        b->first_number = p->records_read;
        p->records_read += b->size;
        start_another_thread(p);
    } else {
        b = NULL;
    }
    pthread_mutex_unlock(&p->reading);
    return b;
}

/* ---- Answering ---- */

static void set_deadline(worker *w, double seconds)
{
    if (settings.timeout > 0)
        w->deadline = seconds_now() + seconds;
}

static const char *current_problem(const worker *w)
{
    return w->batch->problems.bytes + w->batch->origins[w->index].problem;
}

static outcome answer_unreadable(worker *w)
{
    const char *problem = current_problem(w);

    complain(w, "%s", problem);
    report_status(w, NULL, "invalid", problem);
    if (w->command->after_unreadable)
        w->command->after_unreadable(w);
    return OUTCOME_ERROR;
}

static void answer_batch(worker *w)
{
    const command *c = w->command;
    batch *b = w->batch;

    w->out = &b->out;
    w->index = w->length_at_clock_read = 0;
    if (c->prepare && b->size > 0) {
        set_deadline(w, settings.timeout < LONGEST_PREPARE_SECONDS ? settings.timeout
                                                                   : LONGEST_PREPARE_SECONDS);
        c->prepare(w);
    }
    bool has_runs = c->answer_run && settings.format == &line_writer && !settings.append &&
                    b->problems.length == 0;
    for (w->index = 0; !run_has_ended; w->index++) {
        if (has_runs)
            c->answer_run(w);
        if (w->index >= b->size)
            break;
        if (settings.append)
            put_lines_before(w, w->index);
        set_deadline(w, settings.timeout);
        if (b->origins[w->index].has_warning)
            complain(w, "warning: %s", current_problem(w));
        bool readable = current_grid(w)[0] != UNREADABLE_CELL;
        b->worst = worse(b->worst, readable ? c->answer(w) : answer_unreadable(w));
        if (b->out.length >= MUCH_TEXT)
            write_if_due(w);
    }
    if (settings.append)
        put_lines_before(w, b->size);
}

static void answer_in_view(worker *w)
{
    const batch *b = w->batch;
    bool is_followed = w->command->tells_progress && progress_is_on();
    bool may_be_last = b->fraction_read < 0 || b->fraction_read >= 1;
    followed search = {w->context, b->first_number == 0 && b->size == 1 && may_be_last,
                       w->held_since, NULL};

    if (is_followed)
        progress_follow(&search);
    answer_batch(w);
    if (is_followed)
        progress_leave(&search);
}

static void *work(void *shared)
{
    pipeline *p = shared;
    worker w = {.command = p->command, .pipeline = p};

    w.context = new_context(&w.deadline);
    if (nonet_puzzle_new(9, &w.classic) != NONET_OK)
        die("out of memory");
    w.codes = allocate(LARGEST_BATCH, sizeof *w.codes);
    w.grids = allocate(LARGEST_BATCH, NONET_CELLS);
    w.scratch = w.command->scratch_size ? allocate(1, w.command->scratch_size) : NULL;
    if (w.command->configure)
        w.command->configure(w.context);
    lend_idle_threads(w.context);

    while ((w.batch = read_batch(p))) {
        double start = w.held_since = seconds_now();
        note_busy(true);
        answer_in_view(&w);
        hand_in(p, w.batch, seconds_now() - start);
        note_busy(false);
    }

    pthread_mutex_lock(&p->lock);
    p->totals.guesses += nonet_total(w.context, "guesses");
    p->totals.pushes += nonet_total(w.context, "pushes");
    p->totals.pops += nonet_total(w.context, "pops");
    pthread_mutex_unlock(&p->lock);
    nonet_context_free(w.context);
    nonet_puzzle_free(w.classic);
    free(w.codes);
    free(w.grids);
    free(w.scratch);
    return NULL;
}

static size_t first_batch_size(const command *c)
{
    size_t size = c->choose_first_batch ? c->choose_first_batch() : c->first_batch;
    return size ? size : 1;
}

pipeline_result run_pipeline(const command *chosen, input *in)
{
    pipeline p = {.command = chosen,
                  .ring_size =
                      settings.threads == 1 ? 1 : (size_t)settings.threads * BATCHES_PER_THREAD,
                  .reading = PTHREAD_MUTEX_INITIALIZER,
                  .input = in,
                  .records_to_make = in ? 0 : chosen->record_count(),
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .advanced = PTHREAD_COND_INITIALIZER,
                  .batch_size = first_batch_size(chosen),
                  .fraction_written = -1};

    p.ring = allocate(p.ring_size, sizeof *p.ring);
    p.threads = allocate((size_t)settings.threads, sizeof *p.threads);
    work(&p);
    /* The input has ended, so no more threads will start. */
    for (int i = 0; i < p.started; i++)
        pthread_join(p.threads[i], NULL);

    for (batch *b = p.ring; b < p.ring + p.ring_size; b++)
        batch_free(b);
    free(p.ring);
    free(p.threads);
    return (pipeline_result){.records = p.records_written,
                             .worst = p.worst,
                             .complete = !run_has_ended && (!in || input_was_complete(in)),
                             .totals = p.totals};
}
