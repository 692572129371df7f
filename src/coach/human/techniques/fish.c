/* Fish. If a digit's places in n base lines lie in n cover lines, those copies are all that the
 * cover lines get. Fins are further places in one box: either a fin is the digit, or the fish
 * holds, so only cells of that box lose it. */
#include "coach/human/table.h"

typedef struct {
    int digit, size;
    int bases, covers;             /* the first house of each kind */
    uint32_t places[LARGEST_SIZE]; /* in each base line */
    int box_count;
    uint32_t in_box[MOST_REGIONS][LARGEST_SIZE]; /* the same, by line, for each box that has some */
} fish_lines;

static cellset lines_at(const finder *f, int first, uint32_t lines)
{
    cellset cells = NO_CELLS;

    FOR_EACH_BIT (line, lines)
        cells = either(cells, unit_at(f, first + line)->set);
    return cells;
}

static void report(finder *f, const fish_lines *p, uint32_t bases, uint32_t covers)
{
    static const char plain[] =
        N_("In {base.houses}, the digit {base.digits} fits only in {cover.houses}. "
           "That uses up the {base.digits}s of {cover.houses}.");
    static const char finned[] = N_(
        "In {base.houses}, the digit {base.digits} fits only in {cover.houses}, or in the fin at "
        "{fin}. "
        "Either the fin holds it, or {base.houses} use up the {base.digits}s of "
        "{cover.houses}. A cell there that sees the whole fin loses it either way.");
    static const wording words[3][3] = {
        {{N_("X-Wing"), plain}, {N_("Finned X-Wing"), finned}, {N_("Sashimi X-Wing"), finned}},
        {{N_("Swordfish"), plain},
         {N_("Finned Swordfish"), finned},
         {N_("Sashimi Swordfish"), finned}},
        {{N_("Jellyfish"), plain},
         {N_("Finned Jellyfish"), finned},
         {N_("Sashimi Jellyfish"), finned}}};
    cellset base = lines_at(f, p->bases, bases), cover = lines_at(f, p->covers, covers);
    cellset fins = without(both(base, f->with[p->digit]), cover);
    cellset zone = both(without(cover, base), seeing_all(f, fins));
    bool is_sashimi = false;

    if (!meet(zone, f->with[p->digit]))
        return;
    FOR_EACH_BIT (line, bases) {
        if (!(p->places[line] & covers))
            return;
        is_sashimi |= is_lone(p->places[line] & covers);
    }
    nonet_begin(f, &words[p->size - 2][any(fins) ? 1 + is_sashimi : 0]);
    nonet_rest_on(f, base, bit(p->digit));
    FOR_EACH_BIT (line, bases)
        nonet_name(f, "base", both(holders(f, p->bases + line, p->digit), cover), bit(p->digit),
                   p->bases + line);
    FOR_EACH_BIT (line, covers)
        nonet_name(f, "cover", NO_CELLS, bit(p->digit), p->covers + line);
    if (any(fins))
        nonet_name(f, "fin", fins, bit(p->digit), NONE);
    nonet_strike(f, zone, bit(p->digit));
    nonet_finish(f);
}

static void try_plain(finder *f, void *about, uint32_t bases, uint32_t covers)
{
    report(f, about, bases, covers);
}

static void try_finned(finder *f, void *about, uint32_t bases, uint32_t crossed)
{
    const fish_lines *p = about;

    for (int box = 0; mask_size(crossed) > p->size && box < p->box_count; box++) {
        uint32_t needed = 0;
        FOR_EACH_BIT (line, bases)
            needed |= p->places[line] & ~p->in_box[box][line];
        if (mask_size(needed) > p->size)
            continue;
        uint32_t optional = crossed & ~needed, added = 0;
        do {
            if (mask_size(needed | added) == p->size)
                report(f, p, bases, needed | added);
        } while ((added = (added - optional) & optional));
    }
}

static void sort_by_box(const finder *f, fish_lines *p)
{
    const layout *l = f->l;

    p->box_count = 0;
    for (int box = l->line_count; box < l->line_count + l->box_count; box++) {
        uint32_t *places = memset(p->in_box[p->box_count], 0, sizeof *p->in_box), seen = 0;
        FOR_EACH_BIT (i, f->places[box][p->digit]) {
            int cell = unit_at(f, box)->cells[i], base = line_through(l, p->bases, cell);
            int cover = line_through(l, p->covers, cell);
            if (base != NONE && cover >= p->covers)
                seen |= places[base - p->bases] |= bit(cover - p->covers);
        }
        p->box_count += seen != 0;
    }
}

static void search(finder *f, int size, bool finned)
{
    int n = f->l->size, most_fins = !finned ? 0 : n <= 9 ? 2 : 3;
    fish_lines p; /* not zeroed, since it is large */

    p.size = size;
    for (p.digit = 0; p.digit < n; p.digit++)
        for (p.bases = 0; p.bases < f->l->line_count; p.bases += n) {
            p.covers = first_crossing(f->l, p.bases);
            for (int line = 0; line < n; line++)
                p.places[line] = f->places[p.bases + line][p.digit];
            if (finned)
                sort_by_box(f, &p);
            nonet_each_subset(f, (subset_search){p.places, n, size, size + most_fins,
                                                 finned ? try_finned : try_plain, &p});
        }
}

void nonet_spot_fish(finder *f, int size)
{
    search(f, size, false);
}

void nonet_spot_finned_fish(finder *f, int size)
{
    search(f, size, true);
}
