/* Custom rules in nonet's JSON, under "nonet_rules". docs/own-rules.md has the format. */
#ifndef NONET_CUSTOM_JSON_H
#define NONET_CUSTOM_JSON_H

#include "text/forms/fpuzzles_parts.h"

bool nonet_read_custom_rules(const fpuzzles *f, const json_node *list);

/* Writes one of them, as an object. */
void nonet_write_custom_rule(const nonet_puzzle *p, const constraint *c, buffer *out);

#endif
