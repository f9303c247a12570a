/* positions KIND SEED COUNT: write expert positions for --analyze.
     ordinary  every point at which COUNT games need a guess
     lattice   COUNT boards that show only every other cell of every other row,
               which ties all of their cells together  */

#include <config.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "attribute.h"
#include "deal/deal.h"
#include "player/player.h"

static struct game game;

static void
print_position (struct view const *view)
{
  struct grid const *grid = &view->grid;
  printf ("%dx%dx%d\n", grid->columns, grid->rows, view->mines);
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      for (int32_t column = 1; column <= grid->columns; column++)
        putchar ("012345678HH"[view->faces[grid_cell (grid, row, column)]]);
      putchar ('\n');
    }
}

static void
print_before_guess (void *view, MAYBE_UNUSED cell_id cell, double risk)
{
  if (risk > 0)
    print_position (view);
}

static void
print_lattice (void)
{
  struct grid const *grid = &game.view.grid;
  for (int32_t row = 2; row <= grid->rows; row += 2)
    for (int32_t column = 2; column <= grid->columns; column += 2)
      {
        cell_id const cell = grid_cell (grid, row, column);
        if (!layout_has_mine (&game.layout, cell)
            && layout_number (&game.layout, cell) > 0)
          game.view.faces[cell] = layout_number (&game.layout, cell);
      }
  print_position (&game.view);
}

int
main (int argc, char **argv)
{
  if (argc != 4)
    {
      fputs ("Usage: positions ordinary|lattice SEED COUNT\n", stderr);
      return EXIT_FAILURE;
    }

  struct grid const grid = grid_make (16, 30);
  cell_id const corner = grid_cell (&grid, 1, 1);
  struct player player = { 0 };
  player.opening = print_before_guess;
  player.context = &player.view;
  game = game_make (&grid, 99);
  uint64_t seed = strtoull (argv[2], NULL, 10);
  for (long left = strtol (argv[3], NULL, 10); left > 0; left--)
    {
      game_restart (&game);
      deal_layout (&game, START_SAFE, corner, seed++);
      if (strcmp (argv[1], "lattice") == 0)
        print_lattice ();
      else
        {
          player_start (&player, &game.layout, corner);
          player_finish (&player, EFFORT_FAST);
        }
    }
  player_free (&player);
  game_free (&game);
  return 0;
}
