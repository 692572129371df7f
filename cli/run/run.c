#include "run/run.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "output/destination.h"
#include "run/pipeline.h"
#include "run/progress.h"
#include "output/report.h"

/* NULL for a command that makes its own records. */
static input *open_input(const command *c)
{
    if (c->record_count && settings.input_count > 0)
        die("%s takes no input, but was given '%s'", c->name, settings.inputs[0]);
    if (c->record_count)
        return NULL;
    input *in = input_open(settings.inputs, settings.input_count);
    input_follow_settings(in, c);
    return in;
}

static bool input_is_typed(void)
{
    return reads_standard_input(settings.inputs, settings.input_count) && isatty(STDIN_FILENO);
}

static void say_what_to_type(void)
{
    fputs("Type or paste a puzzle: 81 cells on one line, or nine rows of nine, with . or 0 for an\n"
          "empty cell. Ctrl-D ends the input.\n",
          stderr);
    fflush(stderr);
}

static void open_output(const command *c)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    buffer header = {0};

    output_open(settings.output_path);
    if (settings.format == FORMAT_SCREEN && !output_is_terminal())
        settings.format = FORMAT_LINE;
    settings.colour = settings.format == FORMAT_SCREEN && !(no_colour && *no_colour) &&
                      !(terminal && strcmp(terminal, "dumb") == 0);
    put_header(&header, c);
    output_write(header.bytes, header.length);
    buffer_free(&header);
}

static void print_stats(const pipeline_result *result, const char *cpu, double seconds,
                        const buffer *more)
{
    fprintf(stderr, "puzzles: %" PRIu64 "\nseconds: %.3f\npuzzles per second: %.0f\nthreads: %d\n",
            result->records, seconds, (double)result->records / seconds, settings.threads);
    if (method_is_textbook())
        fprintf(stderr, "method: %s\npushes: %" PRId64 "\npops: %" PRId64 "\n", settings.method,
                result->totals.pushes, result->totals.pops);
    else
        fprintf(stderr, "cpu: %s\nguesses: %" PRId64 "\n", cpu, result->totals.guesses);
    if (more->length)
        fwrite(more->bytes, 1, more->length, stderr);
}

outcome run_command(const command *chosen)
{
    double start = seconds_now();
    buffer more_stats = {0};

    if (settings.threads == 0)
        settings.threads = usable_cores();
    if (chosen->begin)
        chosen->begin();
    nonet_context *probe = new_context(NULL); /* refuses bad settings before any output */
    if (chosen->configure)
        chosen->configure(probe);
    input *in = open_input(chosen);
    open_output(chosen);
    if (in && input_is_typed())
        say_what_to_type();
    else if (!settings.no_progress)
        progress_start();
    pipeline_result result = run_pipeline(chosen, in);
    progress_stop();

    if (chosen->finish)
        result.worst = worse(result.worst, chosen->finish(result.worst, &more_stats));
    if (result.complete)
        output_commit();
    else
        output_discard();
    if (settings.stats)
        print_stats(&result, nonet_cpu(probe), seconds_now() - start, &more_stats);
    if (in)
        input_close(in);
    nonet_context_free(probe);
    buffer_free(&more_stats);
    return result.worst;
}
