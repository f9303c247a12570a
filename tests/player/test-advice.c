/* The figures and the reason of every guess on tiny boards, against brute
   force.  An argument gives the number of positions.  */

#include <config.h>

#include <math.h>

#include "../check.h"
#include "../solver/guess/perfect.h"
#include "player/advice.h"

/* By the index of a cell: the layouts in which it is safe, and that it wins.
 */
static uint64_t safe[MAX_HIDDEN];
static int wins[MAX_HIDDEN];
static int most_wins;

static bool
equal (double a, double b)
{
  return fabs (a - b) < 1e-9;
}

static int
size_of (uint64_t layouts)
{
  return layouts ? 1 + size_of (layouts & (layouts - 1)) : 0;
}

static double
share (int layouts)
{
  return layouts / (double) brute.count;
}

static int
index_of (cell_id cell)
{
  int index = 0;
  while (brute.cells[index] != cell)
    index++;
  return index;
}

/* Those of LAYOUTS in which CELL shows NUMBER.  */
static uint64_t
showing (uint64_t layouts, int cell, int number)
{
  layouts &= safe[cell];
  for (int l = 0; l < brute.count; l++)
    if (brute_number (&brute, brute.layouts[l], brute.cells[cell]) != number)
      layouts &= ~(UINT64_C (1) << l);
  return layouts;
}

/* The only number that CELL can show, or -1.  */
static int
only_number (int cell)
{
  for (int number = 0; number <= NEIGHBORS; number++)
    if (showing (UINT64_MAX, cell, number) == safe[cell])
      return number;
  return -1;
}

static double
progress (int cell)
{
  int good = 0;
  for (int number = 0; number <= NEIGHBORS; number++)
    {
      uint64_t const left = showing (UINT64_MAX, cell, number);
      bool found = size_of (left) == 1;
      for (int other = 0; other < brute.size; other++)
        found |= other != cell && !(left & ~safe[other]);
      good += found ? size_of (left) : 0;
    }
  return share (good);
}

/* Whether every layout has its mines in just one of the sets of cells OWN and
   OTHER, and no other cell can ever show which.  */
static bool
is_toss (unsigned own, unsigned other)
{
  unsigned const both = own | other;
  for (int l = 0; l < brute.count; l++)
    {
      unsigned const layout = brute.layouts[l];
      bool has_twin = false;
      for (int twin = 0; twin < brute.count; twin++)
        has_twin |= brute.layouts[twin] == (layout ^ both);
      if (!has_twin || ((layout & both) != own && (layout & both) != other))
        return false;
      for (int i = 0; i < brute.size; i++)
        if (!((layout | both) >> i & 1)
            && brute_number (&brute, layout, brute.cells[i])
                   != brute_number (&brute, layout ^ both, brute.cells[i]))
          return false;
    }
  return true;
}

static void
check_sides (struct toss_sides const *sides, int cell)
{
  unsigned own = 0;
  unsigned other = 0;
  for (int i = 0; i < sides->size; i++)
    {
      own |= 1U << index_of (sides->own[i]);
      other |= 1U << index_of (sides->other[i]);
    }
  if (sides->size > 0)
    CHECK (own >> cell & 1 && is_toss (own, other));
  for (int i = 0; i < brute.size && sides->size == 0; i++)
    CHECK (i == cell || !is_toss (1U << cell, 1U << i));
}

/* Check the figures of CHOICE, and return its cell, or -1.  */
static int
check_choice (struct choice const *choice)
{
  if (choice->guess.count == 0)
    return -1;
  int const cell = index_of (choice->guess.cells[0]);
  CHECK (equal (choice->guess.risk, 1 - share (size_of (safe[cell]))));
  CHECK (choice->wins.basis == BASIS_EXACT
         && equal (choice->wins.chance, share (wins[cell])));
  return cell;
}

