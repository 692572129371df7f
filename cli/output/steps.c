#include "output/steps.h"

#include "output/step_grid.h"

enum { STEP_INDENT = 5 };

static void put_step(worker *w, int number, const nonet_deduction *step)
{
    buffer *out = w->out;
    size_t start = out->length;

    put_format(out, "%3d. ", number);
    PUT_SAID(out, "{technique} ({rating}): ", "technique", step->title, "rating",
             RATING(step->rating));
    put_paragraph(out, step->text, width_of(out->bytes + start, out->length - start), STEP_INDENT);
    if (settings.with_grids) {
        put_char(out, '\n');
        put_step_grid(out, current_puzzle(w), step);
        put_char(out, '\n');
    }
}

static void put_singles(buffer *out, const nonet_lesson *lesson, int first, int end)
{
    size_t start = out->length;
    buffer list = {0}, sentence = {0};

    put_format(out, "%3d-%d. ", first + 1, end);
    for (int i = first; i < end; i++)
        put_item(&list, lesson->steps[i]->brief, i == first);
    PUT_SAID(&sentence, "Singles: {list}.", "list", text_of(&list));
    put_paragraph(out, text_of(&sentence), (int)(out->length - start), STEP_INDENT);
    buffer_free(&list);
    buffer_free(&sentence);
}

void put_steps(worker *w, const nonet_lesson *lesson, bool folding)
{
    for (int i = 0, end; i < lesson->step_count; i = end) {
        for (end = i + 1; folding && !settings.with_grids && end < lesson->step_count &&
                          lesson->steps[i]->brief && lesson->steps[end]->brief;)
            end++;
        if (end > i + 1)
            put_singles(w->out, lesson, i, end);
        else
            put_step(w, i + 1, lesson->steps[i]);
    }
    if (settings.with_grids && lesson->step_count > 0)
        put_step_grid_legend(w->out);
}

void put_advice(worker *w, const void *lesson)
{
    begin_block(w);
    put_paragraph(w->out, ((const nonet_lesson *)lesson)->text, 0, 0);
    put_steps(w, lesson, false);
}

static const nonet_mark *widen(nonet_mark *marks, const nonet_candidate *candidates, int count)
{
    for (int i = 0; i < count; i++)
        marks[i] = (nonet_mark){candidates[i].cell, candidates[i].digit};
    return marks;
}

void put_rated_steps(worker *w, const nonet_step *const *steps, int count)
{
    nonet_mark marks[3][9 * NONET_CELLS];
    uint32_t candidates[NONET_CELLS];

    for (int i = 0; i < count; i++) {
        const nonet_step *s = steps[i];
        for (int cell = 0; cell < NONET_CELLS; cell++)
            candidates[cell] = s->candidates[cell];
        put_step(w, i + 1,
                 &(nonet_deduction){.title = s->title,
                                    .text = s->text,
                                    .rating = s->rating,
                                    .grid = s->grid,
                                    .candidates = candidates,
                                    .placed_count = s->placed_count,
                                    .removed_count = s->removed_count,
                                    .pattern_count = s->pattern_count,
                                    .placed = widen(marks[0], s->placed, s->placed_count),
                                    .removed = widen(marks[1], s->removed, s->removed_count),
                                    .pattern = widen(marks[2], s->pattern, s->pattern_count)});
    }
    if (settings.with_grids && count > 0)
        put_step_grid_legend(w->out);
}
