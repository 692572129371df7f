#include "draw/prompt.h"

#include "draw/kind.h"
#include "rules/facts.h"

static void end_line(voice v)
{
    buffer_add_byte(v.text, '\n');
}

static void tell_cells(voice v, const nonet_puzzle *p, const cell_id *cells, int count)
{
    for (int i = 0; i < count; i++)
        nonet_print(v.text, "%s%s", i ? " " : "", nonet_name_cell(&p->board, cells[i]).text);
}

static void tell_item(voice v, const nonet_puzzle *p, const cell_id *cells, int count)
{
    buffer_add_text(v.text, "- ");
    tell_cells(v, p, cells, count);
}

static void tell_grids(voice v, const nonet_board *b)
{
    TELL(v, "The board is made of these grids, each from corner to corner. Each grid has its own "
            "rows and columns.");
    end_line(v);
    for (const board_grid *g = b->grids; g < b->grids + b->grid_count; g++)
        nonet_print(v.text, "- r%dc%d r%dc%d\n", g->top + 1, g->left + 1, g->top + g->rows,
                    g->left + g->columns);
}

static void tell_regions(voice v, const nonet_puzzle *p)
{
    int height = nonet_height_of_boxes(p);
    house_list region;

    if (nonet_is_latin(p) || height == 1) {
        TELL(v, "There are no boxes.");
        end_line(v);
        return;
    }
    if (height)
        TELL(
            v,
            "No digit repeats in a box. The boxes are {rows} rows high and {columns} columns wide.",
            "rows", NUMBER(height), "columns", NUMBER(p->size / height));
    else
        TELL(v, "There are no boxes, but no digit repeats in any of these regions.");
    end_line(v);
    for (int house = line_count(&p->board); !height && house < house_count(p); house++) {
        nonet_list_house(p, house, &region);
        if (region.count) {
            tell_item(v, p, region.cells, region.count);
            end_line(v);
        }
    }
}

static void tell_constraint(voice v, const nonet_puzzle *p, const constraint *c)
{
    const cell_id *cells = constraint_cells(p, c);

    tell_item(v, p, cells, c->bulb ? c->bulb : c->count);
    if (c->bulb) {
        buffer_add_text(v.text, " = ");
        tell_cells(v, p, cells + c->bulb + 1, c->count - c->bulb - 1);
    }
    if (c->value != NO_VALUE || c->payload_count)
        buffer_add_byte(v.text, ':');
    if (nonet_rules[c->rule]->value == VALUE_LETTER)
        buffer_add_text(v.text, c->value == 10 ? " X" : " V");
    else if (c->value != NO_VALUE)
        nonet_print(v.text, " %d", c->value);
    for (int i = 0; i < c->payload_count; i++)
        nonet_print(v.text, " %d", constraint_payload(p, c)[i]);
    end_line(v);
}

/* A rule of the whole grid may be about cells that only its drawing shows, as a diagonal is. */
static void tell_lone_house(voice v, const fact_list *facts, int index)
{
    const fact *found = NULL;
    int count = 0;

    for (int i = 0; i < fact_count(facts); i++)
        if (fact_at(facts, i)->constraint == index)
            found = fact_at(facts, i), count++;
    if (count == 1 && found->kind == FACT_DISTINCT) {
        tell_item(v, facts->puzzle, fact_cells(facts, found), found->count);
        end_line(v);
    }
}

static void tell_custom_rules(voice v, const nonet_puzzle *p)
{
    TELL(v, "All of these hold:");
    end_line(v);
    for (int i = 0; i < constraint_count(p); i++)
        if (constraint_at(p, i)->rule == RULE_CUSTOM)
            nonet_tell_formula(v, p, formula_of(p, constraint_at(p, i)), 0);
}

/* Or NULL if it does not matter. */
static const char *order_of_listing(int rule)
{
    static const char *const orders[SHAPE_FORMULA + 1] = {
        [SHAPE_OUTSIDE] = N_("Each is listed from the clue's side."),
        [SHAPE_ARROW] = N_("The circle's cells stand before the =, and the arrow's after it."),
        [SHAPE_LINE] = N_("Each is listed from end to end."),
        [SHAPE_CLONE] = N_("The first half of each list matches the second, cell by cell."),
        [SHAPE_PARTS] = N_("A cell that is listed twice running ends a line, and counts once.")};

    if (rule == RULE_THERMOMETER || rule == RULE_SLOW_THERMOMETER)
        return N_("Each is listed from its bulb.");
    return rule == RULE_GREATER_THAN ? N_("The greater cell is listed first.")
                                     : orders[nonet_rules[rule]->shape];
}

