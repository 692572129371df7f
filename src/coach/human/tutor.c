#include "coach/human/tutor.h"

#include "coach/human/diagnosis.h"
#include "coach/human/records.h"
#include "coach/human/route.h"
#include "coach/human/words.h"
#include "coach/mistakes.h"

struct classroom {
    nonet_puzzle puzzle; /* shares its constraints with the caller's */
    uint8_t solutions[2][MOST_CELLS];
    int solution_count;
    bool marks_are_notes;
    layout layout;
    position start;
    route route;
    archive archive;
    uint16_t cells[MOST_CELLS];
    nonet_mark mistakes[MOST_CELLS];
    buffer suspects;
};

void nonet_tutor_release(void *memory)
{
    struct classroom *room = ((tutor *)memory)->room;

    if (!room)
        return;
    nonet_layout_release(&room->layout);
    nonet_route_release(&room->route);
    nonet_archive_release(&room->archive);
    free(room->suspects.bytes);
    free(room);
}

static int enter(tutor *t, const nonet_puzzle *p)
{
    if (!t->room && !(t->room = calloc(1, sizeof *t->room)))
        return NONET_ERROR_MEMORY;
    nonet_archive_clear(&t->room->archive);
    t->room->puzzle = *p;
    t->room->layout.language = t->options.language;
    t->room->marks_are_notes = false;
    t->lesson =
        (nonet_lesson){.size = p->size, .cells = t->room->cells, .mistakes = t->room->mistakes};
    return NONET_OK;
}

static int keep_solution(void *user, const uint8_t *solution)
{
    struct classroom *room = user;

    memcpy(room->solutions[room->solution_count++], solution, (size_t)room->puzzle.cell_count);
    return 0;
}

static int solve(tutor *t, const nonet_puzzle *p)
{
    t->room->solution_count = 0;
    return (int)t->list_solutions(t->context, p, NONET_MULTIPLE, keep_solution, t->room);
}

/* Returns the verdict. A saved game may come as the puzzle: if its clues alone have one solution,
 * its candidates are only the player's marks, and may be wrong. */
static int judge(tutor *t, const nonet_puzzle *p)
{
    int status = enter(t, p);
    nonet_puzzle bare = *p;
    bool has_marks = false;

    if (status < 0)
        return status;
    for (int cell = 0; cell < p->cell_count; cell++) {
        bare.candidates[cell] = mask_up_to(p->size);
        has_marks |= p->candidates[cell] != bare.candidates[cell];
    }
    status = solve(t, &bare);
    t->room->marks_are_notes = status == NONET_UNIQUE;
    return has_marks && status == NONET_MULTIPLE ? solve(t, p) : status;
}

static int refusal_for(int verdict)
{
    return verdict < 0 ? verdict : verdict ? NONET_ERROR_MULTIPLE : NONET_ERROR_UNSOLVABLE;
}

static int set_out(tutor *t, const uint8_t *entries, const uint32_t *marks)
{
    struct classroom *room = t->room;
    layout *l = &room->layout;
    int status = nonet_layout_build(l, &room->puzzle, room->solutions[0], room->marks_are_notes);

    if (status < 0)
        return status;
    room->route.finder.l = l;
    room->route.finder.stop = &t->stop;
    room->route.rows = ~t->options.without;
    if (!(room->route.rows & nonet_rows_named(slice_of("forcing-net"))))
        room->route.rows &= ~nonet_rows_named(slice_of("brute-force")); /* it stands in for a net */
    nonet_position_start(l, &room->start);
    for (int cell = 0; cell < l->cell_count; cell++)
        if (has(&l->clues, cell))
            continue;
        else if (entries && entries[cell])
            nonet_position_fill(l, &room->start, cell, l->solution[cell]);
        else if (marks && marks[cell])
            room->start.marks[cell] &= marks[cell];
    return NONET_OK;
}

static voice voice_of(tutor *t)
{
    return (voice){&t->room->archive.text, t->options.language};
}

static int conclude(tutor *t, const char *status)
{
    t->lesson.status = status;
    t->lesson.text = nonet_archive_text(&t->room->archive);
    return t->room->archive.failed ? NONET_ERROR_MEMORY : NONET_OK;
}

static int say_and_conclude(tutor *t, const char *english, const char *status)
{
    TELL(voice_of(t), english);
    return conclude(t, status);
}

static bool publish(tutor *t, int count, bool side_by_side)
{
    struct classroom *room = t->room;

    t->lesson.step_count = count;
    t->lesson.steps = nonet_publish(&room->archive, &room->layout, &room->route.steps, count,
                                    &room->start, side_by_side);
    return t->lesson.steps;
}

static bool has_mistakes(tutor *t, const uint8_t *entries, const uint32_t *marks)
{
    struct classroom *room = t->room;
    played_grid played = {room->puzzle.size,       room->puzzle.clues,
                          room->solutions[0],      entries,
                          room->puzzle.candidates, marks,
                          room->puzzle.symbols};
    int count = nonet_find_mistakes(&played, room->mistakes, voice_of(t));

    for (int i = 0; i < count; i++)
        room->cells[i] = room->mistakes[i].cell;
    return (t->lesson.cell_count = t->lesson.mistake_count = count) > 0;
}

