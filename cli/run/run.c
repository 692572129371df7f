#include "run/run.h"

#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "input/arguments.h"
#include "output/destination.h"
#include "output/report.h"
#include "output/say.h"
#include "run/pipeline.h"
#include "run/progress.h"

/* NULL for a command that makes its own records. */
static input *open_input(const command *c)
{
    if (c->record_count && settings.input_count > 0)
        die("%s takes no input, but was given '%s'", c->name, settings.inputs[0]);
    if (c->record_count)
        return NULL;
    input *in = input_open(settings.inputs, settings.input_count, "<argument>");
    input_follow_settings(in, c);
    return in;
}

static bool input_is_typed(void)
{
    return reads_standard_input(settings.inputs, settings.input_count) && isatty(STDIN_FILENO);
}

static void say_what_to_type(void)
{
    fputs("Type or paste a puzzle: 81 cells on one line, or nine rows of nine,\n"
          "with . or 0 for an empty cell. Ctrl-D ends the input.\n",
          stderr);
    fflush(stderr);
}

static bool terminal_has_unicode(void)
{
    locale_t locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
    bool has_unicode = locale && strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;

    if (locale)
        freelocale(locale);
    return has_unicode;
}

static void choose_format(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");

    settings.on_terminal = output_is_terminal();
    if (settings.format)
        return;
    settings.format = settings.on_terminal ? &screen_writer : &line_writer;
    settings.unicode = settings.on_terminal && terminal_has_unicode();
    settings.colour = settings.on_terminal && !(no_colour && *no_colour) &&
                      !(terminal && strcmp(terminal, "dumb") == 0);
}

/* Returns whether the output is to replace one of the inputs. */
static bool open_output(const command *c)
{
    buffer opening = {0};
    struct stat file;
    bool is_replaced;

    output_open(settings.output_path);
    bool is_input = !c->record_count && output_file(&file, &is_replaced) &&
                    reads_file(settings.inputs, settings.input_count, &file);
    if (is_input && !is_replaced)
        die("the output is also an input, and would be read again; -o replaces a file safely");
    choose_format();
    if (settings.format->put_opening)
        settings.format->put_opening(&opening, c);
    output_write(opening.bytes, opening.length);
    buffer_free(&opening);
    return is_input;
}

/* A record that failed is written as a word, so its input must not be replaced by that. --append
 * keeps every row. */
static void close_output(const pipeline_result *result, bool replaces_input)
{
    bool would_lose = replaces_input && result->worst != OUTCOME_FINE && !settings.append;
    buffer message = {0};

    if (settings.format->closing)
        output_write(settings.format->closing, strlen(settings.format->closing));
    if (result->complete && !would_lose) {
        output_commit();
        return;
    }
    output_discard();
    if (replaces_input)
        put_format(&message,
                   "nonet: %s was left as it was, since it is also an input and not every "
                   "record could be answered\n",
                   settings.output_path);
    write_messages(message.bytes, message.length);
    buffer_free(&message);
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
    choose_language(!settings.output_path && isatty(STDOUT_FILENO));
    if (chosen->begin)
        chosen->begin();
    nonet_context *probe = new_context(NULL); /* refuses bad settings before any output */
    if (chosen->configure)
        chosen->configure(probe);
    input *in = open_input(chosen);
    bool replaces_input = open_output(chosen);
    if (in && input_is_typed())
        say_what_to_type();
    else if (!settings.no_progress)
        progress_start();
    pipeline_result result = run_pipeline(chosen, in);
    progress_stop();

    if (chosen->finish)
        result.worst = worse(result.worst, chosen->finish(result.worst, &more_stats));
    close_output(&result, replaces_input);
    if (settings.stats)
        print_stats(&result, nonet_cpu(probe), seconds_now() - start, &more_stats);
    if (in)
        input_close(in);
    nonet_context_free(probe);
    buffer_free(&more_stats);
    return result.worst;
}
