/* The public functions that draw a grid or a book. */
#include "api/context.h"
#include "draw/book.h"
#include "draw/cage_map.h"
#include "draw/prompt.h"

static int keep_bytes(void *kept, const void *bytes, size_t size)
{
    buffer_add(kept, (slice){bytes, (const uint8_t *)bytes + size});
    return 0;
}

static int hand_over_svg(board_view b, bool is_layer, char *text, size_t size)
{
    buffer kept = {0};
    sink out = {.write = keep_bytes, .user = &kept};

    if (size && !text)
        return NONET_ERROR_ARGUMENT;
    if (nonet_what_cannot_be_drawn(b.puzzle))
        return NONET_ERROR_UNSUPPORTED;
    nonet_write_board(&out, b, is_layer);
    nonet_flush(&out);
    return nonet_hand_over(&kept, text, size);
}

int nonet_svg(const uint8_t *grid, const uint8_t *clues, const uint16_t *candidates, char *text,
              size_t size)
{
    int status = nonet_check_puzzle(NULL, grid, candidates);
    nonet_puzzle p = {0};
    digit_mask marks[CELLS] = {0};

    if (status == NONET_OK && clues)
        status = nonet_check_puzzle(NULL, clues, NULL);
    if (status < 0)
        return status;
    nonet_load_classic(&p, clues, NULL);
    for (int cell = 0; candidates && cell < CELLS; cell++)
        marks[cell] = candidates[cell];
    return hand_over_svg(
        (board_view){&p, grid ? grid : nonet_no_clues, marks, clues != NULL, false}, false, text,
        size);
}

int nonet_puzzle_svg(const char *form, const nonet_puzzle *puzzle, const uint8_t *digits,
                     char *text, size_t size)
{
    digit_mask marks[MOST_CELLS];

    if (!form || !puzzle)
        return NONET_ERROR_ARGUMENT;
    if (strcmp(form, "layer") == 0)
        return hand_over_svg((board_view){.puzzle = puzzle}, true, text, size);
    if (strcmp(form, "picture") != 0)
        return NONET_ERROR_UNSUPPORTED;
    if (digits && !digits_fit(puzzle, digits))
        return NONET_ERROR_GRID;
    return hand_over_svg((board_view){puzzle, digits ? digits : puzzle->clues,
                                      nonet_given_marks(puzzle, marks), digits != NULL, false},
                         false, text, size);
}

int nonet_puzzle_describe(nonet_context *context, const nonet_puzzle *puzzle, char *text,
                          size_t size)
{
    const language *lang = context ? &context->language : NULL;
    buffer made = {0};

    if (!puzzle || (size && !text))
        return refuse(context, "the call needs a puzzle, and a place for its text");
    puzzle_kind kind = nonet_kind_of(puzzle);
    kind.has_numbers = context && context->describes_numbers;
    nonet_name_of_kind(&made, lang, &kind);
    buffer_add_byte(&made, '\n');
    nonet_rules_of_kind(&made, lang, &kind, false);
    nonet_tell_legend((voice){&made, lang}, puzzle);
    buffer_add_byte(&made, '\n');
    return noted(context, nonet_hand_over(&made, text, size));
}

int nonet_puzzle_prompt(nonet_context *context, const nonet_puzzle *puzzle, char *text, size_t size)
{
    buffer made = {0};

    if (!puzzle || (size && !text))
        return refuse(context, "the call needs a puzzle, and a place for its text");
    if (puzzle->board.extra_cells)
        return nonet_fail(why(context), NONET_ERROR_UNSUPPORTED,
                          "a prompt cannot state extra cells");
    nonet_tell_prompt((voice){&made, context ? &context->language : NULL}, puzzle);
    return noted(context, nonet_hand_over(&made, text, size));
}

int nonet_puzzle_cages(const nonet_puzzle *puzzle, int *cages, int *sums)
{
    return puzzle && cages && sums ? nonet_map_cages(puzzle, cages, sums) : NONET_ERROR_ARGUMENT;
}

