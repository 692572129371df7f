#include "decode.h"

__attribute__((visibility("default"))) const media_module nonet_media = {&pixbuf_decoding};
