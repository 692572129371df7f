#include "decode.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "nonet.h"

enum { PLENTY_OF_PIXELS = 7000000 };

struct media_decoder {
    gboolean is_jpeg;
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

/* Called with the header, before any room is made for pixels. A size of 0 ends the decoding. */
static void check_size(GdkPixbufLoader *loader, int width, int height, media_decoder *d)
{
    if ((int64_t)width * height <= NONET_MOST_PIXELS) {
        /* JPEG can be decoded at a half or a quarter of its size, in a fraction of the time. */
        for (int i = 0; i < 2 && d->is_jpeg && width * height > PLENTY_OF_PIXELS; i++) {
            width = (width + 1) / 2;
            height = (height + 1) / 2;
            gdk_pixbuf_loader_set_size(loader, width, height);
        }
        return;
    }
    d->problem = g_strdup_printf("the picture is %d x %d pixels, and the limit is %d megapixels",
                                 width, height, NONET_MOST_PIXELS / 1000000);
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static void count_rows(GdkPixbufLoader *loader G_GNUC_UNUSED, int x G_GNUC_UNUSED, int y,
                       int width G_GNUC_UNUSED, int height, media_decoder *d)
{
    d->rows = MAX(d->rows, y + height);
}

static media_decoder *open_decoder(const char *format)
{
    media_decoder *d = g_new0(media_decoder, 1);
    GError *error = NULL;

    d->is_jpeg = g_str_equal(format, "jpeg");
    if (!(d->loader = gdk_pixbuf_loader_new_with_type(format, &error))) {
        note(d, "cannot decode the picture", error);
        return d;
    }
    g_signal_connect(d->loader, "size-prepared", G_CALLBACK(check_size), d);
    g_signal_connect(d->loader, "area-updated", G_CALLBACK(count_rows), d);
    return d;
}

static const char *feed(media_decoder *d, const void *bytes, size_t size)
{
    GError *error = NULL;

    if (d->loader && !gdk_pixbuf_loader_write(d->loader, bytes, size, &error))
        note(d, "the picture is damaged", error);
    return d->problem;
}

static const char *finish(media_decoder *d, media_pixels *upright)
{
    GError *error = NULL;
    GdkPixbuf *stored = gdk_pixbuf_loader_get_pixbuf(d->loader);

    /* Closing the loader would fill the missing rows of a short file without a word. */
    if (!stored || d->rows < gdk_pixbuf_get_height(stored))
        return note(d, "the picture is damaged: the file is cut short", NULL);
    if (!gdk_pixbuf_loader_close(d->loader, &error))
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
    g_free(d->problem);
    g_free(d);
}

const media_decoding pixbuf_decoding = {open_decoder, feed, finish, close_decoder};
