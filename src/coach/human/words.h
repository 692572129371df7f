/* Steps in words. */
#ifndef NONET_HUMAN_WORDS_H
#define NONET_HUMAN_WORDS_H

#include "coach/human/deduction.h"

/* Adds a sentence, with its gaps filled from the parts. */
void nonet_say(buffer *text, const layout *l, const char *sentence, const part *parts, int count);

/* Adds why a step holds and what follows from it in a position. The flags shorten it. */
enum { WITHOUT_REMINDER = 1, WITHOUT_MIDDLE = 2 /* of a net */ };
void nonet_say_step(buffer *text, const layout *l, const notebook *book, const deduction *d,
                    const position *p, unsigned flags);

/* Adds a chain in Eureka notation, or nothing for any other step. */
void nonet_say_eureka(buffer *text, const layout *l, const notebook *book, const deduction *d);

/* Adds "row 4", "the killer cage of 12 at r1c1" and the like. */
void nonet_say_unit(voice v, const layout *l, int index);

/* `cells` are those under a rule of the whole grid that are meant, if any. */
void nonet_say_constraint(voice v, const layout *l, int index, cellset cells);

#endif
