/* Loads the media module. */
#ifndef CLI_MODULE_H
#define CLI_MODULE_H

#include "../../media/media.h"
#include "base/buffer.h"

/* Each returns NULL if it cannot be had, and then adds the cause and the remedy to `why`. */
const media_module *load_media(buffer *why);
const media_printing *load_printing(buffer *why);

#endif
