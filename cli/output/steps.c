#include "output/steps.h"

#include "output/step_grid.h"

enum { STEP_INDENT = 5 };

static void put_step(worker *w, int number, const nonet_step *step)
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

static void put_singles(buffer *out, const nonet_advice *advice, int first, int end)
{
    size_t start = out->length;
    buffer list = {0}, sentence = {0};

    put_format(out, "%3d-%d. ", first + 1, end);
    for (int i = first; i < end; i++)
        put_item(&list, advice->steps[i]->brief, i == first);
    PUT_SAID(&sentence, "Singles: {list}.", "list", text_of(&list));
    put_paragraph(out, text_of(&sentence), (int)(out->length - start), STEP_INDENT);
    buffer_free(&list);
    buffer_free(&sentence);
}

void put_steps(worker *w, const nonet_advice *advice, bool folding)
{
    for (int i = 0, end; i < advice->shown_count; i = end) {
        for (end = i + 1; folding && !settings.with_grids && end < advice->shown_count &&
                          advice->steps[i]->brief && advice->steps[end]->brief;)
            end++;
        if (end > i + 1)
            put_singles(w->out, advice, i, end);
        else
            put_step(w, i + 1, advice->steps[i]);
    }
    if (settings.with_grids && advice->shown_count > 0)
        put_step_grid_legend(w->out);
}

void put_advice(worker *w, const void *advice)
{
    begin_block(w);
    put_paragraph(w->out, ((const nonet_advice *)advice)->text, 0, 0);
    put_steps(w, advice, false);
}
