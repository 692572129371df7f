/* Draws records from the stages, or from a plain line by the short cut. */
#include "text/reader.h"

#include <stdio.h>

#include "rules/by_name.h"
#include "text/forms/packed.h"
#include "text/plain.h"

#define PLACE(field) offsetof(nonet_reader, field)
static const size_t buffers[] = {PLACE(lines.begun),
                                 PLACE(glyphs),
                                 PLACE(iss),
                                 PLACE(column),
                                 PLACE(answer),
                                 PLACE(preamble),
                                 PLACE(records.memory),
                                 PLACE(loose.block.rows),
                                 PLACE(loose.samurai.lines),
                                 PLACE(loose.block.integers.cells),
                                 PLACE(table.names),
                                 PLACE(table.open_row),
                                 PLACE(markup.tokens.tag),
                                 PLACE(markup.text),
                                 PLACE(markup.row),
                                 PLACE(json.keys),
                                 PLACE(json.answer),
                                 PLACE(json.rest),
                                 PLACE(cages.numbers),
                                 PLACE(loose.block.grids.text),
                                 PLACE(table.topics),
                                 PLACE(nest.unescaped)};
enum { BUFFER_COUNT = sizeof buffers / sizeof buffers[0] };

static buffer *buffer_at(nonet_reader *r, size_t index)
{
    return (buffer *)(void *)((char *)r + buffers[index]);
}

void nonet_begin_reader(nonet_reader *r, bool takes_only_classic)
{
    memset(r, 0, offsetof(nonet_reader, nest.open));
    r->takes_only_classic = takes_only_classic;
    r->records.scope = &r->scope;
    r->decoder.piece = r->lines.text = slice_of("");
    r->loose.records = r->loose.block.grids.records = r->table.records = r->markup.records =
        r->nest.records = &r->records;
    r->markup.loose = r->cages.loose = &r->loose;
    r->json.nest = r->code.nest = &r->nest;
    r->nest.read_value = nonet_read_field;
}

void nonet_release_reader(nonet_reader *r)
{
    for (size_t i = 0; i < BUFFER_COUNT; i++)
        free(buffer_at(r, i)->bytes);
    nonet_release_tree(&r->json.fpuzzles.tree);
    nonet_release_scope(&r->scope);
}

static bool is_out_of_memory(nonet_reader *r)
{
    bool failed = r->scope.failed;

#pragma GCC unroll 32
    for (size_t i = 0; i < BUFFER_COUNT; i++)
        failed |= buffer_at(r, i)->failed;
    return failed;
}

static int keep_name(buffer *kept, const char *name, message *why)
{
    if (!*name)
        return (int)nonet_noted(why, NONET_ERROR_ARGUMENT);
    buffer_clear(kept);
    buffer_add_text(kept, name);
    buffer_add_byte(kept, '\0');
    return kept->failed ? NONET_ERROR_MEMORY : NONET_OK;
}

static int take_column(void *target, const char *name, message *why)
{
    nonet_reader *r = target;
    int status = keep_name(&r->column, name, why);

    if (status == NONET_OK)
        r->table.chosen_column = r->nest.chosen_key = ITEMS(&r->column, char);
    return status;
}

static int take_answer(void *target, const char *name, message *why)
{
    nonet_reader *r = target;
    int status = keep_name(&r->answer, name, why);

    if (status == NONET_OK) {
        r->table.answer_name = r->json.answer_name = ITEMS(&r->answer, char);
        r->keeps_rows = r->table.keeps_rows = true;
    }
    return status;
}

static void choose_rows(void *target, int choice)
{
    nonet_reader *r = target;

    r->keeps_rows = r->table.keeps_rows = choice || r->answer.size;
}

static int take_size(void *target, const char *value, message *why)
{
    scope *s = &((nonet_reader *)target)->scope;
    int size = number_of(slice_of(value));

    if (size < SMALLEST_SIZE || size > LARGEST_SIZE || (s->box_height && size != s->size))
        return (int)nonet_noted(why, NONET_ERROR_ARGUMENT);
    s->size = size;
    return NONET_OK;
}

/* It gives the size too. */
static int take_box(void *target, const char *value, message *why)
{
    scope *s = &((nonet_reader *)target)->scope;
    slice rest = slice_of(value);
    int height = number_of(take_until(&rest, 'x')), width = number_of(rest);

    if (height < 2 || width < 2 || height > LARGEST_SIZE / width ||
        (s->size && s->size != height * width))
        return (int)nonet_noted(why, NONET_ERROR_ARGUMENT);
    s->size = height * width;
    s->box_height = height;
    return NONET_OK;
}

static int take_symbols(void *target, const char *value, message *why)
{
    scope *s = &((nonet_reader *)target)->scope;
    symbol_set set;

    if (!nonet_parse_symbols(slice_of(value), &set))
        return (int)nonet_noted(why, NONET_ERROR_ARGUMENT);
    s->symbols = set;
    s->has_symbols = true;
    return NONET_OK;
}

static int take_rules(void *target, const char *list, message *why)
{
    scope *s = &((nonet_reader *)target)->scope;

    if (!*list)
        return (int)nonet_noted(why, NONET_ERROR_ARGUMENT);
    int status = nonet_add_listed_rules(nonet_borrow_puzzle(s, DIGITS), slice_of(list), why);
    if (status < 0)
        return status;
    buffer_clear(&s->rules);
    buffer_add_text(&s->rules, list);
    return s->rules.failed ? NONET_ERROR_MEMORY : NONET_OK;
}

