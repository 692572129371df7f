/* The man page and the completions, made from the commands' own tables when nonet is built. */
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include "options/help.h"

/* Each writes to standard output. */
void print_man_page(void);
void print_bash_completion(void);
void print_zsh_completion(void);
void print_fish_completion(void);

/* Prints a text with each character of `special` replaced by the string in its place. */
void print_escaped(const char *text, const char *special, const char *const *replacements);

/* With `between` between them. */
void print_choices(const command *c, const option *o, const char *between);

/* As put_option_help. It lasts until the next call. */
const char *option_help(const command *c, const option *o);

#define FOR_EACH_COMMAND(c) \
    for (const command *const *next = all_commands, *(c); ((c) = *next); next++)

#endif
