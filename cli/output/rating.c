#include "output/rating.h"

#include <stdio.h>

gap_text text_of_rating(int tenths)
{
    gap_text made;

    snprintf(made.text, sizeof made.text, "%d.%d", tenths / 10, tenths % 10);
    return made;
}

void put_rating(buffer *out, int tenths)
{
    put_number(out, (uint64_t)tenths / 10);
    put_char(out, '.');
    put_number(out, (uint64_t)tenths % 10);
}

void put_three_ratings(buffer *out, const nonet_rating *rating)
{
    put_rating(out, rating->er);
    put_char(out, '/');
    put_rating(out, rating->ep);
    put_char(out, '/');
    put_rating(out, rating->ed);
}

typedef struct {
    int error;
    const char *verdict, *list_key;
    const char *fault; /* the member that tells what the clues break, or NULL */
} unrated;

static void put_row(worker *w, const void *record)
{
    const unrated *u = record;

    begin_row(w, current_grid(w));
    field_name(w, "status", u->verdict);
    if (u->list_key && begin_field(w, u->list_key))
        put_text(w->out, "[]");
    if (u->fault)
        field_members(w, u->fault);
    end_row(w);
}

static void put_plain(worker *w, const void *record)
{
    put_puzzle_heading(w);
    put_format(w->out, "%s\n", ((const unrated *)record)->verdict);
}

static void put_for_people(worker *w, const void *record)
{
    const unrated *u = record;

    put_puzzle_heading(w);
    PUT_SAID(w->out,
             u->error == NONET_ERROR_MULTIPLE
                 ? N_("multiple: the puzzle has more than one solution ('nonet hint' shows what to "
                      "check)")
                 : N_("unsolvable: the puzzle has no solution ('nonet hint' shows what to check)"));
    put_char(w->out, '\n');
}

outcome report_unrated(worker *w, int error, const char *list_key)
{
    if (error != NONET_ERROR_UNSOLVABLE && error != NONET_ERROR_MULTIPLE)
        return report_failure(w, error);
    int verdict = error == NONET_ERROR_MULTIPLE ? NONET_MULTIPLE : NONET_UNSOLVABLE;
    show(w, &(views){put_row, put_plain, put_for_people},
         &(unrated){error, verdict_name(verdict), list_key, complain_of_clash(w)});
    return OUTCOME_IMPROPER;
}
