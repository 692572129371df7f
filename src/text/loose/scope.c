#include "text/loose/scope.h"

#include <stdio.h>

#include "rules/by_name.h"

nonet_puzzle *nonet_borrow_puzzle(scope *s, int size)
{
    if (s->used == COUNT(&s->puzzles, void *)) {
        void *fresh = calloc(1, sizeof(nonet_puzzle));
        void **place = fresh ? buffer_extend(&s->puzzles, sizeof fresh) : NULL;
        s->failed |= !place;
        if (place)
            *place = fresh;
        else
            free(fresh);
    }
    nonet_puzzle *p = s->failed ? &s->spare : ITEMS(&s->puzzles, void *)[s->used++];
    nonet_puzzle_reset(p, size, NULL);
    p->symbols = s->symbols;
    return p;
}

void nonet_hand_in_puzzle(const nonet_puzzle *p, reading *r)
{
    message why;

    if (nonet_puzzle_validate(p, &why) < 0) {
        nonet_refuse(r, "%s", why.text);
        return;
    }
    r->puzzle = p;
    /* So that is_full serves for any puzzle. */
    memset(r->grid, !memchr(p->clues, 0, (size_t)p->cell_count), CELLS);
}

static void add_stated_rules(scope *s, reading *r)
{
    nonet_puzzle *p = nonet_borrow_puzzle(s, DIGITS);
    message why;

    if (r->puzzle)
        s->failed |= nonet_puzzle_assign(p, r->puzzle) < 0;
    else
        nonet_load_classic(p, r->grid, NULL);
    for (int cell = 0; r->has_marks && p->size == DIGITS && cell < CELLS; cell++)
        p->candidates[cell] &= r->candidates[cell];
    if (nonet_add_listed_rules(p, contents(&s->rules), &why) < 0)
        nonet_refuse(r, "%s", why.text);
    r->puzzle = p;
}

static void suggest_size(reading *r)
{
    char cause[sizeof r->problem];

    memcpy(cause, r->problem, sizeof cause);
    nonet_refuse(r, "%.*s; if this is a %dx%d puzzle, say so with --size %d",
                 (int)strcspn(cause, ";"), cause, r->other_size, r->other_size, r->other_size);
}

void nonet_settle_record(scope *s, reading *r)
{
    int size = r->puzzle ? r->puzzle->size : DIGITS;

    if (is_refused(r) && r->other_size && r->other_size <= LARGEST_SIZE && r->other_size != s->size)
        suggest_size(r);
    if (is_refused(r) || r->only_a_row)
        return;
    if (s->size && size != s->size)
        nonet_refuse(r, "the puzzle is %dx%d, but --size is %d", size, size, s->size);
    else if (!r->puzzle && !spells_classic(s))
        nonet_refuse(r, "the puzzle is not spelt as --symbols says");
    else if (s->rules.size || (r->puzzle && r->has_marks))
        add_stated_rules(s, r);
}

void nonet_release_scope(scope *s)
{
    for (size_t i = 0; i < COUNT(&s->puzzles, void *); i++) {
        nonet_puzzle_release(ITEMS(&s->puzzles, void *)[i]);
        free(ITEMS(&s->puzzles, void *)[i]);
    }
    nonet_puzzle_release(&s->spare);
    nonet_release_tree(&s->tree);
    free(s->puzzles.bytes);
    free(s->rules.bytes);
    free(s->unpacked.bytes);
}

const char *nonet_names_rules(slice key)
{
    static const char *const names[] = {
        "rules",  "rule",    "ruleset", "constraints", "variant",   "variants",    "cages",
        "killer", "regions", "jigsaw",  "diagonal",    "diagonals", "windoku",     "thermos",
        "thermo", "arrows",  "kropki",  "negative",    "sandwich",  "thermometers"};
    enum { NAME_COUNT = sizeof names / sizeof names[0] };

    if (length_of(key) < 2 || spells(key, "solution") || spells(key, "status") || spells(key, "id"))
        return NULL;
    for (int i = 0; i < NAME_COUNT + RULE_COUNT; i++) {
        const char *name = i < NAME_COUNT ? names[i] : nonet_rules[i - NAME_COUNT]->key;
        if (*name == (*key.at | 0x20) && spells(key, name))
            return name;
    }
    return NULL;
}

bool nonet_states_rules(slice value)
{
    static const char *const nothings[] = {"",  "null",    "none",     "false",  "no",
                                           "0", "classic", "standard", "normal", "9x9"};

    for (size_t i = 0; i < sizeof nothings / sizeof nothings[0]; i++)
        if (spells(trim(value), nothings[i]))
            return false;
    return true;
}

void nonet_warn_of_rules(reading *r, const char *name)
{
    snprintf(r->warning, sizeof r->warning,
             "'%s' was not applied; rules are read only from f-puzzles JSON, links, Solo IDs and "
             "--rules",
             name);
}
