#include "coach/human/route.h"

/* In the finder's units of work, of some ten nanoseconds. A whole solution or hint may take the
 * first, and the way to each digit at least the second. Past that, brute force takes the place of
 * the costly families. */
enum { MOST_WORK = 300000000, LEAST_WORK_FOR_DIGIT = MOST_WORK / 25 };

/* A hint that has steps to show gives up its way to a digit after this much. */
enum { MOST_WORK_FOR_HINT = MOST_WORK / 12 };

static bool may_use(const route *r, int row)
{
    return r->rows >> row & 1;
}

static technique_set rows_of_singles(void)
{
    technique_set rows = 0;

    for (int row = 0; nonet_rows[row].family == FAMILY_SINGLES; row++)
        rows |= (technique_set)1 << row;
    return rows;
}

static unsigned singles_of(const route *r)
{
    unsigned singles = 0;

    for (int row = 0; nonet_rows[row].family == FAMILY_SINGLES; row++) {
        technique_search *find = nonet_rows[row].find;
        if (may_use(r, row))
            singles |= find == nonet_spot_full_houses      ? BY_FULL_HOUSE
                       : find == nonet_spot_hidden_singles ? BY_HIDDEN_SINGLE
                                                           : BY_NAKED_SINGLE;
    }
    return singles;
}

static void allow_work(route *r, int64_t most)
{
    r->finder.most_work = r->is_draft                       ? most / 30
                          : may_use(r, nonet_row_count - 1) ? most
                                                            : INT64_MAX;
}

static bool is_too_costly(const route *r, int row)
{
    return nonet_rows[row].family >= FAMILY_CHAINS && nonet_rows[row].family < FAMILY_BRUTE_FORCE &&
           r->finder.work > r->finder.most_work;
}

static void begin(route *r, const position *start, purpose why)
{
    nonet_notebook_clear(&r->steps);
    nonet_notebook_clear(&r->plan);
    copy_position(r->finder.l, &r->here, start);
    r->finder.error = NONET_OK;
    r->finder.purpose = why;
    r->finder.goal = NONE;
    r->finder.work = 0;
    r->finder.next_balancing = INT32_MAX;
    allow_work(r, MOST_WORK);
    r->is_stuck = false;
}

static int status_of(const route *r)
{
    bool failed = nonet_notebook_failed(&r->steps) || nonet_notebook_failed(&r->plan);

    return r->finder.error ? r->finder.error : failed ? NONET_ERROR_MEMORY : NONET_OK;
}

/* Finds the steps of the easiest family that has any, or with `strictly` of the least weight. */
static bool find_easiest(route *r, int row, bool strictly)
{
    finder *f = &r->finder;

    nonet_finder_look(f, &r->here);
    for (; row < nonet_row_count && !status_of(r); row++) {
        const technique_row *t = &nonet_rows[row];
        if (length_of_book(&f->found) &&
            (strictly ? t->weight != t[-1].weight : t->family != t[-1].family))
            break;
        if (may_use(r, row) && !is_too_costly(r, row))
            nonet_search_row(f, row);
    }
    return length_of_book(&f->found) > 0 && !status_of(r);
}

enum { PER_CANDIDATE = 4 };

/* How far a position is from solved. A cell counts for more, the more rivals its digit has in the
 * cell or house where it has fewest: that is how far it is from being a single. */
static int distance_of(const layout *l, const position *p)
{
    static const int by_rivals[] = {0, 20, 30, 35, 38};
    uint8_t fewest[MOST_CELLS];
    int distance = 0;

    memset(fewest, 4, (size_t)l->cell_count);
    for (const unit *house = l->units; house < l->units + l->house_count; house++) {
        uint32_t above[5] = {0}; /* the digits that have more places than each number */
        for (int i = 0; i < l->size; i++) {
            uint32_t marks = p->marks[house->cells[i]];
            for (int count = 4; count > 0; count--)
                above[count] |= above[count - 1] & marks;
            above[0] |= marks;
        }
        for (int i = 0; i < l->size; i++) {
            int cell = house->cells[i];
            uint32_t others = 0;
            for (int count = 1; count <= 4; count++)
                others += above[count] >> l->solution[cell] & 1;
            fewest[cell] = others < fewest[cell] ? (uint8_t)others : fewest[cell];
        }
    }
    for (int cell = 0; cell < l->cell_count; cell++) {
        int rivals = mask_size(p->marks[cell]) - 1;
        distance +=
            by_rivals[rivals < fewest[cell] ? rivals : fewest[cell]] + PER_CANDIDATE * rivals;
    }
    return distance;
}

