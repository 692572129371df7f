#include "draw/kind.h"

/* A name lists at most this many genres. */
enum { MOST_NAMED = 3 };

static bool is_windoku(const nonet_puzzle *p)
{
    int side = nonet_box_height(p->size), windows = 0;

    for (int i = 0; i < constraint_count(p); i++) {
        const constraint *c = constraint_at(p, i);
        if (c->rule != RULE_EXTRA_REGION)
            continue;
        const cell_id *cells = constraint_cells(p, c);
        if (c->count != p->size || !nonet_is_one_piece(&p->board, cells, c->count))
            return false;
        for (int j = 0; j < c->count; j++)
            if (cells[j] / p->size % (side + 1) == 0 || cells[j] % p->size % (side + 1) == 0)
                return false;
        windows++;
    }
    return is_square(&p->board) && side * side == p->size && windows == (side - 1) * (side - 1);
}

puzzle_kind nonet_kind_of(const nonet_puzzle *p)
{
    sketch_needs needs = nonet_board_needs((board_view){.puzzle = p});
    int loose = 0;
    puzzle_kind kind = {.board = p->board,
                        .size = p->size,
                        .has_rules = constraint_count(p) > 0,
                        .is_latin = nonet_is_latin(p),
                        .symbols = p->symbols,
                        .unusual = needs.unusual,
                        .is_windoku = is_windoku(p),
                        .has_tags = needs.tags > 0,
                        .has_marks = !nonet_is_classic(p) && nonet_has_limited_cells(p)};

    for (int i = 0; i < constraint_count(p); i++)
        kind.rules.has[constraint_at(p, i)->rule] = true;
    for (int cell = 0; cell < p->board.cell_count; cell++)
        loose += p->regions[cell] == NO_REGION;
    kind.has_loose_cells = loose > 0 && !kind.is_latin;
    kind.regions = kind.is_latin                   ? REGIONS_NONE
                   : !nonet_height_of_boxes(p)     ? REGIONS_JIGSAW
                   : nonet_height_of_boxes(p) == 1 ? REGIONS_NONE
                                                   : REGIONS_BOXES;
    return kind;
}

/* ---- Names ---- */

typedef struct {
    int count;
    const char *names[3 + RULE_COUNT];
} genres;

static genres genres_of(const puzzle_kind *kind)
{
    genres found = {0};

    if (nonet_is_samurai(&kind->board))
        found.names[found.count++] = N_("Samurai");
    if (kind->is_latin)
        found.names[found.count++] = N_("Boxless");
    if (kind->regions == REGIONS_JIGSAW)
        found.names[found.count++] = N_("Jigsaw");
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        const char *name =
            rule == RULE_EXTRA_REGION && kind->is_windoku ? N_("Window") : nonet_rules[rule]->genre;
        /* Together these two only say that all of a Kropki's dots are given. */
        bool is_new = kind->rules.has[rule] &&
                      !(rule == RULE_NONCONSECUTIVE && kind->rules.has[RULE_NEGATIVE_RATIO]);
        for (int i = 0; i < found.count && is_new; i++)
            is_new = strcmp(name, found.names[i]) != 0;
        if (is_new)
            found.names[found.count++] = name;
    }
    return found;
}

static bool is_nine_by_nine(const puzzle_kind *kind)
{
    return kind->size == 9 && is_ordinary(&kind->board);
}

static void say_genres(buffer *text, const language *lang, const puzzle_kind *kind)
{
    genres found = genres_of(kind);
    buffer list = {0};

    for (int i = 0; i < found.count; i++) {
        buffer_add_text(&list, i ? joint_of(lang, JOINT_SENTENCE) : "");
        buffer_add_text(&list, nonet_in(lang, found.names[i]));
    }
    buffer_add_byte(&list, '\0');
    text->failed |= list.failed;
    if (found.count == 0)
        SAY(text, lang, is_nine_by_nine(kind) ? N_("Classic Sudoku") : N_("Sudoku"));
    else if (found.count == 1 && kind->is_latin && is_square(&kind->board) && !kind->board.repeats)
        SAY(text, lang, "Latin Square");
    else if (found.count == 1 && kind->is_windoku)
        SAY(text, lang, "Windoku");
    else if (found.count > MOST_NAMED)
        SAY(text, lang, "Variant Sudoku");
    else if (!list.failed)
        SAY(text, lang, "{genres} Sudoku", "genres", (const char *)list.bytes);
    free(list.bytes);
}

void nonet_name_of_kind(buffer *text, const language *lang, const puzzle_kind *kind)
{
    buffer name = {0};

    say_genres(&name, lang, kind);
    buffer_add_byte(&name, '\0');
    if (name.failed)
        text->failed = true;
    else if (is_nine_by_nine(kind) || nonet_is_samurai(&kind->board))
        buffer_add_text(text, (const char *)name.bytes);
    else
        SAY(text, lang, "{rows}×{columns} {name}", "rows", NUMBER(kind->board.rows), "columns",
            NUMBER(kind->board.columns), "name", (const char *)name.bytes);
    free(name.bytes);
}

