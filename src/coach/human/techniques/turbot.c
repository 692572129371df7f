/* Two houses that each have two ends for one digit. An end of one sees an end of the other, so the
 * digit is at one of the far ends. */
#include "coach/human/table.h"

static bool end_of(const finder *f, int house, int digit, int which, int *near, int *far)
{
    uint32_t places = f->places[house][digit], second = places & (places - 1);

    if (!is_lone(second))
        return false;
    *near = unit_at(f, house)->cells[first_of(which ? second : places)];
    *far = unit_at(f, house)->cells[first_of(which ? places : second)];
    return true;
}

static bool share_line(const layout *l, int a, int b)
{
    FOR_EACH_LISTED (house, l->house_lists[a])
        if (is_line(l, *house) && has(&l->units[*house].set, b))
            return true;
    return false;
}

static void join_lines(finder *f, int digit, int first, int second, bool is_kite)
{
    static const char sentence[] =
        N_("The {first.digits} of {first.houses} is in {first.any}, and that of {second.houses} is "
           "in {second.any}. As {joint} see each other, they cannot both be {first.digits}. So one "
           "of {tip} is, and a cell that sees both is not.");
    static const wording words[] = {{N_("Skyscraper"), sentence},
                                    {N_("Two-String Kite"), sentence}};

    for (int ends = 0, a, a_tip, b, b_tip; ends < 4; ends++) {
        if (!end_of(f, second, digit, ends & 1, &b, &b_tip) ||
            !end_of(f, first, digit, ends >> 1, &a, &a_tip))
            return;
        if (!sees(f, a, b) || a == b_tip || b == a_tip || a_tip == b_tip ||
            (!is_kite && (!share_line(f->l, a, b) || share_line(f->l, a_tip, b_tip))))
            continue;
        cellset zone = both(f->l->peers[a_tip], f->l->peers[b_tip]);
        if (!meet(zone, f->with[digit]))
            continue;
        nonet_begin(f, &words[is_kite]);
        name_places(f, "first", first, bit(digit));
        name_places(f, "second", second, bit(digit));
        nonet_name(f, "joint", pair_of(a, b), bit(digit), NONE);
        nonet_name(f, "tip", pair_of(a_tip, b_tip), bit(digit), NONE);
        nonet_strike(f, zone, bit(digit));
        nonet_finish(f);
    }
}

void nonet_spot_turbots(finder *f, int is_kite)
{
    int n = f->l->size;

    for (int digit = 0; digit < n; digit++)
        for (int first = 0; first < f->l->line_count; first++)
            if (mask_size(f->places[first][digit]) == 2)
                for (int second = first + 1; second < f->l->line_count; second++)
                    if ((first / n % 2 != second / n % 2) == is_kite)
                        join_lines(f, digit, first, second, is_kite);
}

/* The line's `near` end looks along `arm` into the box, whose other places lie across that. */
static void try_rectangle(finder *f, int digit, int line, int near, int far, int box)
{
    static const wording words = {N_("Empty Rectangle"),
                                  N_("In {box.houses}, the digit {box.digits} fits only in "
                                     "{arm.houses} and {other-arm.houses}. "
                                     "The "
                                     "{box.digits} of {line.houses} is in {line.any}. If it is in "
                                     "{joint}, that of {box.houses} "
                                     "is in {other-arm.houses}; if not, it is in {tip}.")};
    int arm = line_through(f->l, first_crossing(f->l, line), near);

    if (!meet(holders(f, box, digit), unit_at(f, arm)->set) || has(&unit_at(f, box)->set, near) ||
        has(&unit_at(f, box)->set, far))
        return;
    cellset rest = without(holders(f, box, digit), unit_at(f, arm)->set);
    int corner = cell_from(&rest, 0),
        other_arm = corner < 0 ? NONE : line_through(f->l, first_parallel(f->l, line), corner);
    if (other_arm == NONE || !within(rest, unit_at(f, other_arm)->set) || other_arm == line)
        return;
    cellset zone =
        both(without(unit_at(f, other_arm)->set, unit_at(f, box)->set), f->l->peers[far]);
    if (!meet(zone, f->with[digit]))
        return;
    nonet_begin(f, &words);
    name_places(f, "box", box, bit(digit));
    name_places(f, "line", line, bit(digit));
    nonet_name(f, "arm", without(holders(f, box, digit), rest), bit(digit), arm);
    nonet_name(f, "other-arm", rest, bit(digit), other_arm);
    nonet_name(f, "joint", just(near), bit(digit), NONE);
    nonet_name(f, "tip", just(far), bit(digit), NONE);
    nonet_strike(f, zone, bit(digit));
    nonet_finish(f);
}

void nonet_spot_empty_rectangles(finder *f, int unused)
{
    int n = f->l->size;

    (void)unused;
    for (int digit = 0; digit < n; digit++)
        for (int line = 0; line < f->l->line_count; line++)
            for (int end = 0, near, far; end < 2 && end_of(f, line, digit, end, &near, &far); end++)
                for (int box = f->l->line_count; is_box(f->l, box); box++)
                    if (f->places[box][digit])
                        try_rectangle(f, digit, line, near, far, box);
}
