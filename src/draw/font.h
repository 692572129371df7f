/* Text: its characters, and their widths in Helvetica. */
#ifndef NONET_FONT_H
#define NONET_FONT_H

#include "base/utf8.h"

/* The character's byte in WinAnsiEncoding, which is all that a PDF's built-in fonts are sure to
 * show, or 0 if it has none. */
int nonet_winansi_code(int32_t character);

/* In thousandths of the font's size. Characters that Helvetica lacks are taken to be wide. The text
 * must be UTF-8. */
int nonet_text_width(const char *text, bool bold);

#endif