bool nonet_are_akin(const puzzle_kind *a, const puzzle_kind *b)
{
    genres of_a = genres_of(a), of_b = genres_of(b);
    bool akin = !memcmp(&a->board, &b->board, sizeof a->board) &&
                !strcmp(a->symbols.letters, b->symbols.letters) && a->regions == b->regions &&
                of_a.count == of_b.count;

    for (int i = 0; akin && i < of_a.count; i++)
        akin = strcmp(of_a.names[i], of_b.names[i]) == 0;
    /* A sentence about a mark is harmless where there is none, but one about the whole grid is not.
     */
    for (int rule = 0; akin && rule < RULE_COUNT; rule++)
        if (nonet_rules[rule]->shape == SHAPE_FLAG || nonet_rules[rule]->shape == SHAPE_NEGATIVE)
            akin = a->rules.has[rule] == b->rules.has[rule] &&
                   a->unusual.has[rule] == b->unusual.has[rule];
    return akin;
}

void nonet_unite_kinds(puzzle_kind *into, const puzzle_kind *other)
{
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        into->rules.has[rule] |= other->rules.has[rule];
        into->unusual.has[rule] |= other->unusual.has[rule];
    }
    into->has_rules |= other->has_rules;
    into->has_tags |= other->has_tags;
    into->has_loose_cells |= other->has_loose_cells;
    into->has_marks |= other->has_marks;
}

/* ---- Sentences ---- */

static void say_basics(buffer *text, const language *lang, const puzzle_kind *kind)
{
    static const char *const basics[] = {
        [REGIONS_NONE] = N_("Fill the grid with {digits} so that none repeats in a row or column."),
        [REGIONS_BOXES] =
            N_("Fill the grid with {digits} so that none repeats in a row, column or box."),
        [REGIONS_JIGSAW] = N_("Fill the grid with {digits} so that none repeats in a row, column "
                              "or outlined region.")};
    bool has_numbers = kind->has_numbers;
    symbol_set set = has_numbers && kind->board.lowest ? (symbol_set){0} : kind->symbols;
    char first[] = {symbol_of(set, 1), '\0'}, symbol[] = {symbol_of(set, kind->size), '\0'};
    numeral number = nonet_numeral(kind->board.highest);
    const char *last = has_numbers ? number.text : symbol;
    bool is_word = !is_digit(*first) &&
                   strncmp(set.letters, "ABCDEFGHIJKLMNOPQRSTUVWXY", (size_t)kind->size) != 0;
    buffer digits = {0};

    SAY(&digits, lang,
        is_digit(*last)     ? N_("the digits {first} to {last}")
        : is_word           ? N_("the letters of {word}")
        : !is_digit(*first) ? N_("the letters {first} to {last}")
        : *last == 'A'      ? N_("the digits {first} to 9 and the letter A")
                            : N_("the digits {first} to 9 and the letters A to {last}"),
        "first", first, "last", last, "word", set.letters);
    buffer_add_byte(&digits, '\0');
    text->failed |= digits.failed;
    if (!digits.failed)
        SAY(text, lang,
            !kind->board.repeats ? basics[kind->regions]
            : kind->regions == REGIONS_NONE
                ? N_("Fill the grid with {digits}, which may repeat.")
                : N_("Fill the grid with {digits} so that none repeats in an outlined region."),
            "digits", (const char *)digits.bytes);
    free(digits.bytes);
}

void nonet_rules_of_kind(buffer *text, const language *lang, const puzzle_kind *kind, bool as_note)
{
    const char *joint = as_note ? joint_of(lang, JOINT_SENTENCE) : "\n";
    bool with_basics = !as_note || kind->regions != REGIONS_BOXES || !has_usual_digits(kind);
    const char *sentences[RULE_COUNT + 5];
    int count = 0;
    bool counts = false;

    if (kind->board.grid_count > 1)
        sentences[count++] =
            nonet_is_samurai(&kind->board)
                ? N_("Each of the five overlapping 9×9 grids is a Sudoku, with its own rows and "
                     "columns.")
                : N_("Each of the overlapping grids has its own rows and columns.");
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        const rule_entry *entry = nonet_rules[rule];
        const char *gist = kind->unusual.has[rule] ? entry->unusual_gist : entry->gist;
        if (kind->is_in_app && entry->in_app.gist)
            gist = entry->in_app.gist;
        if (!kind->rules.has[rule] || (count && strcmp(gist, sentences[count - 1]) == 0))
            continue;
        sentences[count++] = gist;
        counts |= rule >= RULE_NONCONSECUTIVE && rule != RULE_EXTRA_REGION;
    }
    if (counts && kind->board.lowest && !kind->has_numbers && !has_usual_digits(kind))
        sentences[count++] = N_("The symbols, in order, stand for the numbers 1 to {size}.");
    if (kind->has_tags && !kind->is_in_app)
        sentences[count++] = N_("Cells with the same small letter in the corner belong together.");
    if (kind->has_loose_cells && !kind->is_in_app)
        sentences[count++] = N_("Cells marked with a star are in no region.");
    if (kind->has_marks)
        sentences[count++] = N_("A cell with small digits holds one of them.");
    if (with_basics)
        say_basics(text, lang, kind);
    for (int i = 0; i < count; i++) {
        buffer_add_text(text, i || with_basics ? joint : "");
        SAY(text, lang, sentences[i], "lowest", NUMBER(kind->board.lowest), "size",
            NUMBER(kind->board.highest), "half", NUMBER((kind->size + 1) / 2), "low_half",
            NUMBER(kind->size / 2));
    }
}
