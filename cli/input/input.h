/* Turns the command's inputs (files, standard input, puzzles given as arguments) into batches. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "commands/command.h"

typedef struct input input;

/* No arguments means standard input. Messages call one that is a puzzle itself `text_name`. */
input *input_open(char *const *arguments, int count, const char *text_name);
void input_close(input *in);

/* Makes it a player's position in this puzzle. */
void input_expect_position(input *in, const nonet_puzzle *puzzle);

/* Makes it the command's own input, read as the options say. */
void input_follow_settings(input *in, const command *c);

/* Adds records up to a load of `most` to an empty batch, and fewer if the input pauses. A batch may
 * hold only messages. Returns false when all input has been read. */
bool input_fill(input *in, batch *b, size_t most);

/* Whether every input could be opened and read, and held some record. */
bool input_was_complete(const input *in);

#endif
