/* Names that cross between WebAssembly and JavaScript. */
#ifndef NONET_GLUE_H
#define NONET_GLUE_H

#include "nonet.h"

#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

IMPORT(stop) nonet_stop_callback host_stop;

#endif
