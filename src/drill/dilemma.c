/* Studying a small forced guess.  */

#include <config.h>

#include "drill/dilemma.h"

#include <math.h>
#include <stdlib.h>

#include "judge/judge.h"
#include "minmax.h"
#include "player/player.h"
#include "solver/guess/endgame.h"

/* Whether the uncertain cells of SOLVED are just its hidden ones.  */
static bool
is_tidy (struct solved const *solved)
{
  struct view const *view = solved->view;
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_covered (view->faces[cell]))
      {
        struct chance const chance = solver_chance (solved->solver, cell);
        if (chance.safe || chance.mine != (view->faces[cell] == FACE_FLAG))
          return false;
      }
  return true;
}

/* Give DILEMMA its cells and layouts, unless they are too many.  */
static bool
list_layouts (struct dilemma *dilemma, struct engine *engine, int most)
{
  struct region region = { 0 };
  bool const small = 0 < engine->known.unknown
                     && engine->known.unknown <= MAX_DILEMMA_CELLS
                     && region_whole (&region, engine, most);
  for (; small && dilemma->size < region.size; dilemma->size++)
    dilemma->alternatives[dilemma->size].cell = region.cells[dilemma->size];
  for (idx_t i = 0; small && i < region.layouts.length; i++)
    dilemma->layouts[dilemma->layout_count++]
        = (uint16_t) region.layouts.items[i];
  free (region.layouts.items);
  return small;
}

bool
dilemma_study (struct dilemma *dilemma, struct solved const *solved,
               int layouts)
{
  struct engine *engine = solver_engine (solved->solver);
  *dilemma = (struct dilemma){ .solved = solved,
                               .least_mined = MAX_DILEMMA_LAYOUTS };
  /* No advice has a chance of winning before a cell is open.  */
  if (solved->solution != SOLUTION_EXACT || !view_has_open_cell (solved->view)
      || !is_tidy (solved) || !list_layouts (dilemma, engine, layouts))
    return false;

  struct outlook *outlook
      = outlook_new (solved->view, solved->solver,
                     dilemma->alternatives[0].cell, ESTIMATE_LAYOUTS);
  engine->deadline = strategy_for (EFFORT_BEST)->lookahead_steps;
  bool exact = outlook_is_exact (outlook);
  for (int i = 0; exact && i < dilemma->size; i++)
    {
      struct alternative *one = &dilemma->alternatives[i];
      struct guess const guess = guess_at (solved->solver, one->cell);
      struct prospect prospect = { 0 };
      exact = lookahead_prospect (engine, one->cell, guess.risk, &prospect);
      one->dead = prospect.dead;
      one->mined = (int) lround (dilemma->layout_count * guess.risk);
      one->won = (int) lround (dilemma->layout_count
                               * winning_chance (outlook, &guess).chance);
      one->lost_later = dilemma->layout_count - one->mined - one->won;
      dilemma->least_mined = MIN (dilemma->least_mined, one->mined);
      dilemma->most_won = MAX (dilemma->most_won, one->won);
    }
  outlook_free (outlook);
  return exact;
}

struct alternative const *
dilemma_at (struct dilemma const *dilemma, cell_id cell)
{
  struct alternative const *found = dilemma->alternatives;
  while (found->cell != cell)
    found++;
  return found;
}

struct alternative const *
dilemma_best (struct dilemma const *dilemma)
{
  struct alternative const *best = dilemma->alternatives;
  for (int i = 1; i < dilemma->size; i++)
    {
      struct alternative const *one = &dilemma->alternatives[i];
      if (one->won > best->won
          || (one->won == best->won && one->lost_later < best->lost_later))
        best = one;
    }
  return best;
}

bool
dilemma_is_poor (struct dilemma const *dilemma,
                 struct alternative const *alternative)
{
  return is_poor_guess (
      &(struct advice){ .cost = (dilemma->most_won - alternative->won)
                                / (double) dilemma->layout_count });
}

/* Return layout INDEX of DILEMMA as a new one of the whole board.  */
static struct layout
whole_layout (struct dilemma const *dilemma, int index)
{
  struct view const *view = dilemma->solved->view;
  struct layout layout = layout_make (&view->grid);
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (view->faces[cell] == FACE_FLAG || view->faces[cell] == FACE_MINE)
      layout_toggle (&layout, cell);
  for (int i = 0; i < dilemma->size; i++)
    if (dilemma->layouts[index] >> i & 1)
      layout_toggle (&layout, dilemma->alternatives[i].cell);
  return layout;
}

