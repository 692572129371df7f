#include "generate/maker.h"

#include "classic/rate/scale.h"
#include "generate/draft.h"
#include "generate/grids.h"

enum { REJECTED, ACCEPTED };

struct maker {
    draft draft;
    grid_source source;
    tier level; /* of the accepted draft */

    bool is_proven; /* the order is known to have a puzzle */
};

const size_t nonet_maker_size = sizeof(maker);

void nonet_maker_release(void *memory)
{
    draft *d = &((maker *)memory)->draft;

    nonet_puzzle_release(&d->puzzle);
    nonet_puzzle_release(&d->lesser);
    nonet_facts_release(&d->marking.frame.facts);
}

int nonet_maker_take(maker *m, const order *o, const stop_signal *stop, message *why)
{
    draft *d = &m->draft;

    m->is_proven &= d->order.salt == o->salt;
    d->order = *o;
    d->marking.stop = *stop;
    d->marking.was_stopped = false;
    return nonet_open_source(&m->source, o, &d->marking, &d->puzzle, why);
}

/* ---- Lines and dots ---- */

static int count_constraints(const nonet_puzzle *p, int rule)
{
    int count = 0;

    for (int i = 0; i < constraint_count(p); i++)
        count += constraint_at(p, i)->rule == rule;
    return count;
}

static int fewest_lines(const order *o)
{
    return (o->size < 8 ? 1 : 2) + (nonet_genres_of_kind(o, OF_LINES) == 1 && o->size > 4);
}

static int invent(draft *d, genre_kind kind)
{
    for (const genre *g = nonet_genres; g < nonet_genres + GENRE_COUNT; g++) {
        if (g->kind != kind || !(d->order.genres >> (g - nonet_genres) & 1))
            continue;
        int status = nonet_lay_genre(g, &d->invention);
        if (status < 0)
            return status;
        if (kind == OF_LINES &&
            count_constraints(&d->puzzle, (int)g->rules[0]) < fewest_lines(&d->order))
            return REJECTED;
    }
    return ACCEPTED;
}

/* Lines cover about half of the grid, or less where they must share it with cages or dots. */
static int decorate(draft *d)
{
    const order *o = &d->order;
    int kinds = nonet_genres_of_kind(o, OF_LINES), dots = nonet_genres_of_kind(o, OF_DOTS);
    int shares = 2 * kinds * (1 + (dots || nonet_genres_of_kind(o, OF_CAGES))), status;

    d->invention = (invention){&d->puzzle,
                               d->marking.solution,
                               &d->random,
                               .line_cells = kinds ? d->puzzle.cell_count / shares : 0,
                               .cage_of = d->marking.frame.tiling.cage_of,
                               .add = nonet_add_constraint};
    if (!nonet_is_marked(o) && !nonet_has_rule(&d->puzzle, RULE_EXTRA_REGION))
        return ACCEPTED;
    for (genre_kind kind = OF_DOTS; kind <= OF_MARKS; kind++)
        if ((status = invent(d, kind)) != ACCEPTED)
            return status;
    return nonet_frame_build(&d->marking.frame, &d->puzzle) < 0 ? NONET_ERROR_MEMORY : ACCEPTED;
}

/* Takes out the lines that the level can do without, down to a few. Some must matter. */
static int drop_idle_lines(draft *d, tier level)
{
    nonet_puzzle *p = &d->puzzle;
    int needed = 0;

    for (int i = constraint_count(p); i-- > 0 && !must_stop(&d->marking);) {
        int rule = constraint_at(p, i)->rule;
        if (nonet_rules[rule]->shape != SHAPE_LINE && rule != RULE_ARROW)
            continue;
        if (nonet_puzzle_assign(&d->lesser, p) < 0)
            return NONET_ERROR_MEMORY;
        nonet_remove_constraint(&d->lesser, i);
        if (nonet_frame_build(&d->marking.frame, &d->lesser) < 0)
            return NONET_ERROR_MEMORY;
        bool is_needed = !is_solved(d, level, SURELY);
        needed += is_needed;
        if (!is_needed && count_constraints(p, rule) > fewest_lines(&d->order))
            nonet_remove_constraint(p, i);
    }
    return nonet_frame_build(&d->marking.frame, p) < 0 ? NONET_ERROR_MEMORY : needed > 0;
}

/* Whether the frame, which lacks one of the rules, leaves a second solution. Above 9x9 that takes
 * too long to find, and it is enough that medium steps no longer solve the puzzle. */
