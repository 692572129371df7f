#include "generate/draft.h"
#include "puzzle/symmetry.h"

/* Sets a cell and its images to their digits, or empties them. */
static void set_given(draft *d, int cell, bool is_given)
{
    int image = cell;

    do
        d->puzzle.clues[image] = is_given ? d->marking.solution[image] : 0;
    while ((image = nonet_image_of(&d->puzzle.board, image, d->order.symmetry)) != cell);
}

static int count_images(const draft *d, int cell, bool *is_least)
{
    int count = 1;

    *is_least = true;
    for (int image = cell;
         (image = nonet_image_of(&d->puzzle.board, image, d->order.symmetry)) != cell; count++)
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
            count_images(d, cells[i], &is_least);
            if (is_least && d->invention.is_on_line[cells[i]] == on_line)
                leaders[count++] = cells[i];
        }
    return count;
}

/* The sets of cells that the symmetry pairs, one after another. */
typedef struct {
    cell_id cells[MOST_CELLS];
    int starts[MOST_CELLS + 1];
    int surplus; /* how many more givens there are than enough */
} orbit_list;

static void reveal_givens(draft *d, const orbit_list *orbits, int first, int end)
{
    for (int i = orbits->starts[first]; i < orbits->starts[end]; i++)
        if (d->puzzle.clues[orbits->cells[i]])
            reveal(&d->marking, orbits->cells[i]);
}

/* Tries to take each of these sets away, from the last to the first. The marking comes with all
 * other givens. The grid is known to follow from all together, so it is enough to see these follow
 * from the others. Halving lets the tries share most of their reasoning, as in Junker's
 * QuickXplain. */
static void dig(draft *d, orbit_list *orbits, int first, int end, tier level)
{
    const cell_id *cells = orbits->cells + orbits->starts[first];
    int count = orbits->starts[end] - orbits->starts[first], middle = (first + end) / 2;
    bool are_spare = nonet_reaches(&d->marking, cells, count, level);
    pencilling without;

    for (int i = 0; are_spare && i < count; i++)
        d->puzzle.clues[cells[i]] = 0;
    orbits->surplus -= are_spare ? count : 0;
    if (are_spare || middle == first)
        return;
    save_pencilling(&d->marking, &without);
    reveal_givens(d, orbits, first, middle);
    dig(d, orbits, middle, end, level);
    if (orbits->surplus <= 0)
        return;
    nonet_marking_restore(&d->marking, &without);
    reveal_givens(d, orbits, middle, end);
    dig(d, orbits, first, middle, level);
}

void nonet_choose_givens(draft *d, tier level, int enough)
{
    cell_id leaders[MOST_CELLS];
    orbit_list orbits = {.surplus = d->puzzle.cell_count - enough};
    int count = list_leaders(d, leaders), listed = 0;

    for (int i = 0; i < count; i++) {
        int image = leaders[i];
        do
            orbits.cells[listed++] = (cell_id)image;
        while ((image = nonet_image_of(&d->puzzle.board, image, d->order.symmetry)) != leaders[i]);
        orbits.starts[i + 1] = listed;
    }
    nonet_marking_clear(&d->marking);
    memcpy(d->puzzle.clues, d->marking.solution, (size_t)d->puzzle.cell_count);
    dig(d, &orbits, 0, count, level);
}

void nonet_thin_givens(draft *d, tier level)
{
    cell_id leaders[MOST_CELLS];

    for (int i = list_leaders(d, leaders); i-- > 0 && !must_stop(&d->marking);) {
        if (!d->puzzle.clues[leaders[i]])
            continue;
        set_given(d, leaders[i], false);
        if ((level == DIABOLICAL && nonet_finds_rival(&d->marking, d->puzzle.clues, leaders[i])) ||
            !is_solved(d, level, SURELY))
            set_given(d, leaders[i], true);
        else if (level == DIABOLICAL && is_hard_enough(d))
            return;
    }
}

void nonet_add_givens(draft *d, int count)
{
    cell_id leaders[MOST_CELLS];
    int leader_count = list_leaders(d, leaders), room = count - clue_count(&d->puzzle);
    bool is_least;

    for (int i = 0; i < leader_count && room > 0 && !must_stop(&d->marking); i++) {
        int images = count_images(d, leaders[i], &is_least);
        if (d->puzzle.clues[leaders[i]] || images > room)
            continue;
        set_given(d, leaders[i], true);
        if (is_hard_enough(d))
            room -= images;
        else
            set_given(d, leaders[i], false);
    }
}
