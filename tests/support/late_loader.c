/* Preloaded, makes gdk-pixbuf's loader behave as glycin's does: it decodes only when it is closed,
 * and takes no notice of a size. It leaves a file named "decoded" when it does. */
#include <dlfcn.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

static GByteArray *held;

gboolean gdk_pixbuf_loader_write(GdkPixbufLoader *loader G_GNUC_UNUSED, const guchar *buf,
                                 gsize count, GError **error G_GNUC_UNUSED)
{
    held = g_byte_array_append(held ? held : g_byte_array_new(), buf, (guint)count);
    return TRUE;
}

void gdk_pixbuf_loader_set_size(GdkPixbufLoader *loader G_GNUC_UNUSED, int width G_GNUC_UNUSED,
                                int height G_GNUC_UNUSED)
{
}

gboolean gdk_pixbuf_loader_close(GdkPixbufLoader *loader, GError **error)
{
    gboolean (*real_write)(GdkPixbufLoader *, const guchar *, gsize, GError **);
    gboolean (*real_close)(GdkPixbufLoader *, GError **);
    g_autoptr(GByteArray) file = g_steal_pointer(&held);

    *(void **)&real_write = dlsym(RTLD_NEXT, "gdk_pixbuf_loader_write");
    *(void **)&real_close = dlsym(RTLD_NEXT, "gdk_pixbuf_loader_close");
    if (file)
        g_file_set_contents("decoded", "", 0, NULL);
    return (!file || real_write(loader, file->data, file->len, error)) && real_close(loader, error);
}
