/* Trials as text.  */

#include <config.h>

#include "trial.h"

#include <stdio.h>

#include "error.h"

void
trial_print (struct trial const *trial)
{
  printf ("%d %d %d %ju %d", trial->rows, trial->columns, trial->mines,
          (uintmax_t) trial->seed, trial->length);
  for (int i = 0; i < trial->length; i++)
    printf (" %d", trial->path[i]);
  printf (" %d", trial->guesses.count);
  for (int i = 0; i < trial->guesses.count; i++)
    printf (" %d %.4f", trial->guesses.list[i].cell, trial->chances[i]);
  /* An interrupted run leaves whole lines.  */
  if (putchar ('\n') == EOF || fflush (stdout) != 0)
    error (EXIT_FAILURE, 0, "write error");
}

static double
scan_number (char **text, double least, double most)
{
  char const *start = *text;
  double const number = strtod (start, text);
  if (*text == start || !(least <= number && number <= most))
    error (EXIT_FAILURE, 0, "malformed trial");
  return number;
}

static int32_t
scan_integer (char **text, int32_t least, int32_t most)
{
  double const number = scan_number (text, least, most);
  return (int32_t) number;
}

bool
trial_scan (struct trial *trial)
{
  char line[2048];
  char *text = fgets (line, sizeof line, stdin);
  if (!text)
    return false;

  trial->rows = scan_integer (&text, 1, MAX_SIDE);
  trial->columns = scan_integer (&text, 1, MAX_SIDE);
  struct grid const grid = grid_make (trial->rows, trial->columns);
  cell_id const last = grid_extent (&grid) - 1;
  trial->mines = scan_integer (&text, 1, grid_area (&grid) - 1);
  trial->seed = strtoull (text, &text, 10);
  trial->length = scan_integer (&text, 1, MAX_PATH);
  for (int i = 0; i < trial->length; i++)
    trial->path[i] = scan_integer (&text, 1, last);
  trial->guesses.count = scan_integer (&text, 2, MAX_CANDIDATES);
  for (int i = 0; i < trial->guesses.count; i++)
    {
      trial->guesses.list[i].cell = scan_integer (&text, 1, last);
      trial->chances[i] = scan_number (&text, -MAX_PATH, MAX_PATH);
    }
  return true;
}
