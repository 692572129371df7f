#include "text/forms/gnome.h"

enum { IN_SAVE = 1, IN_CELLS, IN_CELL };

/* -1 for anything but one digit. */
static int digit_in(slice text)
{
    return length_of(text) == 1 ? digit_value(*text.at, 10) : -1;
}

static void take_literal(gnome_save *g, slice text)
{
    if (g->key == GNOME_POSITION)
        g->cell.place[g->cell.place_count++ > 0] = digit_in(text);
    if (g->key == GNOME_VALUE)
        g->cell.value = digit_in(text);
    if (g->key == GNOME_FIXED) {
        g->cell.has_fixed = true;
        g->cell.is_fixed = spells(text, "true");
    }
}

static void end_cell(gnome_save *g, int64_t line)
{
    unsigned row = (unsigned)g->cell.place[0], column = (unsigned)g->cell.place[1];
    reading *r = &g->puzzle;

    g->cells_seen += g->cell.has_fixed && g->cell.place_count;
    if (is_refused(r) || !(g->cell.is_fixed || (g->takes_entries && g->cell.value > 0)))
        return;
    if (g->cell.place_count != 2 || row >= DIGITS || column >= DIGITS)
        nonet_refuse(r, "a cell's position is not a row and a column from 0 to 8");
    else if (g->cell.value < 1)
        nonet_refuse(r, "a fixed cell's value is not from 1 to 9");
    else if (r->grid[row * DIGITS + column])
        nonet_refuse(r, "two fixed cells have one position");
    else
        r->grid[row * DIGITS + column] = (uint8_t)g->cell.value;
    r->line = is_refused(r) ? line : r->line;
}

bool nonet_watch_for_gnome(gnome_save *g, const json_token *k, int depth, int64_t line)
{
    if (k->kind == JSON_KEY && depth == IN_SAVE && spells(k->text, "cells")) {
        *g = (gnome_save){.in_cells = true, .takes_entries = g->takes_entries, .puzzle.line = line};
    } else if (!g->in_cells) {
        return false;
    } else if (depth <= IN_SAVE) {
        g->in_cells = false;
        return k->kind == JSON_CLOSE && g->cells_seen > 0;
    } else if (k->kind == JSON_KEY) {
        g->key = depth != IN_CELL              ? GNOME_OTHER
                 : spells(k->text, "position") ? GNOME_POSITION
                 : spells(k->text, "value")    ? GNOME_VALUE
                 : spells(k->text, "fixed")    ? GNOME_FIXED
                                               : GNOME_OTHER;
    } else if (k->kind == JSON_LITERAL) {
        take_literal(g, k->text);
    } else if (k->kind == JSON_CLOSE && depth == IN_CELLS) {
        end_cell(g, line);
        memset(&g->cell, 0, sizeof g->cell);
    }
    return false;
}
