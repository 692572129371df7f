/* Each listed digit is among the cells, at least as often as it is listed. */
#include "rules/checks.h"
#include "rules/sketch.h"
#include "rules/formula/formula.h"
#include "rules/invent.h"

static int listed_digit(const nonet_puzzle *p, const constraint *c, int index)
{
    return digit_for(p, constraint_payload(p, c)[index]);
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    const cell_id *cells = constraint_cells(p, c);
    int held[LARGEST_SIZE + 1] = {0}, missing = 0;

    (void)where;
    for (int i = 0; i < c->count; i++)
        held[digits[cells[i]]]++;
    for (int i = 0; i < c->payload_count; i++)
        missing += held[listed_digit(p, c, i)]-- <= 0;
    return missing > held[0];
}

/* Some listed digits need as many cells as there are of them. If no more can take one, those cells
 * take nothing else. */
static bool prune(const nonet_puzzle *p, const constraint *c, digit_mask *masks)
{
    for (digit_mask chosen = 1; chosen <= mask_up_to(c->payload_count); chosen++) {
        digit_mask wanted = 0;
        int spare = -mask_size(chosen);
        for (digit_mask left = chosen; left; left &= left - 1)
            wanted |= mask_of(listed_digit(p, c, mask_lowest(left) - 1));
        for (int i = 0; i < c->count; i++)
            spare += (masks[i] & wanted) != 0;
        if (spare < 0)
            return false;
        for (int i = 0; i < c->count && spare == 0; i++)
            if (masks[i] & wanted)
                masks[i] &= wanted;
    }
    return true;
}

static void formulate(formula f, const constraint *c, const int *cells)
{
    for (int digit = 1; digit <= f.puzzle->size; digit++) {
        int times = 0;
        for (int i = 0; i < c->payload_count; i++)
            times += constraint_payload(f.puzzle, c)[i] == value_of(f.puzzle, digit);
        if (times)
            nonet_put_count(f, cells, c->count, mask_of(digit), times, c->count);
    }
}

static void draw(sketch *s, const constraint *c)
{
    point hub = nonet_sketch_hub(s, c);
    nonet_text style = nonet_lettering(s, 23, 28);
    nonet_shape ring = round_pen(s, INK_TEXT, 2);
    int listed = c->payload_count;

    ring.fill = &s->inks[INK_PAPER];
    draw_circle(s->canvas, hub, style.size * 115 / 100, ring);
    for (int i = 0; i < listed; i++) {
        int side = i % 2 ? 1 : i + 1 < listed ? -1 : 0, row = listed <= 2 ? 0 : i < 2 ? -1 : 1;
        nonet_sketch_text(
            s, moved(hub, side * style.size * 34 / 100, row * style.size * 43 / 100), style,
            (char[]){symbol_of(s->puzzle->symbols, listed_digit(s->puzzle, c, i)), '\0'});
    }
}

static int lay_quadruple(invention *v, const cell_id *cells)
{
    int digits[4] = {0}, count = 0;

    for (int digit = 1; digit <= v->puzzle->size; digit++)
        for (int i = 0; i < 4; i++)
            if (v->solution[cells[i]] == digit)
                digits[count++] = digit;
    return v->add(v->puzzle, (constraint){RULE_QUADRUPLE, NO_VALUE, 4, .payload_count = count},
                  cells, digits, NULL);
}

static int invent(invention *v)
{
    return nonet_invent_blocks(v, 2, v->puzzle->cell_count / 8, lay_quadruple);
}

const rule_entry nonet_rule_quadruple = {
    .name = N_("quadruple"),
    .key = "quadruple",
    .shape = SHAPE_DIGITS,
    .most_payload = 4,
    .prune = prune,
    .formulate = formulate,
    .is_broken = is_broken,
    .state = nonet_state_own,
    .draw = draw,
    .invent = invent,
    .layer = LAYER_OVER_LINES,
    .reminder = N_("The digits in a circle all appear in the cells around it."),
    .genre = N_("Quadruple"),
    .gist = N_(
        "Each digit in a small circle appears in the cells around it, as often as it is listed."),
};
