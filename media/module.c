#include "decode.h"

#ifdef HAS_CAIRO
#include "print/printer.h"
#define PRINTING &cairo_printing
#else
#define PRINTING NULL
#endif

__attribute__((visibility("default")))
const media_module nonet_media = {&pixbuf_decoding, PRINTING};
