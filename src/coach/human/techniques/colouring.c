/* Cells that are linked so that each is the opposite of the next fall into two colours. */
#include "coach/human/table.h"

/* Colours all that is linked to a cell: by houses with two places for the digit, or with no digit
 * by peers that have the same candidates. With `recording`, the links go into the draft. */
static void paint(finder *f, int cell, int digit, int colour, cellset colours[2], bool recording)
{
    include(&colours[colour], cell);
    if (digit == NONE) {
        cellset near = both(f->l->peers[cell], f->pairs);
        FOR_EACH_CELL (next, near)
            if (f->open[next] == f->open[cell] && !has(&colours[!colour], next))
                paint(f, next, digit, !colour, colours, recording);
        return;
    }
    FOR_EACH_LISTED (house, f->l->house_lists[cell]) {
        if (mask_size(f->places[*house][digit]) != 2)
            continue;
        cellset other = without(holders(f, *house, digit), just(cell));
        int next = cell_from(&other, 0);
        if (has(&colours[!colour], next))
            continue;
        if (recording) {
            int from = nonet_name(f, "node", just(cell), bit(digit), NONE);
            int to = nonet_name(f, "node", other, bit(digit), NONE);
            int via = name_places(f, "via", *house, bit(digit));
            nonet_infer(f, (inference){from, to, via, false, true, .cause = CAUSE_HOUSE});
        }
        paint(f, next, digit, !colour, colours, recording);
    }
}

static cellset seeing_any(const finder *f, cellset cells)
{
    cellset seeing = NO_CELLS;

    FOR_EACH_CELL (cell, cells)
        seeing = either(seeing, f->l->peers[cell]);
    return seeing;
}

static void begin_colours(finder *f, const wording *words, const cellset colours[2], int digit)
{
    cellset again[2] = {NO_CELLS, NO_CELLS};

    nonet_begin(f, words);
    nonet_name(f, "colour", colours[0], bit(digit), NONE);
    nonet_name(f, "other-colour", colours[1], bit(digit), NONE);
    paint(f, cell_from(&colours[0], 0), digit, 0, again, true);
}

#define TWO_COLOURS                                                                              \
    N_("Follow the houses that have just two places for {colour.digits}: it is either in every " \
       "cell "                                                                                   \
       "of one colour ({colour}), or in every cell of the other ({other-colour}).")              \
    THEN

static void judge_colours(finder *f, const cellset colours[2], int digit)
{
    static const wording trap = {
        N_("Simple Colouring"),
        TWO_COLOURS N_("A cell that sees one of each cannot be {colour.digits}.")};
    static const wording wrap = {
        N_("Simple Colouring"),
        TWO_COLOURS N_("But {clash} are of one colour and see each other.")};
    cellset seen[2] = {seeing_any(f, colours[0]), seeing_any(f, colours[1])};
    cellset zone = without(both(seen[0], seen[1]), either(colours[0], colours[1]));

    if (meet(zone, f->with[digit])) {
        begin_colours(f, &trap, colours, digit);
        nonet_strike(f, zone, bit(digit));
        nonet_finish(f);
    }
    for (int colour = 0; colour < 2; colour++) {
        cellset clashing = both(colours[colour], seen[colour]);
        int cell = cell_from(&clashing, 0);
        if (cell < 0)
            continue;
        clashing = both(clashing, f->l->peers[cell]);
        begin_colours(f, &wrap, colours, digit);
        nonet_name(f, "clash", pair_of(cell, cell_from(&clashing, 0)), bit(digit), NONE);
        nonet_strike(f, colours[colour], bit(digit));
        nonet_finish(f);
    }
}

void nonet_spot_colourings(finder *f, int unused)
{
    (void)unused;
    for (int digit = 0; digit < f->l->size; digit++) {
        cellset left = f->with[digit];
        FOR_EACH_CELL (cell, left) {
            cellset colours[2] = {NO_CELLS, NO_CELLS};
            paint(f, cell, digit, 0, colours, false);
            left = without(left, either(colours[0], colours[1]));
            if (set_size(either(colours[0], colours[1])) > 2)
                judge_colours(f, colours, digit);
        }
    }
}

void nonet_spot_remote_pairs(finder *f, int unused)
{
    static const wording words = {
        N_("Remote Pair"),
        N_("A chain of cells that hold only {colour.digits} must alternate: {colour} "
           "take one digit, and {other-colour} the other. A cell that sees one of each "
           "can be neither.")};
    cellset left = f->pairs;

    (void)unused;
    FOR_EACH_CELL (cell, left) {
        cellset colours[2] = {NO_CELLS, NO_CELLS};
        paint(f, cell, NONE, 0, colours, false);
        left = without(left, either(colours[0], colours[1]));
        if (set_size(colours[0]) < 2 || set_size(colours[1]) < 2)
            continue;
        nonet_begin(f, &words);
        name_cells(f, "colour", colours[0], NONE);
        name_cells(f, "other-colour", colours[1], NONE);
        nonet_strike(f, both(seeing_any(f, colours[0]), seeing_any(f, colours[1])), f->open[cell]);
        nonet_finish(f);
    }
}
