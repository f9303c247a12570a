/* test-dilemma [COUNT]: so many drills in guessing of each level keep their
   promises, and what is said of them agrees with brute force.  */

#include <config.h>

#include "../check.h"
#include "../solver/guess/perfect.h"
#include "drill/drill.h"
#include "judge/judge.h"

enum
{
  QUICK_COUNT = 60,
  SEARCHED_CELLS = 8 /* More would take brute force too long.  */
};

static struct solved
solve (struct view const *view)
{
  struct solver *solver = solver_new ();
  return (struct solved){ view, solver, solver_solve (solver, view) };
}

/* List the layouts of VIEW, and trust its flags.  */
static void
list (struct view const *view)
{
  struct view plain = view_clone (view);
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_open (view->faces[cell]))
      plain.faces[cell] -= view_count_marks (view, cell);
    else if (view->faces[cell] == FACE_FLAG || view->faces[cell] == FACE_MINE)
      {
        plain.faces[cell] = FACE_MINE;
        plain.mines--;
      }
  CHECK (brute_list (&brute, &plain, MAX_HIDDEN));
  view_free (&plain);
}

static int
number_in (int layout, int cell)
{
  return brute.layouts[layout] >> cell & 1
             ? -1
             : brute_number (&brute, brute.layouts[layout], brute.cells[cell]);
}

/* Open CELL in the layout TRUTH, and then every safe cell.  Store in MINED how
   many of the layouts that are left have a mine in each cell, and return how
   many those are.  */
static int
play_out (int truth, int cell, int mined[MAX_HIDDEN])
{
  for (unsigned opened = 1U << cell;;)
    {
      int left = 0;
      memset (mined, 0, MAX_HIDDEN * sizeof *mined);
      for (int layout = 0; layout < brute.count; layout++)
        {
          bool alike = true;
          for (int i = 0; i < brute.size; i++)
            alike &= !(opened >> i & 1)
                     || number_in (layout, i) == number_in (truth, i);
          left += alike;
          for (int i = 0; alike && i < brute.size; i++)
            mined[i] += number_in (layout, i) < 0;
        }
      unsigned const before = opened;
      for (int i = 0; i < brute.size; i++)
        opened |= (unsigned) (mined[i] == 0) << i;
      if (opened == before)
        return left;
    }
}

/* Whether a guess at CELL of VIEW can come to AFTERMATH.  Check also that
   this is the plainest outcome: a 50/50 if there is any, and among those that
   are alike in this, the one with the fewest cells.  */
static bool
can_lead_to (struct view const *view, int cell,
             struct aftermath const *aftermath)
{
  int const flags = view_count_marks (view, brute.cells[cell]);
  bool found = false;
  for (int truth = 0; truth < brute.count; truth++)
    {
      if (number_in (truth, cell) < 0)
        continue;
      int mined[MAX_HIDDEN];
      int const left = play_out (truth, cell, mined);
      int count = 0;
      bool same = flags + number_in (truth, cell) == aftermath->number;
      bool even = true;
      for (int i = 0; i < brute.size; i++)
        if (0 < mined[i] && mined[i] < left)
          {
            same &= aftermath->left[count++] == brute.cells[i];
            even &= 2 * mined[i] == left;
          }
      found |= same && count == aftermath->count && even == aftermath->even;
      CHECK (count == 0
             || (even == aftermath->even ? count >= aftermath->count : !even));
    }
  return found;
}

/* What brute force makes of CELL.  It knows only whether that LOST_LATER.  */
static struct alternative
weigh (int cell)
{
  struct alternative found = { .cell = brute.cells[cell], .dead = true };
  for (int truth = 0, number = -1; truth < brute.count; truth++)
    if (number_in (truth, cell) < 0)
      found.mined++;
    else
      {
        int mined[MAX_HIDDEN];
        found.lost_later |= play_out (truth, cell, mined) > 1;
        found.dead &= number < 0 || number == number_in (truth, cell);
        number = number_in (truth, cell);
      }
  return found;
}

/* Check the figures of CELL, and the reply to it as an answer.  Return whether
   that shows a 50/50 to come of it.  */