static void
check_advice (struct advice const *advice)
{
  int const best = check_choice (&advice->best);
  int const rival = check_choice (&advice->rival);
  CHECK (best >= 0 && wins[best] == most_wins && !advice->about_equal);
  check_sides (&advice->sides, best);
  bool luck = true;
  for (int i = 0; i < brute.size; i++)
    luck &= !safe[i] || wins[i] == most_wins;
  enum reason const reason = luck                       ? REASON_LUCK
                             : advice->sides.size > 0   ? REASON_TOSS
                             : rival < 0                ? REASON_NONE
                             : only_number (rival) >= 0 ? REASON_DEAD
                             : progress (best) > progress (rival) + 0.01
                                 ? REASON_PROGRESS
                                 : REASON_NONE;
  CHECK (advice->reason == reason);
  if (reason == REASON_DEAD)
    CHECK (advice->rival.prospect.number == only_number (rival));
  if (reason == REASON_PROGRESS)
    CHECK (equal (advice->best.prospect.progress, progress (best))
           && equal (advice->rival.prospect.progress, progress (rival)));
}

/* A tip's rival is a safest cell, if any is safer or as safe and worse.  */
static void
check_rival (struct advice const *advice)
{
  int const best = check_choice (&advice->best);
  int const rival = check_choice (&advice->rival);
  bool found = false;
  for (int i = 0; i < brute.size; i++)
    {
      int const lead = size_of (safe[i]) - size_of (safe[best]);
      bool const fits = lead > 0 || (lead == 0 && wins[i] < most_wins);
      CHECK (rival < 0 ? !fits : size_of (safe[i]) <= size_of (safe[rival]));
      found |= fits && i == rival;
    }
  CHECK (found == (rival >= 0));
}

/* A chord may open the cells FIRST and SECOND at once.  */
static void
check_pair (struct solved const *solved, int first, int second)
{
  int won = 0;
  for (int number = 0; number <= NEIGHBORS; number++)
    won += wins_after (showing (UINT64_MAX, first, number), 1U << first,
                       second);
  struct advice advice;
  advice_weigh (
      &advice, solved,
      &(struct guess){ 2,
                       { brute.cells[first], brute.cells[second] },
                       1 - share (size_of (safe[first] & safe[second])) },
      EFFORT_BEST, SCOPE_ALL);
  CHECK (advice.has_cost && equal (advice.cost, share (most_wins - won))
         && advice.reason != REASON_LUCK);
}

static enum reason
check_position (struct solved const *solved)
{
  most_wins = 0;
  for (int i = 0; i < brute.size; i++)
    {
      safe[i] = 0;
      for (int l = 0; l < brute.count; l++)
        safe[i] |= (uint64_t) !(brute.layouts[l] >> i & 1) << l;
      wins[i] = wins_after (safe[i], 0, i);
      most_wins = MAX (most_wins, wins[i]);
    }

  struct advice advice;
  for (int i = 0; i < brute.size; i++)
    if (safe[i])
      {
        struct guess const guess = guess_at (solved->solver, brute.cells[i]);
        advice_weigh (&advice, solved, &guess, EFFORT_BEST, SCOPE_ALL);
        check_advice (&advice);
        CHECK (is_same_guess (&guess, wins[i] == most_wins
                                          ? &advice.best.guess
                                          : &advice.rival.guess));
        CHECK (advice.has_cost
               && equal (advice.cost, share (most_wins - wins[i])));
      }
  if (safe[0] && safe[1])
    check_pair (solved, 0, 1);
  advice_choose (&advice, solved, EFFORT_BEST, SCOPE_ALL);
  check_advice (&advice);
  check_rival (&advice);
  return advice.reason;
}

int
main (int argc, char **argv)
{
  long const wanted = argc > 1 ? strtol (argv[1], NULL, 10) : 2000;
  struct rng rng = rng_make (1);
  struct solver *solver = solver_new ();
  int seen[REASON_PROGRESS + 1] = { 0 };
  for (long positions = 0; positions < wanted;)
    {
      struct game game = random_game (&rng, 4, 5, 50);
      open_at_random (&game, &rng, 1 + rng_below (&rng, 12));
      struct solved const solved
          = { &game.view, solver, solver_solve (solver, &game.view) };
      if (game.status == GAME_PLAYING && game.opened > 0
          && !solver_has_safe_cell (solver)
          && brute_list (&brute, &game.view, 8) && 2 < brute.count
          && brute.count <= MAX_LAYOUTS)
        {
          seen[check_position (&solved)]++;
          positions++;
        }
      game_free (&game);
    }
  for (int reason = 0; reason <= REASON_PROGRESS; reason++)
    CHECK ((seen[reason] > 0) == (reason != REASON_DOUBT));
  solver_free (solver);
  return 0;
}
