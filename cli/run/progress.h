/* A progress bar on standard error, shown only on a terminal and only once a run has lasted. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "base/system.h"

void progress_start(void);
void progress_stop(void);

/* Bracket all other writing, so that the bar is out of the way. `fraction` is negative if the size
 * of the work is unknown. */
void progress_hide(void);
void progress_resume(uint64_t records_done, double fraction);

/* How far a record has got. It is shown until one is written, since a long run may have only one.
 */
void progress_within_first(double fraction);

#endif
