/* Every sentence is one template, whose gaps are filled from the step's own parts. A gap names a
 * role, and stands for all the parts that have it:
 *
 *   {fin}          r1c1 and r1c2      {fin.digits}  3 and 5         {base.houses}  rows 1 and 4
 *   {fin.any}      r1c1 or r1c2       {fin.either}  3 or 5          {rule.rule}    the arrow at
 * r1c1 {area.number}  45                 {set.sums}    1+4 or 2+3      {rule.name}    Arrow
 *
 * An inference's sentence has the roles `from`, `to` and `via`, and `rest` for the digits of `via`
 * other than that of `from`. {eureka} is the whole chain. */
#include "coach/human/words.h"

typedef struct {
    buffer *text;
    const layout *l;
    const part *parts;
    int count;
    const notebook *book; /* and the deduction, for {eureka} */
    const deduction *d;
} speech;

static void say_cells(const speech *s, cellset cells, const char *last_joint)
{
    int first = cell_from(&cells, 0);

    FOR_EACH_CELL (cell, cells) {
        buffer_add_text(s->text, joint(cell == first, cell_from(&cells, cell + 1) < 0, last_joint));
        buffer_add_text(s->text, nonet_name_cell(s->l->size, cell).text);
    }
}

static void say_number(buffer *text, int number)
{
    if (number >= 0 && number < 10)
        buffer_add_byte(text, (uint8_t)('0' + number));
    else
        nonet_print(text, "%d", number);
}

static void say_digits(buffer *text, uint32_t digits, const char *between, const char *last_joint)
{
    for (int digit, count = 0; take_bit(&digits, &digit); count++) {
        buffer_add_text(text, !count ? "" : digits ? between : last_joint);
        say_number(text, digit + 1);
    }
}

static void say_constraint(buffer *text, const layout *l, int index, cellset cells)
{
    const constraint *c = constraint_at(l->puzzle, index);
    int first = c->count ? constraint_cells(l->puzzle, c)[0] : cell_from(&cells, 0);
    const char *name = nonet_rules[c->rule]->name;

    if (!c->count && cells_in(cells) == 2)
        nonet_print(text, "the %s between %s and %s", name, nonet_name_cell(l->size, first).text,
                    nonet_name_cell(l->size, cell_from(&cells, first + 1)).text);
    else if (c->rule == RULE_DIAGONAL_UP || c->rule == RULE_DIAGONAL_DOWN)
        nonet_print(text, "the %s", name);
    else if (c->value != NO_VALUE)
        nonet_print(text, "the %s of %d at %s", name, c->value,
                    nonet_name_cell(l->size, first).text);
    else
        nonet_print(text, "the %s at %s", name, nonet_name_cell(l->size, first).text);
}

void nonet_say_unit(buffer *text, const layout *l, int index)
{
    const unit *u = &l->units[index];

    if (u->fact < 3 * l->size)
        buffer_add_text(text, nonet_name_house_of(l->puzzle, u->fact).text);
    else
        say_constraint(text, l, fact_at(&l->facts, u->fact)->constraint, u->set);
}

void nonet_say_condition(buffer *text, const layout *l, int index)
{
    const condition *c = &l->conditions[index];

    if (c->constraint == NONE)
        buffer_add_text(text, "that sum");
    else
        say_constraint(text, l, c->constraint, c->set);
}

static bool plays(const part *p, slice role)
{
    return spells(role, p->role);
}

/* Rows, columns or boxes share their noun. */
static void say_units(const speech *s, slice role)
{
    int n = s->l->size, total = 0, said = 0;
    uint32_t kinds = 0, numbers = 0;

    for (const part *p = s->parts; p < s->parts + s->count; p++)
        if (plays(p, role) && p->unit != NONE) {
            kinds |= bit(p->unit < 2 * n + s->l->box_count ? p->unit / n : 3);
            numbers |= bit(p->unit % n);
            total++;
        }
    if (total > 1 && is_lone(kinds) && kinds < bit(3)) {
        bool is_jigsaw = kinds == bit(2) && !nonet_has_usual_boxes(s->l->puzzle);
        nonet_print(s->text, "%s ",
                    is_jigsaw ? "regions" : nonet_name_kind(n, first_of(kinds) * n, true));
        say_digits(s->text, numbers, ", ", " and ");
        return;
    }
    for (const part *p = s->parts; p < s->parts + s->count; p++)
        if (plays(p, role) && p->unit != NONE) {
            said++;
            buffer_add_text(s->text, joint(said == 1, said == total, " and "));
            nonet_say_unit(s->text, s->l, p->unit);
        }
}