/* The step found that leads furthest for the effort of following it. */
static const deduction *best_found(route *r)
{
    const finder *f = &r->finder;
    const deduction *best = entry(&f->found, 0);
    int count = length_of_book(&f->found);
    int64_t most = -1;
    unsigned singles = singles_of(r);

    if (count == 1 || family_of(best) == FAMILY_SINGLES)
        return best;
    int distance = distance_of(f->l, &r->here);
    for (int i = 0; i < count; i++) {
        const deduction *d = entry(&f->found, i);
        copy_position(f->l, &r->probe, &r->here);
        nonet_deduction_apply(&f->found, d, f->l, &r->probe, singles);
        int64_t gain = (distance - distance_of(f->l, &r->probe) + PER_CANDIDATE * d->sequels) *
                       (r->probe.open_count ? 1 : 4);
        int64_t worth = (gain << 16) / (d->effort + d->weight);
        if (worth > most)
            best = d, most = worth;
    }
    return best;
}

/* Finds the step again, with the least premises. The others found are lost. */
static const deduction *refine(route *r, const deduction *d)
{
    finder *f = &r->finder;

    if (!d->is_rough)
        return d;
    notebook others = f->found;
    f->found = r->spare;
    nonet_notebook_clear(&f->found);
    f->refined = d->serial;
    nonet_search_row(f, d->technique);
    f->refined = 0;
    r->spare = others;
    if (!f->error && length_of_book(&f->found) == 1)
        return entry(&f->found, 0);
    r->spare = f->found;
    f->found = others;
    return d;
}

static void take(route *r, notebook *to, const notebook *from, const deduction *d)
{
    nonet_notebook_copy(to, from, d);
    nonet_deduction_apply(from, d, r->finder.l, &r->here, 0);
}

static bool is_filled(const position *p, int cell)
{
    return cell == ANY_CELL ? p->open_count == 0 : has(&p->filled, cell);
}

/* Plays the kept steps of the plan, and drops those whose premises fail. */
static bool replay(route *r, bool *kept, unsigned singles, int goal)
{
    const layout *l = r->finder.l;

    for (int i = 0; i < length_of_book(&r->plan); i++) {
        kept[i] = kept[i] && !is_filled(&r->probe, goal) &&
                  nonet_deduction_holds(&r->plan, entry(&r->plan, i), &r->probe);
        if (kept[i])
            nonet_deduction_apply(&r->plan, entry(&r->plan, i), l, &r->probe, singles);
    }
    return is_filled(&r->probe, goal);
}

/* Says which steps of the plan are needed to reach the goal. Leaving steps out only leaves more
 * candidates, so a pattern whose premises hold is still there as it was found. */
static const bool *prune(route *r, const position *start, unsigned singles, int goal)
{
    size_t count = (size_t)length_of_book(&r->plan);

    buffer_clear(&r->kept);
    bool *kept = buffer_extend(&r->kept, 2 * count);
    if (!kept)
        return r->finder.error = NONET_ERROR_MEMORY, NULL;
    bool *tried = kept + count;
    memset(kept, true, count);
    for (int hardest = FAMILY_BRUTE_FORCE; hardest >= 0 && !r->is_stuck; hardest--)
        for (size_t i = count; i-- > 0;) {
            if (!kept[i] || (int)family_of(entry(&r->plan, (int)i)) != hardest)
                continue;
            if (nonet_finder_must_end(&r->finder))
                return NULL;
            memcpy(tried, kept, count);
            tried[i] = false;
            copy_position(r->finder.l, &r->probe, start);
            if (replay(r, tried, singles, goal))
                memcpy(kept, tried, count);
        }
    return kept;
}

static void take_singles(route *r)
{
    technique_set rows = r->rows;

    r->rows &= rows_of_singles();
    while (r->here.open_count > 0 && find_easiest(r, 0, true))
        take(r, &r->steps, &r->finder.found, best_found(r));
    r->rows = rows;
}

/* Plans steps until one fills a cell, or singles then do. If it comes to brute force, the steps
 * from the first chain on have led nowhere, and are taken back. False if there is no way on. */
