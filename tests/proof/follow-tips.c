/* follow-tips TIPS [show]: follow tips to the end of no-guess games, on three
   kinds of board in turn, until there have been so many.  Check each as it is
   printed in the locale's language, and print how many were short.  With
   "show", print the boards and tips of the harder kinds too.  */

#include <config.h>

#include <locale.h>

#include "../boards.h"
#include "checker.h"
#include "common/buffer.h"
#include "common/message.h"
#include "deal/deal.h"
#include "mbswidth.h"
#include "text/reasons.h"
#include "text/tip.h"

enum
{
  WIDTH = 80,
  FEW_STEPS = 3
};

struct figures
{
  long tips, mines, needless, long_ones, faultless;
};

static bool showing;

/* Each line of a chain must follow from its number and the lines before.  */
static void
check_steps (struct solved const *solved, char *proof,
             struct assertion conclusion)
{
  static struct argument earlier;
  static struct argument argument;
  earlier = (struct argument){ .view = solved->view };
  for (char *wrap; (wrap = strstr (proof, "\n    "));)
    memmove (wrap, wrap + 4, strlen (wrap + 4) + 1);
  for (char *step = strtok (proof, "\n"); step; step = strtok (NULL, "\n"))
    {
      argument = earlier;
      CHECK (grant_named (&argument, solved->solver, step, -1) == 1);
      struct assertion const claim
          = read_claim (step + 2, &solved->view->grid, conclusion);
      CHECK (entails (&argument, claim));
      grant (&earlier, claim);
    }
  CHECK (entails (&earlier, conclusion));
}

/* Return whether PROOF names a number that it can do without.  */
static bool
check_proof (struct solved const *solved, char *proof,
             struct assertion conclusion)
{
  static struct argument argument;
  bool needless = false;
  for (int skip = -1, numbers = 0; skip < numbers; skip++)
    {
      argument = (struct argument){ .view = solved->view };
      numbers = grant_named (&argument, solved->solver, proof, skip);
      bool const proved = entails (&argument, conclusion);
      if (!proved && skip < 0)
        fputs (proof, stderr);
      CHECK (proved || skip >= 0);
      needless |= proved && skip >= 0;
    }
  if (english && !argument.total && !strstr (proof, "Suppose")
      && !strstr (proof, "Likewise"))
    check_steps (solved, proof, conclusion);
  return needless;
}

/* A step that is too wide for the screen goes on in a deeper line.  */
static int
count_steps (char const *text)
{
  int steps = 0;
  for (char const *end; (end = strchr (text, '\n')); text = end + 1)
    {
      CHECK (mbsnwidth (text, end - text, 0) <= WIDTH);
      steps += text[2] != ' ';
    }
  return steps;
}

/* Check the tip for SOLVED, and return the move that it advises.  */
static struct move
take_tip (struct solved const *solved, cell_id last, struct figures *figures)
{
  struct buffer tip;
  buffer_open (&tip);
  struct tip found;
  tip_find (&found, solved, last, EFFORT_FAST);
  tip_say (tip.stream, solved, &found);
  buffer_text (&tip);
  char *proof = strchr (tip.text, '\n') + 1;
  char *remark
      = strstr (proof, english ? "  The flag at row" : "깃발은 틀렸습니다");
  if (!remark)
    remark = strstr (proof, english ? "  Also " : "그 밖");
  while (remark && remark[-1] != '\n')
    remark--;
  if (remark)
    *remark = '\0';

  int const steps = count_steps (proof);
  if (showing && (steps >= FEW_STEPS || mentions (proof, "total", "전체")))
    {
      render_frame (stdout, solved->view, &(struct style){ .ruler = true });
      puts (tip.text);
      fflush (stdout);
    }
  proof[-1] = '\0';
  char *end;
  long const row = strtol (strpbrk (tip.text, "123456789"), &end, 10);
  long const column = strtol (strpbrk (end, "123456789"), NULL, 10);
  cell_id const cell
      = grid_cell (&solved->view->grid, (int32_t) row, (int32_t) column);
  bool const mine = mentions (tip.text, "is a mine.", "폭탄입니다");
  CHECK (mine || mentions (tip.text, "is safe.", "안전합니다"));
  CHECK (!mine || solved->view->faces[cell] == FACE_HIDDEN);

  bool const by_sight = strstr (tip.text, "1-2-");
  bool const needless
      = check_proof (solved, proof,
                     (struct assertion){ 1, { cell }, mine, mine })
        && !by_sight;
  figures->tips++;
  figures->mines += mine;
  figures->needless += needless;
  figures->long_ones += steps > FEW_STEPS;
  figures->faultless += !needless && steps <= FEW_STEPS;
  buffer_close (&tip);
  return (struct move){ mine ? MOVE_FLAG : MOVE_OPEN, cell };
}