/* Where PLAYER has come to, after a guess at CELL.  */
static struct aftermath
aftermath_of (struct player const *player, cell_id cell)
{
  struct aftermath aftermath
      = { .number = player->view.faces[cell], .even = true };
  for (cell_id other = 0; other < grid_extent (&player->view.grid); other++)
    if (player->known.facts[other].state == STATE_UNKNOWN)
      {
        double const risk = solver_chance (player->solver, other).risk;
        aftermath.left[aftermath.count++] = other;
        aftermath.even &= fabs (risk - 0.5) < RISK_TOLERANCE;
      }
  return aftermath;
}

/* The aftermath of a guess at CELL that is even, if any is, and leaves the
   fewest cells.  It is zeroed if no further guess is ever needed.  */
static struct aftermath
find_aftermath (struct dilemma const *dilemma, cell_id cell)
{
  struct aftermath chosen = { 0 };
  /* As a flag, a mine that a slip has shown would be forgotten.  */
  struct player player = { .shows_mines = true };
  for (int index = 0; index < dilemma->layout_count; index++)
    {
      struct layout layout = whole_layout (dilemma, index);
      player_resume (&player, &layout, dilemma->solved->view);
      player_consult (&player);
      player_guess (&player, cell);
      if (player_status (&player) == GAME_PLAYING)
        {
          struct aftermath const next = aftermath_of (&player, cell);
          if (chosen.count == 0 || next.even > chosen.even
              || (next.even == chosen.even && next.count < chosen.count))
            chosen = next;
        }
      layout_free (&layout);
    }
  player_free (&player);
  return chosen;
}

void
dilemma_contrast (struct contrast *contrast, struct dilemma const *dilemma,
                  cell_id cell)
{
  struct solved const *solved = dilemma->solved;
  struct advice *advice = &contrast->advice;
  struct guess const guess = guess_at (solved->solver, cell);
  *contrast = (struct contrast){ .layout_count = dilemma->layout_count };
  if (dilemma_at (dilemma, cell)->won == dilemma->most_won)
    advice_justify (advice, solved, cell);
  else
    advice_weigh (advice, solved, &guess, EFFORT_BEST, SCOPE_ALL);
  contrast->best = *dilemma_at (dilemma, advice->best.guess.cells[0]);
  if (advice->rival.guess.count == 0)
    return;
  contrast->rival = *dilemma_at (dilemma, advice->rival.guess.cells[0]);
  if (contrast->rival.won == contrast->best.won)
    {
      /* The safest cell is another right answer.  */
      *advice = (struct advice){ .best = advice->best };
      contrast->rival = (struct alternative){ 0 };
    }
  else if (contrast->rival.lost_later > contrast->best.lost_later)
    contrast->aftermath = find_aftermath (dilemma, contrast->rival.cell);
}

/* Whether each of the safest cells of DILEMMA can leave a 50/50.  */
static bool
safest_leave_toss (struct dilemma const *dilemma)
{
  for (int i = 0; i < dilemma->size; i++)
    if (dilemma->alternatives[i].mined == dilemma->least_mined
        && !find_aftermath (dilemma, dilemma->alternatives[i].cell).even)
      return false;
  return true;
}

enum idea
dilemma_idea (struct dilemma const *dilemma)
{
  /* A lure is one of the safest cells, but not one of the best.  */
  int safest = 0;
  int lures = 0;
  int dead = 0;
  bool best_is_dead = false;
  for (int i = 0; i < dilemma->size; i++)
    {
      struct alternative const *one = &dilemma->alternatives[i];
      bool const best = one->won == dilemma->most_won;
      bool const safe = one->mined == dilemma->least_mined;
      safest += safe;
      lures += safe && !best;
      dead += safe && !best && one->dead;
      best_is_dead |= best && one->dead;
    }
  if (lures == 0)
    return IDEA_COUNT;
  if (lures < safest && dead == lures && !best_is_dead)
    return IDEA_DEAD;
  struct alternative const *best = dilemma_best (dilemma);
  if (best->lost_later > 0 || best_is_dead)
    return IDEAS;
  /* To take a 50/50 is not to head one off.  */
  return lures == safest && 2 * best->mined < dilemma->layout_count
                 && safest_leave_toss (dilemma)
             ? IDEA_TOSS
             : IDEA_SETTLE;
}