static bool plan_for_digit(route *r, int first_row, unsigned singles)
{
    finder *f = &r->finder;
    int open_count = r->here.open_count, plain_steps = NONE;
    position plain;

    while (r->here.open_count == open_count) {
        if (!find_easiest(r, first_row, false))
            return false;
        const deduction *d = refine(r, best_found(r));
        if (family_of(d) >= FAMILY_CHAINS && plain_steps == NONE) {
            plain_steps = length_of_book(&r->plan);
            copy_position(f->l, &plain, &r->here);
        }
        if (family_of(d) == FAMILY_BRUTE_FORCE) {
            nonet_notebook_shorten(&r->plan, plain_steps);
            copy_position(f->l, &r->here, &plain);
            f->work = f->work > MOST_WORK ? f->work : MOST_WORK;
        }
        nonet_notebook_copy(&r->plan, &f->found, d);
        nonet_deduction_apply(&f->found, d, f->l, &r->here, singles);
    }
    if (f->work > MOST_WORK - LEAST_WORK_FOR_DIGIT)
        allow_work(r, f->work + LEAST_WORK_FOR_DIGIT);
    return true;
}

int nonet_route_solve(route *r, const position *start)
{
    const layout *l = r->finder.l;
    unsigned singles = singles_of(r);
    int first_row = __builtin_ctzll(~rows_of_singles());
    position settled;

    begin(r, start, FOR_PATH);
    nonet_position_settle(l, &r->here, singles);
    copy_position(l, &settled, &r->here);
    while (r->here.open_count > 0 && !r->is_stuck)
        r->is_stuck = !plan_for_digit(r, first_row, singles);

    const bool *kept = status_of(r) ? NULL : prune(r, &settled, singles, ANY_CELL);
    copy_position(l, &r->here, start);
    take_singles(r);
    for (int i = 0; kept && i < length_of_book(&r->plan); i++)
        if (kept[i]) {
            take(r, &r->steps, &r->plan, entry(&r->plan, i));
            take_singles(r);
        }
    return status_of(r);
}

/* Of the singles found, that in a chosen cell, or else the best step. */
static const deduction *best_for(route *r, int cell)
{
    for (int i = 0; cell != ANY_CELL && i < length_of_book(&r->finder.found); i++)
        if (entry(&r->finder.found, i)->cell == cell)
            return entry(&r->finder.found, i);
    return best_found(r);
}

static bool find_single_in(route *r, int cell)
{
    nonet_finder_look(&r->finder, &r->here);
    for (int row = 0; cell != ANY_CELL && nonet_rows[row].family == FAMILY_SINGLES; row++) {
        if (may_use(r, row))
            nonet_search_row(&r->finder, row);
        if (!status_of(r) && length_of_book(&r->finder.found) && best_for(r, cell)->cell == cell)
            return true;
    }
    return false;
}

/* Whether the player's own notes show all that a step removes. */
static bool is_noted(const route *r, const deduction *d)
{
    const notebook *book = &r->finder.found;

    for (int i = 0; r->notes && i < LIST_LENGTH(d, STRIKES, cell_digits); i++) {
        cell_digits struck = LIST_START(book, d, STRIKES, cell_digits)[i];
        if (struck.digits & r->here.marks[struck.cell] & r->notes[struck.cell])
            return false;
    }
    return r->notes && d->cell == NONE;
}

/* A step that the player has made already is taken in silence, before any other. */
static const deduction *next_for(route *r, int cell)
{
    for (int i = 0; i < length_of_book(&r->finder.found); i++)
        if (is_noted(r, entry(&r->finder.found, i)))
            return entry(&r->finder.found, i);
    return best_for(r, cell);
}

int nonet_route_hint(route *r, position *start, int cell)
{
    finder *f = &r->finder;
    int placed = NONE;

    begin(r, start, FOR_HINT);
    f->goal = cell;
    r->noted_count = 0;
    while (placed == NONE || (cell != ANY_CELL && placed != cell)) {
        bool may_end = cell == ANY_CELL && length_of_book(&r->plan) > 0;
        if (may_end && f->work > MOST_WORK_FOR_HINT)
            break;
        if (!find_single_in(r, cell) && !find_easiest(r, 0, true))
            return r->is_stuck = true, status_of(r);
        const deduction *d = next_for(r, cell);
        if (may_end && family_of(d) == FAMILY_BRUTE_FORCE)
            break;
        if (is_noted(r, d) && nonet_deduction_holds(&f->found, d = refine(r, d), start)) {
            nonet_deduction_apply(&f->found, d, f->l, &r->here, 0);
            nonet_deduction_apply(&f->found, d, f->l, start, 0);
            r->noted_count++;
            f->work = length_of_book(&r->plan) ? f->work : 0;
            continue;
        }
        d = refine(r, d);
        placed = d->cell;
        take(r, &r->plan, &f->found, d);
    }

    const bool *kept = status_of(r) || placed == NONE ? NULL : prune(r, start, 0, placed);
    for (int i = 0; !status_of(r) && i < length_of_book(&r->plan); i++)
        if (!kept || kept[i])
            nonet_notebook_copy(&r->steps, &r->plan, entry(&r->plan, i));
    return status_of(r);
}

