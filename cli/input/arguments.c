#include "input/arguments.h"

#include <unistd.h>

#include "base/buffer.h"
#include "nonet.h"

#define CELL_CHARACTERS "0123456789._-*xX"

bool looks_like_puzzle(const char *argument)
{
    size_t length = strlen(argument), cells = 0, layout = 0;

    for (const char *c = argument; *c; c++) {
        cells += strchr(CELL_CHARACTERS, *c) != NULL;
        layout += strchr(" \t\n|+,[]", *c) != NULL;
    }
    /* No file is likely to have such a name, whatever else is in it. */
    if (cells >= NONET_CELLS || strchr(argument, '\n') || strstr(argument, "://"))
        return true;
    /* JSON, ISS's notation, a link without its scheme, a Solo ID, or a grid with letters. */
    if (strncmp(argument, "{\"", 2) == 0 ||
        (*argument == '.' && strchr(argument, '~') && !strchr(argument, '/')) ||
        strstr(argument, "N4Ig") || strstr(argument, "sudokupad.app/") ||
        strstr(argument, "f-puzzles.com/") ||
        (*argument >= '1' && *argument <= '9' && strcspn(argument, ":#") < 12 && length >= 12 &&
         !strpbrk(argument, "./")) ||
        (length >= 16 && strspn(argument, CELL_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXY") == length) ||
        (length >= 144 && !strchr(argument, '/')))
        return true;
    return length >= 9 && (cells + layout) * 10 >= length * (length < 60 ? 10 : 6);
}

bool is_standard_input(const char *argument)
{
    return strcmp(argument, "-") == 0;
}

bool reads_standard_input(char *const *arguments, int count)
{
    for (int i = 0; i < count; i++)
        if (is_standard_input(arguments[i]))
            return true;
    return count == 0;
}

bool is_regular_input(const char *argument, struct stat *file)
{
    int status = is_standard_input(argument) ? fstat(STDIN_FILENO, file) : stat(argument, file);

    return status == 0 && S_ISREG(file->st_mode);
}

bool reads_file(char *const *arguments, int count, const struct stat *file)
{
    struct stat other;

    for (int i = 0; i < (count ? count : 1); i++)
        if (is_regular_input(count ? arguments[i] : "-", &other) && is_same_file(file, &other))
            return true;
    return false;
}

int join_cell_arguments(char **arguments, int count)
{
    enum { ROW = 9 };
    static buffer joined;
    size_t length = count == ROW && strlen(arguments[0]) == ROW ? ROW : 1;
    struct stat file;
    int files = 0;

    for (int i = 0; i < count; i++) {
        if (count < ROW || strlen(arguments[i]) != length ||
            strspn(arguments[i], CELL_CHARACTERS) != length)
            return count;
        files += is_regular_input(arguments[i], &file);
    }
    if (files == count)
        return count;
    for (int i = 0; i < count; i++)
        put_format(&joined, "%s%c", arguments[i], length == ROW ? '\n' : ' ');
    arguments[0] = (char *)text_of(&joined);
    return 1;
}
