/* Every sentence is one template, whose gaps are filled from the step's own parts. A gap names a
 * role, and stands for all the parts that have it:
 *
 *   {fin}          r1c1 and r1c2   {fin.digits}  3 and 5      {base.houses}  rows 1 and 4
 *   {fin.any}      r1c1 or r1c2    {fin.either}  3 or 5       {rule.rule}    the arrow at r1c1
 *   {area.number}  45              {set.sums}    1+4 or 2+3   {rule.name}    Arrow
 *   {term.balance} r1c1+r1c2=r2c3+4  {share.each}  a clause for each part, from `clauses`
 *   {via.area}     rows 1 and 2    {via.equation}  r1c1+r2c3=7
 *
 * An inference's sentence has the roles `from`, `to` and `via`, and `rest` for the digits of `via`
 * other than that of `from`. {victim.why} is why a chain removes something, and {house.single} the
 * title of a hidden single. */
#include "coach/human/words.h"

#include "rules/formula/wording.h"
#include "rules/pairs.h"

typedef struct {
    buffer *text;
    const layout *l;
    const part *parts;
    int count;
} speech;

static voice voice_of(const speech *s)
{
    return (voice){s->text, s->l->language};
}

static void say_cells(const speech *s, cellset cells, joint_kind last_joint)
{
    int first = cell_from(&cells, 0);

    FOR_EACH_CELL (cell, cells) {
        tell_joint(voice_of(s), cell == first, cell_from(&cells, cell + 1) < 0, last_joint);
        buffer_add_text(s->text, nonet_name_cell(s->l->board, cell).text);
    }
}

/* In notation, which is the same in every language. */
static void write_digits(buffer *text, uint32_t digits, const char *between)
{
    for (int digit, count = 0; take_bit(&digits, &digit); count++) {
        buffer_add_text(text, count ? between : "");
        buffer_add_number(text, digit + 1);
    }
}

/* Digits are spelt as the puzzle's grid has them. Sums are in numbers. */
static void write_symbols(buffer *text, const layout *l, uint32_t digits)
{
    FOR_EACH_BIT (digit, digits)
        buffer_add_byte(text, (uint8_t)symbol_of(l->puzzle->symbols, digit + 1));
}

static void say_symbols(const speech *s, uint32_t digits, joint_kind last_joint)
{
    FOR_EACH_BIT (digit, digits) {
        tell_joint(voice_of(s), digit == first_of(digits), digits >> digit == 1, last_joint);
        write_symbols(s->text, s->l, bit(digit));
    }
}

/* Several arrows may leave one bulb. */
static bool shares_start(const layout *l, const constraint *c)
{
    for (int i = 0; c->count > 1 && i < constraint_count(l->puzzle); i++) {
        const constraint *other = constraint_at(l->puzzle, i);
        if (other != c && other->rule == c->rule && other->count &&
            *constraint_cells(l->puzzle, other) == *constraint_cells(l->puzzle, c))
            return true;
    }
    return false;
}

void nonet_say_constraint(voice v, const layout *l, int index, cellset cells)
{
    const constraint *c = constraint_at(l->puzzle, index);
    int first = c->count ? constraint_cells(l->puzzle, c)[0] : cell_from(&cells, 0);
    const char *name = nonet_in(v.language, nonet_rules[c->rule]->name);
    rule_shape shape = nonet_rules[c->rule]->shape;

    if (c->rule == RULE_DIAGONAL_UP || c->rule == RULE_DIAGONAL_DOWN || first == NONE) {
        TELL(v, "the {rule}", "rule", name);
        return;
    }
    int end =
        c->count ? constraint_cells(l->puzzle, c)[c->count - 1] : cell_from(&cells, first + 1);
    place_name cell = nonet_name_cell(l->board, first), last = nonet_name_cell(l->board, end);
    if (c->rule == RULE_DISJOINT)
        TELL(v, "the disjoint group of {cell}", "cell", cell.text);
    else if (shape == SHAPE_PAIR && c->value != NO_VALUE)
        TELL(v, "the {rule} of {value} between {first} and {second}", "rule", name, "value",
             NUMBER(c->value), "first", cell.text, "second", last.text);
    else if (shape == SHAPE_PAIR || (!c->count && set_size(cells) == 2))
        TELL(v, "the {rule} between {first} and {second}", "rule", name, "first", cell.text,
             "second", last.text);
    else if (shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL)
        TELL(v, "the {rule} of {value} from {first} to {last}", "rule", name, "value",
             NUMBER(c->value), "first", cell.text, "last", last.text);
    else if (c->value != NO_VALUE)
        TELL(v, "the {rule} of {value} at {cell}", "rule", name, "value", NUMBER(c->value), "cell",
             cell.text);
    else if (shares_start(l, c))
        TELL(v, "the {rule} from {first} to {last}", "rule", name, "first", cell.text, "last",
             last.text);
    else
        TELL(v, "the {rule} at {cell}", "rule", name, "cell", cell.text);
}