static int by_difficulty(const void *first, const void *second)
{
    const deduction *a = first, *b = second;

    if (a->weight != b->weight)
        return a->weight - b->weight;
    if (a->technique != b->technique)
        return a->technique - b->technique;
    return a->effort != b->effort
               ? a->effort - b->effort
               : (a->start[PARTS] > b->start[PARTS]) - (a->start[PARTS] < b->start[PARTS]);
}

static bool is_listed(const notebook *steps, const deduction *d)
{
    for (int i = 0; i < length_of_book(steps); i++) {
        const deduction *other = entry(steps, i);
        if (other->effect == d->effect &&
            !strcmp(nonet_rows[other->technique].name, nonet_rows[d->technique].name))
            return true;
    }
    return false;
}

int nonet_route_list(route *r, const position *start)
{
    finder *f = &r->finder;

    begin(r, start, FOR_LIST);
    for (int row = 0; row < nonet_row_count && !status_of(r) && start->open_count > 0; row++) {
        /* Every wrong candidate has a forcing net, so those are listed only as a last resort. */
        if (nonet_rows[row].family >= FAMILY_FORCING && length_of_book(&r->steps) &&
            family_of(entry(&r->steps, 0)) < nonet_rows[row].family)
            break;
        if (!may_use(r, row))
            continue;
        nonet_finder_look(f, start);
        nonet_search_row(f, row);
        for (int i = 0; !f->error && i < length_of_book(&f->found); i++)
            if (!is_listed(&r->steps, entry(&f->found, i)))
                nonet_notebook_copy(&r->steps, &f->found, entry(&f->found, i));
    }
    if (length_of_book(&r->steps))
        qsort(entry(&r->steps, 0), (size_t)length_of_book(&r->steps), sizeof(deduction),
              by_difficulty);
    return status_of(r);
}

/* Whether the hint from here starts with a wanted step: it is easiest, and it leads somewhere. */
static bool is_way_on(route *r, technique_set wanted)
{
    position here = r->here;
    bool is = nonet_route_hint(r, &here, ANY_CELL) == NONET_OK && !r->is_stuck;

    if (is) { /* A long chain may weigh more than a short one of the next technique. */
        const deduction *first = entry(&r->steps, 0);
        const technique_row *row = &nonet_rows[first->technique];
        is = wanted >> first->technique & 1 &&
             (first->weight <= row->weight + 1 || row->family == FAMILY_NESTED);
    }
    r->here = here;
    r->finder.purpose = FOR_PATH;
    return is;
}

int nonet_route_seek(route *r, const position *start, technique_set wanted)
{
    const finder *f = &r->finder;
    technique_set rows = r->rows;
    technique_set easy_rows =
        rows & ~(technique_set)0 >> __builtin_clzll(wanted | rows_of_singles());
    bool is_there = false;
    position next;

    begin(r, start, FOR_PATH);
    for (r->rows = easy_rows; r->here.open_count > 0 && find_easiest(r, 0, true);
         r->rows = easy_rows) {
        copy_position(f->l, &next, &r->here);
        nonet_deduction_apply(&f->found, best_found(r), f->l, &next, 0);
        if (!(wanted & rows_of_singles()))
            nonet_position_settle(f->l, &next, singles_of(r));
        r->rows = rows;
        if (wanted >> entry(&f->found, 0)->technique & 1 && (is_there = is_way_on(r, wanted)))
            break;
        copy_position(f->l, &r->here, &next);
    }
    r->rows = rows;
    r->is_stuck = !is_there;
    return status_of(r);
}

void nonet_route_release(route *r)
{
    nonet_finder_release(&r->finder);
    nonet_notebook_release(&r->steps);
    nonet_notebook_release(&r->plan);
    nonet_notebook_release(&r->spare);
    free(r->kept.bytes);
}
