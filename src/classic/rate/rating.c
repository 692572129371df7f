/* The scale's procedure: take one step of the first technique that has any, and start again. */
#include "classic/rate/logic.h"
#include "classic/rate/patterns/patterns.h"

typedef struct {
    pattern_finder *find; /* NULL for a stage of chains */
    int argument;         /* the pattern's size, or the stage */
    technique easiest;
} rung;

static const rung ladder[] = {
    {nonet_find_hidden_single, 1, FULL_HOUSE},
    {nonet_find_direct_locked, 0, DIRECT_POINTING},
    {nonet_find_direct_hidden_set, 2, DIRECT_HIDDEN_PAIR},
    {nonet_find_naked_single, 1, NAKED_SINGLE},
    {nonet_find_direct_hidden_set, 3, DIRECT_HIDDEN_TRIPLE},
    {nonet_find_locked, 0, POINTING},
    {nonet_find_naked_set, 2, NAKED_PAIR},
    {nonet_find_fish, 2, X_WING},
    {nonet_find_hidden_set, 2, HIDDEN_PAIR},
    {nonet_find_naked_set, 3, NAKED_TRIPLE},
    {nonet_find_fish, 3, SWORDFISH},
    {nonet_find_hidden_set, 3, HIDDEN_TRIPLE},
    {nonet_find_wing, 2, XY_WING},
    {nonet_find_wing, 3, XYZ_WING},
    {nonet_find_unique_loop, 0, UNIQUE_RECTANGLE},
    {nonet_find_naked_set, 4, NAKED_QUAD},
    {nonet_find_fish, 4, JELLYFISH},
    {nonet_find_hidden_set, 4, HIDDEN_QUAD},
    {nonet_find_bug, 0, BUG},
    {nonet_find_aligned_exclusion, 2, ALIGNED_PAIR},
    {NULL, STAGE_LINEAR, X_CYCLE},
    {nonet_find_aligned_exclusion, 3, ALIGNED_TRIPLE},
    {NULL, STAGE_NISHIO, NISHIO},
    {NULL, STAGE_MULTIPLE, MULTIPLE_CHAINS},
    {NULL, STAGE_DYNAMIC, DYNAMIC_CHAINS},
    {NULL, STAGE_LEVEL_1, DYNAMIC_CHAINS_PLUS},
    {NULL, STAGE_LEVEL_2, NESTED_CHAINS},
    {NULL, STAGE_LEVEL_3, NESTED_CHAINS},
    {NULL, STAGE_LEVEL_4, NESTED_CHAINS},
    {NULL, STAGE_LEVEL_5, NESTED_CHAINS},
};

_Static_assert(sizeof ladder / sizeof ladder[0] == RUNGS, "each rung has its place in a logic");

static void note_changes(logic *l, const board *b)
{
    board_parts changed = {0};

    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set cells = b->cells.of[digit] ^ l->last_position.of[digit];
        changed.cells |= cells;
        changed.digits |= (unsigned)any_cell(cells) << digit;
    }
    for (int house = 0; house < HOUSES; house++)
        changed.houses |= (house_set)any_cell(changed.cells & cells_in(house)) << house;
    for (board_parts *same = l->unchanged; same < l->unchanged + RUNGS; same++)
        *same = (board_parts){same->cells & ~changed.cells, same->houses & ~changed.houses,
                              same->digits & ~changed.digits};
    l->last_position = b->cells;
}

static bool find_chain(logic *l, const board *b, chain_stage stage, step *s)
{
    if (stage == STAGE_LINEAR && !nonet_chains_load(&l->chains, b, &l->status))
        return false;
    return nonet_find_chain(l->chains, stage, s);
}

int nonet_next_step(logic *l, const board *b, int max, step_search *search)
{
    note_changes(l, b);
    for (int i = 0; i < RUNGS && !l->status.error; i++) {
        const rung *r = &ladder[i];
        int lowest =
            r->find ? nonet_techniques[r->easiest].lowest : stage_rating((chain_stage)r->argument);
        if (lowest > max)
            return lowest;
        search->unchanged = l->unchanged[i];
        if (r->find ? r->find(b, r->argument, search)
                    : find_chain(l, b, (chain_stage)r->argument, &search->found))
            return 0;
        l->unchanged[i] = (board_parts){~(cell_set){0}, ~0u, ~0u};
    }
    return NONET_BEYOND_SCALE;
}

int nonet_grade(logic *l, const stop_signal *stop, const uint8_t *grid, const uint16_t *candidates,
                int max, grade *result)
{
    step_search search = {.each = NULL};
    single easy;
    board b;

    l->status = (search_status){stop, NONET_OK};
    *result = EMPTY_GRADE;
    nonet_board_start(&b, grid, candidates);
    for (int at_first = b.empty_cells; b.empty_cells > 0 && result->er <= max;) {
        bool placed = b.empty_cells < at_first;
        if (nonet_next_single(&b, &easy)) {
            raise_grade(result, easy.technique, easy.rating, placed);
            nonet_board_place(&b, easy.cell, easy.digit);
            continue;
        }
        int at_least = nonet_next_step(l, &b, max, &search);
        if (at_least) {
            raise_grade(result, NO_TECHNIQUE, at_least, placed);
            break;
        }
        raise_grade(result, search.found.technique, search.found.rating, placed);
        nonet_step_apply(&search.found, &b);
    }
    result->exceeded = result->er > max;
    return l->status.error;
}

nonet_rating nonet_rating_record(const grade *g)
{
    bool named = !g->exceeded && g->hardest != NO_TECHNIQUE;

    return (nonet_rating){.er = g->er,
                          .ep = g->ep,
                          .ed = g->ed,
                          .exceeded = g->exceeded,
                          .level = g->exceeded ? NULL : nonet_level(g->er),
                          .hardest = named ? nonet_techniques[g->hardest].name : NULL,
                          .technique_count = TECHNIQUE_COUNT,
                          .counts = g->counts};
}

void nonet_logic_release(void *memory)
{
    nonet_chains_free(((logic *)memory)->chains);
}