void nonet_say_unit(voice v, const layout *l, int index)
{
    const unit *u = &l->units[index];

    if (u->fact < l->facts.house_count)
        nonet_tell_house(v, l->puzzle, u->fact);
    else
        nonet_say_constraint(v, l, fact_at(&l->facts, u->fact)->constraint, u->set);
}

static void say_condition(voice v, const layout *l, int index)
{
    const condition *c = &l->conditions[index];

    if (c->constraint == NONE)
        TELL(v, "that sum");
    else
        nonet_say_constraint(v, l, c->constraint, c->set);
}

/* The houses from which cages were taken to leave a sum. */
static void say_area(voice v, const layout *l, const condition *c)
{
    if (c->house_count == 1)
        nonet_say_unit(v, l, c->first_house);
    else
        nonet_tell_houses(v, nonet_kind_of_house(l->puzzle, c->first_house),
                          mask_up_to(c->house_count) << c->first_house % l->size);
}

/* That sum, as "r1c1+r1c2-r2c3=7". */
static void write_equation(buffer *text, const layout *l, const condition *c)
{
    const fact *sum = last_fact(l, c);
    int first_sign = sum->value < 0 ? -1 : 1;
    size_t start = text->size;

    for (int side = 0; side < 2; side++)
        for (int i = 0; i < sum->count; i++)
            if ((fact_weights(&l->facts, sum)[i] != first_sign) == side) {
                buffer_add_text(text, side ? "-" : text->size > start ? "+" : "");
                buffer_add_text(text,
                                nonet_name_cell(l->board, fact_cells(&l->facts, sum)[i]).text);
            }
    nonet_print(text, "=%d", abs(sum->value));
}

static bool plays(const part *p, slice role)
{
    return spells(role, p->role);
}

/* Rows, columns or boxes share their noun. */
static void say_units(const speech *s, slice role)
{
    int n = s->l->size, total = 0, said = 0;
    int plain = is_square(s->l->board) ? 2 * n + s->l->box_count : 0;
    uint32_t numbers[3] = {0};

    for (const part *p = s->parts; p < s->parts + s->count; p++)
        if (plays(p, role) && p->unit != NONE) {
            total += p->unit >= plain || !numbers[p->unit / n];
            if (p->unit < plain)
                numbers[p->unit / n] |= bit(p->unit % n);
        }
    for (const part *p = s->parts; p < s->parts + s->count; p++) {
        uint32_t alike = p->unit != NONE && p->unit < plain ? numbers[p->unit / n] : 0;
        if (!plays(p, role) || p->unit == NONE || (p->unit < plain && !alike))
            continue;
        said++;
        tell_joint(voice_of(s), said == 1, said == total, JOINT_AND);
        if (mask_has_several(alike))
            nonet_tell_houses(voice_of(s), nonet_kind_of_house(s->l->puzzle, p->unit), alike);
        else
            nonet_say_unit(voice_of(s), s->l, p->unit);
        if (alike)
            numbers[p->unit / n] = 0;
    }
}

/* The parts' sums added up, or else each one's digits as a sum. */
static void say_sums(const speech *s, slice role, int total)
{
    int sum = 0;

    for (int i = 0, said = 0; i < s->count; i++)
        if (plays(&s->parts[i], role)) {
            said++;
            bool is_term = s->parts[i].number && said > 1;
            if (is_term)
                buffer_add_byte(s->text, '+');
            else
                tell_joint(voice_of(s), said == 1, said == total, JOINT_OR);
            if (s->parts[i].number)
                buffer_add_text(s->text, NUMBER(s->parts[i].number));
            write_digits(s->text, s->parts[i].digits, "+");
            sum += s->parts[i].number;
        }
    if (sum && total > 1)
        nonet_print(s->text, "=%d", sum);
}

static void say_rule_name(const speech *s, int index)
{
    const constraint *c = constraint_at(s->l->puzzle, s->l->conditions[index].constraint);
    const char *name = nonet_in(s->l->language, nonet_rules[c->rule]->name);

    nonet_print(s->text, "%c%s", is_letter(*name) ? *name & ~0x20 : *name, name + 1);
}

