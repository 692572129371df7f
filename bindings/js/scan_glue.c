/* The picture reader's module: one scan, from its pixels to its readings. */
#include <stdlib.h>

#include "glue.h"

typedef struct {
    nonet_context *context;
    const nonet_picture *picture;
    const char *text; /* the readings as JSON, or else what went wrong */
    uint8_t pixels[];
} scan_job;

EXPORT(end_scan) void end_scan(scan_job *job)
{
    nonet_context_free(job->context);
    free(job);
}

/* NULL if there is no memory. */
EXPORT(begin_scan) scan_job *begin_scan(size_t size)
{
    scan_job *job = malloc(sizeof *job + size);

    if (job && nonet_context_new("9x9", &job->context) == NONET_OK)
        return job;
    free(job);
    return NULL;
}

EXPORT(scan_pixels) uint8_t *scan_pixels(scan_job *job)
{
    return job->pixels;
}

EXPORT(run_scan) int run_scan(scan_job *job, int width, int height, int channels, size_t stride)
{
    const nonet_member *members = NULL;

    nonet_on_stop(job->context, host_stop, NULL);
    int status =
        nonet_scan(job->context, job->pixels, width, height, channels, stride, &job->picture);
    status = status < 0 ? status : nonet_json(job->context, 0, &members);
    job->text = members ? members->value : nonet_message(job->context);
    return status;
}

EXPORT(scan_text) const char *scan_text(const scan_job *job)
{
    return job->text;
}

EXPORT(reading_side) int reading_side(const scan_job *job, int i)
{
    return job->picture->readings[i]->side;
}

EXPORT(reading_straightened) const uint8_t *reading_straightened(const scan_job *job, int i)
{
    return job->picture->readings[i]->straightened;
}
