/* solve --watch: the backtracker's grid and stack, move by move. */
#ifndef CLI_WATCH_H
#define CLI_WATCH_H

#include "commands/command.h"

/* "push 012  r1c2 = 2", with a newline. */
enum { MOVE_TEXT_SIZE = 48 };
void describe_move(int move, int entry, char text[MOVE_TEXT_SIZE]);

/* Dies unless the run's output is a screen that can show it. */
void require_screen(void);

/* Searches for the record's first solution as nonet_count does, on the worker's backtracker. Fails
 * with NONET_ERROR_STOPPED if the viewer quits first. `has_quit` is also set by quitting at the
 * end. */
int64_t watch_search(worker *w, uint8_t *solution, bool *has_quit);

#endif
