/* Making a fresh drill.

   Boards are dealt and played, the simplest step first, until one comes to a
   point at which the pattern is the simplest way on and suits the level.  The
   cheap tests of a position come first; the tip itself has the last word.  */

#include <config.h>

#include "judge/drill.h"

#include <assert.h>

#include "judge/bounds.h"
#include "judge/sparring.h"
#include "solver/proof/evidence.h"
#include "solver/reserve.h"

struct range
{
  int least, most;
};

/* What a drill of one level is like.  */
struct recipe
{
  struct range rows, columns;
  struct range mine_percent;
  struct range frontier; /* Hidden cells that touch a number.  */
  struct range flags;    /* Those that the tip's numbers touch.  */
  int need;              /* The most that one of those numbers needs.  */
  int steps;             /* The most in the tip.  */
};

enum
{
  ANY = FRESH_DRILL_ROWS * FRESH_DRILL_COLUMNS,
  /* The longest chain that the play takes.  */
  QUICK_CHAIN = 5,
  MEMORY_CHECK_BOARDS = 1000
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

static struct range const ripe_percent = { 30, 90 };

static struct recipe
recipe_for (enum pattern pattern, int level)
{
  struct recipe recipe = recipes[level];
  recipe.need = NEIGHBORS;
  recipe.steps = SHORT_PROOF;
  if (level == 0 && (pattern == PATTERN_1_1 || pattern == PATTERN_1_2))
    {
      /* At first it is just the two numbers that give it its name.  */
      recipe.need = pattern == PATTERN_1_1 ? 1 : 2;
      recipe.steps = 2;
    }
  else if (pattern == PATTERN_CHAIN)
    recipe.steps += level;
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
    }
  return recipe;
}

struct maker
{
  enum pattern pattern;
  struct recipe recipe;
  struct rng rng;
  struct sparring play;
  /* The play goes on until no more cells than this are hidden, lest every
     drill be the start of a game.  */
  int32_t ripe;
  struct solved solved;
  struct targets targets;
  struct proof tip;
};

static int
draw_from (struct rng *rng, struct range range)
{
  return range.least + rng_below (rng, range.most - range.least + 1);
}

static bool
is_within (int value, struct range range)
{
  return range.least <= value && value <= range.most;
}

/* The length of PROOF.  Each number of a packing is as much as a step.  */
static int
length_of (struct proof const *proof)
{
  return proof->kind == PROOF_PACKING ? proof->number_count
                                      : proof->step_count;
}

/* Whether the proof that MAKER last found is as it wants it.  One that is not
   followed through has no length.  */
static bool
suits (struct maker const *maker)
{
  struct proof const *tip = &maker->tip;
  for (int i = 0; i < tip->number_count; i++)
    if (tip->needs[i] > maker->recipe.need)
      return false;
  return tip->pattern == maker->pattern && !tip->mine
         && is_within (length_of (tip),
                       (struct range){ 1, maker->recipe.steps })
         && is_within (tip->given_count, maker->recipe.flags);
}

/* Solve MAKER's position, WITH_TOTAL or not, and aim at its certain cells.
   Return whether the result is exact.  */
static bool
solve (struct maker *maker, bool with_total)
{
  struct solved *solved = &maker->solved;
  struct view view = *solved->view;
  if (!with_total)
    view.mines = NO_TOTAL;
  solved->solution = solver_solve (solved->solver, &view);
  maker->targets.list.length = 0;
  for (cell_id cell = 0; cell < grid_extent (&view.grid); cell++)
    if (view.faces[cell] == FACE_HIDDEN
        && standing_of (solved, cell) != STANDING_OPEN_QUESTION)
      VECTOR_PUSH (maker->targets.list, cell);
  return solved->solution == SOLUTION_EXACT;
}

/* Whether PATTERN settles one of MAKER's targets in MOST steps.  */
static bool
find_by (struct maker *maker, enum pattern pattern, int most)
{
  struct quest const quest
      = { .solved = &maker->solved, .targets = &maker->targets, .most = most };
  return maker->targets.list.length > 0
         && pattern_find (pattern, &maker->tip, &quest);
}

