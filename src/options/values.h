/* The values on the command line.  Each function exits if TEXT is wrong.  */

#ifndef OPTIONS_VALUES_H
#define OPTIONS_VALUES_H

#include "board/kind.h"
#include "options/table.h"

/* The number from LOW to HIGH that TEXT gives for the option NAME.  */
uint64_t value_number (char const *name, char const *text, uint64_t low,
                       uint64_t high);

enum when
{
  WHEN_ALWAYS,
  WHEN_AUTO,
  WHEN_NEVER
};

/* What the word TEXT, which may be abbreviated, means for each option.  */
enum level value_level (char const *text);
enum start value_start (char const *text);
enum start value_tier (char const *text);
enum format value_format (char const *text);
enum effort value_effort (char const *text);
enum when value_color (char const *text);
enum fairness value_fairness (char const *text);
enum subject value_subject (char const *text);

/* The level that TEXT names or abbreviates, or LEVELS; this does not exit. */
enum level value_find_level (char const *text);

/* Whether the option ID may go without a value, and TEXT, just as it is, would
   be one. This does not exit.  */
bool value_suits (enum option_id id, char const *text);

/* The file that TEXT names, or null if that is.  A leading ~ is the home, as
   the shell leaves it alone after "=".  But a file that has the name as it
   stands comes first.  This does not exit.  */
char const *value_file (char const *text);

/* Return TEXT, if it can be the marks of hidden cells.  */
char const *value_marks (char const *text);

/* Set SETTINGS' first cell from "ROW,COLUMN".  */
void value_first_cell (struct settings *settings, char const *text);

/* Set SETTINGS' board from ROWS and COLUMNS, and then from MINES.  */
void value_size (struct settings *settings, char *const text[2]);
void value_mines (struct settings *settings, char const *text);

#endif
