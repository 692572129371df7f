#include "decode.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "nonet.h"
#include "outline.h"

enum { PLENTY_OF_PIXELS = 7000000, MOST_MEGABYTES = 1000 };

struct media_decoder {
    gboolean is_jpeg;
    GByteArray *file;
    file_outline outline;
    GdkPixbufLoader *loader;
    GdkPixbuf *upright;
    int rows; /* down to the lowest that has been decoded */
    char *problem;
};

/* Keeps the first cause, and returns it. */
static const char *note(media_decoder *d, const char *what, GError *error)
{
    if (!d->problem)
        d->problem = g_strconcat(what, error ? " (" : NULL, error ? error->message : "", ")", NULL);
    g_clear_error(&error);
    return d->problem;
}

/* JPEG can be decoded at a half or a quarter of its size, in a fraction of the time. */
static void choose_size(GdkPixbufLoader *loader, int width, int height, media_decoder *d)
{
    for (int i = 0; i < 2 && d->is_jpeg && (int64_t)width * height > PLENTY_OF_PIXELS; i++) {
        width = (width + 1) / 2;
        height = (height + 1) / 2;
        gdk_pixbuf_loader_set_size(loader, width, height);
    }
}

static void count_rows(GdkPixbufLoader *loader G_GNUC_UNUSED, int x G_GNUC_UNUSED, int y,
                       int width G_GNUC_UNUSED, int height, media_decoder *d)
{
    d->rows = MAX(d->rows, y + height);
}

static media_decoder *open_decoder(const char *format)
{
    media_decoder *d = g_new0(media_decoder, 1);

    d->is_jpeg = g_str_equal(format, "jpeg");
    d->file = g_byte_array_new();
    return d;
}

static file_outline outline_so_far(const media_decoder *d)
{
    return (d->is_jpeg ? outline_of_jpeg : outline_of_png)(d->file->data, d->file->len);
}

static const char *feed(media_decoder *d, const void *bytes, size_t size)
{
    if (d->file->len + size > MOST_MEGABYTES * (size_t)1000000)
        return d->problem = g_strdup_printf("the file has over %d MB", MOST_MEGABYTES);
    g_byte_array_append(d->file, bytes, (guint)size);
    if (!d->outline.width)
        d->outline = outline_so_far(d);
    if ((uint64_t)d->outline.width * d->outline.height > NONET_MOST_PIXELS)
        d->problem =
            g_strdup_printf("the picture is %u x %u pixels, and the limit is %d megapixels",
                            d->outline.width, d->outline.height, NONET_MOST_PIXELS / 1000000);
    return d->problem;
}

static const char *finish(media_decoder *d, media_pixels *upright)
{
    static const char cut_short[] = "the picture is damaged: the file is cut short";
    GError *error = NULL;

    if (!d->outline.width)
        return note(d, cut_short, NULL);
    if (!(d->loader = gdk_pixbuf_loader_new_with_type(d->is_jpeg ? "jpeg" : "png", &error)))
        return note(d, "cannot decode the picture", error);
    g_signal_connect(d->loader, "size-prepared", G_CALLBACK(choose_size), d);
    g_signal_connect(d->loader, "area-updated", G_CALLBACK(count_rows), d);
    if (!gdk_pixbuf_loader_write(d->loader, d->file->data, d->file->len, &error))
        return note(d, "the picture is damaged", error);
    /* Some cameras leave out the end mark, which does no harm if every row has been decoded. */
    GdkPixbuf *stored = gdk_pixbuf_loader_get_pixbuf(d->loader);
    if (stored ? d->rows < gdk_pixbuf_get_height(stored) : !outline_so_far(d).has_end)
        return note(d, cut_short, NULL);
    /* A loader may decode nothing until it is closed. */
    if (!gdk_pixbuf_loader_close(d->loader, &error) ||
        !(stored = gdk_pixbuf_loader_get_pixbuf(d->loader)))
        return note(d, "the picture is damaged", error);
    d->upright = gdk_pixbuf_apply_embedded_orientation(stored);
    if (!d->upright)
        return note(d, "out of memory", NULL);
    *upright =
        (media_pixels){gdk_pixbuf_read_pixels(d->upright), gdk_pixbuf_get_width(d->upright),
                       gdk_pixbuf_get_height(d->upright), gdk_pixbuf_get_n_channels(d->upright),
                       (size_t)gdk_pixbuf_get_rowstride(d->upright)};
    return NULL;
}

static void close_decoder(media_decoder *d)
{
    if (d->loader)
        gdk_pixbuf_loader_close(d->loader, NULL);
    g_clear_object(&d->loader);
    g_clear_object(&d->upright);
    g_byte_array_unref(d->file);
    g_free(d->problem);
    g_free(d);
}

const media_decoding pixbuf_decoding = {open_decoder, feed, finish, close_decoder};
