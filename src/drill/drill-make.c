/* Making a fresh drill.

   Boards are dealt and played, the simplest step first, until one comes to a
   point at which the pattern is the simplest way on and suits the level.  The
   cheap tests of a position come first; the tip itself has the last word.
   A drill in guessing is a point at which nothing is certain.  */

#include <config.h>

#include "drill/drill.h"

#include <assert.h>

#include "drill/bounds.h"
#include "drill/recipe.h"
#include "minmax.h"
#include "player/player.h"
#include "solver/deduce.h"
#include "solver/proof/evidence.h"

enum
{
  /* The longest chain that the play takes.  */
  QUICK_CHAIN = 5
};

static struct range const ripe_percent = { 30, 90 };

struct maker
{
  struct recipe recipe;
  struct rng rng;
  struct layout layout;
  struct player player;
  struct clue_pairs pairs;
  /* The play goes on until no more cells than this are hidden, lest every
     drill be the start of a game.  */
  int32_t ripe;
  struct solved solved;
  struct targets targets;
  struct proof tip;
};

static int
pick_from (struct rng *rng, struct range range)
{
  return range.least + rng_below (rng, range.most - range.least + 1);
}

static cell_id
random_cell (struct rng *rng, struct grid const *grid)
{
  int32_t const row = 1 + rng_below (rng, grid->rows);
  return grid_cell (grid, row, 1 + rng_below (rng, grid->columns));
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
        && status_of (solved, cell) != STATUS_UNCERTAIN)
      VECTOR_PUSH (maker->targets.list, cell);
  return solved->solution == SOLUTION_EXACT;
}

/* Whether PATTERN settles one of MAKER's targets in MOST steps.  */
static bool
find_by (struct maker *maker, enum pattern pattern, int most)
{
  struct proof_request const request
      = { .solved = &maker->solved, .targets = &maker->targets, .most = most };
  return maker->targets.list.length > 0
         && pattern_find (pattern, &maker->tip, &request);
}

/* How many hidden cells of PLAYER's touch a number.  */
static int
frontier_size (struct player const *player)
{
  int count = 0;
  for (cell_id cell = 0; cell < grid_extent (&player->view.grid); cell++)
    count += player->view.faces[cell] == FACE_HIDDEN
             && player->known.facts[cell].clues;
  return count;
}

/* Whether MAKER's position has the look of its level.  */
static bool
is_ripe (struct maker const *maker)
{
  struct knowledge const *known = &maker->player.known;
  /* With every mine flagged, it is obvious to open the rest.  */
  return known->unknown <= maker->ripe && known->mines_left > 0
         && range_has (maker->recipe.frontier, frontier_size (&maker->player));
}

/* Whether the pattern suits MAKER for its position's cell NEAR, however the
   board is turned.  A search for a chain or for cases depends on the order of
   the cells.  */
static bool
bears_turning (struct maker *maker, cell_id near)
{
  struct drill const drill = { .view = maker->player.view,
                               .subject = subject_of (maker->recipe.pattern),
                               .near = near };
  bool holds = true;
  for (int turn = 1; holds && turn < DRILL_TURNS; turn++)
    {
      struct drill turned = drill_turned (&drill, turn);
      maker->solved.view = &turned.view;
      holds = solve (maker, true);
      maker->targets.list.length = 0;
      VECTOR_PUSH (maker->targets.list, turned.near);
      holds = holds
              && find_by (maker, maker->recipe.pattern, maker->recipe.steps)
              && recipe_takes (&maker->recipe, &maker->tip);
      drill_free (&turned);
    }
  maker->solved.view = &maker->player.view;
  return solve (maker, true) && holds;
}

static int
numbers_around (struct view const *view, cell_id cell)
{
  int count = 0;
  for (int i = 0; i < NEIGHBORS; i++)
    count += face_is_open (view->faces[cell + view->grid.step[i]]);
  return count;
}

/* Whether no hidden cell touches fewer numbers than some target of MAKER's. */
static bool
is_guessable (struct maker const *maker)
{
  struct view const *view = &maker->player.view;
  int fewest = NEIGHBORS;
  for (idx_t i = 0; i < maker->targets.list.length; i++)
    fewest = MIN (fewest, numbers_around (view, maker->targets.list.items[i]));
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (view->faces[cell] == FACE_HIDDEN
        && numbers_around (view, cell) < fewest)
      return false;
  return true;
}

/* Whether MAKER's position will do, given that nothing simpler than its
   pattern was seen to get anywhere.  */