/* ---- Explaining ---- */

static void summarize(tutor *t)
{
    nonet_lesson *lesson = &t->lesson;
    int hardest = 0, singles = 0, searched = 0;

    for (int i = 0; i < lesson->step_count; i++) {
        hardest = lesson->steps[i]->rating > lesson->steps[hardest]->rating ? i : hardest;
        singles += lesson->steps[i]->brief != NULL;
        searched += family_of(entry(&t->room->route.steps, i)) == FAMILY_BRUTE_FORCE;
    }
    if (t->room->route.is_stuck) {
        TELL(voice_of(t), "None of the techniques in use makes progress from here.");
        return;
    }
    if (!lesson->step_count) {
        TELL(voice_of(t), "The grid is already complete.");
        return;
    }
    lesson->rating = lesson->steps[hardest]->rating;
    lesson->technique = lesson->steps[hardest]->technique;
    lesson->title = lesson->steps[hardest]->title;
    TELL(voice_of(t),
         searched > 1 ? N_("Solved, but not by argument alone: {count} digits come from brute "
                           "force, first in step {number}.")
         : searched ? N_("Solved, but not by argument alone: the digit of step {number} comes from "
                         "brute force.")
         : singles == lesson->step_count
             ? N_("Solved by singles alone. The hardest is step {number} ({technique}).")
             : N_("Solved. The hardest step is number {number} ({technique})."),
         "number", NUMBER(hardest + 1), "technique", lesson->title, "count", NUMBER(searched));
}

/* That of the heaviest step. But a puzzle with cages, lines or dots is easy if it takes only
 * singles and small ones of those, or else none that needs them could be. */
static const char *level_of(const tutor *t)
{
    const notebook *steps = &t->room->route.steps;
    bool is_easy = t->room->layout.has_drawn_conditions;

    for (int i = 0; i < length_of_book(steps); i++)
        is_easy &= family_of(entry(steps, i)) <= FAMILY_SMALL_RULES;
    return nonet_level(is_easy ? 0 : t->lesson.rating);
}

int nonet_tutor_explain(tutor *t, const nonet_puzzle *p)
{
    int status = judge(t, p);

    if (status != NONET_UNIQUE)
        return refusal_for(status);
    if (has_mistakes(t, NULL, NULL))
        return NONET_ERROR_UNSOLVABLE;

    route *r = &t->room->route;
    if ((status = set_out(t, NULL, NULL)) < 0 ||
        (status = nonet_route_solve(r, &t->room->start)) < 0)
        return status;
    if (!publish(t, length_of_book(&r->steps), false))
        return NONET_ERROR_MEMORY;
    summarize(t);
    if (!r->is_stuck && !nonet_is_classic(p))
        t->lesson.level = level_of(t);
    return conclude(t, r->is_stuck ? "stuck" : "unique");
}

/* ---- Positions ---- */

/* Sets out a sound puzzle as the player has it. Returns 1 if there is a step to look for, or else
 * ends the lesson. */
static int take_position(tutor *t, const uint8_t *entries, const uint32_t *marks)
{
    struct classroom *room = t->room;

    marks = t->options.notes ? NULL : marks;
    for (int cell = 0; t->options.notes && room->marks_are_notes && cell < MOST_CELLS; cell++)
        room->puzzle.candidates[cell] = mask_up_to(room->puzzle.size);
    if (has_mistakes(t, entries, marks))
        return conclude(t, "mistake");

    int status = set_out(t, entries, marks);
    if (status < 0 || room->start.open_count > 0)
        return status < 0 ? status : 1;
    return say_and_conclude(t, N_("The puzzle is solved, with no mistakes."), "solved");
}

int nonet_tutor_steps(tutor *t, const nonet_puzzle *p, const uint8_t *entries,
                      const uint32_t *marks, technique_set wanted)
{
    int status = judge(t, p);

    if (status != NONET_UNIQUE)
        return refusal_for(status);
    if ((status = take_position(t, entries, marks)) <= 0)
        return status;

    route *r = &t->room->route;
    r->rows &= wanted;
    if ((status = nonet_route_list(r, &t->room->start)) < 0)
        return status;
    if (!publish(t, length_of_book(&r->steps), true))
        return NONET_ERROR_MEMORY;
    TELL(voice_of(t),
         t->lesson.step_count > 1 ? N_("{count} steps are available, easiest first.")
         : t->lesson.step_count   ? N_("1 step is available.")
                                  : N_("No such step is available."),
         "count", NUMBER(t->lesson.step_count));
    return conclude(t, "step");
}

