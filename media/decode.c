#include "decode.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "nonet.h"
#include "outline.h"

enum { PLENTY_OF_PIXELS = 7000000, MOST_MEGABYTES = 1000 };

/* A format is taken only if its size can be checked before its loader runs. */
static const struct format {
    const char *name, *package; /* gdk-pixbuf's and Debian's */
    file_outline (*outline)(const uint8_t *bytes, size_t size);
    gboolean is_streamed; /* its loader may tell of each row */
} formats[] = {{"jpeg", "libgdk-pixbuf-2.0-0", outline_of_jpeg, TRUE},
               {"png", "libgdk-pixbuf-2.0-0", outline_of_png, TRUE},
               {"gif", "libgdk-pixbuf-2.0-0", outline_of_gif, FALSE},
               {"bmp", "libgdk-pixbuf-2.0-0", outline_of_bmp, FALSE},
               {"tiff", "libgdk-pixbuf-2.0-0", outline_of_tiff, FALSE},
               {"webp", "webp-pixbuf-loader", outline_of_webp, FALSE},
               {"heif/avif", "heif-gdk-pixbuf", outline_of_heif, FALSE}};

struct media_decoder {
    const struct format *format;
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
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_str_equal(format, formats[i].name))
            d->format = &formats[i];
    d->file = g_byte_array_new();
    return d;
}

static file_outline outline_so_far(const media_decoder *d)
{
    return d->format->outline(d->file->data, d->file->len);
}

static const char *feed(media_decoder *d, const void *bytes, size_t size)
{
    if (d->file->len + size > MOST_MEGABYTES * (size_t)1000000)
        return d->problem = g_strdup_printf("the file has over %d MB", MOST_MEGABYTES);
    g_byte_array_append(d->file, bytes, (guint)size);
    if (!d->outline.width || !d->format->is_streamed)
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

    file_outline whole = outline_so_far(d);

    if (!d->outline.width || (!whole.has_end && !d->format->is_streamed))
        return note(d, cut_short, NULL);
    if (!(d->loader = gdk_pixbuf_loader_new_with_type(d->format->name, NULL)))
        return d->problem = g_strdup_printf("gdk-pixbuf has no loader for %s: install %s, or save "
                                            "the picture as JPEG or PNG",
                                            d->format->name, d->format->package);
    g_signal_connect(d->loader, "size-prepared", G_CALLBACK(choose_size), d);
    g_signal_connect(d->loader, "area-updated", G_CALLBACK(count_rows), d);
    if (!gdk_pixbuf_loader_write(d->loader, d->file->data, d->file->len, &error))
        return note(d, "the picture is damaged", error);
    /* Some cameras leave out the end mark, which does no harm if every row has been decoded. */
    GdkPixbuf *stored = gdk_pixbuf_loader_get_pixbuf(d->loader);
    if (stored && d->format->is_streamed ? d->rows < gdk_pixbuf_get_height(stored) : !whole.has_end)
        return note(d, cut_short, NULL);
    /* A loader may decode nothing until it is closed. */
    if (!gdk_pixbuf_loader_close(d->loader, &error) ||
        !(stored = gdk_pixbuf_loader_get_pixbuf(d->loader)))
        return note(d, "the picture is damaged", error);
    if (whole.orientation >= 1 && whole.orientation <= 8)
        gdk_pixbuf_set_option(stored, "orientation", (char[]){(char)('0' + whole.orientation), 0});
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
