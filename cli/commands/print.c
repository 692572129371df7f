/* nonet print */
#include <errno.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#include "output/destination.h"
#include "output/press.h"
#include "output/report.h"
#include "run/progress.h"

/* Every rating above this has the same level, so rating can stop there. */
enum { HARDEST_BELOW_TOP_LEVEL = 49 };

/* More than the library takes, which is 20,000 characters. */
enum { MOST_FRONT_MATTER_BYTES = 1 << 17 };

static const char *title, *title_page, *front_matter, *paper, *margin, *gutter, *per_page,
    *sections;
static const char *sort, *first_number, *answers, *answers_per_page, *marks, *large_print, *bare;
static const char *font, *dpi, *subtitle, *author, *imprint, *back_matter, *hints;
static const char *cover, *cover_picture, *stock;
static buffer section_names;

/* Once the workers have started, only the one whose turn it is touches the book. */
static nonet_book *book;
static nonet_context *book_context;

static void take_section(const char *name)
{
    if (strchr(name, '\n'))
        die("a section's name is one line");
    put_format(&section_names, "%s\n", name);
    sections = "yes";
}

#define SETTING(variable) .is_setting = true, .text = &(variable)

/* Each that is a setting is the book's of the same name. */
static const option options[] = {
    {"title", 0, "TEXT", "the title, shown on every page", SETTING(title)},
    {"subtitle", 0, "TEXT", "for the title page and the cover", SETTING(subtitle)},
    {"author", 0, "TEXT", "likewise", SETTING(author)},
    {"imprint", 0, "TEXT", "the publisher's name, likewise", SETTING(imprint)},
    {"title-page", 0, "WHEN", "add one (auto: with a title and five pages)", "auto",
     SETTING(title_page)},
    {"front-matter", 0, "FILE", "text to print before the puzzles", .takes_file = true,
     .text = &front_matter},
    {"back-matter", 0, "FILE", "text to print last", .takes_file = true, .text = &back_matter},
    {"cover", 0, "FILE", "also write a paperback's cover, as a PDF", .takes_file = true,
     .text = &cover},
    {"cover-picture", 0, "FILE", "a JPEG or PNG for its front", .takes_file = true,
     .text = &cover_picture},
    {"stock", 0, "NAME", "the paper, for the width of the spine", "white", SETTING(stock)},
    {"paper", 0, "SIZE", "such as 6x9in or 170x240mm, or a name", "a4", SETTING(paper)},
    {"margin", 0, "LENGTH", "on each side, such as 0.5in or 12mm", "to suit the paper",
     SETTING(margin)},
    {"gutter", 0, "LENGTH", "added on the bound side", "to suit the number of pages",
     SETTING(gutter)},
    {"font", 0, "NAME", "a font family, or a font file", .takes_file = true, .text = &font},
    {"per-page", 0, "N", "puzzles to a page", "up to 4", SETTING(per_page)},
    {"sections", 0, NULL, "open each kind and level with a page of its rules", SETTING(sections)},
    {"section", 0, "NAME", "name the next section; give it once for each", .take = take_section},
    {"hints", 0, NULL, "add where to look at each puzzle's hardest point", SETTING(hints)},
    {"sort", 0, "KEY", "the order of the puzzles", "none", SETTING(sort)},
    {"first-number", 0, "N", "the number of the first puzzle", "1", SETTING(first_number)},
    {"answers", 0, NULL, "add the solutions", SETTING(answers)},
    {"answers-per-page", 0, "N", "solutions to a page", "up to 12", SETTING(answers_per_page)},
    {"marks", 0, NULL, "draw the candidates of each empty cell", SETTING(marks)},
    {"large-print", 0, NULL, "one grid to a page, heavy digits, and text of 16 points or more",
     SETTING(large_print)},
    {"bare", 0, NULL, "make pictures of the grid alone", SETTING(bare)},
    {"dpi", 0, "N", "the resolution of a PNG", "300", .text = &dpi},
    {0},
};

static void set(const char *key, const char *value)
{
    press_check(book_context, nonet_book_set(book_context, book, key, value));
}

static void set_matter(const char *key, const char *path)
{
    FILE *file = fopen(path, "rb");
    buffer text = {0};

    if (file)
        text.length =
            fread(buffer_room(&text, MOST_FRONT_MATTER_BYTES), 1, MOST_FRONT_MATTER_BYTES, file);
    if (!file || ferror(file))
        die("%s: %s", path, strerror(errno));
    if (strlen(text_of(&text)) < text.length)
        die("%s: the %s matter must be plain text in UTF-8", path,
            path == front_matter ? "front" : "back");
    fclose(file);
    set(key, text_of(&text));
    buffer_free(&text);
}

static void refuse_options_for_pages(const press_job *job)
{
    const char *const *const for_pages[] = {
        &title_page,       &front_matter, &paper,  &margin,  &gutter,      &per_page, &sections,
        &answers_per_page, &subtitle,     &author, &imprint, &back_matter, &hints,    &cover};

    for (const option *o = options; o->name; o++)
        for (size_t i = 0; i < sizeof for_pages / sizeof for_pages[0]; i++)
            if (o->text == for_pages[i] && *o->text)
                die("%s has no pages: --%s is for a PDF book",
                    strcmp(job->format, "svg") == 0 ? "an SVG" : "a picture", o->name);
}

