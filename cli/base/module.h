/* Loads the media module. */
#ifndef CLI_MODULE_H
#define CLI_MODULE_H

#include "../../media/media.h"
#include "base/buffer.h"

/* Returns NULL if it cannot be had, and then adds the cause and the remedy to `why`. */
const media_module *load_media(buffer *why);

#endif