static bool
will_do (struct maker *maker)
{
  if (!is_ripe (maker) || !solve (maker, true))
    return false;
  evidence_gather (&maker->targets, &maker->solved, STATUS_SAFE,
                   random_cell (&maker->rng, &maker->layout.grid), MAX_SIDE);
  if (maker->recipe.unguessable && is_guessable (maker))
    return false;
  /* A tip that turns out to be of a harder pattern is slow, so ask for this
     one first.  */
  if (!find_by (maker, maker->recipe.pattern, maker->recipe.steps)
      || !recipe_takes (&maker->recipe, &maker->tip))
    return false;
  cell_id const near = maker->tip.cell;
  if ((maker->recipe.pattern == PATTERN_CASES
       && bounds_settle_any (&maker->player.known))
      || (maker->recipe.pattern >= PATTERN_CHAIN
          && !bears_turning (maker, near)))
    return false;
  proof_of_tip (&maker->tip, &maker->solved, near);
  return recipe_takes (&maker->recipe, &maker->tip) && maker->tip.cell == near;
}

/* Whether A and B are the two ends of the 1-2-1 or 1-2-2-1 that MAKER wants,
   as far as their numbers tell.  */
static bool
are_ends (struct maker const *maker, struct clue_pair a, struct clue_pair b)
{
  struct knowledge const *known = &maker->player.known;
  int32_t const along = a.high - a.low;
  return (abs (along) == 1 || abs (along) == known->grid.stride)
         && b.low - b.high == along
         && b.high - a.high
                == (maker->recipe.pattern == PATTERN_1_2_1 ? 0 : along)
         && known->facts[a.low].need == 1 && known->facts[a.high].need == 2
         && known->facts[b.low].need == 1 && known->facts[b.high].need == 2;
}

/* Whether PAIR must be done before MAKER's position can be a drill.  */
static bool
is_in_the_way (struct maker const *maker, struct clue_pair pair)
{
  if (maker->recipe.pattern <= PATTERN_1_2)
    return maker->recipe.pattern == PATTERN_1_2 && !pair.mines;
  for (idx_t i = 0; pattern_is_by_sight (maker->recipe.pattern)
                    && i < maker->pairs.list.length;
       i++)
    if (are_ends (maker, pair, maker->pairs.list.items[i]))
      return false;
  return true;
}

/* Open and flag what PLAYER has settled, and return whether there was any.  A
   blank floods, but the other new numbers are left for the next step.  */
static bool
show (struct player *player)
{
  bool const any = player->shown < player->known.trail.length;
  for (cell_id cell; (cell = player_next_safe (player)) != NO_CELL;)
    {
      player_open (player, cell);
      if (player->view.faces[cell] == FACE_BLANK)
        deduce_examine (&player->known, cell);
    }
  return any;
}

/* A safe cell to guess, beside a number if possible, as a lucky player would;
   or NO_CELL if the game is won.  */
static cell_id
lucky_guess (struct maker *maker)
{
  struct player const *player = &maker->player;
  cell_id choice = NO_CELL;
  int32_t beside_numbers = 0;
  for (cell_id cell = 0; cell < grid_extent (&player->view.grid); cell++)
    if (player->view.faces[cell] == FACE_HIDDEN
        && !layout_has_mine (&maker->layout, cell)
        && (player->known.facts[cell].clues
                ? rng_below (&maker->rng, ++beside_numbers) == 0
                : choice == NO_CELL))
      choice = cell;
  return choice;
}

/* What came of a step of the play.  */
enum step_result
{
  PLAY_GOES_ON,
  PLAY_AT_DRILL,
  PLAY_WON
};

/* Settle the hidden CELL as what it is, unless it is NO_CELL.  */
static enum step_result
settle (struct maker *maker, cell_id cell)
{
  if (cell == NO_CELL)
    return PLAY_WON;
  knowledge_settle (&maker->player.known, cell,
                    layout_has_mine (&maker->layout, cell) ? STATE_MINE
                                                           : STATE_SAFE);
  return PLAY_GOES_ON;
}

/* Take a step where nothing is obvious, but there are pairs.  */
static enum step_result
face_pairs (struct maker *maker)
{
  struct knowledge *known = &maker->player.known;
  /* A pattern of sight is two pairs, and there must be no other.  */
  bool wanted = maker->recipe.pattern == PATTERN_1_2
                || (maker->recipe.pattern > PATTERN_1_2
                    && maker->pairs.list.length == 2);
  for (idx_t i = 0; i < maker->pairs.list.length; i++)
    {
      struct clue_pair const pair = maker->pairs.list.items[i];
      wanted |= maker->recipe.pattern == PATTERN_1_1 && !pair.mines;
      if (is_in_the_way (maker, pair))
        {
          deduce_by_pair (known, pair);
          return PLAY_GOES_ON;
        }
    }
  if (wanted && will_do (maker))
    return PLAY_AT_DRILL;
  idx_t const any
      = rng_below (&maker->rng, (int32_t) maker->pairs.list.length);
  deduce_by_pair (known, maker->pairs.list.items[any]);
  return PLAY_GOES_ON;
}

