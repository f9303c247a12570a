/* The size of the screen.  */

#ifndef TEXT_TERMINAL_H
#define TEXT_TERMINAL_H

#include <stdbool.h>

struct terminal
{
  bool present;      /* Whether standard output is one.  */
  bool sized;        /* Whether it tells its size. */
  int rows, columns; /* 24 and 80 if it does not tell.  */
};

struct terminal terminal_measure (void);

#endif
