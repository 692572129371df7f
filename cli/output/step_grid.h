/* The pencil marks of a position, with a step highlighted: by signs, and in colour if that is on.
 */
#ifndef CLI_STEP_GRID_H
#define CLI_STEP_GRID_H

#include "base/buffer.h"
#include "nonet.h"

void put_step_grid(buffer *out, const nonet_puzzle *puzzle, const nonet_step *step);
void put_step_grid_legend(buffer *out);

#endif
