#include "input/picture.h"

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
};

/* Those without a format are known only so that they can be refused by name. */
static const struct kind {
    size_t offset;
    const char *signature, *name, *format;
} kinds[] = {{0, "\xff\xd8\xff", "JPEG", "jpeg"}, {0, "\x89PNG", "PNG", "png"},
             {4, "ftyphei", "HEIC", NULL},        {4, "ftypmif1", "HEIF", NULL},
             {4, "ftypavif", "AVIF", NULL},       {8, "WEBPVP8", "WebP", NULL},
             {0, "GIF87a", "GIF", NULL},          {0, "GIF89a", "GIF", NULL}};

static const struct kind *kind_of(const char *bytes, size_t size)
{
    for (const struct kind *k = kinds; k < kinds + sizeof kinds / sizeof *kinds; k++) {
        size_t length = strlen(k->signature);
        if (size >= k->offset + length && memcmp(bytes + k->offset, k->signature, length) == 0)
            return k;
    }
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
    if (!kind->format) {
        put_text(&p->problem, "save it as JPEG or PNG");
    } else if (table_wanted) {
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
        return "found no 9x9 grid with printed digits in the picture";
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

int picture_next(picture_reader *p, const nonet_record **record, const char *name, buffer *messages)
{
    *record = &p->record;
    if (!p->picture) {
        p->record = (nonet_record){.problem = text_of(&p->problem)};
        return p->problem.length > 0;
    }
    if (p->given == p->picture->reading_count)
        return 0;
    const nonet_reading *reading = p->picture->readings[p->given++];
    if (reading->sure) {
        p->record = (nonet_record){.grid = reading->grid, .line = p->given};
        if (*reading->text)
            put_format(messages, "nonet: %s:%d: note: %s\n", name, p->given, reading->text);
    } else {
        p->problem.length = 0;
        put_format(&p->problem, "%s; the best reading is ", reading->text);
        put_cells(&p->problem, reading->grid);
        p->record = (nonet_record){.problem = text_of(&p->problem), .line = p->given};
    }
    return 1;
}