static void say_hidden_single(const speech *s, int index)
{
    house_list house = {.kind = HOUSE_REGION};
    bool is_own = s->l->units[index].fact < s->l->facts.house_count;

    if (is_own)
        nonet_list_house(s->l->puzzle, s->l->units[index].fact, &house);
    house_kind kind = is_own && house.kind == HOUSE_REGION ? HOUSE_BOX : house.kind;

    buffer_add_text(s->text, nonet_title_of_hidden_single(s->l->language, kind));
}

/* The terms of one sign, and the number if it is positive. */
static void write_side(const speech *s, int sign, int number)
{
    bool has_term = false;

    for (const part *p = s->parts; p < s->parts + s->count; p++)
        if (plays(p, slice_of("term")) && p->number * sign > 0) {
            buffer_add_text(s->text, has_term ? "+" : "");
            if (abs(p->number) > 1)
                nonet_print(s->text, "%d*", abs(p->number));
            say_cells(s, p->cells, JOINT_AND);
            has_term = true;
        }
    if (number > 0 || !has_term)
        nonet_print(s->text, "%s%d", has_term ? "+" : "", number > 0 ? number : 0);
}

static const part *find_part(const speech *s, slice role)
{
    for (const part *p = s->parts; p < s->parts + s->count; p++)
        if (plays(p, role))
            return p;
    return NULL;
}

static void write_balance(const speech *s)
{
    int total = find_part(s, slice_of("total"))->number,
        sign = find_part(s, slice_of("term"))->number > 0 ? 1 : -1;

    write_side(s, sign, -sign * total);
    buffer_add_byte(s->text, '=');
    write_side(s, -sign, sign * total);
}

/* How a part is told in a list: if it has one cell, several, a house, or a rule. It is `it`, and
 * the part after it `next`. */
static const struct {
    const char *list, *role, *one, *several, *in_house, *by_rule;
} clauses[] = {
    {"rivals", "rivals", .several = "{it}"},
    {"case", "case", .one = N_("in {it} it leaves {next.either} for {next}")},
    {"case", "misfit", .one = N_("in {it} it does not fit")},
    {"left", "left", .one = N_("{it} is {it.either}")},
    {"share", "share", N_("{it} is one of them"), N_("{it} hold nothing else"), NULL,
     N_("{it.rule} needs {it.number} of them in {it}")},
    {"clash", "clash", N_("rule out {it.digits} in {it}"), N_("rule out {it.digits} in {it}"), NULL,
     N_("rule out {it.digits} in {it} through {it.rule}")},
    {"bound", "least", N_("{it} is at least {it.number}"), N_("{it} make at least {it.number}"),
     N_("{it} share {it.houses} and make at least {it.number}"), NULL},
    {"bound", "greatest", N_("{it} is at most {it.number}"), N_("{it} make at most {it.number}"),
     N_("{it} share {it.houses} and make at most {it.number}"), NULL},
    {"trail", "same", .in_house = N_("in {it.houses} it fits only in {it}"),
     .by_rule = N_("{it.rule} repeats it in {it}")},
    {"trail", "confined", .in_house = N_("in {it.houses} it is in {it.any}")},
    {"trail", "barred", .by_rule = N_("{it.rule} keeps it out of {it}")},
    {"trail", "matched", N_("among the leftovers it fits only in {it}"),
     .several = N_("among the leftovers it is in {it.any}")},
};

static void say_each(const speech *s, slice list)
{
    size_t start = s->text->size;

    for (const part *p = s->parts; p < s->parts + s->count; p++)
        for (size_t i = 0; i < sizeof clauses / sizeof *clauses; i++) {
            if (!spells(list, clauses[i].list) || strcmp(p->role, clauses[i].role) != 0)
                continue;
            part told[2] = {*p, p[p + 1 < s->parts + s->count]};
            told[0].role = "it", told[1].role = "next";
            tell_joint(voice_of(s), s->text->size == start, true,
                       spells(list, "clash") ? JOINT_AND : JOINT_CLAUSE);
            nonet_say(s->text, s->l,
                      p->condition != NONE     ? clauses[i].by_rule
                      : p->unit != NONE        ? clauses[i].in_house
                      : set_size(p->cells) > 1 ? clauses[i].several
                                               : clauses[i].one,
                      told, 2);
        }
}

