/* guesses TASK SEED GAMES: play expert games from an opening at (4,4).

   tips    Follow the tips.  Print "tip MILLISECONDS" for each that guesses,
           and "game CHANCE WON" with the chance that the first of them told.
   check   At each guess that needs an estimate, weigh a few cells.  Print the
           chance of each, its chance and its cost in a far longer run, and
           whether it is called poor.
   safest  Print the moves of a player who guesses at any safest cell.  */

#include <config.h>

#include <stdio.h>
#include <time.h>

#include "attribute.h"
#include "deal/deal.h"
#include "judge/judge.h"
#include "player/player.h"

enum
{
  LONGER = 20
};

/* A random uncertain cell with a risk of at most LIMIT, which may have to be
   BESIDE a number; or NO_CELL.  */
static cell_id
any_cell (struct player const *player, double limit, bool beside,
          struct rng *rng)
{
  cell_id chosen = NO_CELL;
  int seen = 0;
  for (cell_id cell = 0; cell < grid_extent (&player->view.grid); cell++)
    if (player->known.facts[cell].state == STATE_UNKNOWN
        && solver_chance (player->solver, cell).risk < limit + RISK_TOLERANCE
        && (!beside || view_touches_number (&player->view, cell))
        && rng_below (rng, ++seen) == 0)
      chosen = cell;
  return chosen;
}

static cell_id
any_safest (struct player const *player, struct rng *rng)
{
  cell_id cell = any_cell (player, 1, false, rng);
  for (cell_id safer = cell; safer != NO_CELL;)
    {
      cell = safer;
      double const risk = solver_chance (player->solver, cell).risk;
      safer = any_cell (player, risk - 2 * RISK_TOLERANCE, false, rng);
    }
  return cell;
}

/* As at the prompt, the tip has a new solver.  */
static struct choice
take_tip (struct view const *view)
{
  clock_t const start = clock ();
  struct solver *solver = solver_new ();
  struct tip tip;
  tip_find (&tip,
            &(struct solved){ view, solver, solver_solve (solver, view) },
            NO_CELL, EFFORT_BEST, SCOPE_ALL);
  solver_free (solver);
  printf ("tip %.3f\n", 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC);
  return tip.advice.best;
}

static void
check (struct player *player, cell_id best, struct rng *rng)
{
  struct solver *solver = player->solver;
  struct view const *view = &player->view;
  cell_id const cells[]
      = { best, any_safest (player, rng), any_cell (player, 0.5, true, rng),
          any_cell (player, 1, false, rng) };
  struct outlook *longer
      = outlook_new (view, solver, best, LONGER * ESTIMATE_LAYOUTS);
  double most = 0;
  for (int i = 0; i < 4 && !outlook_is_exact (longer); i++)
    if (i == 0 || (cells[i] != NO_CELL && cells[i] != best))
      {
        struct guess const guess = guess_at (solver, cells[i]);
        struct advice advice;
        advice_weigh (
            &advice,
            &(struct solved){ view, solver, solver_solve (solver, view) },
            &guess, EFFORT_BEST, SCOPE_ALL);
        double const chance = winning_chance (longer, &guess).chance;
        most = i == 0 ? chance : most;
        printf ("%s %.4f %.4f %.4f %d\n", i == 0 ? "best" : "other",
                advice_asked (&advice)->wins.chance, chance, most - chance,
                is_poor_guess (&advice));
      }
  outlook_free (longer);
}

static void
print_move (void *grid, cell_id cell, MAYBE_UNUSED double risk)
{
  printf ("x %d %d\n", grid_row (grid, cell), grid_column (grid, cell));
}

int
main (int argc, char **argv)
{
  char const task = (char) (argc == 4 ? argv[1][0] : 0);
  if (task != 't' && task != 'c' && task != 's')
    {
      fputs ("Usage: guesses tips|check|safest SEED GAMES\n", stderr);
      return EXIT_FAILURE;
    }
  struct grid grid = grid_make (16, 30);
  struct game game = game_make (&grid, 99);
  struct player player
      = { .opening = task == 's' ? print_move : NULL, .context = &grid };
  uint64_t seed = strtoull (argv[2], NULL, 10);
  for (long left = strtol (argv[3], NULL, 10); left > 0; left--, seed++)
    {
      struct rng rng = rng_make (~seed);
      double told = -1;
      deal_layout (&game, START_OPENING, grid_cell (&grid, 4, 4), seed);
      player_start (&player, &game.layout, grid_cell (&grid, 4, 4));
      while (player_status (&player) == GAME_PLAYING)
        if (task == 't')
          {
            struct choice const best = take_tip (&player.view);
            told = told < 0 ? best.wins.chance : told;
            player_guess (&player, best.guess.cells[0]);
          }
        else if (task == 's')
          player_guess (&player, any_safest (&player, &rng));
        else
          {
            cell_id const best = solver_guess (player.solver, EFFORT_BEST);
            check (&player, best, &rng);
            player_guess (&player, best);
          }
      if (told >= 0)
        printf ("game %.4f %d\n", told, player_status (&player) == GAME_WON);
      fflush (stdout);
    }
  player_free (&player);
  game_free (&game);
  return 0;
}
