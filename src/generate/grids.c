#include "generate/grids.h"

#include "generate/regions.h"
#include "rules/by_name.h"

/* In the order that they are tried, each with its limit. */
static const struct {
    fill_result (*fill)(filler *w, marking *s, random_stream *random, int limit);
    int limit;
} methods[] = {{nonet_fill_by_search, 400},
               {nonet_fill_by_repair, 30000},
               {nonet_fill_by_search, 40000},
               {nonet_fill_by_repair, 300000},
               {nonet_fill_by_steps, 0}};

enum { METHOD_COUNT = sizeof methods / sizeof *methods, STEPPING = METHOD_COUNT - 1 };
enum {
    LARGEST_SEARCHED = 10,
    LARGEST_FREE_WITH_RULES = 19,
    FREE_LAYOUTS = 12,
    FREE_ANCESTORS = 150,
    STIRRINGS = 3,
    MOST_STIRRINGS = 8
};

int nonet_lay_bare_grid(const order *o, nonet_puzzle *p, message *why)
{
    int status = nonet_puzzle_reset(p, o->size, why);

    if (nonet_genres_of_kind(o, OF_REGIONS))
        nonet_lay_blocks(o->size, p->regions);
    for (int i = 0; i < GENRE_COUNT && status == NONET_OK; i++)
        if (o->genres >> i & 1 && nonet_genres[i].kind == OF_GRID)
            status = nonet_add_listed_rules(p, slice_of(nonet_genres[i].word), why);
    return status;
}

/* The lines between windoku's windows make one more band, and one more stack. Where those meet the
 * others, the cells must differ too, and knowing so finds a grid far sooner. */
static int add_hidden_windows(nonet_puzzle *p)
{
    int size = p->size, side = nonet_box_height(size), last = side - 1, status = NONET_OK;
    cell_id cells[LARGEST_SIZE][LARGEST_SIZE];
    int counts[LARGEST_SIZE] = {0}, bands[LARGEST_SIZE];

    for (int line = 0; line < size; line++)
        bands[line] = line % (side + 1) ? line / (side + 1) : last;
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++) {
            int window = bands[row] * side + bands[column];
            cells[window][counts[window]++] = (cell_id)(row * size + column);
        }
    for (int window = 0; window < size && status == NONET_OK; window++)
        if (window / side == last || window % side == last)
            status =
                nonet_add_constraint(p, (constraint){RULE_EXTRA_REGION, NO_VALUE, .count = size},
                                     cells[window], NULL, NULL);
    return status;
}

static int frame_bare_grid(marking *s, nonet_puzzle *p)
{
    size_t stated = p->constraints.size;
    int status = nonet_has_rule(p, RULE_EXTRA_REGION) ? add_hidden_windows(p) : NONET_OK;

    s->frame.has_cages = false;
    status = status < 0 ? status : nonet_frame_build(&s->frame, p);
    p->constraints.size = stated;
    return status;
}

static int refuse_rules(const order *o, fill_result result, message *why)
{
    buffer words = {0};
    int count = 0, total = nonet_genres_of_kind(o, OF_GRID);
    bool is_jigsaw = nonet_genres_of_kind(o, OF_REGIONS);

    for (int i = 0; i < GENRE_COUNT; i++)
        if (o->genres >> i & 1 && nonet_genres[i].kind == OF_GRID) {
            count++;
            nonet_print(&words, "%s%s", joint(count == 1, count == total, " and "),
                        nonet_genres[i].word);
        }
    nonet_fail(why, NONET_ERROR_ARGUMENT, "no %dx%d %s %s the rule%s %.*s; try another size%s",
               o->size, o->size, is_jigsaw ? "jigsaw" : "grid",
               result == IMPOSSIBLE ? "obeys" : "was found that obeys", total > 1 ? "s" : "",
               (int)words.size, (const char *)contents(&words).at,
               total > 1 ? ", or fewer rules" : "");
    free(words.bytes);
    return NONET_ERROR_ARGUMENT;
}

/* Draws regions with no regard to digits, and then looks for those. Many have none, so it does not
 * look long. */
static int make_free_jigsaw(grid_source *g, marking *s, random_stream *random, nonet_puzzle *p)
{
    enum { DEAD_ENDS = 40, MOVES_FOR_EACH_CELL = 100 };

    for (int i = 0; i < FREE_LAYOUTS; i++) {
        nonet_stir_regions(p->size, NULL, random, p->regions);
        if (!nonet_are_irregular(p->size, p->regions))
            continue;
        if (frame_bare_grid(s, p) < 0)
            return NONET_ERROR_MEMORY;
        if ((p->size <= LARGEST_SEARCHED
                 ? nonet_fill_by_search(&g->filler, s, random, DEAD_ENDS)
                 : nonet_fill_by_repair(&g->filler, s, random,
                                        MOVES_FOR_EACH_CELL * p->cell_count)) == FILLED)
            return 1;
    }
    return 0;
}

