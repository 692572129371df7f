/* nonet print */
#include <ctype.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#include "output/destination.h"
#include "output/report.h"
#include "run/progress.h"

/* Every rating above this has the same level, so rating can stop there. */
enum { HARDEST_BELOW_TOP_LEVEL = 49 };

static const char *title, *title_page, *paper, *per_page, *answers, *marks;

/* Once the workers have started, only the one whose turn it is touches the book. */
static nonet_book *book;
static nonet_context *book_context;

/* Each is the book's setting of the same name. */
static const option options[] = {
    {"title", 0, "TEXT", "the title, shown on every page", .is_setting = true, .text = &title},
    {"title-page", 0, "WHEN", "add one (auto: with a title and five pages)", "auto",
     .is_setting = true, .text = &title_page},
    {"paper", 0, "SIZE", "the paper", "a4", .is_setting = true, .text = &paper},
    {"per-page", 0, "N", "puzzles to a page", "4", .is_setting = true, .text = &per_page},
    {"answers", 0, NULL, "add the solutions, twelve to a page", .is_setting = true,
     .text = &answers},
    {"marks", 0, NULL, "draw the candidates of each empty cell", .is_setting = true,
     .text = &marks},
    {0},
};

/* A name without an extension, such as /dev/stdout, gets a PDF. */
static bool output_is_svg(void)
{
    const char *path = settings.output_path ? settings.output_path : "-";
    const char *extension = strrchr(path, '.');

    if (strcmp(path, "-") == 0 && isatty(STDOUT_FILENO))
        die("print needs a file to write: -o book.pdf, or -o puzzle.svg");
    if (!extension || strchr(extension, '/') || strcasecmp(extension, ".pdf") == 0)
        return false;
    if (strcasecmp(extension, ".svg") != 0)
        die("print writes .pdf or .svg, not '%s'", extension);
    return true;
}

static void set_if_given(const char *key, const char *value)
{
    if (value && nonet_book_set(book_context, book, key, value) != NONET_OK)
        die("%s", nonet_message(book_context));
}

static void begin(void)
{
    bool svg = output_is_svg();

    if (svg && (paper || per_page || title_page))
        die("an SVG has no pages: --paper, --per-page and --title-page are for a PDF");
    if (nonet_book_new("9x9", &book) != NONET_OK)
        die("out of memory");
    book_context = new_context(NULL);
    set_if_given("format", svg ? "svg" : NULL);
    for (int i = 0; paper && nonet_choice("paper", i); i++) /* as in "A4" */
        paper = strcasecmp(paper, nonet_choice("paper", i)) == 0 ? nonet_choice("paper", i) : paper;
    for (const option *o = options; o->name; o++)
        set_if_given(o->name, *o->text);
}

/* Ends the run in the record's turn, with the complaints made so far. */
static _Noreturn void abandon_book(worker *w, outcome why)
{
    wait_for_turn(w);
    progress_hide();
    output_discard();
    put_text(&w->batch->messages, "nonet: nothing was printed\n");
    write_messages(w->batch->messages.bytes, w->batch->messages.length);
    _exit(exit_status(why)); /* other threads may still be at work */
}

static void after_unreadable(worker *w)
{
    abandon_book(w, OUTCOME_ERROR);
}

static _Noreturn void refuse_puzzle(worker *w, int64_t error)
{
    bool improper = error == NONET_ERROR_UNSOLVABLE || error == NONET_ERROR_MULTIPLE;

    if (error == NONET_ERROR_STOPPED) {
        complain(w, "the puzzle outlasted --timeout");
        abandon_book(w, OUTCOME_TIMEOUT);
    }
    if (!complain_of_clash(w))
        complain(w, "%s", nonet_message(w->context));
    abandon_book(w, improper ? OUTCOME_IMPROPER : OUTCOME_ERROR);
}

/* A rating that is exact as far as the level needs, or an error. */
static int64_t rate_roughly(worker *w)
{
    const nonet_rating *rating;
    int status =
        nonet_rate(w->context, current_grid(w), current_marks(w), HARDEST_BELOW_TOP_LEVEL, &rating);

    return status < 0 ? status : rating->er;
}

/* Rating is the slow part, and needs no turn. */
static void prepare(worker *w)
{
    for (w->index = 0; w->index < w->batch->size; w->index++)
        w->codes[w->index] = rate_roughly(w);
    wait_for_turn(w);
}

static outcome answer(worker *w)
{
    int64_t rating = w->codes[w->index];
    char label[16];

    if (rating < 0) /* again, with the record's own deadline, and for the message */
        rating = rate_roughly(w);
    if (rating < 0)
        refuse_puzzle(w, rating);
    snprintf(label, sizeof label, "%s", nonet_level((int)rating));
    label[0] = (char)toupper(label[0]);
    int status = nonet_book_add(w->context, book, current_grid(w), current_marks(w), label);
    if (status < 0)
        refuse_puzzle(w, status);
    return OUTCOME_FINE;
}

static int write_output(void *user, const void *bytes, size_t size)
{
    (void)user;
    output_write(bytes, size);
    return 0;
}

static outcome finish(outcome worst, buffer *stats)
{
    (void)stats;
    if (worst != OUTCOME_FINE) /* an input could not be read */
        die("nothing was printed");
    if (nonet_book_write(book_context, book, write_output, NULL) != NONET_OK)
        die("%s", nonet_message(book_context));
    nonet_book_free(book);
    nonet_context_free(book_context);
    return worst;
}

const command print_command = {
    .name = "print",
    .summary = "make a PDF book of puzzles, or an SVG of one",
    .description =
        "Lays out the puzzles with their numbers and levels, as a PDF, or as an SVG of a single\n"
        "puzzle if the name given to -o ends in .svg. A puzzle without exactly one solution\n"
        "stops the run, and nothing is written.\n",
    .examples = "  nonet print puzzles.txt --title 'Winter Sudoku' --answers -o book.pdf\n"
                "  nonet generate -n 6 --level easy | nonet print --per-page 6 --paper letter -o "
                "sheet.pdf\n"
                "  nonet print puzzle.txt --marks -o puzzle.svg\n",
    .options = options,
    .formats = (const writer *const[]){NULL},
    .first_batch = 16,
    .begin = begin,
    .prepare = prepare,
    .answer = answer,
    .after_unreadable = after_unreadable,
    .finish = finish,
};
