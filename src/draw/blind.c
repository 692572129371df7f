/* A canvas for finding out what a drawing needs. */
#include "draw/font.h"
#include "draw/formats.h"

static void skip_beginning(void *user, const nonet_sheet *sheet)
{
    (void)user;
    (void)sheet;
}

static void skip_end(void *user)
{
    (void)user;
}

static void skip_shape(void *user, const nonet_shape *shape)
{
    (void)user;
    (void)shape;
}

static void skip_text(void *user, const nonet_text *text)
{
    (void)user;
    (void)text;
}

const canvas nonet_blind_canvas = {.digit_height = HELVETICA_DIGIT_HEIGHT,
                                   .begin_sheet = skip_beginning,
                                   .end_sheet = skip_end,
                                   .shape = skip_shape,
                                   .text = skip_text,
                                   .measure = nonet_measure_helvetica};
