/* The values on the command line.  Each function exits if TEXT is wrong.  */

#ifndef OPERANDS_H
#define OPERANDS_H

#include "setup/settings.h"

/* The number from LOW to HIGH that TEXT gives for the option NAME.  */
uint64_t operand_number (char const *name, char const *text, uint64_t low,
                         uint64_t high);

/* The index in WORDS, which ends with a null, of TEXT or of the only word
   that it abbreviates.  */
int operand_word (char const *name, char const *text,
                  char const *const *words);

/* Set SETTINGS' first cell from "ROW,COLUMN".  */
void operand_first_cell (struct settings *settings, char const *text);

/* Set SETTINGS' board from ROWS, COLUMNS and MINES.  */
void operand_board (struct settings *settings, char *const text[3]);

#endif