/* Each part's sum, or else its digits as one. */
static void say_sums(const speech *s, slice role, int total)
{
    for (int i = 0, said = 0; i < s->count; i++)
        if (plays(&s->parts[i], role)) {
            said++;
            bool is_term = s->parts[i].number && said > 1;
            buffer_add_text(s->text, is_term ? "+" : joint(said == 1, said == total, " or "));
            if (s->parts[i].number)
                say_number(s->text, s->parts[i].number);
            say_digits(s->text, s->parts[i].digits, "+", "+");
        }
}

static void say_rule_name(const speech *s, int index)
{
    const constraint *c = constraint_at(s->l->puzzle, s->l->conditions[index].constraint);
    const char *name = nonet_rules[c->rule]->name;

    nonet_print(s->text, "%c%s", is_letter(*name) ? *name & ~0x20 : *name, name + 1);
}

static void fill_gap(const speech *s, slice gap)
{
    slice role = take_until(&gap, '.');
    part all = {0};
    int total = 0;

    for (const part *p = s->parts; p < s->parts + s->count; p++)
        if (plays(p, role)) {
            all = (part){NULL,
                         either(all.cells, p->cells),
                         all.digits | p->digits,
                         p->unit,
                         p->condition,
                         p->number};
            total++;
        }
    if (s->book && spells(role, "eureka"))
        nonet_say_eureka(s->text, s->l, s->book, s->d);
    else if (is_empty(gap) || spells(gap, "any"))
        say_cells(s, all.cells, is_empty(gap) ? " and " : " or ");
    else if (spells(gap, "digits") || spells(gap, "either"))
        say_digits(s->text, all.digits, ", ", spells(gap, "digits") ? " and " : " or ");
    else if (spells(gap, "houses"))
        say_units(s, role);
    else if (spells(gap, "number"))
        say_number(s->text, all.number);
    else if (spells(gap, "sums"))
        say_sums(s, role, total);
    else if (spells(gap, "rule"))
        nonet_say_condition(s->text, s->l, all.condition);
    else
        say_rule_name(s, all.condition);
}

static void speak(const speech *s, const char *sentence)
{
    for (slice rest = slice_of(sentence); !is_empty(rest);) {
        buffer_add(s->text, take_until(&rest, '{'));
        if (!is_empty(rest))
            fill_gap(s, take_until(&rest, '}'));
    }
}

void nonet_say(buffer *text, const layout *l, const char *sentence, const part *parts, int count)
{
    speak(&(speech){text, l, parts, count, NULL, NULL}, sentence);
}

/* "r1c23" or "r12c3" where single figures allow it, or else "r1c2,r2c3". */
static void say_eureka_cells(buffer *text, int size, cellset cells)
{
    uint32_t rows = 0, columns = 0;
    int first = cell_from(&cells, 0);

    FOR_EACH_CELL (cell, cells)
        rows |= bit(cell / size), columns |= bit(cell % size);
    if (size <= 9 && (is_lone(rows) || is_lone(columns))) {
        buffer_add_byte(text, 'r');
        say_digits(text, rows, "", "");
        buffer_add_byte(text, 'c');
        say_digits(text, columns, "", "");
        return;
    }
    FOR_EACH_CELL (cell, cells)
        nonet_print(text, "%s%s", cell == first ? "" : ",", nonet_name_cell(size, cell).text);
}