static bool is_ambiguous(draft *d)
{
    enum { MOST_TRIES = 8 };
    cell_id open[MOST_CELLS];
    int count = 0;

    if (is_solved(d, MEDIUM, SURELY))
        return false;
    for (int cell = 0; cell < d->puzzle.cell_count; cell++)
        if (!digit_at(&d->marking, cell))
            open[count++] = (cell_id)cell;
    for (int i = 0; i < count && d->order.size <= 9; i += 1 + count / MOST_TRIES)
        if (nonet_finds_rival(&d->marking, d->puzzle.clues, open[i]))
            return true;
    return d->order.size > 9;
}

static bool lays_rule(const genre *g, int rule)
{
    bool is_of_kropki = rule == RULE_NONCONSECUTIVE || rule == RULE_NEGATIVE_RATIO;

    return rule == (int)g->rules[0] || rule == (int)g->rules[g->rule_count - 1] ||
           (g->rules[0] == RULE_DIFFERENCE && is_of_kropki);
}

/* No kind of line, dot or other mark may be mere ornament. */
static int needs_each_genre(draft *d)
{
    for (const genre *g = nonet_genres; g < nonet_genres + GENRE_COUNT; g++) {
        if (g->kind < OF_DOTS || g->kind > OF_MARKS || !(d->order.genres >> (g - nonet_genres) & 1))
            continue;
        if (nonet_puzzle_assign(&d->lesser, &d->puzzle) < 0)
            return NONET_ERROR_MEMORY;
        for (int i = constraint_count(&d->lesser); i-- > 0;)
            if (lays_rule(g, constraint_at(&d->lesser, i)->rule))
                nonet_remove_constraint(&d->lesser, i);
        if (nonet_frame_build(&d->marking.frame, &d->lesser) < 0)
            return NONET_ERROR_MEMORY;
        if (!is_ambiguous(d))
            return REJECTED;
    }
    return ACCEPTED;
}

/* ---- An attempt ---- */

/* Cages join the puzzle last. */
static bool is_of_light_marks(const draft *d)
{
    return has_only_light_marks(&d->puzzle) && !nonet_genres_of_kind(&d->order, OF_CAGES);
}

/* A count to reach, or 0 for as few as there happen to be. Beginners need more to go on than
 * logic does, and somewhere to start. */
static int wanted_givens(draft *d)
{
    const order *o = &d->order;
    int cells = d->puzzle.cell_count, most = o->clues.most < cells ? o->clues.most : cells - 1;

    if (o->has_clues)
        return o->clues.least + random_below(&d->random, most - o->clues.least + 1);
    if (o->level != EASY)
        return 0;
    if (nonet_is_marked(o) && !is_of_light_marks(d))
        return cells /
               (nonet_genres_of_kind(o, OF_CAGES) || nonet_genres_of_kind(o, OF_DOTS) ? 7 : 5);
    return (o->size <= 8 ? cells * 45 / 100 : cells / 3 + is_of_light_marks(d)) +
           random_below(&d->random, o->size / 2);
}

static int set_clues(draft *d, int wanted)
{
    const order *o = &d->order;
    tier level = o->level == ANY_LEVEL ? MEDIUM : o->level;

    if (nonet_genres_of_kind(o, OF_CAGES)) {
        nonet_tile(d);
        if (!nonet_mend_cages(d, level < MEDIUM ? level : MEDIUM))
            return REJECTED;
        nonet_harden_cages(d);
        return ACCEPTED;
    }
    nonet_choose_givens(d, level < MEDIUM ? level : MEDIUM, level == EASY ? wanted : 0);
    for (tier higher = HARD; higher <= level; higher++)
        nonet_thin_givens(d, higher);
    if (nonet_genres_of_kind(o, OF_LINES) && !nonet_genres_of_kind(o, OF_DOTS))
        return drop_idle_lines(d, level);
    return ACCEPTED;
}

/* ANY_LEVEL if it is not the order's, or lies between two. */
static tier level_of(draft *d)
{
    tier level = d->order.level;

    if (level == ANY_LEVEL)
        level = is_solved(d, EASY, AT_BEST) ? EASY : MEDIUM;
    if (level <= MEDIUM && is_of_light_marks(d) && is_much_work(&d->puzzle) != (level == MEDIUM))
        return ANY_LEVEL;
    return is_hard_enough(d) && is_solved(d, level, SURELY) ? level : ANY_LEVEL;
}

