/* An indexer's digit says where, in its row, column or box, the number of its own place is. */
#include "rules/checks.h"
#include "rules/formula/formula.h"
#include "rules/sketch.h"

/* Lists the house that the cell looks along, and returns its own place there, from 1. */
static int list_line(const nonet_puzzle *p, int rule, int cell, int *line)
{
    int count = 0, own = 0;

    for (int other = 0; other < p->board.cell_count && count < p->size; other++)
        if (rule == RULE_COLUMN_INDEXER ? other / p->size == cell / p->size
            : rule == RULE_ROW_INDEXER  ? other % p->size == cell % p->size
                                        : p->regions[other] == p->regions[cell]) {
            line[count++] = other;
            own = other == cell ? count : own;
        }
    while (count < p->size)
        line[count++] = ABSENT;
    return own;
}

static bool is_broken(const nonet_puzzle *p, const constraint *c, const uint8_t *digits,
                      breach *where)
{
    int line[LARGEST_SIZE];

    for (int i = 0; i < c->count; i++) {
        int cell = constraint_cells(p, c)[i];
        if (!digits[cell])
            continue;
        int own = list_line(p, c->rule, cell, line), place = value_of(p, digits[cell]);
        int target = place ? line[place - 1] : ABSENT;
        if (target == ABSENT || (digits[target] && value_of(p, digits[target]) != own)) {
            where->cells[0] = (cell_id)cell;
            where->cells[1] = (cell_id)target;
            where->count = target == ABSENT || target == cell ? 1 : 2;
            return true;
        }
    }
    return false;
}

/* `aim` is 32 times a place, plus the number that would be there. In a house the reverse holds too.
 */
static bool fits(int index, int target, int aim)
{
    return index != aim / 32 || target == aim % 32;
}

static bool fits_house(int index, int target, int aim)
{
    return (index == aim / 32) == (target == aim % 32);
}

static void state(const nonet_puzzle *p, const constraint *c, fact_list *facts)
{
    int line[LARGEST_SIZE] = {0};

    for (int i = 0; i < c->count; i++) {
        int cell = constraint_cells(p, c)[i], own = list_line(p, c->rule, cell, line);
        bool is_house = cell < p->board.cell_count &&
                        (c->rule != RULE_BOX_INDEXER || p->regions[cell] != NO_REGION);
        digit_mask places = 0;
        for (int place = 1; place <= p->board.highest && line[place - 1] != ABSENT; place++) {
            places |= nonet_mask_of_value(p, place);
            nonet_state_pair(facts, cell, line[place - 1], is_house ? fits_house : fits,
                             32 * place + own);
        }
        if (places != mask_up_to(p->size))
            nonet_state_digits(facts, cell, places);
    }
}

static void draw(sketch *s, const constraint *c)
{
    nonet_sketch_tags(s, constraint_cells(s->puzzle, c), c->count,
                      c->rule == RULE_ROW_INDEXER      ? "R"
                      : c->rule == RULE_COLUMN_INDEXER ? "C"
                                                       : "B");
}

#define INDEXER                                                                         \
    .shape = SHAPE_CELLS, .needs_square = true, .is_broken = is_broken, .state = state, \
    .draw = draw, .layer = LAYER_OVER_LINES, .genre = N_("Indexing")

const rule_entry nonet_rule_row_indexer = {
    .name = N_("row indexer"),
    .key = "rowindexer",
    INDEXER,
    .reminder = N_("A row indexer names the row in which its column holds its own row's number."),
    .gist = N_("A digit marked R names the row in which its column holds its own row's number."),
    .in_app = {"Row Indexer", .marked = MARK_EACH, .mark = "R"},
};

const rule_entry nonet_rule_column_indexer = {
    .name = N_("column indexer"),
    .key = "columnindexer",
    INDEXER,
    .reminder =
        N_("A column indexer names the column in which its row holds its own column's number."),
    .gist = N_("A digit marked C names the column in which its row holds its own column's number."),
    .in_app = {"Column Indexer", .marked = MARK_EACH, .mark = "C"},
};

const rule_entry nonet_rule_box_indexer = {
    .name = N_("box indexer"),
    .key = "boxindexer",
    INDEXER,
    .reminder = N_("A box indexer names the place in its box that holds its own place's number."),
    .gist = N_("A digit marked B names the place in its box that holds its own place's number."),
    .in_app = {"Box Indexer", .marked = MARK_EACH, .mark = "B"},
};