/* Whether MAKER's position has the look of its level.  */
static bool
is_ripe (struct maker const *maker)
{
  struct sparring const *play = &maker->play;
  /* With every mine flagged, it is obvious to open the rest.  */
  return play->known.unknown <= maker->ripe && play->known.mines_left > 0
         && is_within (sparring_frontier (play), maker->recipe.frontier);
}

/* Whether the pattern suits MAKER for its position's cell NEAR, however the
   board is turned.  A search for a chain or for cases depends on the order of
   the cells.  */
static bool
bears_turning (struct maker *maker, cell_id near)
{
  struct drill const drill = { maker->play.view, maker->pattern, near };
  bool holds = true;
  for (int turn = 1; holds && turn < DRILL_TURNS; turn++)
    {
      struct drill turned = drill_turned (&drill, turn);
      maker->solved.view = &turned.view;
      holds = solve (maker, true);
      maker->targets.list.length = 0;
      VECTOR_PUSH (maker->targets.list, turned.near);
      holds = holds && find_by (maker, maker->pattern, maker->recipe.steps)
              && suits (maker);
      drill_free (&turned);
    }
  maker->solved.view = &maker->play.view;
  return solve (maker, true) && holds;
}

/* Whether MAKER's position will do, given that nothing simpler than its
   pattern was seen to get anywhere.  */
static bool
will_do (struct maker *maker)
{
  if (!is_ripe (maker) || !solve (maker, true))
    return false;
  struct grid const *grid = &maker->play.view.grid;
  int32_t const row = 1 + rng_below (&maker->rng, grid->rows);
  int32_t const column = 1 + rng_below (&maker->rng, grid->columns);
  evidence_gather (&maker->targets, &maker->solved, STANDING_SAFE,
                   grid_cell (grid, row, column), MAX_SIDE);
  /* A tip that turns out to be of a harder pattern is slow, so ask for this
     one first.  */
  if (!find_by (maker, maker->pattern, maker->recipe.steps) || !suits (maker))
    return false;
  cell_id const near = maker->tip.cell;
  if ((maker->pattern == PATTERN_CASES
       && bounds_settle_any (&maker->play.known))
      || (maker->pattern >= PATTERN_CHAIN && !bears_turning (maker, near)))
    return false;
  proof_of_tip (&maker->tip, &maker->solved, near);
  return suits (maker) && maker->tip.cell == near;
}

/* Whether A and B are the two ends of the 1-2-1 or 1-2-2-1 that MAKER wants,
   as far as their numbers tell.  */
static bool
are_ends (struct maker const *maker, struct pair a, struct pair b)
{
  struct knowledge const *known = &maker->play.known;
  int32_t const along = a.high - a.low;
  return (abs (along) == 1 || abs (along) == known->grid.stride)
         && b.low - b.high == along
         && b.high - a.high == (maker->pattern == PATTERN_1_2_1 ? 0 : along)
         && known->facts[a.low].need == 1 && known->facts[a.high].need == 2
         && known->facts[b.low].need == 1 && known->facts[b.high].need == 2;
}

/* Whether PAIR must be done before MAKER's position can be a drill.  */
static bool
is_in_the_way (struct maker const *maker, struct pair pair)
{
  if (maker->pattern <= PATTERN_1_2)
    return maker->pattern == PATTERN_1_2 && !pair.mines;
  for (idx_t i = 0;
       maker->pattern < PATTERN_CHAIN && i < maker->play.pairs.length; i++)
    if (are_ends (maker, pair, maker->play.pairs.items[i]))
      return false;
  return true;
}

/* What came of a step of the play.  */
enum outcome
{
  OUTCOME_PLAYED,
  OUTCOME_DRILL,
  OUTCOME_WON
};

