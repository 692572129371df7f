#include "input/picture.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/module.h"

struct picture_reader {
    const media_decoding *decoding;
    media_decoder *decoder;
    nonet_context *context;
    const nonet_picture *picture; /* once the file has ended */
    int given;
    buffer problem; /* of the whole file, until there is a picture; then of the latest record */
    nonet_record record;
    nonet_reader *reader; /* of the latest reading's line */
    uint8_t position[NONET_CELLS];
};

/* A format is gdk-pixbuf's name for its loader. */
#define SIGNATURE(offset, text) offset, sizeof(text) - 1, text
static const struct kind {
    size_t offset, length;
    const char *signature, *name, *format;
} kinds[] = {
    {SIGNATURE(0, "\xff\xd8\xff"), "JPEG", "jpeg"},
    {SIGNATURE(0, "\x89PNG"), "PNG", "png"},
    {SIGNATURE(4, "ftyphei"), "HEIC", "heif/avif"},
    {SIGNATURE(4, "ftypmif1"), "HEIF", "heif/avif"},
    {SIGNATURE(4, "ftypavif"), "AVIF", "heif/avif"},
    {SIGNATURE(8, "WEBPVP8"), "WebP", "webp"},
    {SIGNATURE(0, "GIF87a"), "GIF", "gif"},
    {SIGNATURE(0, "GIF89a"), "GIF", "gif"},
    {SIGNATURE(0, "II*\0"), "TIFF", "tiff"},
    {SIGNATURE(0, "MM\0*"), "TIFF", "tiff"},
    /* A text may start with "BM" too, so this goes by the header's length, in its three versions.
     */
    {SIGNATURE(12, "\0\0\x28\0\0\0"), "BMP", "bmp"},
    {SIGNATURE(12, "\0\0\x6c\0\0\0"), "BMP", "bmp"},
    {SIGNATURE(12, "\0\0\x7c\0\0\0"), "BMP", "bmp"},
};

static const struct kind *kind_of(const char *bytes, size_t size)
{
    for (const struct kind *k = kinds; k < kinds + sizeof kinds / sizeof *kinds; k++)
        if (size >= k->offset + k->length &&
            memcmp(bytes + k->offset, k->signature, k->length) == 0)
            return k;
    return NULL;
}

picture_reader *picture_open(const char *bytes, size_t size, bool table_wanted)
{
    const struct kind *kind = kind_of(bytes, size);

    if (!kind)
        return NULL;
    picture_reader *p = allocate(1, sizeof *p);
    const media_module *media;
    put_format(&p->problem, "cannot read this %s picture: ", kind->name);
    if (table_wanted) {
        put_text(&p->problem, "--column and --append need a table");
    } else if ((media = load_media(&p->problem))) {
        p->problem.length = 0;
        p->decoding = media->decoding;
        p->decoder = p->decoding->open(kind->format);
    }
    return p;
}

void picture_close(picture_reader *p)
{
    if (!p)
        return;
    if (p->decoder)
        p->decoding->close(p->decoder);
    nonet_reader_free(p->reader);
    nonet_context_free(p->context);
    buffer_free(&p->problem);
    free(p);
}

static const char *scan(picture_reader *p)
{
    media_pixels pixels;
    const char *problem = p->decoding->finish(p->decoder, &pixels);
    const nonet_picture *picture;

    if (problem)
        return problem;
    if (nonet_context_new("9x9", &p->context) != NONET_OK)
        die("out of memory");
    if (nonet_scan(p->context, pixels.bytes, pixels.width, pixels.height, pixels.channels,
                   pixels.stride, &picture) != NONET_OK)
        return nonet_message(p->context);
    if (picture->reading_count == 0)
        return "found no grid with printed digits in the picture";
    p->picture = picture;
    return NULL;
}

