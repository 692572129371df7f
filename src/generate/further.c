#include "generate/further.h"

#include "puzzle/cellset.h"
#include "rules/invent.h"

enum { LARGEST_CAGE = 4 };

int nonet_check_further_clues(const nonet_puzzle *draft, unsigned genres, message *why)
{
    for (int i = 0; i < GENRE_COUNT; i++)
        if (genres >> i & 1 && nonet_genres[i].kind < OF_DOTS)
            return nonet_fail(why, NONET_ERROR_ARGUMENT,
                              "a draft is finished with cages, lines, dots or other marks; '%s' is "
                              "a rule of the whole grid, so state it in the draft",
                              nonet_genres[i].word);
    if (genres && !is_ordinary(&draft->board))
        return nonet_fail(
            why, NONET_ERROR_UNSUPPORTED,
            "a draft that is not one square grid is finished with given digits alone");
    return NONET_OK;
}

/* Whether the new constraint would be drawn on top of this one. */
static bool hides(const nonet_puzzle *p, const constraint *old, const constraint *c,
                  const cell_id *cells)
{
    rule_shape shape = nonet_rules[c->rule]->shape;
    cellset one = set_of_cells(constraint_cells(p, old), old->count);
    cellset other = set_of_cells(cells, c->count);

    if (nonet_rules[old->rule]->shape != shape)
        return false;
    if (shape == SHAPE_CELLS)
        return old->rule == c->rule && meet(one, other);
    return old->count == c->count && set_size(without(one, other)) == 0;
}

static int add_if_clear(nonet_puzzle *p, constraint c, const cell_id *cells, const int *payload,
                        message *why)
{
    bool is_wanted = c.count > (c.rule == RULE_CAGE); /* a cage of one cell is a given digit */

    for (int i = 0; i < constraint_count(p) && is_wanted; i++)
        is_wanted = !hides(p, constraint_at(p, i), &c, cells);
    return is_wanted ? nonet_add_constraint(p, c, cells, payload, why) : NONET_OK;
}

/* Cuts the cells outside the draft's cages into small snakes, in which no digit repeats. */
static void tile(const invention *v, cell_id *cage_of)
{
    const nonet_puzzle *p = v->puzzle;
    bool is_caged[MOST_CELLS] = {0};
    cell_id starts[MOST_CELLS];

    for (int cell = 0; cell < p->cell_count; cell++)
        cage_of[cell] = (cell_id)cell;
    for (int i = 0; i < constraint_count(p); i++)
        for (int j = 0; constraint_at(p, i)->rule == RULE_CAGE && j < constraint_at(p, i)->count;
             j++)
            is_caged[constraint_cells(p, constraint_at(p, i))[j]] = true;
    nonet_shuffle_cells(v->random, starts, p->cell_count);
    for (int i = 0; i < p->cell_count; i++) {
        int cell = is_caged[starts[i]] ? ABSENT : starts[i];
        digit_mask held = 0;
        for (int room = 2 + random_below(v->random, LARGEST_CAGE - 1); room && cell != ABSENT;
             room--) {
            int from = cell, first = random_below(v->random, 4);
            is_caged[from] = true;
            cage_of[from] = starts[i];
            held |= mask_of(v->solution[from]);
            cell = ABSENT;
            for (int side = first; side < first + 4; side++) {
                int step = side % 2 ? 1 : -1, is_across = side / 2 % 2;
                int next = neighbour_of(&p->board, from, step * !is_across, step * is_across);
                if (next != ABSENT && !is_caged[next] && !(held & mask_of(v->solution[next])))
                    cell = next;
            }
        }
    }
}

static void keep_off_lines(invention *v)
{
    for (int i = 0; i < constraint_count(v->puzzle); i++) {
        const constraint *c = constraint_at(v->puzzle, i);
        rule_shape shape = nonet_rules[c->rule]->shape;
        if (shape == SHAPE_LINE || shape == SHAPE_ARROW || shape == SHAPE_FORMULA)
            nonet_reserve_line(v, constraint_cells(v->puzzle, c), c->count);
    }
}

int nonet_add_further_clues(nonet_puzzle *draft, const uint8_t *solution, unsigned genres,
                            random_stream *random)
{
    cell_id cage_of[MOST_CELLS];
    int line_kinds = nonet_genres_of_kind(&(order){.genres = genres}, OF_LINES), status = NONET_OK;
    invention v = {draft,
                   solution,
                   random,
                   .line_cells = draft->cell_count / (line_kinds + 1),
                   .cage_of = cage_of,
                   .add = add_if_clear};

    keep_off_lines(&v);
    tile(&v, cage_of);
    for (int i = 0; i < GENRE_COUNT && status == NONET_OK; i++)
        if (genres >> i & 1)
            status = nonet_lay_genre(&nonet_genres[i], &v);
    return status;
}
