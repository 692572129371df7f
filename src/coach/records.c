#include "coach/records.h"

#include "coach/human/observations.h"
#include "coach/human/words.h"

enum { BLOCK_SIZE = 1 << 16, ALIGNMENT = 8 };

void nonet_arena_clear(arena *a)
{
    for (size_t i = 0; i < COUNT(&a->blocks, void *); i++)
        free(ITEMS(&a->blocks, void *)[i]);
    buffer_clear(&a->blocks);
    buffer_clear(&a->text);
    a->left = 0;
    a->failed = a->is_abridged = false;
    a->most_words = 0;
}

void nonet_arena_release(arena *a)
{
    nonet_arena_clear(a);
    free(a->blocks.bytes);
    free(a->text.bytes);
    nonet_notebook_release(&a->step);
}

void *nonet_arena_keep(arena *a, const void *bytes, size_t size)
{
    size_t taken = (size / ALIGNMENT + 1) * ALIGNMENT;

    if (taken > a->left) {
        void **block = buffer_extend(&a->blocks, sizeof *block);
        a->left = taken > BLOCK_SIZE ? taken : BLOCK_SIZE;
        if (!block || !(a->next = *block = malloc(a->left))) {
            a->left = 0;
            a->failed = true;
            return NULL;
        }
    }
    void *room = a->next;
    a->next += taken;
    a->left -= taken;
    return bytes ? memcpy(room, bytes, size) : room;
}

const char *nonet_arena_text(arena *a)
{
    buffer_add_byte(&a->text, '\0');
    a->failed |= a->text.failed;
    const char *kept = a->failed ? NULL : nonet_arena_keep(a, a->text.bytes, a->text.size);
    buffer_clear(&a->text);
    return kept;
}

static const uint16_t *keep_cells(arena *a, cellset cells, int *count)
{
    uint16_t listed_cells[MOST_CELLS];

    *count = 0;
    FOR_EACH_CELL (cell, cells)
        listed_cells[(*count)++] = (uint16_t)cell;
    return nonet_arena_keep(a, listed_cells, (size_t)*count * sizeof *listed_cells);
}

static const nonet_candidate *keep_marks(arena *a, const layout *l, const uint32_t *masks,
                                         int *count)
{
    *count = 0;
    for (int cell = 0; cell < l->cell_count; cell++)
        *count += masks[cell] ? mask_size(masks[cell]) : 0;
    nonet_candidate *marks = nonet_arena_keep(a, NULL, (size_t)*count * sizeof *marks),
                    *next = marks;
    for (int cell = 0; marks && cell < l->cell_count; cell++)
        FOR_EACH_BIT (digit, masks[cell])
            *next++ = (nonet_candidate){(uint16_t)cell, (uint16_t)(digit + 1)};
    return marks;
}

static nonet_part keep_part(arena *a, const layout *l, const part *p)
{
    nonet_part kept = {.role = p->role, .digits = p->digits, .sum = p->number};

    kept.cells = keep_cells(a, p->cells, &kept.cell_count);
    if (p->unit != NONE) {
        nonet_say_unit((voice){&a->text, NULL}, l, p->unit); /* a name, so in English */
        kept.house = nonet_arena_text(a);
    }
    if (p->condition != NONE && l->conditions[p->condition].constraint != NONE)
        kept.rule =
            nonet_rules[constraint_at(l->puzzle, l->conditions[p->condition].constraint)->rule]
                ->key;
    return kept;
}

/* The parts, and the cells, houses and candidates that they come to. */
static void keep_parts(arena *a, const layout *l, const notebook *book, const deduction *d,
                       nonet_step *r)
{
    int count = r->part_count = LIST_LENGTH(d, PARTS, part);
    nonet_part *parts = nonet_arena_keep(a, NULL, (size_t)count * sizeof *parts);
    const char **houses = nonet_arena_keep(a, NULL, (size_t)count * sizeof *houses);
    uint32_t pattern[MOST_CELLS] = {0};
    cellset cells = NO_CELLS;

    for (int i = 0; i < count; i++) {
        const part *p = part_of(book, d, i);
        nonet_part kept = keep_part(a, l, p);
        if (a->failed)
            return;
        parts[i] = kept;
        bool is_shown = d->wording ? p->digits != 0 : strcmp(p->role, "node") != 0;
        cells = either(cells, is_shown ? p->cells : NO_CELLS);
        FOR_EACH_CELL (cell, p->cells)
            pattern[cell] |= is_shown ? p->digits & r->candidates[cell] : 0;
        bool is_new = kept.house;
        for (int known = 0; is_new && known < r->house_count; known++)
            is_new = strcmp(houses[known], kept.house) != 0;
        if (is_new)
            houses[r->house_count++] = kept.house;
    }
    r->parts = parts;
    r->houses = houses;
    r->cells = keep_cells(a, cells, &r->cell_count);
    r->pattern = keep_marks(a, l, pattern, &r->pattern_count);
}

