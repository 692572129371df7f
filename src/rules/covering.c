#include "rules/covering.h"

#include "rules/rules.h"

static bool covers(const nonet_puzzle *p, const constraint *c, int cell)
{
    for (int i = 0; i < c->count; i++)
        if (constraint_cells(p, c)[i] == cell)
            return true;
    return false;
}

/* The cells keep their order, which for a line starts at its bulb. */
static void tell_constraint(voice v, const nonet_puzzle *p, const constraint *c)
{
    size_t start = v.text->size;

    for (int i = 0; i < c->payload_count; i++) {
        tell_joint(v, i == 0, false, JOINT_AND);
        buffer_add_text(v.text, NUMBER(constraint_payload(p, c)[i]));
    }
    if (c->value != NO_VALUE)
        buffer_add_text(v.text, NUMBER(c->value));
    phrase value = nonet_take_phrase(v, start);

    const cell_id *cells = constraint_cells(p, c);
    for (int i = 0; i < c->count; i++) {
        if (i > 0 && i == c->bulb) /* an arrow's line names a cell of the bulb again */
            continue;
        tell_joint(v, i == 0, false, JOINT_AND);
        buffer_add_text(v.text, nonet_name_cell(&p->board, cells[i]).text);
    }
    char *list = nonet_take_back(v, start);
    TELL(v, *value.text ? N_("{rule} of {value}: {cells}") : N_("{rule}: {cells}"), "rule",
         nonet_in(v.language, nonet_rules[c->rule]->name), "value", value.text, "cells", list);
    free(list);
}

void nonet_tell_covering(voice v, const nonet_puzzle *p, int cell)
{
    if (p->regions[cell] != NO_REGION && !nonet_has_usual_boxes(p)) {
        nonet_tell_house(v, p, line_count(&p->board) + p->regions[cell]);
        buffer_add_byte(v.text, '\n');
    }
    for (int i = 0; i < constraint_count(p); i++)
        if (covers(p, constraint_at(p, i), cell)) {
            tell_constraint(v, p, constraint_at(p, i));
            buffer_add_byte(v.text, '\n');
        }
}