static int attempt(maker *m, bool is_first)
{
    draft *d = &m->draft;
    const order *o = &d->order;
    int status = nonet_draw_grid(&m->source, o, &d->marking, &d->random, is_first, &d->puzzle);

    m->level = ANY_LEVEL;
    if (status == ACCEPTED && o->full)
        memcpy(d->puzzle.clues, d->marking.solution, (size_t)d->puzzle.cell_count);
    if (status != ACCEPTED || o->full || (status = decorate(d)) != ACCEPTED)
        return status;
    int wanted = wanted_givens(d);
    if ((status = set_clues(d, wanted)) != ACCEPTED)
        return status;
    if (wanted && (o->level == EASY || clue_count(&d->puzzle) < o->clues.least) &&
        is_hard_enough(d))
        nonet_add_givens(d, wanted);

    int givens = clue_count(&d->puzzle);
    if ((o->has_clues && (givens < o->clues.least || givens > o->clues.most)) ||
        (m->level = level_of(d)) == ANY_LEVEL)
        return REJECTED;
    return (status = needs_each_genre(d)) == ACCEPTED ? invent(d, OF_CAGES) : status;
}

/* ---- A puzzle ---- */

/* Small grids are quick to try, and rarely hard. */
static int usual_attempts(int size)
{
    return 8 + 40000000 / (size * size * size * size * size);
}

static int seek(maker *m, int end, int64_t *attempts)
{
    int status = REJECTED;

    for (int i = 0; i < end && status == REJECTED && !must_stop(&m->draft.marking); i++) {
        ++*attempts;
        status = attempt(m, i == 0);
    }
    return status;
}

/* An order that is slow to be met may be impossible. So that all seeds agree on that, a fixed
 * stream of attempts decides, and if one of those succeeds the seed gets many more. */
static int find_puzzle(maker *m, random_stream own, int64_t *attempts)
{
    enum { EARLY_SHARE = 8, PATIENCE = 50 };
    draft *d = &m->draft;
    int usual = usual_attempts(d->order.size), early = usual / EARLY_SHARE;

    d->random = own;
    int status = seek(m, early, attempts);
    if (status != REJECTED)
        return status;
    if (!m->is_proven) {
        d->random = (random_stream){d->order.salt};
        if ((status = seek(m, usual, attempts)) != ACCEPTED)
            return status;
        m->is_proven = !d->marking.was_stopped;
    }
    d->random = random_for(own.state, 1);
    return seek(m, PATIENCE * usual, attempts);
}

static int give_up(const order *o, message *why)
{
    buffer name = {0};

    if (o->level != ANY_LEVEL)
        nonet_print(&name, "%s ", nonet_levels[o->level].name);
    nonet_name_order(o, &name);
    nonet_fail(why, NONET_ERROR_ARGUMENT, "no %.*s%s was found: there are few or none; try %s",
               (int)name.size, (const char *)contents(&name).at,
               o->has_clues ? " with that many clues" : "",
               o->has_clues ? "another number"
               : o->level > EASY && o->level != ANY_LEVEL
                   ? "an easier level, a larger size or fewer rules"
                   : "another size, or fewer rules");
    free(name.bytes);
    return NONET_ERROR_ARGUMENT;
}

static int entitle(maker *m)
{
    buffer title = {0};

    nonet_name_order(&m->draft.order, &title);
    if (m->level != ANY_LEVEL)
        nonet_print(&title, " (%s)", nonet_levels[m->level].name);
    nonet_add_note(&m->draft.puzzle, NOTE_TITLE, contents(&title));
    free(title.bytes);
    return title.failed || m->draft.puzzle.notes.failed ? NONET_ERROR_MEMORY : NONET_OK;
}

int nonet_maker_make(maker *m, uint64_t seed, uint64_t index, nonet_puzzle *puzzle,
                     uint8_t *solution, const char **level, int64_t *attempts, message *why)
{
    draft *d = &m->draft;
    int status = find_puzzle(m, random_for(random_for(seed, index).state, d->order.salt), attempts);

    if (d->marking.was_stopped)
        return (int)nonet_noted(why, NONET_ERROR_STOPPED);
    if (status == REJECTED)
        return give_up(&d->order, why);
    if (status < 0 || (status = entitle(m)) < 0 ||
        (status = nonet_puzzle_assign(puzzle, &d->puzzle)) < 0)
        return (int)nonet_noted(why, status);
    if (solution)
        memcpy(solution, d->marking.solution, (size_t)puzzle->cell_count);
    if (level)
        *level = m->level == ANY_LEVEL ? NULL : nonet_levels[m->level].name;
    return NONET_OK;
}
