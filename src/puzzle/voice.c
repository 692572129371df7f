#include "puzzle/voice.h"

static slice cut_from(buffer *text, size_t start)
{
    slice cut = contents(text);

    cut.at += start;
    text->size = start;
    return cut;
}

phrase nonet_take_phrase(voice v, size_t start)
{
    phrase p;

    nonet_store_text(cut_from(v.text, start), p.text, sizeof p.text);
    return p;
}

char *nonet_take_back(voice v, size_t start)
{
    slice cut = cut_from(v.text, start);
    char *copy = malloc(length_of(cut) + 1);

    if (copy)
        nonet_store_text(cut, copy, length_of(cut) + 1);
    v.text->failed |= !copy;
    return copy;
}

void nonet_enclose(voice v, size_t start, const char *sentence, const char *gap)
{
    char *held = nonet_take_back(v, start);

    TELL(v, sentence, gap, held);
    free(held);
}

house_kind nonet_kind_of_house(const nonet_puzzle *p, int house)
{
    house_list list;

    nonet_list_house(p, house, &list);
    return list.kind == HOUSE_REGION && nonet_height_of_boxes(p) ? HOUSE_BOX : list.kind;
}

static const char *const house_names[][2] = {
    [HOUSE_ROW] = {N_("row {number}"), N_("rows {numbers}")},
    [HOUSE_COLUMN] = {N_("column {number}"), N_("columns {numbers}")},
    [HOUSE_BOX] = {N_("box {number}"), N_("boxes {numbers}")},
    [HOUSE_REGION] = {N_("region {number}"), N_("regions {numbers}")}};

void nonet_tell_house(voice v, const nonet_puzzle *p, int house)
{
    static const char *const spans[] = {[HOUSE_ROW] = N_("row {first}-{last}"),
                                        [HOUSE_COLUMN] = N_("column {first}-{last}"),
                                        [HOUSE_BOX] = N_("box {first}-{last}"),
                                        [HOUSE_REGION] = N_("region {first}-{last}")};
    house_list list;

    nonet_list_house(p, house, &list);
    if (list.kind == HOUSE_REGION && nonet_height_of_boxes(p))
        list.kind = HOUSE_BOX;
    if (p->board.grid_count > 1 && list.count)
        TELL(v, spans[list.kind], "first", nonet_name_cell(&p->board, list.cells[0]).text, "last",
             nonet_name_cell(&p->board, list.cells[list.count - 1]).text);
    else
        TELL(v, house_names[list.kind][0], "number", NUMBER(list.number + 1));
}

void nonet_tell_digits(voice v, uint32_t digits, joint_kind last_joint)
{
    for (uint32_t rest = digits; rest; rest &= rest - 1) {
        tell_joint(v, rest == digits, !(rest & (rest - 1)), last_joint);
        buffer_add_number(v.text, __builtin_ctz(rest) + 1);
    }
}

void nonet_tell_houses(voice v, house_kind kind, uint32_t numbers)
{
    bool several = numbers & (numbers - 1);
    size_t start = v.text->size;

    nonet_tell_digits(v, numbers, JOINT_HOUSES);
    TELL(v, house_names[kind][several], several ? "numbers" : "number",
         nonet_take_phrase(v, start).text);
}

const char *nonet_title_of_hidden_single(const language *lang, house_kind kind)
{
    static const char *const finer[] = {[HOUSE_ROW] = N_("Hidden Single in a Row"),
                                        [HOUSE_COLUMN] = N_("Hidden Single in a Column"),
                                        [HOUSE_BOX] = N_("Hidden Single in a Box")};
    const char *title = kind == HOUSE_REGION ? NULL : nonet_in(lang, finer[kind]);

    return title && title != finer[kind] ? title : WORD(lang, "Hidden Single");
}