int nonet_book_new(const char *rules, nonet_book **book)
{
    if (!book)
        return NONET_ERROR_ARGUMENT;
    *book = NULL;
    int status = check_rules(rules);
    if (status < 0)
        return status;
    if (!(*book = calloc(1, sizeof **book)))
        return NONET_ERROR_MEMORY;
    nonet_start_book(*book);
    return NONET_OK;
}

void nonet_book_free(nonet_book *book)
{
    if (book)
        nonet_release_book(book);
    free(book);
}

int nonet_book_set(nonet_context *context, nonet_book *book, const char *key, const char *value)
{
    if (!book || !key || !value)
        return refuse(context, "a book, a key and a value are needed");
    const setting *s = nonet_find_setting(nonet_book_settings, key);
    return s ? nonet_apply_setting(s, book, value, why(context))
             : refuse(context, "a book has no setting '%s'", key);
}

int nonet_book_add(nonet_context *context, nonet_book *book, const uint8_t *grid,
                   const uint16_t *candidates, const char *label)
{
    uint8_t solution[CELLS];

    if (!book)
        return refuse(context, "no book was given");
    int status = nonet_require_unique(context, grid, candidates, solution);
    if (status < 0)
        return status;
    nonet_puzzle p = {0};
    nonet_load_classic(&p, grid, candidates);
    entry_details details = {.level = NO_LEVEL, .shows_all_marks = candidates != NULL};
    return smaller(nonet_add_entry(book, &p, solution, details, label ? label : "", why(context)),
                   NONET_OK);
}

int nonet_book_add_puzzle(nonet_context *context, nonet_book *book, const nonet_puzzle *puzzle,
                          const char *label, int rating)
{
    uint8_t solution[MOST_CELLS];

    if (!book || rating < 0)
        return refuse(context, "the call needs a book, and a rating of 0 or more");
    int verdict = nonet_puzzle_solve(context, puzzle, solution);
    if (verdict < 0)
        return verdict;
    if (verdict == NONET_MULTIPLE && is_one_picture(book) && !book->answers)
        return nonet_add_entry(book, puzzle, solution, (entry_details){.level = NO_LEVEL},
                               WORD(&book->language, "Draft"), why(context));
    if (verdict != NONET_UNIQUE)
        return noted(context, verdict ? NONET_ERROR_MULTIPLE : NONET_ERROR_UNSOLVABLE);
    entry_details details = {.level = nonet_level_named(label ? label : ""),
                             .rating = rating,
                             .shows_all_marks =
                                 nonet_is_classic(puzzle) && nonet_has_limited_cells(puzzle)};
    const nonet_advice *advice = NULL;
    /* A puzzle that the coach cannot serve may go without an example, but not without a hint. */
    int status = nonet_wants_lesson(book, puzzle) ? nonet_puzzle_explain(context, puzzle, &advice)
                                                  : NONET_OK;
    if (status < 0 && (book->hints || status != NONET_ERROR_UNSUPPORTED))
        return status;
    int earlier = nonet_add_entry(book, puzzle, solution, details,
                                  label && details.level == NO_LEVEL ? label : "", why(context));
    status = earlier >= 0 && advice ? noted(context, nonet_add_lesson(book, advice)) : NONET_OK;
    return status < 0 ? status : earlier;
}

int nonet_book_write(nonet_context *context, const nonet_book *book, nonet_bytes_callback *write,
                     void *user)
{
    sink out = {.write = write, .user = user};

    if (!book || !write)
        return refuse(context, "a book and a callback are needed");
    if (book_size(book) == 0)
        return refuse(context, "the book has no puzzles");
    if (book->format == FORMAT_CANVAS)
        return refuse(context, "a book for a canvas is drawn, not written");
    int status = nonet_write_book(book, &out, why(context));
    return status < 0 ? status : noted(context, nonet_flush(&out) ? NONET_OK : NONET_ERROR_STOPPED);
}

int nonet_book_draw(nonet_context *context, const nonet_book *book, const nonet_canvas *target)
{
    if (!book || !target || !target->begin_sheet || !target->end_sheet || !target->shape ||
        !target->text || !target->measure)
        return refuse(context, "a book and a canvas with all its functions are needed");
    return book_size(book) ? nonet_draw_book(book, target, why(context))
                           : refuse(context, "the book has no puzzles");
}
