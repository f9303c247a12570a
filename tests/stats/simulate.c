/* simulate PLAYER COUNT SEED: write COUNT games, an hour apart, as 1.save and
   so on.  The PLAYER is one of these:

     steady    follows the tips, but now and then guesses instead
     learner   guesses mostly at 1-2, and ever less, and gets faster
     safest    opens any cell of least risk, on boards that may need a guess
     PATTERN   knows the patterns up to that one, and otherwise guesses.  The
               more it knows, the later its games are dated.  */

#include <config.h>

#include <string.h>

#include "../check.h"
#include "../solver/proof/classifier.h"
#include "formats/save/save.h"
#include "setup/setup.h"
#include "solver/proof/proof.h"

struct player
{
  struct rng rng;
  int weak_guesses, other_guesses; /* In a thousand. */
  int milliseconds;                /* A move, on average. */
  enum skill skill; /* SKILL_NONE for one who follows the tips.  */
  bool safest;
};

static cell_id
uncertain_cell (struct solved const *solved, struct rng *rng)
{
  cell_id chosen = NO_CELL;
  int seen = 0;
  for (cell_id cell = 0; cell < grid_extent (&solved->view->grid); cell++)
    if (solved->view->faces[cell] == FACE_HIDDEN
        && !solver_chance (solved->solver, cell).safe
        && solver_chance (solved->solver, cell).risk < 0.3
        && rng_below (rng, ++seen) == 0)
      chosen = cell;
  return chosen;
}

/* A cell that SKILL shows to be safe, or else any beside a number that it does
   not show to be a mine.  */
static cell_id
cell_by_skill (struct view const *view, enum skill skill, struct rng *rng)
{
  struct sheet sheet = sheet_make (view, NULL, 0);
  sheet_apply (&sheet, skill);
  cell_id chosen = NO_CELL;
  int seen = 0;
  for (cell_id cell = 0; cell < sheet.extent; cell++)
    {
      if (view->faces[cell] != FACE_HIDDEN || sheet.found[cell] == FOUND_MINE)
        continue;
      if (sheet.found[cell] == FOUND_SAFE)
        return cell;
      if (view_touches_number (view, cell) ? rng_below (rng, ++seen) == 0
                                           : chosen == NO_CELL)
        chosen = cell;
    }
  return chosen;
}

static cell_id
safest_cell (struct view const *view, struct solver *solver, struct rng *rng)
{
  cell_id chosen = NO_CELL;
  double least = 1;
  int seen = 0;
  solver_solve (solver, view);
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (view->faces[cell] == FACE_HIDDEN)
      {
        double const risk = solver_chance (solver, cell).risk;
        if (risk < least - 1e-9)
          {
            least = risk;
            seen = 0;
          }
        if (risk < least + 1e-9 && rng_below (rng, ++seen) == 0)
          chosen = cell;
      }
  return chosen;
}

static void
move (struct match *match, struct player *player, enum event_kind kind,
      cell_id cell)
{
  match->milliseconds
      += (int64_t) rng_below (&player->rng, 2 * player->milliseconds);
  CHECK (match_apply (match,
                      (struct event){ kind, { cell }, match->milliseconds },
                      NULL)
             .refusal
         == REFUSAL_NONE);
}

static void
play (struct match *match, struct player *player, struct solver *solver)
{
  struct view const *view = &match->game.view;
  cell_id cell = grid_cell (&view->grid, 4, 4);
  move (match, player, EVENT_OPEN, cell);
  while (match->game.status == GAME_PLAYING && player->safest)
    move (match, player, EVENT_OPEN, safest_cell (view, solver, &player->rng));
  while (match->game.status == GAME_PLAYING && player->skill != SKILL_NONE)
    move (match, player, EVENT_OPEN,
          cell_by_skill (view, player->skill, &player->rng));
  while (match->game.status == GAME_PLAYING)
    {
      struct solved const solved
          = { view, solver, solver_solve (solver, view) };
      struct proof proof;
      proof_of_tip (&proof, &solved, cell);
      int const chance = proof.pattern == PATTERN_1_2 ? player->weak_guesses
                                                      : player->other_guesses;
      if (proof.kind == PROOF_NONE)
        cell = solver_guess (solver, EFFORT_FAST);
      else if ((int) rng_below (&player->rng, 1000) >= chance
               || (cell = uncertain_cell (&solved, &player->rng)) == NO_CELL)
        cell = proof.cell;
      move (match, player,
            cell == proof.cell && proof.mine ? EVENT_FLAG : EVENT_OPEN, cell);
    }
}

int
main (int argc, char **argv)
{
  CHECK (argc == 4);
  bool const learns = strcmp (argv[1], "learner") == 0;
  int const count = (int) strtol (argv[2], NULL, 10);
  struct grid const grid = grid_make (12, 12);
  struct player player
      = { rng_make (strtoul (argv[3], NULL, 10)), 10, 10, 900, SKILL_SINGLE,
          strcmp (argv[1], "safest") == 0 };
  while (player.skill < SKILL_NONE
         && strcmp (argv[1], skill_name (player.skill)) != 0)
    player.skill++;
  int64_t const date
      = 1700000000 + INT64_C (10000000) * (player.skill % SKILL_NONE);
  struct solver *solver = solver_new ();
  for (int i = 0; i < count; i++)
    {
      if (learns)
        player = (struct player){ player.rng,          900 - 700 * i / count,
                                  15 - 15 * i / count, 1500 - 900 * i / count,
                                  SKILL_NONE,          false };
      struct match match
          = { .game = game_make (&grid, 26),
              .start = player.safest ? START_OPENING : START_MEDIUM,
              .seed = rng_below (&player.rng, INT32_MAX),
              .deal = setup_deal,
              .finished_at = date + INT64_C (3600) * i };
      play (&match, &player, solver);

      char name[32];
      snprintf (name, sizeof name, "%d.save", i + 1);
      FILE *stream = fopen (name, "w");
      CHECK (stream
             && save_write (stream, &match, &(struct display){ 0 },
                            &(struct save_mark){ 0 })
             && fclose (stream) == 0);
      match_free (&match);
    }
  solver_free (solver);
  return 0;
}
