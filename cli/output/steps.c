#include "output/steps.h"

#include "output/step_grid.h"

enum { SCREEN_WIDTH = 80, STEP_INDENT = 5 };

/* A number stays with the word before it, as in "column 2". */
static int unbroken_length(const char *text)
{
    size_t length = strcspn(text, " \n");

    while (text[length] == ' ' && text[length + 1] >= '0' && text[length + 1] <= '9')
        length += 1 + strcspn(text + length + 1, " \n");
    return (int)length;
}

void put_paragraph(buffer *out, const char *text, int column, int indent)
{
    bool wraps = settings.format->view == VIEW_SCREEN;
    int hanging = indent;

    while (*text) {
        int spaces = (int)strspn(text, " "), word = unbroken_length(text + spaces);
        if (wraps && spaces == 1 && column + 1 + word >= SCREEN_WIDTH) {
            put_format(out, "\n%*s", hanging, "");
            column = hanging;
            text += spaces--;
        }
        put_format(out, "%.*s", spaces + word, text);
        column += spaces + word;
        text += spaces + word;
        if (*text == '\n') {
            int depth = (int)strspn(++text, " ");
            put_format(out, "\n%*s", indent, "");
            column = indent;
            hanging = indent + (depth ? depth + 4 : 0);
        }
    }
    put_char(out, '\n');
}

void put_steps(buffer *out, const nonet_step *const *steps, int count)
{
    for (int i = 0; i < count; i++) {
        const nonet_step *step = steps[i];
        size_t start = out->length;
        put_format(out, "%3d. %s (", i + 1, step->title);
        put_rating(out, step->rating);
        put_text(out, "): ");
        put_paragraph(out, step->text, (int)(out->length - start), STEP_INDENT);
        if (settings.with_grids) {
            put_char(out, '\n');
            put_step_grid(out, step);
            put_char(out, '\n');
        }
    }
    if (settings.with_grids && count > 0)
        put_step_grid_legend(out);
}
