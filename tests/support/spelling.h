/* Tests of the reader, each a pattern for a text and the records that it must give.
 *
 * In a pattern, @ is the next cell of Inkala's puzzle, round and round, and ^ skips one. $b makes b
 * the blank from there on (it starts as 0), and $e makes it nothing. $S switches to the solution,
 * $M to pencil marks and $P back. %p and %s are the puzzle and its solution as runs of 81.
 *
 * The records are P (the puzzle), S (its solution), M (the puzzle with candidates), ? (any other
 * classic one), V (a variant),
 * or !N for a refusal at line N. A warning is W. */
#ifndef TESTS_SPELLING_H
#define TESTS_SPELLING_H

#include "support/check.h"
#include "support/transcript.h"

#define X2(text) text text
#define X3(text) text text text
#define X4(text) X2(X2(text))
#define X7(text) X4(text) X3(text)
#define X8(text) X2(X4(text))
#define X9(text) X3(X3(text))
/* Nine, or three, with something between. */
#define J9(text, between) X8(text between) text
#define J3(text, between) text between text between text

#define RUN "@@@@@@@@@"
#define WORDS J9("@", " ")
#define COMMAS J9("@", ",")
#define GRID X9(RUN "\n")
#define LIST "[" COMMAS "]"
#define NESTED "[" J9(LIST, ",") "]"

typedef struct {
    const char *pattern, *records, *message;
} spelling;

#define READS(pattern, records) \
    {                           \
        pattern, records, NULL  \
    }
#define REFUSES(pattern, records, message) \
    {                                      \
        pattern, records, message          \
    }

typedef struct {
    buffer text;
    int cell;
    char blank, source;
} speller;

static inline void spell_cell(speller *s)
{
    char clue = INKALA[s->cell % 81], answer = INKALA_SOLUTION[s->cell % 81];

    s->cell++;
    if (clue != '.' || s->source != 'P')
        buffer_add_byte(&s->text, (uint8_t)answer);
    else if (s->blank != 'e')
        buffer_add_byte(&s->text, (uint8_t)s->blank);
    if (clue == '.' && s->source == 'M' && answer == '9')
        memcpy((uint8_t *)buffer_extend(&s->text, 1) - 1, "89", 2);
    else if (clue == '.' && s->source == 'M')
        buffer_add_byte(&s->text, '9');
}

static inline buffer spell(const char *pattern)
{
    speller s = {.blank = '0', .source = 'P'};

    for (const char *c = pattern; *c; c++) {
        if (*c == '@')
            spell_cell(&s);
        else if (*c == '^')
            s.cell++;
        else if (*c == '$' && is_one_of(*++c, "SMP"))
            s.source = *c;
        else if (c > pattern && c[-1] == '$')
            s.blank = *c;
        else if (*c == '%' && is_one_of(c[1], "ps"))
            buffer_add(&s.text, slice_of(*++c == 'p' ? INKALA : INKALA_SOLUTION));
        else
            buffer_add_byte(&s.text, (uint8_t)*c);
    }
    return s.text;
}

typedef struct {
    char records[256], first_problem[256];
} summary;

static inline void summarise(void *user, const nonet_record *record)
{
    summary *s = user;
    size_t used = strlen(s->records);
    const char *grid = record->grid ? grid_text(record->grid) : "";

    if (record->problem && !s->first_problem[0])
        snprintf(s->first_problem, sizeof s->first_problem, "%s", record->problem);
    if (record->problem)
        snprintf(s->records + used, sizeof s->records - used, "!%d", (int)record->line);
    else if (record->grid)
        snprintf(s->records + used, sizeof s->records - used, "%c",
                 strcmp(grid, INKALA) == 0            ? "PM"[record->candidates != NULL]
                 : strcmp(grid, INKALA_SOLUTION) == 0 ? 'S'
                                                      : '?');
    else if (record->puzzle)
        snprintf(s->records + used, sizeof s->records - used, "V");
}

static inline void check_spelling(const spelling *test, reading_plan plan)
{
    buffer text = spell(test->pattern);
    summary got = {{0}, {0}};

    if (read_in_pieces(contents(&text), plan, summarise, &got))
        got.records[strlen(got.records) % (sizeof got.records - 1)] = 'W';
    if (!CHECK_TEXT(got.records, test->records) ||
        (test->message && !CHECK(strstr(got.first_problem, test->message))))
        fprintf(stderr, "%.*s\n=> %s: %s\n\n", text.size < 400 ? (int)text.size : 400,
                (const char *)contents(&text).at, got.records, got.first_problem);
    for (plan.piece_size = 1; plan.piece_size < 200; plan.piece_size = 3 * plan.piece_size + 1)
        CHECK(reads_the_same_in_pieces(contents(&text), plan));
    free(text.bytes);
}

#define CHECK_SPELLINGS(tests, plan)                                \
    for (size_t i = 0; i < sizeof(tests) / sizeof((tests)[0]); i++) \
    check_spelling(&(tests)[i], plan)

#endif
