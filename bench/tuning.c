/* What the tuning programs share.  */

#include <config.h>

#include "tuning.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "error.h"

uint64_t
tuning_number (char const *text, uint64_t least, uint64_t most)
{
  char *end;
  uint64_t const number = strtoull (text, &end, 10);
  if (*text < '0' || *text > '9' || *end || number < least || number > most)
    error (EXIT_FAILURE, 0, "%s: not a number from %ju to %ju", text,
           (uintmax_t) least, (uintmax_t) most);
  return number;
}

struct game
tuning_game (char const *text)
{
  enum
  {
    LONGEST_SIDE = 100
  };
  char *end;
  long const rows = strtol (text, &end, 10);
  long const columns = *end == 'x' ? strtol (end + 1, &end, 10) : 0;
  long const mines = *end == 'x' ? strtol (end + 1, &end, 10) : 0;
  if (*end || rows < 1 || rows > LONGEST_SIDE || columns < 1
      || columns > LONGEST_SIDE || mines < 1 || mines >= rows * columns)
    error (EXIT_FAILURE, 0, "%s: not a size such as 16x30x99", text);
  struct grid const grid = grid_make ((int32_t) rows, (int32_t) columns);
  return game_make (&grid, (int32_t) mines);
}

/* One of WHOLE and REAL is null.  */
struct parameter
{
  char const *name;
  int *whole;
  double *real;
  double least, most;
};

/* Apply the NAME=VALUE that TEXT begins with, and return its end.  */
static char const *
assign (struct strategy *s, char const *text)
{
  struct parameter const parameters[] = {
    { "endgame_layouts", &s->endgame_layouts, NULL, 0, UINT16_MAX },
    { "endgame_steps", &s->endgame_steps, NULL, 0, INT_MAX },
    { "lookahead_steps", &s->lookahead_steps, NULL, 0, INT_MAX },
    { "breadth.margin", NULL, &s->breadth.margin, 0, 1 },
    { "breadth.inside", &s->breadth.inside, NULL, 1, MAX_CANDIDATES },
    { "breadth.outside", &s->breadth.outside, NULL, 0, MAX_CANDIDATES },
    { "later_breadth.margin", NULL, &s->later_breadth.margin, 0, 1 },
    { "later_breadth.inside", &s->later_breadth.inside, NULL, 1,
      MAX_CANDIDATES },
    { "later_breadth.outside", &s->later_breadth.outside, NULL, 0,
      MAX_CANDIDATES },
    { "unlikely", NULL, &s->unlikely, 0, 1 },
    { "shortlist.count", &s->shortlist.count, NULL, 0, MAX_CANDIDATES },
    { "shortlist.gap", NULL, &s->shortlist.gap, 0, 1 },
    { "cuts.0.count", &s->cuts[0].count, NULL, 1, MAX_CANDIDATES },
    { "cuts.0.gap", NULL, &s->cuts[0].gap, 0, 1 },
    { "cuts.1.count", &s->cuts[1].count, NULL, 1, MAX_CANDIDATES },
    { "cuts.1.gap", NULL, &s->cuts[1].gap, 0, 1 },
  };
  for (size_t i = 0; i < sizeof parameters / sizeof *parameters; i++)
    {
      struct parameter const *p = &parameters[i];
      size_t const length = strlen (p->name);
      if (strncmp (text, p->name, length) != 0 || text[length] != '=')
        continue;
      char *end;
      double const value = strtod (text + length + 1, &end);
      if (end == text + length + 1 || !(p->least <= value && value <= p->most))
        error (EXIT_FAILURE, 0, "%s must be from %g to %g", p->name, p->least,
               p->most);
      if (p->whole)
        *p->whole = (int) value;
      else
        *p->real = value;
      return end;
    }
  error (EXIT_FAILURE, 0, "%s: no such parameter", text);
  return text;
}

static void
check_breadth (struct breadth breadth, char const *name)
{
  if (breadth.inside < 1 || breadth.inside + breadth.outside > MAX_CANDIDATES)
    error (EXIT_FAILURE, 0, "%s needs a cell inside, and at most %d in all",
           name, MAX_CANDIDATES);
}

struct strategy
tuning_strategy (char const *text)
{
  bool const fast = strncmp (text, "fast", strlen ("fast")) == 0;
  if (!fast && strncmp (text, "best", strlen ("best")) != 0)
    error (EXIT_FAILURE, 0, "%s: a strategy begins with fast or best", text);
  struct strategy strategy = *strategy_for (fast ? EFFORT_FAST : EFFORT_BEST);
  char const *rest = text + strlen (fast ? "fast" : "best");
  while (*rest == ',')
    rest = assign (&strategy, rest + 1);
  if (*rest)
    error (EXIT_FAILURE, 0, "%s: malformed strategy", text);
  check_breadth (strategy.breadth, "breadth");
  if (strategy.cuts[0].count > 1)
    check_breadth (strategy.later_breadth, "later_breadth");
  return strategy;
}

bool
tuning_play_out (struct playout *playout, struct view const *view,
                 struct candidates const *guesses, int layouts, uint64_t seed,
                 double *chances)
{
  struct payoff *payoffs = xinmalloc (layouts, sizeof *payoffs);
  bool played = true;
  playout_begin (playout, view, seed);
  for (int i = 0; played && i < guesses->count; i++)
    {
      struct candidate const cell = guesses->list[i];
      struct guess const guess = { 1, { cell.cell }, 1 - cell.safety };
      played = playout_run (playout, &guess, layouts, payoffs,
                            &(int64_t){ INT32_MAX })
               == layouts;
      chances[i] = 0;
      for (int n = 0; played && n < layouts; n++)
        chances[i] += (payoffs[n].won - payoffs[n].luck) / layouts;
    }
  free (payoffs);
  return played;
}