/* Points at where a player would start: the houses or else the cells of the step's first role. */
static void nudge(tutor *t, const nonet_deduction *first)
{
    struct classroom *room = t->room;
    const deduction *d = entry(&room->route.steps, 0);
    part parts[LARGEST_SIZE];
    int count = 0;

    for (; count < first->part_count && !strcmp(first->parts[count].role, first->parts->role);
         count++) {
        parts[count] = *part_of(&room->route.steps, d, count);
        parts[count].role = "start";
        if (count == LARGEST_SIZE - 1)
            break;
    }
    if (first->parts->house) {
        t->lesson.houses = first->houses;
        t->lesson.house_count = count;
    } else {
        t->lesson.cells = first->parts->cells;
        t->lesson.cell_count = first->parts->cell_count;
    }
    nonet_say(&room->archive.text, &room->layout,
              first->parts->house ? N_("Look at {start.houses}.") : N_("Look at {start}."), parts,
              count);
}

static void advise(tutor *t, int reveal)
{
    nonet_lesson *lesson = &t->lesson;
    const nonet_deduction *first = lesson->steps[0];
    voice v = voice_of(t);
    int further = lesson->step_count - 1;

    nudge(t, first);
    if (reveal >= NONET_REVEAL_TECHNIQUE) {
        lesson->technique = first->technique;
        lesson->title = first->title;
        tell_space(v);
        TELL(v, "The technique to use is {technique}.", "technique", first->title);
    }
    if (further > 0) {
        tell_space(v);
        TELL(v,
             further == 1 ? N_("After that, 1 more step places the digit.")
                          : N_("After that, {count} more steps lead to the digit."),
             "count", NUMBER(further));
    }
    if (reveal < NONET_REVEAL_ALL)
        lesson->step_count = 0, lesson->steps = NULL;
}

static int diagnose(tutor *t, int verdict)
{
    struct classroom *room = t->room;
    diagnosis d = {&room->layout, &t->stop, &room->archive.text, room->cells, 0, &room->suspects};

    room->layout.puzzle = &room->puzzle;
    room->layout.size = room->puzzle.size;
    int status = verdict == NONET_UNSOLVABLE
                     ? nonet_tell_no_solution(&d)
                     : nonet_tell_two_solutions(&d, room->solutions[0], room->solutions[1]);
    if (status < 0)
        return status;
    t->lesson.cell_count = d.cell_count;
    t->lesson.suspects = ITEMS(&room->suspects, nonet_mark);
    t->lesson.suspect_count = (int)COUNT(&room->suspects, nonet_mark);
    return conclude(t, verdict == NONET_UNSOLVABLE ? "unsolvable" : "multiple");
}

int nonet_tutor_hint(tutor *t, const nonet_puzzle *p, const uint8_t *entries, const uint32_t *marks,
                     int goal, int reveal)
{
    int status = judge(t, p);

    if (status != NONET_UNIQUE)
        return status < 0 ? status : diagnose(t, status);
    if ((status = take_position(t, entries, marks)) <= 0)
        return status;
    if (goal >= 0 && has(&t->room->start.filled, goal))
        return say_and_conclude(t, N_("That cell is filled already, and there is no mistake."),
                                "step");

    route *r = &t->room->route;
    if ((status = nonet_route_hint(r, &t->room->start, goal < 0 ? ANY_CELL : goal)) < 0)
        return status;
    if (r->is_stuck)
        return say_and_conclude(
            t, N_("There is no mistake, but none of the techniques in use leads to a digit."),
            "step");
    if (!publish(t, goal == NONET_ONE_STEP ? 1 : length_of_book(&r->steps), false))
        return NONET_ERROR_MEMORY;
    advise(t, reveal);
    return conclude(t, "step");
}

int nonet_tutor_adopt(tutor *t, const nonet_advice *advice)
{
    nonet_mark *suspects = nonet_archive_keep(&t->room->archive, NULL,
                                              (size_t)advice->suspect_count * sizeof *suspects);

    for (int i = 0; suspects && i < advice->suspect_count; i++)
        suspects[i] = (nonet_mark){advice->suspects[i].cell, advice->suspects[i].digit};
    for (int i = 0; i < advice->cell_count; i++)
        t->room->cells[i] = advice->cells[i];
    t->lesson.cell_count = advice->cell_count;
    t->lesson.suspects = suspects;
    t->lesson.suspect_count = advice->suspect_count;
    buffer_add_text(&t->room->archive.text, advice->text);
    return conclude(t, advice->status);
}

int nonet_tutor_seek(tutor *t, const nonet_puzzle *p, const uint8_t *solution, technique_set wanted,
                     uint8_t *entries, uint32_t *marks)
{
    int status = enter(t, p);

    if (status < 0)
        return status;
    route *r = &t->room->route;
    memcpy(t->room->solutions[0], solution, (size_t)p->cell_count);
    if ((status = set_out(t, NULL, NULL)) < 0 ||
        (status = nonet_route_seek(r, &t->room->start, wanted)) < 0)
        return status;
    for (int cell = 0; !r->is_stuck && cell < p->cell_count; cell++) {
        entries[cell] = has(&r->here.filled, cell) ? solution[cell] : 0;
        marks[cell] = r->here.marks[cell];
    }
    bool is_too_easy =
        !r->here.open_count && nonet_rows[__builtin_ctzll(wanted)].family < FAMILY_FORCING;
    return !r->is_stuck ? SOUGHT_FOUND : is_too_easy ? SOUGHT_TOO_EASY : SOUGHT_ABSENT;
}
