/* A whole puzzle in plain words, for a reader who gets no picture, such as a language model. */
#ifndef NONET_PROMPT_H
#define NONET_PROMPT_H

#include "puzzle/voice.h"

/* It has no empty line. The puzzle has no extra cells. */
void nonet_tell_prompt(voice v, const nonet_puzzle *p);

#endif