/* Take a step where no two numbers help.  */
static enum step_result
face_impasse (struct maker *maker)
{
  enum pattern const pattern = maker->recipe.pattern;
  if (pattern >= PATTERN_CHAIN && is_ripe (maker) && solve (maker, false))
    {
      if (pattern == PATTERN_CASES
          && find_by (maker, PATTERN_CHAIN, QUICK_CHAIN))
        return settle (maker, maker->tip.cell);
      bool const by_numbers_alone = maker->targets.list.length > 0;
      if (by_numbers_alone == (pattern != PATTERN_COUNT) && will_do (maker))
        return PLAY_AT_DRILL;
    }
  return settle (maker, lucky_guess (maker));
}

/* Play on until a guess is forced, and make it unless it is a drill.  */
static enum step_result
face_guess (struct maker *maker)
{
  struct player *player = &maker->player;
  struct recipe const *recipe = &maker->recipe;
  do
    player_play (player, BY_TWO_NUMBERS);
  while (range_has ((struct range){ recipe->cells.least, MAX_DILEMMA_CELLS },
                    player->known.unknown)
         && player_consult (player));
  show (player);
  if (player->known.unknown < recipe->cells.least)
    return PLAY_WON;

  struct solved const solved
      = { &player->view, player->solver, player->solution };
  struct dilemma dilemma;
  if (player->known.unknown > recipe->cells.most
      || !dilemma_study (&dilemma, &solved, recipe->layouts)
      || !recipe_takes_dilemma (recipe, &dilemma))
    return settle (maker, lucky_guess (maker));
  maker->tip.cell = dilemma_best (&dilemma)->cell;
  return PLAY_AT_DRILL;
}

static enum step_result
take_step (struct maker *maker)
{
  if (maker->recipe.pattern == PATTERNS)
    return face_guess (maker);
  show (&maker->player);
  if (maker->recipe.pattern == PATTERN_SINGLE
      && obvious_any (&maker->player.view) && will_do (maker))
    return PLAY_AT_DRILL;
  deduce_singles (&maker->player.known);
  if (show (&maker->player))
    return PLAY_GOES_ON;
  deduce_list_pairs (&maker->player.known, &maker->pairs);
  return maker->pairs.list.length > 0 ? face_pairs (maker)
                                      : face_impasse (maker);
}

/* Play a new board.  Return true if it stopped at a drill.  */
static bool
play_board (struct maker *maker)
{
  struct recipe const *recipe = &maker->recipe;
  struct rng *rng = &maker->rng;
  int32_t const rows = pick_from (rng, recipe->rows);
  struct grid const grid = grid_make (rows, pick_from (rng, recipe->columns));
  int32_t const area = grid_area (&grid);
  maker->ripe = area * pick_from (rng, ripe_percent) / 100;
  int32_t const mines = area * pick_from (rng, recipe->mine_percent) / 100;
  cell_id const first = random_cell (rng, &grid);
  layout_free (&maker->layout);
  maker->layout = layout_make (&grid);
  layout_scatter (&maker->layout, mines, START_OPENING, first, rng);
  player_begin (&maker->player, &maker->layout, first);

  enum step_result result = PLAY_GOES_ON;
  while (result == PLAY_GOES_ON)
    result = take_step (maker);
  return result == PLAY_AT_DRILL;
}

struct drill
drill_make (enum subject subject, int level, uint64_t seed)
{
  assert (subject < SUBJECTS && 0 <= level && level < DRILL_LEVELS);
  struct maker maker
      = { .rng = rng_make (rng_mix (seed)
                           + (uint64_t) (subject * DRILL_LEVELS + level)),
          .solved = { .view = &maker.player.view, .solver = solver_new () } };
  maker.recipe
      = subject == SUBJECT_GUESS
            ? recipe_for_guess (seed % IDEAS, level)
            : recipe_for (subject_pattern (subject), level, &maker.rng);
  while (!play_board (&maker))
    continue;
  struct drill const drill = { .view = view_clone (&maker.player.view),
                               .subject = subject,
                               .near = maker.tip.cell };
  solver_free (maker.solved.solver);
  free (maker.targets.list.items);
  free (maker.pairs.list.items);
  player_free (&maker.player);
  layout_free (&maker.layout);
  return drill;
}
