/* The formats that spell out a grid, as the library writes it. */
#include "output/writer.h"

static void put_line(buffer *out, const uint8_t *grid, const uint8_t *clues)
{
    (void)clues;
    put_cells(out, grid);
    put_char(out, '\n');
}

static void put_form(buffer *out, const uint8_t *grid, const uint8_t *clues)
{
    char *room = buffer_room(out, NONET_TEXT_SIZE);

    (void)clues;
    out->length += (size_t)nonet_write(settings.format->name, grid, NULL, room, NONET_TEXT_SIZE);
}

static void open_document(buffer *out, const command *c)
{
    (void)c;
    put_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n<name>nonet</name>\n");
}

const writer line_writer = {"line",
                            VIEW_PLAIN,
                            .put_grid = put_line,
                            .marks_form = "sukaku",
                            .is_one_line = true,
                            .has_remarks_beside = true};
const writer grid_writer = {"grid", VIEW_PLAIN, .put_grid = put_form, .marks_form = "marks"};
const writer rows_writer = {"rows", VIEW_PLAIN, .put_grid = put_form, .marks_form = "marks"};
const writer sdm_writer = {"sdm", VIEW_PLAIN, .put_grid = put_form, .is_one_line = true};
const writer sdk_writer = {"sdk", VIEW_PLAIN, .put_grid = put_form};
const writer opensudoku_writer = {"opensudoku",
                                  VIEW_PLAIN,
                                  open_document,
                                  "</opensudoku>\n",
                                  .put_grid = put_form,
                                  .is_one_line = true,
                                  .before_status = "<!-- ",
                                  .after_status = " -->"};
const writer marks_writer = {"marks", VIEW_PLAIN, .put_grid = put_form, .marks_form = "marks",
                             .is_for_marks = true};
const writer sukaku_writer = {"sukaku",
                              VIEW_PLAIN,
                              .put_grid = put_form,
                              .marks_form = "sukaku",
                              .is_for_marks = true,
                              .is_one_line = true};

const writer fpuzzles_writer = {"fpuzzles", VIEW_PLAIN, .holds_rules = true, .is_one_line = true};
const writer link_writer = {"link", VIEW_PLAIN, .holds_rules = true, .is_one_line = true};
const writer iss_writer = {"iss", VIEW_PLAIN, .holds_rules = true, .is_one_line = true};

const writer *const usual_formats[] = {USUAL_FORMATS, NULL};
