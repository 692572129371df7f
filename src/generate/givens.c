#include "generate/draft.h"
#include "puzzle/symmetry.h"

/* Sets a cell and its images to their digits, or empties them. */
static void set_given(draft *d, int cell, bool is_given)
{
    int image = cell;

    do
        d->puzzle.clues[image] = is_given ? d->sheet.solution[image] : 0;
    while ((image = nonet_image_of(d->order.size, image, d->order.symmetry)) != cell);
}

static int count_images(const order *o, int cell, bool *is_least)
{
    int count = 1;

    *is_least = true;
    for (int image = cell; (image = nonet_image_of(o->size, image, o->symmetry)) != cell; count++)
        *is_least &= image > cell;
    return count;
}

/* Lists one cell of each set that the symmetry pairs, in a random order. Those on lines come last,
 * and so are the first to go: a given there hides the line, and does its work. */
static int list_leaders(draft *d, cell_id *leaders)
{
    cell_id cells[MOST_CELLS];
    int count = 0;
    bool is_least;

    nonet_shuffle_cells(&d->random, cells, d->puzzle.cell_count);
    for (int on_line = 0; on_line < 2; on_line++)
        for (int i = 0; i < d->puzzle.cell_count; i++) {
            count_images(&d->order, cells[i], &is_least);
            if (is_least && d->invention.is_on_line[cells[i]] == on_line)
                leaders[count++] = cells[i];
        }
    return count;
}

static void reveal_givens(draft *d, const cell_id *leaders, int count, tier level)
{
    for (int i = 0; i < count; i++) {
        int image = leaders[i];
        if (d->puzzle.clues[image])
            do
                reveal(&d->sheet, image);
            while ((image = nonet_image_of(d->order.size, image, d->order.symmetry)) != leaders[i]);
    }
    nonet_reason_on(&d->sheet, level);
}

/* Tries to take each of these givens away, from the last to the first. The sheet comes reasoned out
 * from all other givens. Halving lets the tries share most of their reasoning, as in Junker's
 * QuickXplain. */
static void dig(draft *d, const cell_id *leaders, int count, tier level)
{
    int half = count / 2;
    pencilling without;

    for (int i = 0; d->sheet.now.open_count == 0 && i < count; i++)
        set_given(d, leaders[i], false);
    if (d->sheet.now.open_count == 0 || count == 1)
        return;
    save_pencilling(&d->sheet, &without);
    reveal_givens(d, leaders, half, level);
    dig(d, leaders + half, count - half, level);
    nonet_sheet_restore(&d->sheet, &without);
    reveal_givens(d, leaders + half, count - half, level);
    dig(d, leaders, half, level);
}

void nonet_choose_givens(draft *d, tier level)
{
    cell_id leaders[MOST_CELLS];
    int count = list_leaders(d, leaders);

    memset(d->puzzle.clues, 0, sizeof d->puzzle.clues);
    is_solved(d, level, SURELY);
    memcpy(d->puzzle.clues, d->sheet.solution, (size_t)d->puzzle.cell_count);
    dig(d, leaders, count, level);
}

void nonet_thin_givens(draft *d, tier level)
{
    cell_id leaders[MOST_CELLS];

    for (int i = list_leaders(d, leaders); i-- > 0 && !must_stop(&d->sheet);) {
        if (!d->puzzle.clues[leaders[i]])
            continue;
        set_given(d, leaders[i], false);
        if (!is_solved(d, level, SURELY))
            set_given(d, leaders[i], true);
        else if (level == DIABOLICAL && is_hard_enough(d))
            return;
    }
}

int nonet_count_givens(const nonet_puzzle *p)
{
    int count = 0;

    for (int cell = 0; cell < p->cell_count; cell++)
        count += p->clues[cell] != 0;
    return count;
}

void nonet_add_givens(draft *d, int count)
{
    cell_id leaders[MOST_CELLS];
    int leader_count = list_leaders(d, leaders), room = count - nonet_count_givens(&d->puzzle);
    bool is_least;

    for (int i = 0; i < leader_count && room > 0 && !must_stop(&d->sheet); i++) {
        int images = count_images(&d->order, leaders[i], &is_least);
        if (d->puzzle.clues[leaders[i]] || images > room)
            continue;
        set_given(d, leaders[i], true);
        if (is_hard_enough(d))
            room -= images;
        else
            set_given(d, leaders[i], false);
    }
}
