#include "scan/scan.h"

#include <string.h>

#include "puzzle/board.h"
#include "scan/cages.h"
#include "scan/cells.h"
#include "scan/markings.h"
#include "scan/walls.h"

enum {
    MOST_STRAYS = 6,
    MOST_PRINTED_CLUES = 36, /* few puzzles are published with more */
    CLEAR_ENTRY = 4 * ONE    /* the odds that an entry needs, since no solution vouches for it */
};

typedef bool cell_flags[GRID_CELLS];

/* All that is seen of one grid. */
typedef struct {
    const solution_counter *counter;
    const layout *layout;
    int cells;
    cell_odds odds[GRID_CELLS];
    role roles[GRID_CELLS];
    wall_finding walls;
    marking marking;
    bool has_unread_cages, has_mixed_styles;
    decision decision;
    cell_flags doubtful, settled, hidden, unread;
    int clue_count, entry_count;
    bool has_no_solution, hidden_are_clues;
} sighting;

/* e to the power of -cost / ONE, as (1 - x / n)^n. */
static float likelihood(int cost)
{
    float result = clamped(1 - (float)cost / (ONE * 256), 1);

    for (int i = 0; i < 8; i++)
        result *= result;
    return result;
}

static uint8_t percent_for(const cell_odds *odds, int digit)
{
    float total = 0;

    for (int i = 0; i < CLASSES; i++)
        total += likelihood(odds->costs[i]);
    return (uint8_t)(100 * likelihood(odds->costs[digit]) / total + 0.5f);
}

/* ---- Clues and entries ---- */

static int settle_clues(sighting *s)
{
    cell_odds odds[GRID_CELLS];
    const cell_odds empty = nonet_odds_of((const int[CLASSES]){20 * ONE}, 1);

    for (int cell = 0; cell < s->cells; cell++)
        odds[cell] = s->roles[cell] == ROLE_CLUE || (s->hidden[cell] && s->hidden_are_clues)
                         ? s->odds[cell]
                         : empty;
    return nonet_settle(s->counter, s->layout, odds, &s->decision);
}

/* A stain can give one clue another colour. An entry is never needed for one solution, so a lone
 * one that is needed is a clue. */
static int settle_lone_entry(sighting *s)
{
    for (int cell = 0; cell < s->cells; cell++) {
        if (s->roles[cell] != ROLE_TYPED)
            continue;
        s->roles[cell] = ROLE_CLUE;
        int status = settle_clues(s);
        if (status < 0)
            return status;
        if (!s->decision.has_one_solution) {
            s->roles[cell] = ROLE_TYPED;
            return settle_clues(s);
        }
        s->entry_count = 0;
        if (s->decision.cells[cell] == CELL_CLEAR)
            s->decision.cells[cell] = CELL_SETTLED;
    }
    return NONET_OK;
}

/* A digit whose style is hidden is a clue if there is no other sign of play, and else an entry. The
 * opposite is taken if only that leaves one solution. */
static int decide(sighting *s)
{
    int hidden = 0;

    for (int cell = 0; cell < s->cells; cell++) {
        hidden += s->hidden[cell] = s->roles[cell] == ROLE_HIDDEN;
        s->entry_count += s->roles[cell] == ROLE_TYPED || s->roles[cell] == ROLE_WRITTEN;
    }
    s->hidden_are_clues = s->entry_count == 0;
    int status = settle_clues(s);
    for (int i = 0; i < 2 && status == NONET_OK && hidden > 0 && !s->decision.has_one_solution;
         i++) {
        s->hidden_are_clues = !s->hidden_are_clues;
        status = settle_clues(s);
    }
    if (status == NONET_OK && s->entry_count == 1 && !s->decision.has_one_solution)
        status = settle_lone_entry(s);
    for (int cell = 0; cell < s->cells; cell++) {
        s->clue_count += s->decision.grid[cell] != 0;
        s->doubtful[cell] = s->decision.cells[cell] == CELL_DOUBTFUL;
        s->settled[cell] = s->decision.cells[cell] == CELL_SETTLED;
    }
    /* Among several, in a grid that is in play, some may be of each kind. */
    if (hidden > 1 && (s->entry_count > 0 || !s->hidden_are_clues) && s->layout->cage_count == 0)
        for (int cell = 0; cell < s->cells; cell++)
            s->doubtful[cell] |= s->hidden[cell];
    if (status < 0 || s->decision.has_one_solution)
        return status;
    int64_t solutions = count_solutions(s->counter, s->layout, s->decision.grid);
    s->has_no_solution = solutions == 0;
    return solutions < 0 ? (int)solutions : NONET_OK;
}

