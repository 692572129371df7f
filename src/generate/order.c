#include "generate/order.h"

#include "base/random.h"
#include "classic/rate/scale.h"

#define refuse(...) nonet_fail(why, NONET_ERROR_ARGUMENT, __VA_ARGS__)

/* Seeds depend on the order of these rows: a new one goes at the end. */
const genre nonet_genres[GENRE_COUNT] = {
    {"diagonal", "Diagonal", .kind = OF_GRID},
    {"windoku", "Window", .kind = OF_GRID},
    {"antiknight", "Anti-Knight", .kind = OF_GRID},
    {"antiking", "Anti-King", .kind = OF_GRID},
    {"nonconsecutive", "Non-Consecutive", .kind = OF_GRID},
    {"disjoint", "Disjoint", .kind = OF_GRID},
    {"jigsaw", "Jigsaw", .kind = OF_REGIONS},
    {"kropki", "Kropki", OF_DOTS, 2, {RULE_DIFFERENCE, RULE_RATIO}},
    {"arrow", "Arrow", OF_LINES, 1, {RULE_ARROW}},
    {"thermo", "Thermo", OF_LINES, 1, {RULE_THERMOMETER}},
    {"killer", "Killer", OF_CAGES, 1, {RULE_CAGE}},
    {"samurai", "Samurai", .kind = OF_GRID},
    {"latin", "Boxless", .kind = OF_GRID},
    {"xv", "XV", OF_DOTS, 2, {RULE_XV, RULE_NEGATIVE_XV}},
    {"renban", "Renban", OF_LINES, 1, {RULE_RENBAN}},
    {"whispers", "Whispers", OF_LINES, 1, {RULE_WHISPERS}},
    {"sandwich", "Sandwich", OF_MARKS, 1, {RULE_SANDWICH}},
    {"little-killer", "Little Killer", OF_MARKS, 1, {RULE_LITTLE_KILLER}},
    {"odd-even", "Odd-Even", OF_MARKS, 2, {RULE_ODD, RULE_EVEN}},
    {"quadruple", "Quadruple", OF_MARKS, 1, {RULE_QUADRUPLE}},
    {"greater-than", "Greater-Than", OF_DOTS, 1, {RULE_GREATER_THAN}},
};

int nonet_lay_genre(const genre *g, struct invention *v)
{
    int status = NONET_OK;

    for (int i = 0; i < g->rule_count && status == NONET_OK; i++)
        if (nonet_rules[g->rules[i]]->invent)
            status = nonet_rules[g->rules[i]]->invent(v);
    return status;
}

static unsigned genre_named(slice word)
{
    for (int i = 0; i < GENRE_COUNT; i++)
        if (spells(word, nonet_genres[i].word))
            return 1u << i;
    return 0;
}

static int refuse_genre(slice word, message *why)
{
    buffer known = {0};

    for (int i = 0; i < GENRE_COUNT; i++)
        nonet_print(&known, "%s%s", joint(i == 0, i == GENRE_COUNT - 1, " and "),
                    nonet_genres[i].word);
    refuse("cannot generate the rule '%.*s'; the rules are %.*s, with commas between",
           (int)(length_of(word) < 40 ? length_of(word) : 40), (const char *)word.at,
           (int)known.size, (const char *)contents(&known).at);
    free(known.bytes);
    return NONET_ERROR_ARGUMENT;
}

static int take_rules(void *target, const char *value, message *why)
{
    unsigned genres = 0;

    for (slice list = slice_of(strcmp(value, "none") == 0 ? "" : value); !is_empty(list);) {
        slice word = trim(take_until(&list, ','));
        if (!genre_named(word))
            return refuse_genre(word, why);
        genres |= genre_named(word);
    }
    ((request *)target)->genres = genres;
    return NONET_OK;
}

static int take_size(void *target, const char *value, message *why)
{
    int size;
    const char *end = nonet_take_whole(value, &size);

    if (!end || *end || size < SMALLEST_SIZE || size > LARGEST_SIZE)
        return refuse("the size must be from %d to %d, not '%.40s'", SMALLEST_SIZE, LARGEST_SIZE,
                      value);
    ((request *)target)->wishes.size = size;
    return NONET_OK;
}

const setting nonet_request_settings[] = {
    {"size", .take = take_size},
    {"rules", .take = take_rules},
    {0},
};

int nonet_genres_of_kind(const order *o, genre_kind kind)
{
    int count = 0;

    for (int i = 0; i < GENRE_COUNT; i++)
        count += o->genres >> i & 1 && nonet_genres[i].kind == kind;
    return count;
}

bool nonet_is_marked(const order *o)
{
    return nonet_genres_of_kind(o, OF_DOTS) || nonet_genres_of_kind(o, OF_LINES) ||
           nonet_genres_of_kind(o, OF_MARKS) || nonet_genres_of_kind(o, OF_CAGES);
}

void nonet_name_order(const order *o, buffer *text)
{
    if (o->size != 9)
        nonet_print(text, "%dx%d ", o->size, o->size);
    for (int i = 0; i < GENRE_COUNT; i++)
        if (o->genres >> i & 1)
            nonet_print(text, "%s ", nonet_genres[i].title);
    buffer_add_text(text, "Sudoku");
}

static uint64_t salt_of(const order *o)
{
    const int numbers[] = {o->size, (int)o->genres, (int)o->level, o->symmetry,
                           o->full, o->clues.least, o->clues.most};
    uint64_t salt = 0;

    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
        salt = random_for(salt, (uint64_t)numbers[i]).state;
    return salt;
}

static unsigned genres_among(unsigned genres, const char *words)
{
    unsigned named = 0;

    for (slice list = slice_of(words); !is_empty(list);)
        named |= genre_named(take_until(&list, ','));
    return genres & named;
}

int nonet_order_of(const request *r, order *o, message *why)
{
    const wishes *w = &r->wishes;
    int size = w->size ? w->size : 9;
    bool is_samurai = genres_among(r->genres, "samurai");
    int cells = is_samurai ? nonet_samurai_board.cell_count : size * size;

    *o =
        (order){0, size, cells, r->genres, ANY_LEVEL, w->symmetry, w->full, w->has_clues, w->clues};
    for (tier level = EASY; w->has_level && level < ANY_LEVEL; level++)
        if (nonet_levels[level].lowest == w->level.least)
            o->level = level;
    o->salt = salt_of(o);

    if (is_samurai &&
        (size != 9 || o->genres != genres_among(o->genres, "samurai,odd-even,quadruple")))
        return refuse("a samurai is made of 9x9 grids, and mixes only with odd-even and quadruple");
    if (genres_among(o->genres, "latin") && genres_among(o->genres, "jigsaw,disjoint"))
        return refuse("a latin square has no regions, which jigsaw and disjoint need");
    if (w->has_rating || w->has_technique)
        return refuse("only a classic 9x9 puzzle has a rating and its techniques; choose a level");
    if (o->full && (w->has_level || nonet_is_marked(o) || (o->has_clues && o->clues.most < cells)))
        return refuse("a full grid has %d clues, and no level, cages, lines or dots", cells);
    if (o->has_clues && o->clues.least >= cells + o->full)
        return refuse("a puzzle of this size has fewer than %d clues", cells);
    if (nonet_genres_of_kind(o, OF_REGIONS) && genres_among(o->genres, "disjoint"))
        return refuse("disjoint groups are the same places of like boxes, and a jigsaw has none");
    return NONET_OK;
}
