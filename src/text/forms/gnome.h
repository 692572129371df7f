/* GNOME Sudoku's saved game: {"cells": [{"position": [0, 2], "value": 5, "fixed": true}, ...]}.
 * The fixed cells are the clues, and the others are the player's. */
#ifndef NONET_GNOME_H
#define NONET_GNOME_H

#include "text/records.h"
#include "text/syntax/json.h"

typedef struct {
    bool in_cells;
    bool takes_entries; /* for a position */
    enum { GNOME_OTHER, GNOME_POSITION, GNOME_VALUE, GNOME_FIXED } key;
    struct {
        int place[2], place_count, value;
        bool has_fixed, is_fixed;
    } cell;
    int cells_seen;
    reading puzzle;
} gnome_save;

/* Is shown every token, with the depth after it. Returns true when one completes the puzzle. */
bool nonet_watch_for_gnome(gnome_save *g, const json_token *k, int depth, int64_t line);

#endif
