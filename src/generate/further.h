/* Further clues for a setter's draft, of the kinds that the generator lays. */
#ifndef NONET_FURTHER_H
#define NONET_FURTHER_H

#include "base/random.h"
#include "generate/order.h"

/* Fails unless each of the genres is a kind of clue that this draft can take. */
int nonet_check_further_clues(const nonet_puzzle *draft, unsigned genres, message *why);

/* Adds plenty that the solution obeys, clear of the draft's own. It adds no negative rule. */
int nonet_add_further_clues(nonet_puzzle *draft, const uint8_t *solution, unsigned genres,
                            random_stream *random);

#endif
