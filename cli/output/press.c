#include "output/press.h"

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/module.h"
#include "input/arguments.h"
#include "options/settings.h"
#include "output/destination.h"

static press_job job;
static const media_printing *printing;
static nonet_canvas *canvas; /* NULL while the library writes */
static nonet_canvas *cover_canvas;
static buffer cover; /* held back until the inside is written */
static int picture_dpi;
static buffer remedy; /* for the lack of `printing` */

/* ---- Numbered files ---- */

static struct {
    const char *name, *place, *rest; /* "p-%03d.png", "%03d.png" and ".png" */
    int done;
    buffer open; /* the name of the file being written */
} files;

/* Finds "%d" or "%03d". Any other percent sign, as in "50%discount.pdf", is part of the name. */
static bool find_place_for_number(const char *name)
{
    files.name = name;
    for (const char *at = name; (at = strchr(at, '%')); at++) {
        size_t digits = strspn(at + 1, "0123456789");
        if (digits > 2 || at[1 + digits] != 'd' || isalpha((unsigned char)at[2 + digits]))
            continue;
        if (files.place)
            die("'%s' has two places for a number, and may have one", name);
        files.place = at;
        files.rest = at + 2 + digits;
    }
    return files.place;
}

/* An answer follows its puzzle, and has "-answer" after the same number. */
static void open_next_file(void)
{
    int each = 1 + job.with_answers;

    put_format(&files.open, "%.*s%0*d%s%s", (int)(files.place - files.name), files.name,
               (int)strtol(files.place + 1, NULL, 10), job.first_number + files.done / each,
               files.done % each ? "-answer" : "", files.rest);
    output_open(text_of(&files.open));
}

static int write_piece(void *user, const void *bytes, size_t size)
{
    (void)user;
    if (job.is_numbered && files.open.length == 0)
        open_next_file();
    output_write(bytes, size);
    if (size == 0) {
        output_commit();
        files.open.length = 0;
        files.done++;
    }
    return 0;
}

static int keep_cover(void *user, const void *bytes, size_t size)
{
    (void)user;
    put_bytes(&cover, bytes, size);
    return 0;
}

/* ---- The job ---- */

/* A name without an extension, such as /dev/stdout, gets a PDF. */
static const char *format_of(const char *path)
{
    static const char *const formats[] = {"pdf", "svg", "png"};
    const char *extension = strrchr(path, '.');

    if (!extension || strchr(extension, '/'))
        return "pdf";
    for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++)
        if (strcasecmp(extension + 1, formats[i]) == 0)
            return formats[i];
    die("print writes .pdf, .svg or .png, not '%s'", extension);
}

press_job press_job_for_output(void)
{
    const char *path = settings.output_path ? settings.output_path : "-";
    press_job found = {.format = format_of(path), .is_numbered = find_place_for_number(path)};

    if (strcmp(path, "-") == 0 && isatty(STDOUT_FILENO))
        die("print needs a file to write: -o book.pdf, or -o puzzle.svg");
    if (found.is_numbered)
        settings.output_path = NULL;
    return found;
}

static void check_canvas(const nonet_canvas *target)
{
    if (printing->problem(target))
        die("%s", printing->problem(target));
}

static bool name_same_file(const char *first, const char *second)
{
    struct stat a, b;

    return first && (strcmp(first, second) == 0 ||
                     (stat(first, &a) == 0 && stat(second, &b) == 0 && is_same_file(&a, &b)));
}

/* The cover is written last, so what would stop it must show before the inside is replaced. */
static void check_cover_path(void)
{
    char *copy = strdup(job.cover);
    struct stat old;
    bool exists = stat(job.cover, &old) == 0;

    if (strcmp(job.cover, "-") == 0 || strcmp(format_of(job.cover), "pdf") != 0 ||
        (exists && S_ISDIR(old.st_mode)))
        die("--cover needs the name of a PDF file, not '%s'", job.cover);
    bool clashes = name_same_file(settings.output_path, job.cover) ||
                   name_same_file(job.cover_picture, job.cover);
    for (int i = 0; i < settings.input_count; i++)
        clashes |= name_same_file(settings.inputs[i], job.cover);
    if (clashes)
        die("--cover needs a file of its own, and %s is already in use", job.cover);
    if (!copy || access(exists ? job.cover : dirname(copy), W_OK) != 0)
        die("cannot write to %s: %s", job.cover, strerror(errno));
    free(copy);
}

const char *press_open(const press_job *wanted)
{
    job = *wanted;
    if (job.cover)
        check_cover_path();
    if (strcmp(job.format, "svg") == 0 && !job.font) /* whose text then stays text */
        return job.format;
    if ((printing = load_printing(&remedy))) {
        canvas = printing->open(&(media_job){job.format, job.font, settings.lang, job.dpi,
                                             job.is_numbered, .write = write_piece});
        check_canvas(canvas);
        if (job.cover) {
            cover_canvas =
                printing->open(&(media_job){"pdf", job.font, settings.lang, job.dpi, false,
                                            keep_cover, job.cover_picture, &picture_dpi});
            check_canvas(cover_canvas);
        }
        return "canvas";
    }
    if (job.cover_picture)
        die("cannot use --cover-picture: %s", text_of(&remedy));
    if (job.font || strcmp(job.format, "png") == 0)
        die("cannot %s: %s", job.font ? "use --font" : "write a PNG", text_of(&remedy));
    if (job.needs_embedding) {
        buffer warning = {0};
        put_format(&warning, "nonet: warning: the fonts will not be embedded: %s\n",
                   text_of(&remedy));
        write_messages(warning.bytes, warning.length);
        buffer_free(&warning);
    }
    return job.format;
}

void press_check(nonet_context *context, int status)
{
    if (status == NONET_ERROR_UNSUPPORTED && canvas)
        die("%s; install one, such as fonts-noto-cjk or fonts-noto-core, or give a file to --font",
            nonet_message(context));
    if (status == NONET_ERROR_UNSUPPORTED && remedy.length)
        die("%s. For other scripts: %s", nonet_message(context), text_of(&remedy));
    if (status < 0)
        die("%s", nonet_message(context));
}

static void print_part(nonet_context *context, const nonet_book *book, nonet_canvas *target,
                       nonet_bytes_callback *write)
{
    press_check(context, target ? nonet_book_draw(context, book, target)
                                : nonet_book_write(context, book, write, NULL));
    if (target) {
        printing->finish(target);
        check_canvas(target);
        printing->close(target);
    }
}

static void write_cover(void)
{
    enum { SHARP_DPI = 300 };

    output_commit();
    if (name_same_file(settings.output_path, job.cover)) /* by another spelling of a new name */
        die("--cover needs a file of its own, and %s now holds the inside", job.cover);
    output_open(job.cover);
    output_write(cover.bytes, cover.length);
    output_commit();
    cover.length = 0;
    if (job.cover_picture && picture_dpi < SHARP_DPI) {
        put_format(&cover, "nonet: warning: %s has %d dpi on this cover, and printers ask for %d\n",
                   job.cover_picture, picture_dpi, SHARP_DPI);
        write_messages(cover.bytes, cover.length);
    }
    buffer_free(&cover);
}

void press_print(nonet_context *context, nonet_book *book)
{
    if (job.cover) {
        press_check(context, nonet_book_set(context, book, "part", "cover"));
        print_part(context, book, cover_canvas, keep_cover);
        press_check(context, nonet_book_set(context, book, "part", "inside"));
    }
    print_part(context, book, canvas, write_piece);
    if (job.cover)
        write_cover();
    buffer_free(&files.open);
    buffer_free(&remedy);
}