static void say_conditions(const speech *s, slice role, int total)
{
    for (int i = 0, said = 0; i < s->count; i++)
        if (plays(&s->parts[i], role)) {
            said++;
            tell_joint(voice_of(s), said == 1, said == total, JOINT_AND);
            say_condition(voice_of(s), s->l, s->parts[i].condition);
        }
}

static void speak(const speech *s, const char *sentences);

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
    if (spells(gap, "why"))
        speak(s, total ? N_("But {victim.digits} in {victim} would {clash.each}.")
                       : N_("A candidate that clashes with both cannot be right."));
    else if (spells(gap, "each"))
        say_each(s, role);
    else if (spells(gap, "balance"))
        write_balance(s);
    else if (is_empty(gap) || spells(gap, "any"))
        say_cells(s, all.cells, is_empty(gap) ? JOINT_AND : JOINT_OR);
    else if (spells(gap, "digits") || spells(gap, "either"))
        say_symbols(s, all.digits, spells(gap, "digits") ? JOINT_AND : JOINT_OR);
    else if (spells(gap, "houses"))
        say_units(s, role);
    else if (spells(gap, "number"))
        buffer_add_text(s->text, NUMBER(all.number));
    else if (spells(gap, "sums"))
        say_sums(s, role, total);
    else if (spells(gap, "rule"))
        say_conditions(s, role, total);
    else if (spells(gap, "area"))
        say_area(voice_of(s), s->l, &s->l->conditions[all.condition]);
    else if (spells(gap, "equation"))
        write_equation(s->text, s->l, &s->l->conditions[all.condition]);
    else if (spells(gap, "single"))
        say_hidden_single(s, all.unit);
    else
        say_rule_name(s, all.condition);
}

static void speak(const speech *s, const char *sentences)
{
    for (slice later = slice_of(sentences); !is_empty(later);) {
        slice english = take_until(&later, *THEN);
        if (starts_with(english, "?")) {
            english.at++;
            if (!find_part(s, english))
                take_until(&later, *THEN);
            continue;
        }
        const char *translation = nonet_look_up(s->l->language, english);
        for (slice rest = translation ? slice_of(translation) : english; !is_empty(rest);) {
            buffer_add(s->text, take_until(&rest, '{'));
            if (!is_empty(rest))
                fill_gap(s, take_until(&rest, '}'));
        }
        if (!is_empty(later))
            tell_space(voice_of(s));
    }
}

void nonet_say(buffer *text, const layout *l, const char *sentence, const part *parts, int count)
{
    speak(&(speech){text, l, parts, count}, sentence);
}

/* "r1c23" or "r12c3" where single figures allow it, or else "r1c2,r2c3". */
static void say_eureka_cells(buffer *text, const nonet_board *b, cellset cells)
{
    uint32_t rows = 0, columns = 0;
    int first = cell_from(&cells, 0);

    FOR_EACH_CELL (cell, cells)
        rows |= bit(place_of(b, cell).row), columns |= bit(place_of(b, cell).column);
    if (b->rows <= 9 && b->columns <= 9 && (is_lone(rows) || is_lone(columns))) {
        buffer_add_byte(text, 'r');
        write_digits(text, rows, "");
        buffer_add_byte(text, 'c');
        write_digits(text, columns, "");
        return;
    }
    FOR_EACH_CELL (cell, cells)
        nonet_print(text, "%s%s", cell == first ? "" : ",", nonet_name_cell(b, cell).text);
}

void nonet_say_eureka(buffer *text, const layout *l, const notebook *book, const deduction *d)
{
    bool is_chain = !strcmp(part_of(book, d, 0)->role, "start");

    for (int i = 0; is_chain && i < LIST_LENGTH(d, INFERENCES, inference); i += 2) {
        const inference *link = inference_of(book, d, i);
        const part *from = part_of(book, d, link->from), *to = part_of(book, d, link->to);
        const part *set = link->cause == CAUSE_SET ? part_of(book, d, link->via) : NULL;
        buffer_add_text(text, i ? " - (" : "(");
        write_symbols(text, l, from->digits);
        bool keeps_digit = from->digits == to->digits;
        if (!keeps_digit && link->cause == CAUSE_RULE) {
            buffer_add_byte(text, ')');
            say_eureka_cells(text, l->board, from->cells);
            buffer_add_text(text, " = (");
            write_symbols(text, l, to->digits);
            buffer_add_byte(text, ')');
            say_eureka_cells(text, l->board, to->cells);
            continue;
        }
        if (!keeps_digit) {
            uint32_t others = set ? set->digits & ~from->digits & ~to->digits : 0;
            buffer_add_byte(text, '=');
            write_symbols(text, l, others);
            write_symbols(text, l, to->digits);
        }
        buffer_add_byte(text, ')');
        say_eureka_cells(text, l->board, set ? set->cells : from->cells);
        if (keeps_digit) {
            buffer_add_text(text, link->cause == CAUSE_FISH ? " =XW= " : " = ");
            say_eureka_cells(text, l->board, to->cells);
        }
    }
}