void picture_feed(picture_reader *p, const char *bytes, size_t size)
{
    const char *problem = NULL;

    if (p->problem.length == 0)
        problem = size > 0 ? p->decoding->feed(p->decoder, bytes, size) : scan(p);
    if (problem)
        put_text(&p->problem, problem);
}

/* Whether each name in one list, with commas between, is in the other. */
static bool has_rules(const char *given, const char *wanted)
{
    char name[32];

    for (size_t length; *wanted; wanted += length + (wanted[length] == ',')) {
        length = strcspn(wanted, ",");
        snprintf(name, sizeof name, "%.*s", (int)length, wanted);
        if (!given || !strstr(given, name))
            return false;
    }
    return true;
}

/* Leaves `problem` empty if the reading will do. */
static void find_problem(picture_reader *p, const picture_use *use, const nonet_reading *reading)
{
    const char *missing = reading->missing_rules;

    p->problem.length = 0;
    if (missing && !has_rules(use->rules, missing))
        put_format(&p->problem, "%s; if so, add --rules %s", reading->text, missing);
    else if ((!missing && !reading->sure_of_line) ||
             (use->judges_entries && reading->may_hide_entries))
        put_text(&p->problem, reading->text);
    else if (use->size && strtol(use->size, NULL, 10) != reading->size)
        put_format(&p->problem, "the grid is %dx%d, but --size is %s", reading->size, reading->size,
                   use->size);
    else if (use->box)
        put_text(&p->problem, "a picture's boxes are read as drawn, so --box does not apply");
    else if (use->is_position && reading->size != 9)
        put_text(&p->problem, "give this picture as the puzzle, which takes its entries too");
    if (p->problem.length > 0)
        put_format(&p->problem, "; the best reading is %s", reading->line);
}

/* The line goes through a reader, which adds the rules as it does to any text. */
static int read_line(picture_reader *p, const picture_use *use, const nonet_reading *reading)
{
    const nonet_record *record;
    char size[12];

    snprintf(size, sizeof size, "%d", reading->size);
    nonet_reader_free(p->reader);
    if (nonet_reader_new("any", &p->reader) < 0 || nonet_reader_set(p->reader, "size", size) < 0 ||
        (use->rules && nonet_reader_set(p->reader, "rules", use->rules) < 0))
        return NONET_ERROR_MEMORY;
    nonet_reader_feed(p->reader, reading->line, strlen(reading->line));
    int found = nonet_reader_next(p->reader, &record);
    if (found == 0) {
        nonet_reader_feed(p->reader, "", 0);
        found = nonet_reader_next(p->reader, &record);
    }
    if (found > 0)
        p->record = *record;
    return found;
}

int picture_next(picture_reader *p, const picture_use *use, const nonet_record **record,
                 const char *name, buffer *messages)
{
    int found = 1;

    *record = &p->record;
    if (!p->picture) {
        p->record = (nonet_record){.problem = text_of(&p->problem)};
        return p->problem.length > 0;
    }
    if (p->given == p->picture->reading_count)
        return 0;
    const nonet_reading *reading = p->picture->readings[p->given++];
    find_problem(p, use, reading);
    if (p->problem.length > 0) {
        p->record = (nonet_record){.problem = text_of(&p->problem)};
    } else if (use->is_position) {
        for (int cell = 0; cell < NONET_CELLS; cell++)
            p->position[cell] = reading->grid[cell] | reading->entries[cell];
        p->record = (nonet_record){.grid = p->position};
    } else {
        found = read_line(p, use, reading);
    }
    p->record.line = p->given;
    if (!p->record.problem && *reading->text)
        put_format(messages, "nonet: %s:%d: note: %s\n", name, p->given, reading->text);
    return found;
}

void picture_entries(const picture_reader *p, buffer *out)
{
    const nonet_reading *reading = p->picture->readings[p->given - 1];
    size_t cells = (size_t)reading->size * (size_t)reading->size;

    put_bytes(out, (const char *)reading->entries, cells);
}