static bool
check_answer (struct dilemma const *dilemma, int cell)
{
  struct alternative const *one = dilemma_at (dilemma, brute.cells[cell]);
  struct alternative const truth = weigh (cell);
  CHECK (one->mined == truth.mined && one->dead == truth.dead);
  CHECK ((one->lost_later > 0) == truth.lost_later);
  CHECK (brute.size > SEARCHED_CELLS
         || one->won
                == wins_after ((UINT64_C (1) << brute.count) - 1, 0, cell));
  CHECK (one->won <= dilemma->most_won && one->mined >= dilemma->least_mined);

  bool const best = one->won == dilemma->most_won;
  struct claim claim = { .cell = one->cell, .tipped = cell % 2 };
  struct contrast const *contrast = &claim.contrast;
  drill_assess_guess (&claim, dilemma);
  CHECK ((claim.answer == ANSWER_RIGHT) == best);
  CHECK (claim.credit
         == (!best      ? CREDIT_NONE
             : cell % 2 ? CREDIT_TIPPED
                        : CREDIT_SOLVED));
  CHECK (contrast->best.won == dilemma->most_won);
  CHECK ((best ? contrast->best : contrast->rival).cell == one->cell);
  CHECK (contrast->rival.won < contrast->best.won);
  if (best)
    return false;
  /* There is always something to show for a wrong answer.  */
  CHECK (contrast->aftermath.count > 0 || one->mined > contrast->best.mined);
  CHECK (contrast->aftermath.count == 0
         || can_lead_to (dilemma->solved->view, cell, &contrast->aftermath));
  return contrast->aftermath.even;
}

/* Check all of DILEMMA, and that whoever follows IDEA finds the answer.  */
static void
check_dilemma (struct dilemma const *dilemma, enum idea idea)
{
  list (dilemma->solved->view);
  CHECK (dilemma->size == brute.size && dilemma->layout_count == brute.count);
  CHECK (dilemma_idea (dilemma) == idea);
  CHECK (dilemma_best (dilemma)->won == dilemma->most_won);
  CHECK (idea == IDEAS || dilemma_best (dilemma)->lost_later == 0);
  int lures = 0;
  for (int cell = 0; cell < brute.size; cell++)
    {
      struct alternative const *one = dilemma_at (dilemma, brute.cells[cell]);
      bool const tosses = check_answer (dilemma, cell);
      bool const best = one->won == dilemma->most_won;
      CHECK (idea == IDEAS || !(best && one->dead));
      CHECK (!best || one->lost_later >= dilemma_best (dilemma)->lost_later);
      if (one->mined > dilemma->least_mined)
        continue;
      lures += !best;
      CHECK (idea != IDEA_DEAD || best || one->dead);
      CHECK (idea != IDEA_TOSS || tosses);
    }
  CHECK ((lures == 0) == (idea == IDEA_COUNT));
}

/* Check a fresh drill, and return its number of cells.  */
static int
check_fresh (int level, int seed)
{
  struct drill drill = drill_make (SUBJECT_GUESS, level, seed);
  struct drill turned = drill_turned (&drill, seed / IDEAS % DRILL_TURNS);
  struct solved const solved = solve (&turned.view);
  struct dilemma dilemma;
  CHECK (drill.subject == SUBJECT_GUESS && turned.view.grid.rows >= 6);
  CHECK (dilemma_study (&dilemma, &solved, 20));
  CHECK (dilemma_at (&dilemma, turned.near)->won == dilemma.most_won);
  check_dilemma (&dilemma, seed % IDEAS);
  int poor = 0;
  for (int i = 0; i < dilemma.size; i++)
    poor += 20 * (dilemma.most_won - dilemma.alternatives[i].won)
            >= dilemma.layout_count;
  CHECK (2 * poor >= dilemma.size);
  CHECK (level > 0 || seed % IDEAS > IDEA_SETTLE || dilemma.size == 4);
  solver_free (solved.solver);
  drill_free (&turned);
  drill_free (&drill);
  return dilemma.size;
}

/* Whether FACES, in rows of so many COLUMNS, are a dilemma with so many MINES.
   If so, check that it has that IDEA and so many LAYOUTS.  */
static bool
is_dilemma (char const *faces, int columns, int mines, enum idea idea,
            int layouts)
{
  struct grid const grid = grid_make ((int) strlen (faces) / columns, columns);
  struct view view = view_make (&grid, mines);
  for (int i = 0; faces[i]; i++)
    if (faces[i] != '#')
      view.faces[grid_cell (&grid, 1 + i / columns, 1 + i % columns)]
          = faces[i] == 'F'   ? FACE_FLAG
            : faces[i] == 'X' ? FACE_MINE
                              : faces[i] - '0';
  struct solved const solved = solve (&view);
  struct dilemma dilemma;
  bool const is_one = dilemma_study (&dilemma, &solved, MAX_DILEMMA_LAYOUTS);
  if (is_one)
    {
      check_dilemma (&dilemma, idea);
      CHECK (dilemma.layout_count == layouts);
    }
  solver_free (solved.solver);
  view_free (&view);
  return is_one;
}

