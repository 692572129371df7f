#include "options/settings.h"

#include <string.h>

run_settings settings = {.separator = ','};

bool method_is_textbook(void)
{
    return settings.method && strcmp(settings.method, "auto") != 0;
}
