/* What the commands that show steps share: the style, the techniques, and a player's position. */
#ifndef CLI_COACHING_H
#define CLI_COACHING_H

#include "commands/command.h"

enum { STYLE_HUMAN, STYLE_RATING };

typedef struct {
    int style;
    const char *without, *position_argument;
    bool marks_are_notes;

    /* The position, whose board has no rows if there is none. */
    nonet_board board;
    uint8_t entries[NONET_MOST_CELLS];
    uint32_t marks[NONET_MOST_CELLS];
} coaching_settings;

extern coaching_settings coaching;

#define STYLE_OPTION                                                            \
    {                                                                           \
        "style", 0, "NAME", "whose steps", "human", LIST_OF("human", "rating"), \
            .choice = &coaching.style                                           \
    }
#define WITHOUT_OPTION                                                                \
    {                                                                                 \
        "without", 0, "LIST", "leave out these techniques", .text = &coaching.without \
    }
#define POSITION_OPTIONS                                                                  \
    {"position",                                                                          \
     0,                                                                                   \
     "GRID",                                                                              \
     "the player's grid, or its file; it may have pencil marks",                          \
     .takes_file = true,                                                                  \
     .text = &coaching.position_argument},                                                \
    {                                                                                     \
        "notes", 0, NULL, "pencil marks may be partial: neither check nor build on them", \
            .flag = &coaching.marks_are_notes                                             \
    }

/* For an option that only the human style has. Dies if the other was asked for. */
void require_human_style(const char *option_name);

/* For a command's `begin` and `configure`. */
void begin_coaching(void);
void configure_coach(nonet_context *context);

/* Reads the position if that is yet to do, and dies if it is on another board than the record. */
void prepare_to_coach(worker *w);

/* The player's digits: those of --position, or else those in the record's picture. */
static inline const uint8_t *current_entries(const worker *w)
{
    const record_origin *origin = &w->batch->origins[w->index];

    return origin->has_entries && !coaching.position_argument
               ? (const uint8_t *)w->batch->answers.bytes + origin->entries
               : coaching.entries;
}

#endif
