/* follow-tips TIPS [show]: follow tips to the end of no-guess games, on three
   kinds of board in turn, until there have been so many.  Check each as it is
   printed in the locale's language, and print how many were short.  With
   "show", print the boards and tips of the harder kinds too.  */

#include <config.h>

#include <locale.h>

#include "../../boards.h"
#include "common/buffer.h"
#include "common/message.h"
#include "deal/deal.h"
#include "mbswidth.h"
#include "sentences.h"
#include "text/proof/tip.h"

enum
{
  WIDTH = 80,
  FEW_STEPS = 3
};

struct figures
{
  long tips, mines, needless, long_ones, faultless, coordinates;
};

static bool showing;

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
  return needless;
}

static void
check_width (char const *text)
{
  for (char const *end; (end = strchr (text, '\n')); text = end + 1)
    CHECK (mbsnwidth (text, end - text, 0) <= WIDTH);
}

static bool
has_mark (char const *text, char mark)
{
  for (char const *at = text; (at = strchr (at, mark)); at++)
    if (at[-1] == ' ' && strchr (" ,.\n", at[1]))
      return true;
  return false;
}

/* Check PROOF as it is drawn on a terminal, and return how many cells it names
   by row and column.  In any language it must name every mark.  */
static int
check_drawn (struct solved const *solved, struct proof const *proof)
{
  struct diagram diagram = { .view = solved->view, .lettered = true };
  struct buffer text;
  buffer_open (&text);
  tip_say_cell (text.stream, &diagram, solved, proof->cell,
                &(struct tip){ .proof = *proof });
  check_width (buffer_text (&text));
  if (english)
    check_sentences (text.text, &diagram, solved->solver, proof->cell);
  for (idx_t i = 0; i < diagram.marks.length; i++)
    {
      char const glyph = diagram.marks.items[i].glyph;
      CHECK (!is_mark (glyph) || has_mark (text.text, glyph));
    }
  if (showing && proof->pattern >= PATTERN_CHAIN)
    {
      render_frame (stdout, solved->view,
                    &(struct style){ .ruler = true, .diagram = &diagram });
      puts (text.text);
    }
  int const coordinates = count_char (text.text, '(');
  buffer_close (&text);
  diagram_clear (&diagram);
  return coordinates;
}

/* Check the tip for SOLVED, and return the move that it advises.  */
static struct move
take_tip (struct solved const *solved, cell_id last, struct figures *figures)
{
  struct buffer tip;
  buffer_open (&tip);
  struct tip found;
  tip_find (&found, solved, last, EFFORT_FAST, SCOPE_ALL);
  struct diagram diagram = { .view = solved->view };
  tip_say (tip.stream, &diagram, solved, &found);
  buffer_text (&tip);
  if (english)
    check_sentences (tip.text, &diagram, solved->solver, found.proof.cell);
  diagram_clear (&diagram);
  figures->coordinates += check_drawn (solved, &found.proof);
  char *proof = strchr (tip.text, '\n') + 1;
  char *remark
      = strstr (proof, english ? "  The flag at row" : "깃발은 틀렸습니다");
  if (!remark)
    remark = strstr (proof, english ? "  Also " : "함께 알 수 있는");
  while (remark && remark[-1] != '\n')
    remark--;
  if (remark)
    *remark = '\0';

  int const steps = found.proof.kind == PROOF_PACKING
                        ? found.proof.number_count
                        : found.proof.step_count;
  check_width (proof);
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
          struct diagram diagram = { .view = &game.view };
          tip_say_reasons (text.stream, &diagram, &proof);
          if (english)
            check_sentences (buffer_text (&text), &diagram, solver, cell);
          diagram_clear (&diagram);
          check_drawn (&solved, &proof);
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
      printf (
          "%d %d %d: %ju games won, %ld tips, %ld of them mines, %ld with "
          "a needless number, %ld too long; %.2f coordinates; %.2f%% short\n",
          grid.rows, grid.columns, game.view.mines, (uintmax_t) games,
          figures.tips, figures.mines, figures.needless, figures.long_ones,
          (double) figures.coordinates / (double) figures.tips,
          100.0 * (double) figures.faultless / (double) figures.tips);
      game_free (&game);
    }
  check_odd_positions (solver, strtol (argv[1], NULL, 10));
  solver_free (solver);
  return 0;
}