static void tell_rule(voice v, const fact_list *facts, const puzzle_kind *kind, int id)
{
    const nonet_puzzle *p = facts->puzzle;
    const rule_entry *rule = nonet_rules[id];

    nonet_print(v.text, "[%s] ", nonet_in(v.language, rule->name));
    if (id == RULE_CUSTOM) {
        tell_custom_rules(v, p);
        return;
    }
    TELL(v, kind->unusual.has[id] ? rule->unusual_gist : rule->gist, "lowest",
         NUMBER(p->board.lowest), "size", NUMBER(p->board.highest), "half",
         NUMBER((p->size + 1) / 2), "low_half", NUMBER(p->size / 2));
    if (order_of_listing(id)) {
        tell_space(v);
        TELL(v, order_of_listing(id));
    }
    end_line(v);
    for (int i = 0; i < constraint_count(p); i++)
        if (constraint_at(p, i)->rule == id && constraint_at(p, i)->count)
            tell_constraint(v, p, constraint_at(p, i));
        else if (constraint_at(p, i)->rule == id)
            tell_lone_house(v, facts, i);
}

static void tell_candidates(voice v, const nonet_puzzle *p)
{
    TELL(v, "Each of these cells holds one of the digits after it.");
    end_line(v);
    for (int cell = 0; cell < p->cell_count; cell++) {
        if (p->candidates[cell] == mask_up_to(p->size))
            continue;
        nonet_print(v.text, "- %s:", nonet_name_cell(&p->board, cell).text);
        for (digit_mask rest = p->candidates[cell]; rest; rest &= rest - 1)
            nonet_print(v.text, " %d", value_of(p, mask_lowest(rest)));
        end_line(v);
    }
}

static void tell_givens(voice v, const nonet_puzzle *p)
{
    TELL(v, has_gaps(&p->board)
                ? N_("These are the rows, with . for an empty cell and # where there is no cell.")
                : N_("These are the rows, with . for an empty cell."));
    for (int row = 0; row < p->board.rows; row++)
        for (int column = 0; column < p->board.columns; column++) {
            int cell = board_cell(&p->board, row, column);
            nonet_print(v.text, "%c%s", column ? ' ' : '\n',
                        cell == ABSENT   ? "#"
                        : p->clues[cell] ? NUMBER(value_of(p, p->clues[cell]))
                                         : ".");
        }
    end_line(v);
}

void nonet_tell_prompt(voice v, const nonet_puzzle *p)
{
    puzzle_kind kind = nonet_kind_of(p);
    fact_list facts = {0};

    if (nonet_list_facts(&facts, p) < 0) {
        v.text->failed = true;
        nonet_facts_release(&facts);
        return;
    }
    nonet_name_of_kind(v.text, v.language, &kind);
    end_line(v);
    TELL(v,
         p->board.repeats
             ? N_("The board has {rows} rows and {columns} columns. Fill each cell with a digit "
                  "from {lowest} to {highest}. Digits may repeat in a row or column.")
             : N_("The board has {rows} rows and {columns} columns. Fill each cell with a digit "
                  "from {lowest} to {highest}, so that none repeats in a row or column."),
         "rows", NUMBER(p->board.rows), "columns", NUMBER(p->board.columns), "lowest",
         NUMBER(p->board.lowest), "highest", NUMBER(p->board.highest));
    end_line(v);
    TELL(v, "A cell is named by its row and column: r2c5 is in row 2, column 5.");
    if (kind.has_rules) {
        tell_space(v);
        TELL(v, "In place of a drawing, each clue is listed under its rule: its cells, and after a "
                "colon what is written on it.");
    }
    end_line(v);
    if (p->board.grid_count > 1)
        tell_grids(v, &p->board);
    tell_regions(v, p);
    for (int id = 0; id < RULE_COUNT; id++)
        if (kind.rules.has[id])
            tell_rule(v, &facts, &kind, id);
    if (nonet_has_limited_cells(p))
        tell_candidates(v, p);
    tell_givens(v, p);
    TELL(v, "Give the completed rows between <answer> and </answer>, one to a line, with spaces "
            "between the digits.");
    end_line(v);
    nonet_facts_release(&facts);
}