/* An unclear entry is left out. So is handwriting that would be a mistake and is not beyond doubt,
 * since the reader errs more often than the player. */
static int read_entries(sighting *s, const lit_grid *lit, reading *r)
{
    memset(r->entries, 0, sizeof r->entries);
    for (int cell = 0; cell < s->cells; cell++) {
        if (s->roles[cell] == ROLE_CLUE || r->clues[cell])
            continue;
        bool is_written = s->roles[cell] == ROLE_WRITTEN;
        cell_odds odds = is_written ? nonet_weigh_writing(lit, cell) : s->odds[cell];
        int lead = rival_cost(&odds, odds.best);
        s->unread[cell] = odds.best == STRANGE_INK || lead < (is_written ? ONE : CLEAR_ENTRY);
        if (!s->unread[cell] && odds.best != 0 && is_written && lead < 2 * CLEAR_ENTRY) {
            r->clues[cell] = (uint8_t)odds.best;
            int64_t solutions = count_solutions(s->counter, s->layout, r->clues);
            r->clues[cell] = 0;
            if (solutions < 0)
                return (int)solutions;
            s->unread[cell] = solutions == 0;
        }
        r->entries[cell] = (uint8_t)(s->unread[cell] ? 0 : odds.best);
    }
    return NONET_OK;
}

/* ---- Reporting ---- */

static int list_cells(const cell_flags flags, int cells, uint8_t *list)
{
    int count = 0;

    for (int cell = 0; cell < cells; cell++)
        if (flags[cell])
            list[count++] = (uint8_t)cell;
    return count;
}

/* Adds a clause about the flagged cells, and returns whether there are any. */
static bool tell(buffer *text, const sighting *s, const char *before, const cell_flags flags,
                 const char *after)
{
    nonet_board board = nonet_square_board(s->layout->size);
    uint8_t cells[GRID_CELLS];
    int count = list_cells(flags, s->cells, cells);

    if (count == 0)
        return false;
    nonet_print(text, "%s%s ", text->size ? "; " : "", before);
    for (int i = 0; i < count; i++)
        nonet_print(text, "%s%s",
                    i == 0          ? ""
                    : i < count - 1 ? ", "
                                    : " and ",
                    nonet_name_cell(&board, cells[i]).text);
    buffer_add_text(text, after);
    return true;
}

/* Why the grid cannot be trusted although its digits are clear, or NULL. One solution vouches for
 * much, and without that the picture must leave no other explanation. */
static const char *objection(const sighting *s, const mesh *m)
{
    /* If the plainer style has that many digits, the other may be the clues'. */
    if (s->has_mixed_styles ||
        (9 * s->clue_count > 5 * s->cells && s->entry_count >= fewest_clues(m->size)))
        return "saw digits of several styles, and could not tell the clues from a player's entries";
    if (s->walls == WALLS_STRAY || (s->walls == WALLS_UNSEEN && m->size != DIGITS))
        return "could not make out the boxes or regions";
    if (s->decision.has_one_solution)
        return NULL;
    if (m->goes_on || m->strays > MOST_STRAYS || s->walls == WALLS_UNSEEN)
        return "saw no single solution, and the lines may not be a 9x9 grid's";
    if (s->entry_count > 0)
        return "saw no single solution, and may have confused clues with a player's entries";
    return (s->layout->rules ? !s->has_no_solution : is_classic(s->layout))
               ? NULL
               : "saw no single solution, and may have misread the grid";
}

