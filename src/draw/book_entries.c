/* The puzzles of a book. A nonet_puzzle has room for 25x25, so each is packed to its own size. */
#include "draw/book.h"
#include "draw/font.h"
#include "rules/disguise.h"

/* ---- What a format can hold ---- */

int nonet_check_text(const char *what, slice text, int longest, book_format format, message *why)
{
    for (int place = 1; !is_empty(text); place++) {
        const uint8_t *start = text.at;
        int32_t character = nonet_take_character(&text);
        if (character == NOT_UTF8)
            return nonet_fail(why, NONET_ERROR_ARGUMENT, "the %s is not UTF-8 at character %d",
                              what, place);
        if (place > longest)
            return nonet_fail(why, NONET_ERROR_ARGUMENT, "the %s is longer than %d characters",
                              what, longest);
        if (is_unprintable(character))
            return nonet_fail(why, NONET_ERROR_ARGUMENT,
                              "character %d of the %s is U+%04X; it must be one line of text",
                              place, what, (unsigned)character);
        if (format == FORMAT_PDF && !nonet_winansi_code(character))
            return nonet_fail(why, NONET_ERROR_UNSUPPORTED,
                              "the PDF's font cannot show '%.*s' (U+%04X), character %d of the %s; "
                              "it has Western European letters only",
                              (int)(text.at - start), (const char *)start, (unsigned)character,
                              place, what);
    }
    return NONET_OK;
}

int nonet_check_count(book_format format, book_layout layout, int count, message *why)
{
    if (count > 1 && (layout == LAYOUT_PICTURE || (layout == LAYOUT_PAGES && format == FORMAT_SVG)))
        return nonet_fail(why, NONET_ERROR_UNSUPPORTED,
                          "%s holds one puzzle; for more, make a PDF book or numbered pictures",
                          format == FORMAT_SVG ? "an SVG" : "a picture");
    if (count > MOST_PUZZLES)
        return nonet_fail(why, NONET_ERROR_UNSUPPORTED, "a book holds at most %d puzzles",
                          MOST_PUZZLES);
    return NONET_OK;
}

/* ---- Levels ---- */

static const char *const levels[NO_LEVEL] = {N_("Easy"), N_("Medium"), N_("Hard"),
                                             N_("Diabolical")};

int nonet_level_named(const char *name)
{
    int level = 0;

    while (level < NO_LEVEL && !spells(slice_of(name), levels[level]))
        level++;
    return level;
}

const char *nonet_label_of(const nonet_book *book, const book_entry *entry)
{
    return entry->details.level == NO_LEVEL
               ? entry->details.label
               : nonet_in(&book->language, levels[entry->details.level]);
}

/* ---- Repeats ---- */

/* Files the newest entry. Returns 1 + the index of the first that equals it, or 0. */
static int file_entry(nonet_book *book, book_entry *entry)
{
    int *slot = &book->latest[entry->hash % HASH_SLOTS];

    for (int at = *slot; at; at = entry_at(book, at - 1)->earlier)
        if (entry_at(book, at - 1)->hash == entry->hash)
            return at;
    entry->earlier = *slot;
    *slot = book_size(book);
    return 0;
}

/* ---- Packing ---- */

/* The parts come in this order, each aligned for the next. */
enum {
    CONSTRAINTS,
    PAYLOADS,
    CANDIDATES,
    CONSTRAINT_CELLS,
    CLUES,
    REGIONS,
    SOLUTION,
    NOTES,
    PART_COUNT
};

static void measure_parts(const book_entry *entry, size_t *sizes)
{
    size_t cells = (size_t)entry->kind.board.cell_count;

    sizes[CONSTRAINTS] = (size_t)entry->constraints * sizeof(constraint);
    sizes[PAYLOADS] = (size_t)entry->payloads * sizeof(int);
    sizes[CANDIDATES] = cells * sizeof(digit_mask);
    sizes[CONSTRAINT_CELLS] = (size_t)entry->constraint_cells * sizeof(cell_id);
    sizes[CLUES] = sizes[REGIONS] = sizes[SOLUTION] = cells;
    sizes[NOTES] = entry->notes;
}

