/* Errors in the player's language. Code words them in English, which programs can rely on, and
 * they are translated only where a person will read them. */
#ifndef NONET_ERRORS_H
#define NONET_ERRORS_H

#include "base/language.h"

/* Adds the translation of a finished error. If any part of it is unknown, adds nothing and returns
 * false. */
bool nonet_translate_error(buffer *out, const language *lang, slice error);

#endif