/* Whether two sentences differ only in the cell that loses the digits. */
static bool are_alike(const speech *s, const inference *a, const inference *b)
{
    if (a->sentence != b->sentence || a->to_true || a->via == NONE ||
        s->parts[a->to].digits != s->parts[b->to].digits)
        return false;

    const part *one = &s->parts[a->via], *other = &s->parts[b->via];
    return one->unit == other->unit && one->condition == other->condition &&
           within(one->cells, other->cells) && within(other->cells, one->cells);
}

/* Says an inference together with the like ones that follow it, and returns the last of them. */
static const inference *say_inference(const speech *s, const inference *link, const inference *end)
{
    part parts[4 + MOST_TRIED_CELLS] = {s->parts[link->from], s->parts[link->to]};
    int count = 4;

    for (const inference *next = link + 1; next < end; next++) {
        if (!next->sentence)
            continue;
        if (!are_alike(s, link, next))
            break;
        link = next;
        parts[1].cells = either(parts[1].cells, s->parts[link->to].cells);
    }
    if (link->via != NONE)
        parts[2] = parts[3] = s->parts[link->via];
    parts[3].digits &= ~parts[0].digits;
    for (int i = 0; i < 4; i++)
        parts[i].role = (const char *[]){"from", "to", "via", "rest"}[i];
    for (int i = 0; link + 1 == end && i < s->count; i++)
        if (plays(&s->parts[i], slice_of("left")))
            parts[count++] = s->parts[i];
    nonet_say(s->text, s->l, link->sentence, parts, count);
    return link;
}

/* Cells that lose the same digits are named together. Those that lose most of what they had are
 * told by what they keep. */
static void say_removals(const speech *s, const uint32_t *marks, const uint32_t *removed)
{
    static const struct {
        const char *sentence, *item;
    } words[2] = {{N_("Remove {list}."), N_("{cells.digits} from {cells}")},
                  {N_("That leaves only {list}."), N_("{cells.digits} in {cells}")}};
    voice v = voice_of(s);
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
        if (!any(told[by_kept]))
            continue;
        size_t start = v.text->size;
        FOR_EACH_CELL (cell, told[by_kept]) {
            part alike = {"cells", .digits = digits[cell]};
            FOR_EACH_CELL (other, told[by_kept])
                if (digits[other] == alike.digits)
                    include(&alike.cells, other);
            told[by_kept] = without(told[by_kept], alike.cells);
            tell_joint(v, v.text->size == start, true, JOINT_CLAUSE);
            nonet_say(v.text, s->l, words[by_kept].item, &alike, 1);
        }
        nonet_enclose(v, start, words[by_kept].sentence, "list");
        if (any(told[0]))
            tell_space(v);
    }
}

static void say_observations(const speech *s)
{
    voice v = voice_of(s);
    size_t start = v.text->size;

    for (const part *p = s->parts; p < s->parts + s->count; p++) {
        bool is_known = plays(p, slice_of("known"));
        if (!is_known && !plays(p, slice_of("lacking")))
            continue;
        tell_joint(v, v.text->size == start, true, JOINT_CLAUSE);
        nonet_say(v.text, s->l,
                  is_known ? N_("{known} is {known.either}")
                           : N_("{lacking} is not {lacking.either}"),
                  p, 1);
    }
    if (v.text->size == start)
        return;
    nonet_enclose(v, start, N_("We know that {list}."), "list");
    tell_space(v);
}

/* Whether each of a condition's pairs has one digit of the lower half and one of the upper. */
static bool alternates(const layout *l, const condition *c)
{
    uint32_t low = mask_up_to(l->size / 2), high = l->all & ~mask_up_to((l->size + 1) / 2);

    for (int i = 0; i < c->fact_count; i++) {
        const fact *f = fact_at(&l->facts, c->first_fact + i);
        if (f->kind != FACT_PAIR)
            return false;
        const digit_mask *fits = fact_relation(&l->facts, f)->fits[0];
        if (fitting_digits(fits, l->all & ~high) & ~high ||
            fitting_digits(fits, l->all & ~low) & ~low)
            return false;
    }
    return c->fact_count > 1;
}