/* In some games the player also scatters flags, and slips on mines.  */
static void
follow_game (struct game *game, uint64_t seed, struct solver *solver,
             struct figures *figures)
{
  struct rng rng = rng_make (~seed);
  struct move move = { MOVE_OPEN, grid_center (&game->view.grid) };
  game_restart (game);
  CHECK (deal_layout (game, START_NO_GUESS, move.cell, seed) == DEAL_DONE);
  for (game_play (game, move); game->status == GAME_PLAYING;
       game_play (game, move))
    {
      cell_id const stray = random_cell (&rng, &game->view.grid);
      if (seed % 4 == 0 && rng_below (&rng, 4) == 0
          && game->view.faces[stray] == FACE_HIDDEN)
        {
          if (seed % 8 == 0 && layout_has_mine (&game->layout, stray))
            game_show_mine (game, stray);
          else
            game_play (game, (struct move){ MOVE_FLAG, stray });
        }
      move = take_tip (&(struct solved){ &game->view, solver,
                                         solver_solve (solver, &game->view) },
                       move.cell, figures);
    }
  CHECK (game->status == GAME_WON);
}

/* Cut TEXT's first line off as the claim, and check the rest as its proof.  */
static void
check_hindsight (struct solved const *solved, struct buffer *text,
                 cell_id cell, bool mine)
{
  buffer_text (text);
  bool const by_cases = mentions (text->text, "Suppose", "가정");
  bool const needless = check_proof (
      solved, text->text, (struct assertion){ 1, { cell }, mine, mine });
  CHECK (!(by_cases && needless));
  buffer_close (text);
}

/* Cells opened at random make stranger positions than play does.  Check the
   proof of every certain cell in them, as a slip or a review would give it. */
static void
check_odd_positions (struct solver *solver, long count)
{
  struct rng rng = rng_make (1);
  while (count > 0)
    {
      struct game game = random_game (&rng, 6, 6, 45);
      open_at_random (&game, &rng, rng_below (&rng, 20));
      struct solved const solved
          = { &game.view, solver, solver_solve (solver, &game.view) };
      for (cell_id cell = 0; cell < grid_extent (&game.view.grid); cell++)
        {
          if (game.view.faces[cell] != FACE_HIDDEN)
            continue;
          struct chance const chance = solver_chance (solver, cell);
          if (!chance.safe && !chance.mine)
            continue;
          struct buffer text;
          buffer_open (&text);
          struct proof proof;
          if (chance.mine)
            proof_of_cell (&proof, &solved, cell);
          else
            proof_of_safe_cell (&proof, &solved, cell, 0);
          reasons_say (text.stream, &game.view, &proof);
          check_hindsight (&solved, &text, cell, chance.mine);
          if (chance.mine && rng_below (&rng, 2))
            game.view.faces[cell] = FACE_FLAG;
          count--;
        }
      game_free (&game);
    }
}

int
main (int argc, char **argv)
{
  static int32_t const boards[][3]
      = { { 9, 9, 10 }, { 9, 9, 22 }, { 16, 30, 99 } };
  CHECK (argc > 1);
  setlocale (LC_ALL, "");
  bindtextdomain (PACKAGE, getenv ("MINESWIP_LOCALEDIR"));
  textdomain (PACKAGE);
  english = strcmp (_ ("Let the game begin"), "Let the game begin") == 0;
  showing = argc > 2;

  struct solver *solver = solver_new ();
  for (int i = 0; i < 3; i++)
    {
      struct grid const grid = grid_make (boards[i][0], boards[i][1]);
      struct game game = game_make (&grid, boards[i][2]);
      struct figures figures = { 0 };
      uint64_t games = 0;
      while (3 * figures.tips < strtol (argv[1], NULL, 10))
        follow_game (&game, ++games, solver, &figures);
      printf ("%d %d %d: %ju games won, %ld tips, %ld of them mines, %ld with "
              "a needless number, %ld too long; %.2f%% short\n",
              grid.rows, grid.columns, game.view.mines, (uintmax_t) games,
              figures.tips, figures.mines, figures.needless, figures.long_ones,
              100.0 * (double) figures.faultless / (double) figures.tips);
      game_free (&game);
    }
  check_odd_positions (solver, strtol (argv[1], NULL, 10));
  solver_free (solver);
  return 0;
}
