#include "output/rating.h"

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

void field_rating(worker *w, const char *key, int tenths)
{
    if (begin_field(w, key))
        put_rating(w->out, tenths);
}

void field_ratings(worker *w, const nonet_rating *rating)
{
    field_rating(w, "er", rating->er);
    field_rating(w, "ep", rating->ep);
    field_rating(w, "ed", rating->ed);
    field_text(w, "level", rating->level);
    field_text(w, "hardest", rating->hardest);
}

outcome report_unrated(worker *w, int error, const char *list_key)
{
    if (error != NONET_ERROR_UNSOLVABLE && error != NONET_ERROR_MULTIPLE)
        return report_failure(w, error);

    const char *verdict =
        verdict_name(error == NONET_ERROR_MULTIPLE ? NONET_MULTIPLE : NONET_UNSOLVABLE);
    clash found;
    bool clashes = complain_of_clash(w, &found);

    if (format_is_table()) {
        begin_row(w, current_grid(w));
        field_text(w, "status", verdict);
        if (list_key && begin_field(w, list_key))
            put_text(w->out, "[]");
        if (clashes)
            field_clash(w, &found);
        end_row(w);
        return OUTCOME_IMPROPER;
    }
    put_puzzle_heading(w);
    put_text(w->out, verdict);
    if (settings.format == FORMAT_SCREEN)
        put_format(w->out, ": %s ('nonet hint' shows what to check)", nonet_strerror(error));
    put_char(w->out, '\n');
    return OUTCOME_IMPROPER;
}