static bool pack(buffer *store, const book_entry *entry, const nonet_puzzle *p,
                 const uint8_t *solution)
{
    const void *parts[PART_COUNT] = {
        p->constraints.bytes, p->payloads.bytes, p->candidates, p->cells.bytes, p->clues,
        p->regions,           solution,          p->notes.bytes};
    size_t sizes[PART_COUNT], total = 0;

    measure_parts(entry, sizes);
    for (int part = 0; part < PART_COUNT; part++)
        total += sizes[part];
    uint8_t *at = buffer_extend(store, total + -total % _Alignof(constraint));
    for (int part = 0; at && part < PART_COUNT; at += sizes[part++])
        if (sizes[part])
            memcpy(at, parts[part], sizes[part]);
    return at != NULL;
}

int nonet_add_entry(nonet_book *book, const nonet_puzzle *p, const uint8_t *solution,
                    entry_details details, const char *label, message *why)
{
    int status = nonet_check_text("label", slice_of(label), LONGEST_LABEL, book->format, why);

    if (nonet_what_cannot_be_drawn(p))
        return nonet_fail(why, NONET_ERROR_UNSUPPORTED, "%s cannot be drawn",
                          nonet_what_cannot_be_drawn(p));
    if (status == NONET_OK)
        status = nonet_check_count(book->format, book->layout, book_size(book) + 1, why);
    if (status < 0)
        return status;
    book_entry made = {.details = details,
                       .kind = nonet_kind_of(p),
                       .place = book->store.size,
                       .constraints = constraint_count(p),
                       .constraint_cells = (int)COUNT(&p->cells, cell_id),
                       .payloads = (int)COUNT(&p->payloads, int),
                       .notes = p->notes.size,
                       .hash = nonet_hash_puzzle(p)};
    memcpy(made.details.label, label, strlen(label) + 1);
    book_entry *entry =
        pack(&book->store, &made, p, solution) ? buffer_extend(&book->entries, sizeof made) : NULL;
    if (!entry)
        return (int)nonet_noted(why, NONET_ERROR_MEMORY);
    *entry = made;
    return file_entry(book, entry);
}

/* Returns the solution. */
static const uint8_t *unpack(const nonet_book *book, const book_entry *entry, nonet_puzzle *p)
{
    uint8_t *parts[PART_COUNT] = {book->store.bytes + entry->place};
    size_t sizes[PART_COUNT];

    measure_parts(entry, sizes);
    for (int part = 1; part < PART_COUNT; part++)
        parts[part] = parts[part - 1] + sizes[part - 1];
    *p = (nonet_puzzle){.board = entry->kind.board,
                        .size = entry->kind.size,
                        .cell_count = (int)sizes[CLUES],
                        .constraints = {parts[CONSTRAINTS], .size = sizes[CONSTRAINTS]},
                        .cells = {parts[CONSTRAINT_CELLS], .size = sizes[CONSTRAINT_CELLS]},
                        .payloads = {parts[PAYLOADS], .size = sizes[PAYLOADS]},
                        .notes = {parts[NOTES], .size = sizes[NOTES]},
                        .symbols = entry->kind.symbols};
    memcpy(p->candidates, parts[CANDIDATES], sizes[CANDIDATES]);
    memcpy(p->clues, parts[CLUES], sizes[CLUES]);
    memcpy(p->regions, parts[REGIONS], sizes[REGIONS]);
    return parts[SOLUTION];
}

board_view nonet_open_entry(const nonet_book *book, const book_entry *entry, bool as_answer,
                            opened_entry *room)
{
    const nonet_puzzle *p = &room->puzzle;
    const uint8_t *solution = unpack(book, entry, &room->puzzle);

    if (as_answer)
        return (board_view){p, solution, NULL, true, has_pages(book)};
    if (!book->marks && !entry->details.shows_all_marks)
        return (board_view){p, p->clues, nonet_given_marks(p, room->marks), false, false};
    nonet_possible_marks(p, room->marks);
    return (board_view){p, p->clues, room->marks, false, false};
}
