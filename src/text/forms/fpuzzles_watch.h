/* Finds f-puzzles objects in JSON as it goes by. One shows itself by `"grid": [[{`, which may come
 * after its other keys, so an object's tokens are kept until it is plainly something else. From
 * that sign to its end, the nest is told nothing. */
#ifndef NONET_FPUZZLES_WATCH_H
#define NONET_FPUZZLES_WATCH_H

#include "text/loose/nest.h"
#include "text/syntax/json_tree.h"

typedef struct {
    json_tree tree; /* of the open objects that might be one */
    bool is_within, has_custom_rules;
    int tree_depth, nest_depth; /* outside the one that was found */
} fpuzzles_watch;

static inline void forget_tokens(fpuzzles_watch *w)
{
    clear_tree(&w->tree);
    w->is_within = w->has_custom_rules = false;
}

/* Returns false if the token is the nest's, and true if it completes the sign. */
bool nonet_watch_for_fpuzzles(fpuzzles_watch *w, nest *n, const json_token *k);

/* Within an object: goes on to its end or the line's, and returns the kind of the last token. */
json_kind nonet_follow_fpuzzles(fpuzzles_watch *w, nest *n, json_parser *p, text_line *line);

/* Refuses the object if the text stops being JSON within it, and shows the nest what is open. */
void nonet_spoil_fpuzzles(fpuzzles_watch *w, nest *n);

/* Whether a line may be more of the object, and not the record after one that was cut short. */
bool nonet_continues_fpuzzles(slice text);

#endif