void nonet_say_eureka(buffer *text, const layout *l, const notebook *book, const deduction *d)
{
    const char *between = l->size > 9 ? "," : "";
    bool is_chain = !strcmp(part_of(book, d, 0)->role, "start");

    for (int i = 0; is_chain && i < LIST_LENGTH(d, INFERENCES, inference); i += 2) {
        const inference *link = inference_of(book, d, i);
        const part *from = part_of(book, d, link->from), *to = part_of(book, d, link->to);
        const part *set = link->cause == CAUSE_SET ? part_of(book, d, link->via) : NULL;
        buffer_add_text(text, i ? " - (" : "(");
        say_digits(text, from->digits, "", "");
        bool keeps_digit = from->digits == to->digits;
        if (!keeps_digit) {
            uint32_t others = set ? set->digits & ~from->digits & ~to->digits : 0;
            buffer_add_byte(text, '=');
            say_digits(text, others, between, between);
            buffer_add_text(text, others ? between : "");
            say_digits(text, to->digits, "", "");
        }
        buffer_add_byte(text, ')');
        say_eureka_cells(text, l->size, set ? set->cells : from->cells);
        if (keeps_digit) {
            buffer_add_text(text, link->cause == CAUSE_FISH ? " =XW= " : " = ");
            say_eureka_cells(text, l->size, to->cells);
        }
    }
}

static void say_inference(const speech *s, const inference *link)
{
    part parts[4] = {s->parts[link->from], s->parts[link->to]};

    if (link->via != NONE)
        parts[2] = parts[3] = s->parts[link->via];
    parts[3].digits &= ~parts[0].digits;
    for (int i = 0; i < 4; i++)
        parts[i].role = (const char *[]){"from", "to", "via", "rest"}[i];
    nonet_say(s->text, s->l, link->sentence, parts, 4);
}

/* Cells that lose the same digits are named together. Those that lose most of what they had are
 * told by what they keep. */
static void say_removals(const speech *s, const uint32_t *marks, const uint32_t *removed)
{
    static const char *const sentences[2][2] = {
        {"Remove {cells.digits} from {cells}", "; {cells.digits} from {cells}"},
        {"That leaves only {cells.digits} in {cells}", "; {cells.digits} in {cells}"}};
    cellset told[2] = {NO_CELLS, NO_CELLS};
    uint32_t digits[MOST_CELLS];

    for (int cell = 0; cell < s->l->cell_count; cell++) {
        uint32_t kept = marks[cell] & ~removed[cell];
        bool by_kept = removed[cell] && mask_size(removed[cell]) > mask_size(kept) + 1;
        digits[cell] = by_kept ? kept : removed[cell];
        if (removed[cell])
            include(&told[by_kept], cell);
    }
    for (int by_kept = 1; by_kept >= 0; by_kept--) {
        bool follows = false;
        FOR_EACH_CELL (cell, told[by_kept]) {
            part alike = {"cells", .digits = digits[cell]};
            FOR_EACH_CELL (other, told[by_kept])
                if (digits[other] == alike.digits)
                    include(&alike.cells, other);
            told[by_kept] = without(told[by_kept], alike.cells);
            nonet_say(s->text, s->l, sentences[by_kept][follows], &alike, 1);
            follows = true;
        }
        buffer_add_text(s->text, !follows ? "" : any(told[0]) ? ". " : ".");
    }
}

void nonet_say_step(buffer *text, const layout *l, const notebook *book, const deduction *d,
                    const position *p)
{
    uint32_t removed[MOST_CELLS];
    speech s = {text, l, part_of(book, d, 0), LIST_LENGTH(d, PARTS, part), book, d};
    size_t start = text->size;

    nonet_deduction_removals(book, d, l, p, removed);
    if (d->preface) {
        speak(&s, d->preface);
        buffer_add_byte(text, ' ');
    }
    for (int i = 0; i < LIST_LENGTH(d, INFERENCES, inference); i++) {
        const inference *link = inference_of(book, d, i);
        if (!link->sentence)
            continue;
        if (text->size > start)
            nonet_print(text, "\n%*s", 2 * link->depth, "");
        say_inference(&s, link);
    }
    if (text->size > start && !d->preface)
        buffer_add_byte(text, '\n');
    speak(&s, d->wording->sentence);
    buffer_add_text(text, *d->wording->sentence ? " " : "");
    if (d->cell == NONE)
        say_removals(&s, p->marks, removed);
    else
        nonet_say(text, l, "So {cell} is {cell.digits}.",
                  &(part){"cell", just(d->cell), .digits = bit(d->digit)}, 1);
}
