/* Text: its characters, and their widths in Helvetica. */
#ifndef NONET_FONT_H
#define NONET_FONT_H

#include "base/utf8.h"
#include "nonet.h"

/* The character's byte in WinAnsiEncoding, which is all that a PDF's built-in fonts are sure to
 * show, or 0 if it has none. */
int nonet_winansi_code(int32_t character);

/* Its digits stand this many thousandths of the size above their baseline. */
enum { HELVETICA_DIGIT_HEIGHT = 703 };

/* A canvas's `measure`. Characters that Helvetica lacks are taken to be wide, but not missing. */
void nonet_measure_helvetica(void *user, const nonet_text *text, nonet_extent *extent);

#endif
