/* Each prints a file that is installed with the command, from the tables that its help uses. */
#ifndef APP_MANUAL_MANUAL_H
#define APP_MANUAL_MANUAL_H

void print_manual_page(void);
void print_bash_completions(void);
void print_zsh_completions(void);
void print_fish_completions(void);

#endif