const setting nonet_reader_settings[] = {
    {"size", .take = take_size},
    {"box", .take = take_box},
    {"symbols", .take = take_symbols},
    {"rules", .take = take_rules},
    {"column", .take = take_column},
    {"answer", .take = take_answer},
    {"rows", .choose = choose_rows, .choices = CHOICES("drop", "keep")},
    {0},
};

void nonet_expect_position(nonet_reader *r, const nonet_puzzle *p)
{
    r->scope.size = p->size;
    r->scope.symbols = p->symbols;
    r->scope.has_symbols = r->scope.is_position = true;
}

bool nonet_give_piece(nonet_reader *r, slice piece)
{
    bool has_more = !is_empty(r->decoder.piece) || !is_empty(r->lines.text) || r->is_unfinished;

    if (r->decoder.ended || (has_more && !r->finished))
        return false;
    r->was_fed = true;
    r->decoder.ended = is_empty(piece);
    r->decoder.piece = piece;
    return true;
}

/* Returns false if there is no line, for now or for good. */
static bool fetch_line(nonet_reader *r)
{
    while (!nonet_next_line(&r->lines, &r->line)) {
        if (r->lines.ended) {
            nonet_end_routes(r);
            r->finished = true;
            return false;
        }
        r->lines.text = nonet_decode(&r->decoder);
        if (r->decoder.refusal)
            nonet_refuse(nonet_refuse_text(r), "%s", r->decoder.refusal);
        r->lines.ended = is_empty(r->lines.text) && r->decoder.ended;
        if (r->finished || (is_empty(r->lines.text) && !r->lines.ended))
            return false;
    }
    return true;
}

/* A classic puzzle is also given as a grid, however it was read. */
static bool spell_as_grid(reading *next)
{
    const nonet_puzzle *p = next->puzzle;

    if (!nonet_is_classic(p) || !are_usual(p->symbols) || has_fog(p))
        return false;
    memcpy(next->grid, p->clues, CELLS);
    next->has_marks = nonet_classic_candidates(p, next->candidates);
    return true;
}

static void give(nonet_reader *r, reading *next)
{
    nonet_settle_record(&r->scope, next);
    bool has_grid =
        !is_refused(next) && !next->only_a_row && (!next->puzzle || spell_as_grid(next));
    if (r->takes_only_classic && !has_grid && next->puzzle)
        nonet_refuse(next, "the puzzle has another size or rules; only 9x9 is supported");
    bool is_puzzle = !is_refused(next) && !next->only_a_row;

    r->record = (nonet_record){.grid = has_grid ? next->grid : NULL,
                               .candidates = has_grid && next->has_marks ? next->candidates : NULL,
                               .problem = is_refused(next) ? next->problem : NULL,
                               .line = next->line,
                               .row = next->row.text ? &next->row : NULL,
                               .puzzle = is_puzzle ? next->puzzle : NULL,
                               .warning = is_puzzle && next->warning[0] ? next->warning : NULL};
    r->given += !next->only_a_row;
}

static void check_whole_text(nonet_reader *r)
{
    if (r->loose.stated_count && r->loose.stated_count != r->given) {
        snprintf(r->warning, sizeof r->warning, "the first line counts %ld puzzles, but %ld follow",
                 (long)r->loose.stated_count, (long)r->given);
        r->records.warning = r->warning;
    } else if (r->json.answer_name && r->has_objects && !r->json.has_answers) {
        snprintf(r->warning, sizeof r->warning, "no object has the key '%.50s' for its answer",
                 r->json.answer_name);
        r->records.warning = r->warning;
    }
}

static int read_in_stages(nonet_reader *r)
{
    while (!has_released(&r->records) && !r->finished && (r->is_unfinished || fetch_line(r))) {
        if (r->records.taken == r->records.added)
            r->scope.used = 0;
        r->is_unfinished = !nonet_route_line(r);
    }
    r->plain = PLAIN_NONE;
    if (is_out_of_memory(r))
        return NONET_ERROR_MEMORY;
    if (!has_released(&r->records)) {
        if (r->lines.ended)
            check_whole_text(r);
        return 0;
    }
    give(r, record_at(&r->records, r->records.taken++));
    r->plain = nonet_plain_form(r);
    return r->scope.failed ? NONET_ERROR_MEMORY : 1;
}

int nonet_next_record(nonet_reader *reader)
{
    if (reader->plain == PLAIN_NONE || !nonet_read_plain(reader, 1, reader->grid))
        return read_in_stages(reader);
    reader->record = (nonet_record){.grid = reader->grid, .line = reader->lines.count};
    return 1;
}

const char *nonet_doubt_reader(nonet_reader *r)
{
    if (r->finished || !is_between_lines(&r->lines))
        return NULL;
    return nonet_doubt_loose_lines(&r->loose);
}

bool nonet_pause_reader(nonet_reader *r)
{
    if (!r->finished && is_between_lines(&r->lines)) {
        if (!r->iss_is_wrapped)
            nonet_end_iss(r);
        nonet_pause_block(&r->loose.block);
        if (!is_in_brackets(&r->code) && !r->loose.block.grids.maps.sums_due)
            release_records(&r->records);
    }
    return has_released(&r->records);
}
