#include "base/module.h"

#ifdef HAS_MEDIA
#include <dlfcn.h>

#include "media_places.h"

static const media_module *open_module(const char *libraries, buffer *why)
{
    void *module = dlopen(MEDIA_BUILT, RTLD_LAZY);

    if (!module)
        module = dlopen(MEDIA_INSTALLED, RTLD_LAZY);
    const media_module *media = module ? dlsym(module, MEDIA_SYMBOL) : NULL;
    if (!media)
        put_format(why, "nonet's media module and %s must be installed: %s", libraries, dlerror());
    return media;
}
#else
#define open_module(libraries, why) NULL
#endif

static void ask_for_build(buffer *why, const char *libraries, const char *packages)
{
    put_format(why, "this nonet was built without %s; install %s, and build it afresh", libraries,
               packages);
}

const media_module *load_media(buffer *why)
{
    size_t length = why->length;
    const media_module *media = open_module("gdk-pixbuf (libgdk-pixbuf-2.0-0)", why);

    if (!media && why->length == length)
        ask_for_build(why, "gdk-pixbuf", "pkgconf and libgdk-pixbuf-2.0-dev");
    return media;
}

const media_printing *load_printing(buffer *why)
{
    size_t length = why->length;
    const media_module *media =
        open_module("its libraries (libcairo2, libpangocairo-1.0-0, libgdk-pixbuf-2.0-0)", why);

    if (media && media->printing)
        return media->printing;
    if (why->length == length)
        ask_for_build(why, "cairo and pango",
                      "pkgconf, libcairo2-dev, libpango1.0-dev and libgdk-pixbuf-2.0-dev");
    return NULL;
}
