/* The public function that reads pictures. */
#include "scan/scan.h"

#include "api/context.h"

int nonet_scan(nonet_context *context, const uint8_t *bytes, int width, int height, int channels,
               size_t stride, const nonet_picture **picture)
{
    if (picture)
        *picture = NULL;
    if (!context || !bytes || !picture)
        return refuse(context, "the call needs a context, pixels, and a place for its result");
    context->latest = (any_record){0};
    if (width < 1 || height < 1 || (int64_t)width * height > NONET_MOST_PIXELS)
        return refuse(context, "a picture must have from 1 pixel to 100 megapixels, not %d x %d",
                      width, height);
    if (channels < 1 || channels > 4)
        return refuse(context, "a pixel must have 1 to 4 channels, not %d", channels);
    if (stride < (size_t)width * (size_t)channels)
        return refuse(context, "a row of %d pixels does not fit a stride of %d", width,
                      (int)stride);

    scanner *s = nonet_workspace(context, ROOM_SCAN, sizeof *s, nonet_scanner_release);
    const pixels source = {bytes, width, height, channels, stride};
    int status = s ? nonet_scan_pixels(s, &context->solver, &source) : NONET_ERROR_MEMORY;
    if (status == NONET_OK)
        *picture = context->latest.picture = &s->record;
    return noted(context, status);
}
