/* The completion for bash. It needs nothing from the bash-completion package. */
#include "manual.h"

static void print_command(const command *c)
{
    const option *all[MOST_OPTIONS];
    int count = gather_options(c, all);

    printf("    %s)\n        case $previous in\n", c->name);
    for (int i = 0; i < count; i++) {
        if (!all[i]->value)
            continue;
        printf("        --%s", all[i]->name);
        if (all[i]->letter)
            printf(" | -%c", all[i]->letter);
        printf(") files=%s words='", all[i]->takes_file ? "1" : "''");
        print_choices(c, all[i], " ");
        puts("' ;;");
    }
    printf("        *) %swords='", c->record_count ? "" : "[[ $current != -* ]] && files=1 || ");
    for (int i = 0; i < count; i++)
        printf(" --%s", all[i]->name);
    puts("' ;;\n        esac\n        ;;");
}

void print_bash_completion(void)
{
    printf("# Completion of nonet %s for bash.\n_nonet() {\n"
           "    local current=$2 previous=$3 words='' files='' commands='",
           nonet_version());
    FOR_EACH_COMMAND (c)
        printf(" %s", c->name);
    puts("'\n"
         "    # Bash splits --option=value into three words.\n"
         "    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == = ]]; then\n"
         "        previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    fi\n"
         "    case ${COMP_WORDS[1]} in");
    FOR_EACH_COMMAND (c)
        print_command(c);
    puts("    help) words=$commands ;;\n"
         "    esac\n"
         "    if ((COMP_CWORD == 1)); then\n"
         "        files='' words=$commands\n"
         "        [[ $current == -* ]] && words='--help --version'\n"
         "    fi\n"
         "    [[ $files ]] && compopt -o default\n"
         "    # shellcheck disable=SC2207 # the words are plain, and bash 3 has no mapfile\n"
         "    COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))\n"
         "}\n"
         "complete -F _nonet nonet");
}
