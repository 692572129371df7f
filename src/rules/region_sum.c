/* Pieces of equal sum: those that a setter draws apart, or those into which region borders cut a
 * line. There, cells in no region are passed over. */
#include "rules/checks.h"
#include "rules/sketch.h"

typedef struct {
    cell_id cells[MOST_CELLS];
    int count, starts[MOST_CELLS + 1]; /* of pieces */
} pieces;

static void cut(const nonet_puzzle *p, const constraint *c, pieces *line)
{
    const cell_id *cells = constraint_cells(p, c);
    int length = 0;

    line->count = 0;
    for (int i = 0; i < c->count && c->rule == RULE_EQUAL_SUMS; i++) {
        line->starts[line->count++] = length;
        for (int end = i + length_of_part(cells + i, c->count - i); i < end; i++)
            line->cells[length++] = cells[i];
    }
    for (int i = 0; i < c->count && c->rule == RULE_REGION_SUM; i++) {
        if (p->regions[cells[i]] == NO_REGION)
            continue;
        if (length == 0 || p->regions[cells[i]] != p->regions[line->cells[length - 1]])
            line->starts[line->count++] = length;
        line->cells[length++] = cells[i];
    }
    line->starts[line->count] = length;
}

static int piece_length(const pieces *line, int piece)
{
    return line->starts[piece + 1] - line->starts[piece];
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    pieces line;
    sum_range shared = {0, MOST_VALUE};

    (void)where;
    cut(p, c, &line);
    for (int i = 0; i < line.count; i++) {
        sum_range sum =
            nonet_sum_range(p, line.cells + line.starts[i], piece_length(&line, i), digits);
        shared.least = sum.least > shared.least ? sum.least : shared.least;
        shared.most = sum.most < shared.most ? sum.most : shared.most;
    }
    return shared.least > shared.most;
}

/* Each piece equals the shortest, whose sum is known soonest. */
static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    pieces line;
    cell_id cells[MOST_CELLS];
    int weights[MOST_CELLS], shortest = 0;

    cut(p, c, &line);
    for (int i = 1; i < line.count; i++)
        if (piece_length(&line, i) < piece_length(&line, shortest))
            shortest = i;
    for (int i = 0; i < line.count; i++) {
        int count = 0;
        if (i == shortest)
            continue;
        for (int side = 0; side < 2; side++) {
            int piece = side ? shortest : i;
            for (int at = line.starts[piece]; at < line.starts[piece + 1]; at++) {
                cells[count] = line.cells[at];
                weights[count++] = side ? -1 : 1;
            }
        }
        nonet_state_sum(facts, cells, weights, count, 0);
    }
}

static const tint colour = TINT("region-sum", 0x74c3f2, 0xb4);

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_band(s, c, (band){&colour, 20, {.width = 5, .dash = 17, .gap = 16}});
}

const rule_entry nonet_rule_region_sum = {
    .name = N_("region-sum line"),
    .key = "regionsumline",
    .shape = SHAPE_LINE,
    .is_broken = is_broken,
    .state = state,
    .draw = draw,
    .layer = LAYER_BANDS,
    .reminder = N_("A region sum line has the same sum in each region that it passes through."),
    .genre = N_("Region-Sum"),
    .gist = N_(
        "The bold borders cut a line with dashes along it into pieces that all have the same sum."),
    .in_app = {"Region Sum Line", "#2ECBFF",
               "The bold borders cut a blue line into pieces that all have the same sum.",
               .marked = MARK_NONE},
};

static void draw_parts(sketch *s, const constraint *c)
{
    static const tint ink = TINT("equal-sums", 0xb5d98a, 0xcc);
    const char mark[] = {'=', (char)('A' + s->needs.tags++ % 26), '\0'};
    pieces line;

    cut(s->puzzle, c, &line);
    for (int i = 0; i < line.count; i++)
        nonet_sketch_lettered_line(s, line.cells + line.starts[i], piece_length(&line, i), &ink,
                                   mark);
}

const rule_entry nonet_rule_equal_sums = {
    .name = N_("set of equal sums"),
    .key = "equalsums",
    .shape = SHAPE_PARTS,
    .is_broken = is_broken,
    .state = state,
    .draw = draw_parts,
    .layer = LAYER_BANDS,
    .reminder = N_("The parts of a set of equal sums all have the same sum."),
    .genre = N_("Equal Sums"),
    .gist = N_("Lines and cells marked = and the same letter have the same sum."),
    .in_app = {"Equal Sums", "#B5D98A",
               "Olive lines and lone cells with the same letter have the same sum.",
               .marked = MARK_LETTER},
};
