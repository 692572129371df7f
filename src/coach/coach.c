#include "coach/coach.h"

void nonet_coach_release(void *memory)
{
    coach *c = memory;

    nonet_path_release(&c->path);
    nonet_path_release(&c->whole);
    free(c->text.bytes);
}