static void
check_known (void)
{
  /* The manual's chapter on guessing works these out.  */
  CHECK (is_dilemma ("#10#31F##", 3, 3, IDEA_DEAD, 4));
  CHECK (is_dilemma ("1F#23####", 3, 3, IDEA_SETTLE, 6));
  CHECK (is_dilemma ("1##2##F3#", 3, 4, IDEA_COUNT, 3));
  CHECK (is_dilemma ("2F#####22F3#", 4, 5, IDEA_TOSS, 5));
  /* The best guess is itself a 50/50, so it heads off none.  */
  CHECK (is_dilemma ("013F13FFF4F#####", 4, 7, IDEA_SETTLE, 6));

  /* A 50/50 is as good as the safest cell, and neither settles the rest.  */
  CHECK (is_dilemma ("#12FX3X#12F###", 7, 6, IDEAS, 6));
  CHECK (is_dilemma ("1F################", 18, 2, IDEA_COUNT, 16));

  /* A safe cell, a mine with no flag, a flag on a guess, and no layout.  */
  CHECK (!is_dilemma ("1##2##F3#", 3, 3, IDEAS, 0));
  CHECK (!is_dilemma ("#10#31###", 3, 3, IDEAS, 0));
  CHECK (!is_dilemma ("F10#31F##", 3, 3, IDEAS, 0));
  CHECK (!is_dilemma ("#10#31F##", 3, 4, IDEAS, 0));
  /* No open cell, no hidden one, 17 cells, and 66 layouts.  */
  CHECK (!is_dilemma ("###", 3, 1, IDEAS, 0));
  CHECK (!is_dilemma ("1F", 2, 1, IDEAS, 0));
  CHECK (!is_dilemma ("1F#################", 19, 2, IDEAS, 0));
  CHECK (!is_dilemma ("1F############", 14, 3, IDEAS, 0));
}

/* The moves that the judge calls poor, as bits.  */
static void
note_poor (void *moves, struct judgement const *judgement)
{
  *(uint64_t *) moves |= (uint64_t) judgement->poor << judgement->move;
}

/* Play a small game with random guesses.  Check that its last poor guess in a
   dilemma makes a drill, and that only poor guesses do.  Return how many.  */
static int
check_game (struct rng *rng)
{
  struct grid const grid = grid_make (6, 6);
  struct match match = { .game = game_make (&grid, 9),
                         .start = START_OPENING,
                         .seed = rng_below (rng, INT32_MAX) };
  struct solver *solver = solver_new ();
  uint64_t small = 0;
  for (cell_id cell = random_cell (rng, &grid);
       match.game.status == GAME_PLAYING;)
    {
      match_apply (&match, (struct event){ EVENT_OPEN, { cell }, 0 }, NULL);
      solver_solve (solver, &match.game.view);
      int uncertain = 0;
      for (cell_id other = 0; other < grid_extent (&grid); other++)
        if (match.game.view.faces[other] == FACE_HIDDEN
            && !solver_chance (solver, other).mine
            && (solver_has_safe_cell (solver)
                    ? solver_chance (solver, other).safe
                    : rng_below (rng, ++uncertain) == 0))
          cell = other;
      /* Seven cells cannot have more than 35 layouts.  */
      small |= (uint64_t) (uncertain <= 7) << (match.moves + 1);
    }
  uint64_t poor = 0;
  judge_game (&match, DETAIL_COSTS, note_poor, &poor);
  struct own_drill drills[MAX_OWN_DRILLS];
  int const count = drills_from_game (drills, &match, SUBJECTS);
  for (int i = 0; i < count; i++)
    {
      CHECK (drills[i].drill.subject == SUBJECT_GUESS && drills[i].drill.own);
      CHECK (poor >> drills[i].move & 1);
      CHECK (drills[i].drill.played
             == match.events.items[drills[i].move - 1].cell);
      drill_free (&drills[i].drill);
    }
  CHECK (!(poor & small)
         || (count > 0 && (poor & small) >> drills[0].move == 1));
  solver_free (solver);
  match_free (&match);
  return count;
}

int
main (int argc, char **argv)
{
  int const count = argc > 1 ? (int) strtol (argv[1], NULL, 10) : QUICK_COUNT;
  int cells[DRILL_LEVELS] = { 0 };
  check_known ();
  for (int level = 0; level < DRILL_LEVELS; level++)
    for (int seed = 0; seed < count; seed++)
      cells[level] += check_fresh (level, seed);
  CHECK (cells[0] < cells[1] && cells[1] < cells[2]);

  struct rng rng = rng_make (1);
  int own = 0;
  for (int game = 0; game < 2 * count; game++)
    own += check_game (&rng);
  CHECK (own > 0);
  return 0;
}
