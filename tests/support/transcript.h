/* Everything that a reader gives for a text, written out so that two readings can be compared. */
#ifndef TESTS_TRANSCRIPT_H
#define TESTS_TRANSCRIPT_H

#include <stdio.h>
#include <stdlib.h>

#include "nonet.h"
#include "base/buffer.h"

typedef struct {
    size_t piece_size; /* 0 for the whole text at once */
    const char *column;
    bool keeps_rows;
    const char *answer;
    const char *size;
} reading_plan;

typedef void record_callback(void *user, const nonet_record *record);

/* Pieces go by the short cut where they can, so comparing them with the whole text also tests it.
 */
static inline int next_record(nonet_reader *reader, reading_plan plan, record_callback *each,
                              void *user)
{
    uint8_t grids[3][NONET_CELLS];
    const nonet_record *record;
    int64_t line;
    size_t count = plan.piece_size ? nonet_reader_grids(reader, 3, grids[0], &line) : 0;

    for (size_t i = 0; i < count; i++)
        each(user, &(nonet_record){.grid = grids[i], .line = line + (int64_t)i});
    int found = nonet_reader_next(reader, &record);
    if (found == 1)
        each(user, record);
    return found;
}

/* Each piece is a block of its own, freed when done with, so that ASan sees any stray read. Returns
 * whether there was a warning. */
static inline bool read_in_pieces(slice text, reading_plan plan, record_callback *each, void *user)
{
    nonet_reader *reader;
    size_t size;
    int found;

    if (nonet_reader_new("any", &reader) != NONET_OK ||
        (plan.size && nonet_reader_set(reader, "size", plan.size) != NONET_OK) ||
        nonet_reader_set(reader, "rows", plan.keeps_rows ? "keep" : "drop") != NONET_OK ||
        (plan.answer && nonet_reader_set(reader, "answer", plan.answer) != NONET_OK) ||
        (plan.column && nonet_reader_set(reader, "column", plan.column) != NONET_OK))
        abort();
    do {
        size = length_of(text);
        size = plan.piece_size && plan.piece_size < size ? plan.piece_size : size;
        void *piece = size ? memcpy(malloc(size), text.at, size) : NULL;
        text.at += size;
        if (nonet_reader_feed(reader, piece, size) != NONET_OK)
            abort();
        while ((found = next_record(reader, plan, each, user)) == 1)
            continue;
        if (found != 0)
            abort();
        free(piece);
    } while (size);
    bool warned = nonet_reader_warning(reader) != NULL;
    nonet_reader_free(reader);
    return warned;
}

static inline void add_puzzle_text(buffer *out, const char *form, const nonet_puzzle *puzzle)
{
    int length = nonet_puzzle_write(form, puzzle, NULL, NULL, 0);
    char *room = length < 0 ? NULL : buffer_extend(out, (size_t)length + 1);

    if (!room || nonet_puzzle_write(form, puzzle, NULL, room, (size_t)length + 1) != length)
        abort();
    out->size--;
}

static inline void transcribe_record(void *transcript, const nonet_record *record)
{
    char text[NONET_TEXT_SIZE];

    snprintf(text, sizeof text, "%ld: %s", (long)record->line,
             record->problem ? record->problem : "");
    buffer_add(transcript, slice_of(text));
    if (record->grid) {
        if (nonet_write(record->candidates ? "sukaku" : "line", record->grid, record->candidates,
                        text, sizeof text) < 0)
            abort();
        buffer_add(transcript, slice_of(text));
    }
    if (record->puzzle)
        add_puzzle_text(transcript, "line", record->puzzle);
    if (record->warning)
        buffer_add_text(transcript, record->warning);
    if (record->row) {
        const nonet_row *row = record->row;
        const uint8_t *bytes = (const uint8_t *)row->text;
        if (row->end > row->size)
            abort();
        buffer_add(transcript, (slice){bytes, bytes + row->size});
        buffer_add(transcript, (slice){bytes, bytes + row->end});
        buffer_add(transcript, slice_of(row->names ? row->names : ""));
        if (row->answer) {
            bytes = (const uint8_t *)row->answer;
            buffer_add(transcript, (slice){bytes, bytes + row->answer_size});
        }
    }
    buffer_add_byte(transcript, '\n');
}

/* Whether cutting the text into the plan's pieces changes nothing. */
static inline bool reads_the_same_in_pieces(slice text, reading_plan plan)
{
    buffer cut = {0}, whole = {0};
    bool cut_warned = read_in_pieces(text, plan, transcribe_record, &cut);

    plan.piece_size = 0;
    bool same = cut_warned == read_in_pieces(text, plan, transcribe_record, &whole) &&
                cut.size == whole.size &&
                memcmp(contents(&cut).at, contents(&whole).at, cut.size) == 0;
    free(cut.bytes);
    free(whole.bytes);
    return same;
}

#endif