int nonet_open_source(grid_source *g, const order *o, marking *s, nonet_puzzle *p, message *why)
{
    random_stream random = {0};
    fill_result result = NOT_FOUND;
    int status;

    if (g->size == o->size && g->genres == o->genres)
        return NONET_OK;
    if ((status = nonet_lay_bare_grid(o, p, why)) < 0 ||
        (status = (int)nonet_noted(why, frame_bare_grid(s, p))) < 0)
        return status;
    g->size = 0;
    for (int method = 0; method < METHOD_COUNT && result == NOT_FOUND; method++)
        result = methods[g->method = method].fill(&g->filler, s, &random, methods[method].limit);
    /* The rules may suit other regions than the first. */
    if (result != FILLED && nonet_genres_of_kind(o, OF_REGIONS)) {
        for (int i = 0; i < FREE_ANCESTORS && o->size <= LARGEST_SEARCHED && status == 0; i++)
            status = make_free_jigsaw(g, s, &random, p);
        result = status > 0 ? FILLED : NOT_FOUND;
        g->method = 0;
    }
    if (s->was_stopped || status < 0)
        return (int)nonet_noted(why, status < 0 ? status : NONET_ERROR_STOPPED);
    if (result != FILLED)
        return refuse_rules(o, result, why);
    g->size = o->size;
    g->genres = o->genres;
    memcpy(g->ancestor, s->solution, sizeof g->ancestor);
    memcpy(g->regions, p->regions, sizeof g->regions);
    return NONET_OK;
}

/* Renames the digits, in the one way that keeps their differences if those matter. */
static void disguise(marking *s, random_stream *random)
{
    uint8_t names[LARGEST_SIZE];
    int size = s->frame.size, is_reversed = random_below(random, 2);

    for (int i = 0; i < size; i++)
        names[i] = (uint8_t)(is_reversed ? size - i : i + 1);
    if (!s->frame.has_arcs)
        random_shuffle(random, names, size);
    for (int cell = 0; cell < s->frame.cell_count; cell++)
        s->solution[cell] = names[s->solution[cell] - 1];
}

/* Takes one step more trouble than the ancestor needed, since that may have been lucky. */
static void renew(grid_source *g, marking *s, random_stream *random, bool takes_trouble)
{
    int first = g->method == STEPPING ? STEPPING : 0, last = takes_trouble ? g->method + 1 : 0;

    for (int method = first; method <= last && method < METHOD_COUNT; method++)
        if (methods[method].fill(&g->filler, s, random, methods[method].limit) == FILLED)
            break;
    disguise(s, random);
}

/* Under tighter rules the regions change only as far as a solution allows, which changes in turn.
 */
static int make_bound_jigsaw(grid_source *g, marking *s, random_stream *random, nonet_puzzle *p)
{
    for (int round = 1; round <= MOST_STIRRINGS; round++) {
        nonet_stir_regions(p->size, s->solution, random, p->regions);
        if (frame_bare_grid(s, p) < 0)
            return NONET_ERROR_MEMORY;
        renew(g, s, random, false);
        if (round >= STIRRINGS && nonet_are_irregular(p->size, p->regions))
            return 1;
    }
    return 0;
}

int nonet_draw_grid(grid_source *g, const order *o, marking *s, random_stream *random,
                    bool is_first, nonet_puzzle *p)
{
    bool is_jigsaw = nonet_genres_of_kind(o, OF_REGIONS);
    /* Regions drawn freely hardly ever suit a large grid's further rules, and take long to show it.
     */
    bool may_be_free =
        g->method <= 1 && (o->size <= LARGEST_FREE_WITH_RULES || !nonet_genres_of_kind(o, OF_GRID));
    int status = nonet_lay_bare_grid(o, p, NULL);

    if (is_first)
        memcpy(g->latest, g->ancestor, sizeof g->latest);
    if (status < 0 || (is_jigsaw && may_be_free && (status = make_free_jigsaw(g, s, random, p))))
        return status;
    memcpy(p->regions, g->regions, sizeof p->regions);
    if ((status = frame_bare_grid(s, p)) < 0)
        return status;
    memcpy(s->solution, g->latest, sizeof s->solution);
    renew(g, s, random, is_first);
    memcpy(g->latest, s->solution, sizeof g->latest);
    return is_jigsaw ? make_bound_jigsaw(g, s, random, p) : 1;
}
