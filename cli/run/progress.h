/* A progress bar on standard error, shown only on a terminal and only once a run has lasted. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "base/system.h"
#include "nonet.h"

void progress_start(void);
void progress_stop(void);

/* Bracket all other writing, so that the bar is out of the way. `fraction` is negative if the size
 * of the work is unknown. */
void progress_hide(void);
void progress_resume(uint64_t records_done, double fraction);

/* A worker's searches, which the bar asks how far they have got. */
typedef struct followed {
    const nonet_context *context;
    bool is_alone; /* its record may be the run's only one */
    double since;
    struct followed *next;
} followed;

/* Bracket a batch. */
void progress_follow(followed *f);
void progress_leave(const followed *f);

bool progress_is_on(void);

#endif
