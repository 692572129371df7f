#include "artwork.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "../decode.h"

enum { MOST_BYTES = 200000000 };

static cairo_surface_t *on_white(const GdkPixbuf *picture)
{
    int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    int channels = gdk_pixbuf_get_n_channels(picture);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    guchar *pixels = cairo_image_surface_get_data(image);

    for (gsize y = 0; pixels && y < (gsize)height; y++) {
        const guchar *from =
            gdk_pixbuf_read_pixels(picture) + y * (gsize)gdk_pixbuf_get_rowstride(picture);
        guchar *to = pixels + y * (gsize)cairo_image_surface_get_stride(image);
        for (int x = 0; x < width; x++, from += channels, to += sizeof(guint32)) {
            guint32 pixel = 0, alpha = channels == 4 ? from[3] : 255;
            for (int i = 0; i < 3; i++)
                pixel = pixel << 8 | (from[i] * alpha / 255 + 255 - alpha);
            memcpy(to, &pixel, sizeof pixel);
        }
    }
    cairo_surface_mark_dirty(image);
    return image;
}

/* The decoder has the guards against damaged and huge files, but may shrink what it reads. */
static char *vet(const char *bytes, gsize size)
{
    gboolean is_jpeg = size > 2 && memcmp(bytes, "\xff\xd8", 2) == 0;
    media_pixels unused;

    if (!is_jpeg && (size < 4 || memcmp(bytes, "\x89PNG", 4) != 0))
        return g_strdup("it is no JPEG or PNG");
    media_decoder *d = pixbuf_decoding.open(is_jpeg ? "jpeg" : "png");
    const char *fault = pixbuf_decoding.feed(d, bytes, size);
    char *kept = g_strdup(fault ? fault : pixbuf_decoding.finish(d, &unused));
    pixbuf_decoding.close(d);
    return kept;
}

static GdkPixbuf *read_picture(const char *path, char **fault)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &error);
    g_autoptr(GdkPixbuf) stored = NULL;

    if (file)
        *fault = g_mapped_file_get_length(file) > MOST_BYTES
                     ? g_strdup("it has over 200 MB")
                     : vet(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
    if (file && !*fault)
        stored = gdk_pixbuf_new_from_file(path, &error);
    if (error)
        *fault = g_strdup(error->message);
    return stored ? gdk_pixbuf_apply_embedded_orientation(stored) : NULL;
}

cairo_surface_t *load_artwork(const char *path, char **problem)
{
    g_autofree char *fault = NULL;
    g_autoptr(GdkPixbuf) picture = read_picture(path, &fault);

    if (!picture)
        *problem = g_strconcat(path, ": ", fault ? fault : "out of memory", NULL);
    return picture ? on_white(picture) : NULL;
}

int fill_with_artwork(cairo_t *cairo, cairo_surface_t *artwork)
{
    double width = cairo_image_surface_get_width(artwork),
           height = cairo_image_surface_get_height(artwork);
    double left, top, right, bottom;

    cairo_path_extents(cairo, &left, &top, &right, &bottom);
    double scale = MAX((right - left) / width, (bottom - top) / height);
    cairo_save(cairo);
    cairo_clip(cairo);
    cairo_translate(cairo, (left + right) / 2, (top + bottom) / 2);
    cairo_scale(cairo, scale, scale);
    cairo_set_source_surface(cairo, artwork, -width / 2, -height / 2);
    cairo_paint(cairo);
    cairo_restore(cairo);
    return (int)(72 / scale + 0.5);
}