static void say_custom_rule(buffer *text, const layout *l, const constraint *c)
{
    buffer gist = {0};

    nonet_tell_gist((voice){&gist, l->language}, l->puzzle, formula_of(l->puzzle, c));
    if (ends_with(contents(&gist), ".") || ends_with(contents(&gist), "\xe3\x80\x82"))
        gist.size -= ends_with(contents(&gist), ".") ? 1 : 3; /* the sentence has its own */
    buffer_add_byte(&gist, '\0');
    if (!(text->failed |= gist.failed))
        SAY(text, l->language, "The setter's own rule here is: {rule}.", "rule",
            ITEMS(&gist, char));
    say_space(text, l->language);
    free(gist.bytes);
}

/* What a rule means. Its sentence may speak of the `clue`'s value, of the least and greatest digits
 * as `ends`, of the sum of the `rest`, and of that less the clue as `outside`. */
static void say_reminder(buffer *text, const layout *l, const condition *under)
{
    const constraint *c = constraint_at(l->puzzle, under->constraint);
    const rule_entry *rule = nonet_rules[c->rule];
    bool is_numbered = c->value != NO_VALUE && rule->numbered_reminder;
    int n = l->size, value = c->value,
        rest = (n - 2) * (value_of(l->puzzle, 1) + value_of(l->puzzle, n)) / 2;

    if (c->rule == RULE_CUSTOM)
        say_custom_rule(text, l, c);
    if (value == NO_VALUE && rule->pairs)
        value = rule->pairs->usual_value_in ? rule->pairs->usual_value_in(l->puzzle)
                                            : rule->pairs->usual_value;
    part parts[] = {{"clue", .number = value},
                    {"ends", .digits = bit(0) | bit(n - 1)},
                    {"rest", .number = rest},
                    {"outside", .number = rest - value},
                    {"low", .digits = mask_up_to(n / 2)},
                    {"high", .digits = l->all & ~mask_up_to((n + 1) / 2)}};
    const char *sentences[] = {
        is_numbered ? rule->numbered_reminder : rule->reminder,
        alternates(l, under)
            ? N_("So they alternate between low ({low.either}) and high ({high.either}).")
            : NULL};
    for (int i = 0; i < 2; i++)
        if (sentences[i]) {
            nonet_say(text, l, sentences[i], parts, sizeof parts / sizeof *parts);
            say_space(text, l->language);
        }
}

void nonet_say_step(buffer *text, const layout *l, const notebook *book, const deduction *d,
                    const position *p, unsigned flags)
{
    uint32_t removed[MOST_CELLS];
    speech s = {text, l, part_of(book, d, 0), LIST_LENGTH(d, PARTS, part)};
    size_t start = text->size;

    nonet_deduction_removals(book, d, l, p, removed);
    if (d->recalls_rule && !(flags & WITHOUT_REMINDER))
        say_reminder(text, l, &l->conditions[s.parts->condition]);
    if (d->preface && !(flags & WITHOUT_MIDDLE))
        speak(&s, d->preface);
    size_t after_preface = text->size;
    for (int i = 0, count = LIST_LENGTH(d, INFERENCES, inference); i < count; i++) {
        const inference *link = inference_of(book, d, i);
        if (!link->sentence || (flags & WITHOUT_MIDDLE && i > 0))
            continue;
        if (text->size > start)
            nonet_print(text, "\n%*s", 2 * link->depth, "");
        i += (int)(say_inference(&s, link, inference_of(book, d, count)) - link);
    }
    if (flags & WITHOUT_MIDDLE) {
        say_space(text, l->language);
        speak(&s, N_("A long argument, which is left out here, then ends in a contradiction."));
    }
    if (text->size > after_preface)
        buffer_add_byte(text, '\n');
    else if (d->preface)
        say_space(text, l->language);
    speak(&s, d->wording->sentence);
    if (*d->wording->sentence)
        say_space(text, l->language);
    say_observations(&s);
    if (d->cell == NONE)
        say_removals(&s, p->marks, removed);
    else
        nonet_say(text, l, N_("So {cell} is {cell.digits}."),
                  &(part){"cell", just(d->cell), .digits = bit(d->digit)}, 1);
    if (!strcmp(s.parts->role, "start")) {
        buffer_add_byte(text, '\n');
        nonet_say_eureka(text, l, book, d);
    }
}