/* Says what a user should know of the reading, and returns whether it can be trusted. */
static bool explain(reading *r, const sighting *s, const mesh *m)
{
    buffer *text = &r->text;
    const marking *mark = &s->marking;
    bool is_marked =
        mark->what && (mark->strength == MARKING_PLAIN || !s->decision.has_one_solution);

    if (s->has_unread_cages) {
        buffer_add_text(text, "saw a killer's cages, but could not read them all with their sums");
        return false;
    }
    if (is_marked)
        nonet_print(text, "saw %s, which may be a rule", mark->what);
    if (is_marked && !mark->rule)
        return false;
    if (tell(text, s, "could not be sure of", s->doubtful, ""))
        return false;
    if (is_classic(s->layout) && s->clue_count < FEWEST_CLUES) {
        nonet_print(text, "saw only %d of the %d clues that a puzzle needs", s->clue_count,
                    FEWEST_CLUES);
        return false;
    }
    const char *against = objection(s, m);
    if (against) {
        nonet_print(text, "%s%s", text->size ? "; " : "", against);
        return false;
    }
    if (is_marked)
        r->record.missing_rules = mark->rule;
    if (!is_marked && mark->strength == MARKING_SHADING)
        nonet_print(text, "saw %s, and took them for highlights and not for a rule", mark->what);
    tell(text, s, "settled the unclear", s->settled, " so that the puzzle has one solution");
    if (s->entry_count > 0 || !s->hidden_are_clues)
        tell(text, s, "could not tell clue from entry in", s->hidden,
             s->hidden_are_clues ? ", so counted it as a clue" : ", so counted it as the player's");
    tell(text, s, "left out the unclear entries in", s->unread, "");
    r->record.may_hide_entries =
        s->has_no_solution && s->clue_count > MOST_PRINTED_CLUES * s->cells / CELLS;
    if (r->record.may_hide_entries)
        nonet_print(text, "%sall the digits look alike, so some may be a player's entries",
                    text->size ? "; " : "");
    return !is_marked;
}

/* The members that describe a 9x9 stay empty for another size. */
static void fill_record(reading *r, const sighting *s)
{
    int size = s->layout->size, side = size * CELL_SIDE, cells = size == DIGITS ? CELLS : 0;

    for (int cell = 0; cell < CELLS; cell++) {
        bool is_entry = cells && s->roles[cell] != ROLE_CLUE && !r->clues[cell];
        r->grid[cell] = cells ? r->clues[cell] : 0;
        r->confidence[cell] = !cells     ? 0
                              : is_entry ? 100
                                         : percent_for(&s->odds[cell], r->clues[cell]);
    }
    for (int y = 0; y < side; y++)
        memmove(r->straight + y * side, r->straight + y * GRID_SIDE, (size_t)side);
    r->record = (nonet_reading){.grid = r->grid,
                                .confidence = r->confidence,
                                .doubtful_count = list_cells(s->doubtful, cells, r->doubtful),
                                .settled_count = list_cells(s->settled, cells, r->settled),
                                .doubtful = r->doubtful,
                                .settled = r->settled,
                                .side = side,
                                .straightened = r->straight,
                                .size = size,
                                .entries = r->entries};
}

