/* What the commands that rate write in common. */
#ifndef CLI_LOGIC_REPORT_H
#define CLI_LOGIC_REPORT_H

#include "output/report.h"
#include "output/say.h"

/* For a gap. */
#define RATING(tenths) (text_of_rating(tenths).text)
gap_text text_of_rating(int tenths);

/* "7.2", and "7.2/1.2/1.2". */
void put_rating(buffer *out, int tenths);
void put_three_ratings(buffer *out, const nonet_rating *rating);

/* The record for a failure to rate: the puzzle's verdict, or else as report_failure. In JSON it has
 * an empty list under `list_key`, unless that is NULL. */
outcome report_unrated(worker *w, int error, const char *list_key);

#endif