static void keep_links(arena *a, const notebook *book, const deduction *d, nonet_step *r)
{
    static const char *const causes[] = {[CAUSE_CELL] = "cell",
                                         [CAUSE_HOUSE] = "house",
                                         [CAUSE_PEER] = "peer",
                                         [CAUSE_SET] = "set",
                                         [CAUSE_FISH] = "fish",
                                         [CAUSE_RULE] = "rule",
                                         [CAUSE_SUPPOSITION] = "supposition",
                                         [CAUSE_CONTRADICTION] = "contradiction",
                                         [CAUSE_REFUTATION] = "refutation"};
    int count = r->link_count = LIST_LENGTH(d, INFERENCES, inference);
    nonet_link *links = nonet_arena_keep(a, NULL, (size_t)count * sizeof *links);

    for (int i = 0; !a->failed && i < count; i++) {
        const inference *link = inference_of(book, d, i);
        links[i] = (nonet_link){r->parts + link->from,
                                r->parts + link->to,
                                link->via == NONE ? NULL : r->parts + link->via,
                                causes[link->cause],
                                link->from_true,
                                link->to_true,
                                link->branch,
                                link->depth};
    }
    r->links = links;
}

/* A Chinese character takes three bytes, and is half a word. */
int nonet_reading_length(slice text)
{
    int sixths = 6;

    for (const char *at = (const char *)text.at; at < (const char *)text.end; at++)
        sixths += *at & 0x80 ? 1 : *at == '\n' || *at == ' ' ? 6 : 0;
    return sixths / 6;
}

/* What a rule means is said once for as long as its clues have the same value. */
static bool is_reminded(arena *a, const layout *l, const part *first, const deduction *d)
{
    if (!d->recalls_rule)
        return true;

    const constraint *c = constraint_at(l->puzzle, l->conditions[first->condition].constraint);
    const rule_entry *rule = nonet_rules[c->rule];
    bool tells_value = rule->numbered_reminder || (rule->reminder && strchr(rule->reminder, '{'));
    int value = c->rule == RULE_CUSTOM ? c->first_payload : tells_value ? c->value : 0;
    bool was = a->reminded.has[c->rule] && a->reminded_values[c->rule] == value;
    a->reminded.has[c->rule] = true;
    a->reminded_values[c->rule] = value;
    return was;
}

static void keep_words(arena *a, const layout *l, const notebook *book, const deduction *d,
                       const position *p, nonet_step *r)
{
    const part *first = part_of(book, d, 0);

    nonet_say(&a->text, l, d->wording->title, first, r->part_count);
    r->title = nonet_arena_text(a);
    nonet_say_step(&a->text, l, book, d, p, is_reminded(a, l, first, d) ? WITHOUT_REMINDER : 0);
    if (a->most_words && r->branching && r->link_count &&
        nonet_reading_length(contents(&a->text)) > a->most_words) {
        buffer_clear(&a->text);
        nonet_say_step(&a->text, l, book, d, p, WITHOUT_MIDDLE);
        a->is_abridged = true;
    }
    r->text = nonet_arena_text(a);
    nonet_say_eureka(&a->text, l, book, d);
    r->eureka = a->text.size ? nonet_arena_text(a) : NULL;
    if (family_of(d) != FAMILY_SINGLES)
        return;
    nonet_say(&a->text, l,
              first->unit == NONE ? "{cell}={cell.digits}"
                                  : N_("{house}={house.digits} ({house.houses})"),
              first, 1);
    r->brief = nonet_arena_text(a);
}

static const nonet_step *keep_step(arena *a, const layout *l, const notebook *book,
                                   const deduction *d, const position *p)
{
    size_t cells = (size_t)l->cell_count;
    uint32_t removed[MOST_CELLS];
    uint8_t grid[MOST_CELLS] = {0};
    nonet_step r = {.technique = d->wording ? nonet_rows[d->technique].name : d->told.name,
                    .title = d->told.title,
                    .text = d->told.text,
                    .rating = d->weight,
                    .branching = d->wording ? family_of(d) >= FAMILY_FORCING : d->told.is_branching,
                    .placed_count = d->cell != NONE};

    FOR_EACH_CELL (cell, p->filled)
        grid[cell] = (uint8_t)(l->solution[cell] + 1);
    r.grid = nonet_arena_keep(a, grid, cells);
    r.candidates = nonet_arena_keep(a, p->marks, cells * sizeof *p->marks);
    r.placed = nonet_arena_keep(a, &(nonet_candidate){(uint16_t)d->cell, (uint16_t)(d->digit + 1)},
                                sizeof(nonet_candidate));
    nonet_deduction_removals(book, d, l, p, removed);
    r.removed = keep_marks(a, l, removed, &r.removed_count);
    keep_parts(a, l, book, d, &r);
    keep_links(a, book, d, &r);
    if (d->wording)
        keep_words(a, l, book, d, p, &r);
    return nonet_arena_keep(a, &r, sizeof r);
}

const nonet_step *const *nonet_publish(arena *a, const layout *l, const notebook *steps, int count,
                                       const position *start, bool side_by_side)
{
    const nonet_step **records = nonet_arena_keep(a, NULL, (size_t)count * sizeof(void *));
    position p;

    copy_position(l, &p, start);
    for (int i = 0; !a->failed && i < count; i++) {
        nonet_notebook_clear(&a->step);
        nonet_notebook_copy(&a->step, steps, entry(steps, i));
        if (!nonet_notebook_failed(&a->step) && entry(steps, i)->wording)
            nonet_add_observations(&a->step, l, &p);
        if ((a->failed = nonet_notebook_failed(&a->step)))
            break;
        if (side_by_side || i == 0)
            a->reminded = (rule_set){0};
        records[i] = keep_step(a, l, &a->step, entry(&a->step, 0), &p);
        if (!side_by_side)
            nonet_deduction_apply(steps, entry(steps, i), l, &p, 0);
    }
    return a->failed ? NULL : records;
}
