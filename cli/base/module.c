#include "base/module.h"

#ifdef HAS_MEDIA
#include <dlfcn.h>

#include "media_places.h"

const media_module *load_media(buffer *why)
{
    void *module = dlopen(MEDIA_BUILT, RTLD_LAZY);

    if (!module)
        module = dlopen(MEDIA_INSTALLED, RTLD_LAZY);
    const media_module *media = module ? dlsym(module, MEDIA_SYMBOL) : NULL;
    if (!media)
        put_format(
            why, "nonet's media module and gdk-pixbuf (libgdk-pixbuf-2.0-0) must be installed: %s",
            dlerror());
    return media;
}
#else
const media_module *load_media(buffer *why)
{
    put_text(why, "this nonet was built without gdk-pixbuf; install pkgconf and "
                  "libgdk-pixbuf-2.0-dev, and build it afresh");
    return NULL;
}
#endif