static void look_at_grid(sighting *s, reading *r, lit_grid *lit, const pyramid *p, mesh *m)
{
    cell_style styles[GRID_CELLS];
    layout *l = &r->layout;

    *l = (layout){.size = m->size};
    nonet_weigh_cells(p, m, false, r->straight, lit, s->odds);
    close_view view = close_view_of(p, m, lit);
    if (nonet_has_cages(&view)) {
        *m = nonet_mesh_between_cages(view);
        nonet_weigh_cells(p, m, false, r->straight, lit, s->odds);
        s->has_unread_cages = !nonet_find_cages(&view, l);
    }
    s->walls = nonet_find_walls(&view, l);
    nonet_measure_styles(p, m, lit, styles);
    s->marking = nonet_find_marking(&view, l, styles, s->odds);
    l->rules = s->marking.rule;
    if (s->marking.crosses_digits)
        nonet_weigh_cells(p, m, true, r->straight, lit, s->odds);
    /* Other rules make do with fewer clues. */
    int fewest = fewest_clues(m->size) / (is_classic(l) ? 1 : 2);
    s->has_mixed_styles =
        !nonet_assign_roles(lit, styles, s->odds, fewest > 2 ? fewest : 2, s->roles);
    /* A killer needs none, so any digit in it may be a player's. */
    for (int cell = 0; cell < s->cells && l->cage_count > 0; cell++)
        if (s->roles[cell] == ROLE_CLUE && s->odds[cell].best != 0 &&
            s->odds[cell].best != STRANGE_INK)
            s->roles[cell] = ROLE_HIDDEN;
    s->entry_count = l->cage_count > 0;
}

/* Returns 1, or 0 for a grid without a digit, such as a crossword; or an error. */
static int read_grid(reading *r, lit_grid *lit, const solution_counter *counter, const pyramid *p,
                     mesh *m)
{
    sighting s = {.counter = counter, .layout = &r->layout, .cells = m->size * m->size};

    look_at_grid(&s, r, lit, p, m);
    int status = decide(&s);
    memcpy(r->clues, s.decision.grid, GRID_CELLS);
    if (status < 0 || (status = read_entries(&s, lit, r)) < 0)
        return status;
    fill_record(r, &s);
    buffer_clear(&r->text);
    bool is_trusted = explain(r, &s, m);
    r->record.sure = is_trusted && is_classic(s.layout);
    r->record.sure_of_line = is_trusted;
    buffer_add_byte(&r->text, '\0');
    r->record.text = ITEMS(&r->text, char);
    if (r->text.failed)
        return NONET_ERROR_MEMORY;
    /* Without regions, a small square of cells may be any table. */
    if (m->size < DIGITS && s.walls != WALLS_SEEN && !s.has_unread_cages)
        return 0;
    return s.clue_count > 0 || s.has_unread_cages || r->layout.cage_count > 0;
}

static int read_grids(scanner *s, const solution_counter *counter, const stop_signal *stop,
                      const pyramid *p)
{
    mesh grids[MOST_GRIDS];
    int found = nonet_locate_grids(p, stop, grids), count = 0;

    for (int i = 0; i < found; i++) {
        if (stop_requested(stop))
            return NONET_ERROR_STOPPED;
        if (!s->readings[count] && !(s->readings[count] = calloc(1, sizeof(reading))))
            return NONET_ERROR_MEMORY;
        s->records[count] = &s->readings[count]->record;
        int read = read_grid(s->readings[count], &s->lit, counter, p, &grids[i]);
        if (read < 0)
            return read;
        count += read;
    }
    s->record = (nonet_picture){count, s->records};
    return found < 0 ? found : NONET_OK;
}

int nonet_scan_pixels(scanner *s, const solution_counter *counter, const stop_signal *stop,
                      const pixels *source)
{
    pyramid p;
    int status =
        nonet_pyramid_build(&p, source) ? read_grids(s, counter, stop, &p) : NONET_ERROR_MEMORY;

    nonet_pyramid_release(&p);
    return status;
}

void nonet_scanner_release(void *memory)
{
    scanner *s = memory;

    for (int i = 0; i < MOST_GRIDS && s->readings[i]; i++) {
        free(s->readings[i]->text.bytes);
        free(s->readings[i]->line);
        free(s->readings[i]);
    }
}
