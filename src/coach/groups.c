#include "coach/groups.h"

#include "coach/records.h"
#include "coach/human/words.h"

struct group_room {
    layout layout;
    arena arena;
};

void nonet_grouping_release(void *memory)
{
    struct group_room *g = ((grouping *)memory)->room;

    if (!g)
        return;
    nonet_layout_release(&g->layout);
    nonet_arena_release(&g->arena);
    free(g);
}

/* NULL if the fact is none of the coach's units. */
static const char *name_of_fact(struct group_room *g, int index)
{
    for (int i = 0; i < g->layout.unit_count; i++)
        if (g->layout.units[i].fact == index) {
            nonet_say_unit((voice){&g->arena.text, NULL}, &g->layout, i);
            return nonet_arena_text(&g->arena);
        }
    return NULL;
}

static int list_groups(struct group_room *g, const nonet_puzzle *p, const nonet_part **groups)
{
    const fact_list *facts = &g->layout.facts;
    uint8_t any_solution[MOST_CELLS]; /* only the techniques look at it */
    int count = 0;

    memset(any_solution, 1, sizeof any_solution);
    nonet_arena_clear(&g->arena);
    if (nonet_layout_build(&g->layout, p, any_solution, false) < 0)
        return NONET_ERROR_MEMORY;
    nonet_part *parts =
        nonet_arena_keep(&g->arena, NULL, (size_t)fact_count(facts) * sizeof *parts);
    for (int i = 0; parts && i < fact_count(facts); i++) {
        const fact *f = fact_at(facts, i);
        if (f->kind == FACT_DISTINCT && f->count > 1)
            parts[count++] = (nonet_part){.role = "group",
                                          .house = name_of_fact(g, i),
                                          .cells = fact_cells(facts, f),
                                          .cell_count = f->count};
    }
    if (g->arena.failed)
        return NONET_ERROR_MEMORY;
    *groups = parts;
    return count;
}

int nonet_list_groups(grouping *g, const nonet_puzzle *p, const nonet_part **groups)
{
    if (!g->room)
        g->room = calloc(1, sizeof *g->room);
    return g->room ? list_groups(g->room, p, groups) : NONET_ERROR_MEMORY;
}
