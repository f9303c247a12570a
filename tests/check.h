/* The assertion for unit tests: it stops at the first failure.  */

#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) check_that (condition, #condition, __FILE__, __LINE__)

static inline void
check_that (bool holds, char const *text, char const *file, int line)
{
  if (holds)
    return;
  fprintf (stderr, "%s:%d: failed: %s\n", file, line, text);
  abort ();
}

#endif
