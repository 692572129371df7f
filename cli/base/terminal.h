/* The whole terminal, for an animation: a screen of its own, and keys as they are pressed. It is
 * put back as it was however the program ends, and while Ctrl-Z has it suspended. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "base/buffer.h"

enum { NO_KEY = -1, KEY_UP = 256, KEY_DOWN, KEY_RIGHT, KEY_LEFT, KEY_HANGUP };

/* Dies if there is no terminal to take keys from. Standard input may be something else. */
void terminal_take(void);
void terminal_give_back(void);

/* Replaces what the screen shows. Lines that do not fit are cut. */
void terminal_show(const char *lines);

/* Waits so long for a key, or if that is negative for ever. A resized or resumed screen ends the
 * wait too, since it must be drawn again. */
int terminal_key(double seconds);

#endif
