/* What a fresh drill is to be like.  */

#include <config.h>

#include "drill/recipe.h"

#include <math.h>

#include "drill/drill.h"
#include "solver/odds.h"

enum
{
  ANY = FRESH_DRILL_ROWS * FRESH_DRILL_COLUMNS
};

static struct recipe const recipes[DRILL_LEVELS] = {
  { .rows = { 6, 7 },
    .columns = { 6, 9 },
    .mine_percent = { 12, 19 },
    .frontier = { 3, 12 },
    .flags = { 0, 0 } },
  { .rows = { 7, FRESH_DRILL_ROWS },
    .columns = { 8, 14 },
    .mine_percent = { 15, 20 },
    .frontier = { 10, 22 },
    .flags = { 1, ANY } },
  { .rows = { 7, FRESH_DRILL_ROWS },
    .columns = { 13, FRESH_DRILL_COLUMNS },
    .mine_percent = { 17, 22 },
    .frontier = { 18, ANY },
    .flags = { 2, ANY } },
};

struct recipe
recipe_for (enum pattern pattern, int level, struct rng *rng)
{
  struct recipe recipe = recipes[level];
  recipe.pattern = pattern;
  recipe.need = NEIGHBORS;
  recipe.steps = SHORT_PROOF;
  if (level == 0 && (pattern == PATTERN_1_1 || pattern == PATTERN_1_2))
    {
      /* At first it is just the two numbers that give it its name.  */
      recipe.need = pattern == PATTERN_1_1 ? 1 : 2;
      recipe.steps = 2;
    }
  else if (pattern == PATTERN_CHAIN)
    {
      recipe.steps += level;
      /* Most short chains are alike, and a player would learn just that one.
       */
      if (level == 0)
        recipe.shape = SHAPE_FORK + rng_below (rng, SHAPE_LARGER);
    }
  else if (pattern == PATTERN_CASES)
    {
      /* It is rare but on dense boards, and seldom far from any flag.  Its
         proof is long, and needs room below the board.  */
      recipe.rows = (struct range){ 6 + (level > 0), 7 + (level > 0) };
      recipe.mine_percent = (struct range){ 23, 29 };
      recipe.frontier.most += 4;
      recipe.flags.most = 4 + level;
      recipe.steps = level == 0 ? 5 : 6;
    }
  else if (pattern == PATTERN_COUNT)
    {
      /* It comes at the end of a game, when every flag must be counted.  */
      recipe.rows = (struct range){ 6 + level, 7 + (level > 0) };
      recipe.columns = (struct range){ 6 + 2 * level, 8 + 2 * level };
      recipe.frontier = (struct range){ 2 + 3 * level, 6 + 4 * level };
      recipe.steps = 2 + level;
      /* In most such positions, the cell that touches the fewest numbers is
         safe. A player would learn just that, so it must fail in half the
         drills.  */
      recipe.unguessable = rng_below (rng, 2) == 0;
      if (recipe.unguessable)
        {
          recipe.flags.most = ANY;
          recipe.steps += 2;
        }
    }
  return recipe;
}

struct recipe
recipe_for_guess (enum idea idea, int level)
{
  /* No choice among three cells is worth a drill, and four are always equally
     safe.  So the later ideas need more.  */
  static struct range const fewest[IDEAS] = { [IDEA_DEAD] = { 4, 4 },
                                              [IDEA_SETTLE] = { 4, 4 },
                                              [IDEA_COUNT] = { 5, 5 },
                                              [IDEA_TOSS] = { 6, 8 } };
  struct range const cells[DRILL_LEVELS]
      = { fewest[idea], { 6, 8 }, { 8, 12 } };
  static int const layouts[DRILL_LEVELS] = { 10, 14, 20 };
  /* Dense boards end in a guess most often.  */
  return (struct recipe){ .pattern = PATTERNS,
                          .rows = { 6, 6 },
                          .columns = { 6, 9 },
                          .mine_percent = { 27, 33 },
                          .idea = idea,
                          .cells = cells[level],
                          .layouts = layouts[level] };
}

/* The length of PROOF.  Each number of a packing is as much as a step, and a
   pattern known by sight is a 1-2 from each end.  */
static int
length_of (struct proof const *proof)
{
  return proof->kind == PROOF_PACKING ? proof->number_count
         : proof->kind == PROOF_SIGHT ? 2
                                      : proof->step_count;
}

static enum shape
shape_of (struct proof const *chain)
{
  int needs = 0;
  for (int i = 0; i < chain->number_count; i++)
    needs += chain->needs[i];
  if (needs > 1 + 2 + 1)
    return SHAPE_LARGER;
  return chain->steps[1].shared.count == 0 ? SHAPE_FORK : SHAPE_LINE;
}

bool
recipe_takes (struct recipe const *recipe, struct proof const *tip)
{
  for (int i = 0; i < tip->number_count; i++)
    if (tip->needs[i] > recipe->need)
      return false;
  return tip->pattern == recipe->pattern && !tip->mine
         && range_has ((struct range){ 1, recipe->steps }, length_of (tip))
         && range_has (recipe->flags, tip->given_count)
         && (recipe->shape == SHAPE_ANY || recipe->shape == shape_of (tip));
}

/* Whether with that many MINES, a cell would be safer than all the best ones
   of DILEMMA.  */
static bool
would_differ (struct dilemma const *dilemma, int32_t mines)
{
  struct view view = *dilemma->solved->view;
  view.mines = mines;
  struct solver *solver = solver_new ();
  double least[2] = { 1, 1 };
  bool const possible = solver_solve (solver, &view) == SOLUTION_EXACT;
  for (int i = 0; possible && i < dilemma->size; i++)
    {
      struct alternative const *one = &dilemma->alternatives[i];
      bool const best = one->won == dilemma->most_won;
      least[best] = fmin (least[best], solver_chance (solver, one->cell).risk);
    }
  solver_free (solver);
  return least[false] < least[true] - RISK_TOLERANCE;
}

/* Whether the best guess ONE would be told by a reason that blurs the idea: it
   tells nothing itself, or it is a 50/50 that must be taken anyway.  */
static bool
is_distracting (struct dilemma const *dilemma, struct alternative const *one)
{
  struct engine *engine = solver_engine (dilemma->solved->solver);
  return one->dead
         || (2 * one->mined == dilemma->layout_count
             && toss_is_endless (&engine->known, one->cell));
}

/* The answer must need no further guess, so that it is easy to check.  */
bool
recipe_takes_dilemma (struct recipe const *recipe,
                      struct dilemma const *dilemma)
{
  int32_t const mines = dilemma->solved->view->mines;
  int poor = 0;
  for (int i = 0; i < dilemma->size; i++)
    {
      struct alternative const *one = &dilemma->alternatives[i];
      poor += dilemma_is_poor (dilemma, one);
      if (one->won == dilemma->most_won && is_distracting (dilemma, one))
        return false;
    }
  return 2 * poor >= dilemma->size && dilemma_best (dilemma)->lost_later == 0
         && dilemma_idea (dilemma) == recipe->idea
         && (recipe->idea != IDEA_COUNT || would_differ (dilemma, mines - 1)
             || would_differ (dilemma, mines + 1));
}