/* Take a step where nothing is obvious, but there are pairs.  */
static enum outcome
face_pairs (struct maker *maker)
{
  struct sparring *play = &maker->play;
  /* A pattern of sight is two pairs, and there must be no other.  */
  bool wanted = maker->pattern == PATTERN_1_2
                || (maker->pattern > PATTERN_1_2 && play->pairs.length == 2);
  for (idx_t i = 0; i < play->pairs.length; i++)
    {
      struct pair const pair = play->pairs.items[i];
      wanted |= maker->pattern == PATTERN_1_1 && !pair.mines;
      if (is_in_the_way (maker, pair))
        {
          sparring_do_pair (play, pair);
          return OUTCOME_PLAYED;
        }
    }
  if (wanted && will_do (maker))
    return OUTCOME_DRILL;
  idx_t const any = rng_below (&maker->rng, (int32_t) play->pairs.length);
  sparring_do_pair (play, play->pairs.items[any]);
  return OUTCOME_PLAYED;
}

/* Take a step where no two numbers help.  */
static enum outcome
face_impasse (struct maker *maker)
{
  enum pattern const pattern = maker->pattern;
  if (pattern >= PATTERN_CHAIN && is_ripe (maker) && solve (maker, false))
    {
      if (pattern == PATTERN_CASES
          && find_by (maker, PATTERN_CHAIN, QUICK_CHAIN))
        {
          sparring_do_cell (&maker->play, maker->tip.cell);
          return OUTCOME_PLAYED;
        }
      bool const by_numbers_alone = maker->targets.list.length > 0;
      if (by_numbers_alone == (pattern != PATTERN_COUNT) && will_do (maker))
        return OUTCOME_DRILL;
    }
  return sparring_guess (&maker->play, &maker->rng) ? OUTCOME_PLAYED
                                                    : OUTCOME_WON;
}

static enum outcome
take_step (struct maker *maker)
{
  if (maker->pattern == PATTERN_SINGLE && obvious_any (&maker->play.view)
      && will_do (maker))
    return OUTCOME_DRILL;
  if (sparring_do_obvious (&maker->play))
    return OUTCOME_PLAYED;
  sparring_find_pairs (&maker->play);
  return maker->play.pairs.length > 0 ? face_pairs (maker)
                                      : face_impasse (maker);
}

/* Play a new board.  Return true if it stopped at a drill.  */
static bool
play_board (struct maker *maker)
{
  struct recipe const *recipe = &maker->recipe;
  struct rng *rng = &maker->rng;
  int32_t const rows = draw_from (rng, recipe->rows);
  struct grid const grid = grid_make (rows, draw_from (rng, recipe->columns));
  int32_t const area = grid_area (&grid);
  maker->ripe = area * draw_from (rng, ripe_percent) / 100;
  sparring_deal (&maker->play, &grid,
                 area * draw_from (rng, recipe->mine_percent) / 100, rng);

  enum outcome outcome = OUTCOME_PLAYED;
  while (outcome == OUTCOME_PLAYED)
    outcome = take_step (maker);
  return outcome == OUTCOME_DRILL;
}

struct drill
drill_make (enum pattern pattern, int level, uint64_t seed)
{
  assert (pattern < PATTERNS && 0 <= level && level < DRILL_LEVELS);
  struct maker maker
      = { .pattern = pattern,
          .recipe = recipe_for (pattern, level),
          .rng = rng_make (rng_mix (seed)
                           + (uint64_t) (pattern * DRILL_LEVELS + level)),
          .solved = { .view = &maker.play.view, .solver = solver_new () } };
  /* Short of memory the proofs would give up on every board.  */
  for (int64_t boards = 1; !play_board (&maker); boards++)
    if (boards % MEMORY_CHECK_BOARDS == 0
        && !memory_to_spare (knowledge_size (&maker.play.view.grid)))
      xalloc_die ();
  struct drill const drill
      = { view_clone (&maker.play.view), pattern, maker.tip.cell };
  solver_free (maker.solved.solver);
  free (maker.targets.list.items);
  sparring_free (&maker.play);
  return drill;
}