static void begin(void)
{
    press_job job = press_job_for_output();
    bool has_pages = strcmp(job.format, "pdf") == 0 && !job.is_numbered && !bare;

    if (!has_pages)
        refuse_options_for_pages(&job);
    if (dpi && strcmp(job.format, "png") != 0)
        die("--dpi is for a PNG; a PDF or an SVG is sharp at any size");
    answers = answers_per_page ? "yes" : answers;
    if (!cover && (cover_picture || stock))
        die("--%s is for a cover; add --cover FILE", stock ? "stock" : "cover-picture");
    job.cover = cover;
    job.cover_picture = cover_picture;
    job.font = font;
    job.dpi = dpi ? (int)parse_number("--dpi", dpi, 10, 2400) : 300;
    job.first_number =
        first_number ? (int)parse_number("--first-number", first_number, 0, 999999) : 1;
    job.with_answers = answers;
    job.needs_embedding =
        cover || sections || front_matter || margin || gutter ||
        (paper && strcasecmp(paper, "a4") != 0 && strcasecmp(paper, "letter") != 0);
    if (nonet_book_new("9x9", &book) != NONET_OK)
        die("out of memory");
    book_context = new_context(NULL);
    set("format", press_open(&job));
    set("layout", has_pages ? "pages" : job.is_numbered ? "pictures" : "picture");
    set("lang", settings.lang);
    for (const option *o = options; o->name; o++)
        if (o->is_setting && *o->text)
            set(o->name, *o->text);
    if (front_matter)
        set_matter("front-matter", front_matter);
    if (back_matter)
        set_matter("back-matter", back_matter);
    set("section-names", text_of(&section_names));
    set("cover-art", cover_picture ? "picture" : "drawn");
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

/* Where the record's level is kept, between `prepare` and `answer`. */
static char *level_of_record(const worker *w)
{
    return (char *)w->grids + w->index * NONET_CELLS;
}

/* Notes the level, and returns a rating that is as exact as the book needs, or an error. */
static int64_t grade(worker *w)
{
    const nonet_rating *rating;
    const nonet_advice *advice;
    bool is_classic = current_is_classic(w), is_sorted = sort && strcmp(sort, "rating") == 0;
    int status = is_classic ? nonet_rate(w->context, current_grid(w), current_marks(w),
                                         is_sorted ? 0 : HARDEST_BELOW_TOP_LEVEL, &rating)
                            : nonet_puzzle_explain(w->context, current_puzzle(w), &advice);

    if (status < 0)
        return status;
    const char *level = is_classic ? nonet_level(rating->er) : advice->level;
    snprintf(level_of_record(w), NONET_CELLS, "%s", level ? level : "");
    return is_classic ? rating->er : advice->weight;
}

/* Rating is the slow part, and needs no turn. */
static void prepare(worker *w)
{
    for (w->index = 0; w->index < w->batch->size; w->index++)
        w->codes[w->index] = grade(w);
    wait_for_turn(w);
}

static outcome answer(worker *w)
{
    int64_t rating = w->codes[w->index];

    if (rating == NONET_ERROR_MULTIPLE || rating == NONET_ERROR_UNSUPPORTED)
        *level_of_record(w) = (char)(rating = 0); /* the book says if it can do without a level */
    if (rating < 0) /* again, with the record's own deadline, and for the message */
        rating = grade(w);
    if (rating < 0)
        refuse_puzzle(w, rating);
    int earlier =
        nonet_book_add_puzzle(w->context, book, current_puzzle(w), level_of_record(w), (int)rating);
    if (earlier < 0)
        refuse_puzzle(w, earlier);
    if (w->codes[w->index] == NONET_ERROR_MULTIPLE)
        complain(w, "warning: the puzzle has more than one solution, so it is marked as a draft");
    if (earlier > 0)
        complain(w, "warning: this repeats puzzle %d of the input", earlier);
    return OUTCOME_FINE;
}

static outcome finish(outcome worst, buffer *stats)
{
    (void)stats;
    if (worst != OUTCOME_FINE) /* an input could not be read */
        die("nothing was printed");
    press_print(book_context, book);
    nonet_book_free(book);
    nonet_context_free(book_context);
    return worst;
}

const command print_command = {
    .name = "print",
    .summary = "make a PDF book of puzzles, or pictures of them",
    .description =
        "Lays out puzzles of any size and rules as a PDF book, with their numbers and levels.\n"
        "If the name given to -o ends in .svg or .png, it makes a picture of a single puzzle, and\n"
        "if the name has a place for a number, such as p-%03d.png, a file for each puzzle.\n"
        "A puzzle without exactly one solution stops the run, and nothing is written; only a "
        "single\n"
        "picture may show a draft.\n",
    .examples = "  nonet print puzzles.txt --title 'Winter Sudoku' --answers -o book.pdf\n"
                "  nonet print puzzles.txt --paper 6x9in --per-page 2 --sections -o book.pdf\n"
                "  nonet print puzzles.txt --bare --answers --dpi 600 -o 'p-%03d.png'\n"
                "  nonet print puzzle.txt --marks -o puzzle.svg\n",
    .options = options,
    .formats = (const writer *const[]){NULL},
    .takes_any_puzzle = true,
    .first_batch = 1,
    .begin = begin,
    .prepare = prepare,
    .answer = answer,
    .after_unreadable = after_unreadable,
    .finish = finish,
};
