/* The solver stays within 64 MiB.  If a position needs more, it estimates.  */

#include <config.h>

#include <sys/mman.h>
#include <sys/resource.h>

#include "../check.h"
#include "lattice.h"
#include "solver/solver.h"

enum
{
  MIB = 1 << 20,
  LATTICES = 10,
  EXIT_SKIP = 77
};

static struct rlimit unlimited;

static void
limit_memory (int mebibytes)
{
  struct rlimit const limit = { (rlim_t) mebibytes * MIB, unlimited.rlim_max };
  setrlimit (RLIMIT_AS, &limit);
}

static bool
can_map (int mebibytes)
{
  size_t const size = (size_t) mebibytes * MIB;
  void *block = mmap (NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
  return block != MAP_FAILED && munmap (block, size) == 0;
}

/* A sanitizer needs far more than the limit, and an emulator ignores it.  */
static bool
limits_work (void)
{
  limit_memory (12);
  bool const work = can_map (4) && !can_map (12);
  setrlimit (RLIMIT_AS, &unlimited);
  return work;
}

/* Do as a tip does, with a solver of its own.  */
static enum solution
tip (struct game const *game)
{
  struct solver *solver = solver_new ();
  enum solution const solution = solver_solve (solver, &game->view);
  if (!solver_has_safe_cell (solver))
    CHECK (game->view.faces[solver_guess (solver, EFFORT_BEST)]
           == FACE_HIDDEN);
  solver_free (solver);
  return solution;
}

/* The number of exact answers to a run of lattices around the budget.  */
static int
count_exact (void)
{
  struct rng rng = rng_make (1);
  int exact = 0;
  for (int32_t side = 27; side < 27 + LATTICES; side++)
    {
      struct game game = lattice_game (&rng, side, side, 2);
      exact += tip (&game) == SOLUTION_EXACT;
      game_free (&game);
    }
  return exact;
}

int
main (void)
{
  if (getrlimit (RLIMIT_AS, &unlimited) != 0 || !limits_work ())
    return EXIT_SKIP;

  int const exact = count_exact ();
  CHECK (0 < exact && exact < LATTICES);
#ifdef __linux__ /* Where the unit is known to be the kibibyte.  */
  struct rusage usage;
  CHECK (getrusage (RUSAGE_SELF, &usage) == 0 && usage.ru_maxrss < 64 << 10);
#endif
  struct rng rng = rng_make (1);
  struct game huge = lattice_game (&rng, 700, 700, 40);
  CHECK (tip (&huge) == SOLUTION_EXACT);
  game_free (&huge);
  return 0;
}
