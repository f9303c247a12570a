/* name-tips TIPS: hold so many tips, as they are printed in English, against
   the classifier.  A third come from games, followed tip by tip, on each of
   three kinds of board.  As many again are for cells in random positions.
   Show each fault, and print how many tips had each name.  */

#include <config.h>

#include "../../boards.h"
#include "../../text/proof/checker.h"
#include "classifier.h"
#include "common/buffer.h"
#include "deal/deal.h"
#include "text/board/render.h"
#include "text/proof/tip.h"

struct figures
{
  long tips, faults, detours, named[SKILL_NONE];
};

/* What the words of a tip say.  */
struct reading
{
  cell_id cell;
  enum finding finding;
  enum skill skill;
  int count;
  cell_id numbers[MAX_NAMED];
  uint8_t also[SHEET_SIZE]; /* An enum finding.  */
  int unlisted;
};

static void
read_also (struct reading *reading, struct grid const *grid, char const *text)
{
  char const *mines = strstr (text, "ine");
  cell_id cells[MAX_NAMED];
  int const count = read_cells (text, grid, cells, MAX_NAMED);
  int const safe = count
                   - (mines ? read_cells (mines, grid,
                                          (cell_id[MAX_NAMED]){ 0 }, MAX_NAMED)
                            : 0);
  for (int i = 0; i < count; i++)
    reading->also[cells[i]] = i < safe ? FOUND_SAFE : FOUND_MINE;
  if (strstr (text, " all"))
    reading->unlisted = read_after (text, " all");
}

static struct reading
read_tip (struct view const *view, char const *text)
{
  struct reading reading
      = { .cell = grid_cell (&view->grid, read_after (text, "Row "),
                             read_after (text, "column ")),
          .finding
          = strstr (text, "mine.  Pattern") ? FOUND_MINE : FOUND_SAFE };
  char const *name = strstr (text, "Pattern: ");
  CHECK (name);
  name += strlen ("Pattern: ");
  size_t const length = strcspn (name, ".");
  for (; strlen (skill_name (reading.skill)) != length
         || memcmp (name, skill_name (reading.skill), length) != 0;
       reading.skill++)
    CHECK (reading.skill < SKILL_COUNT);

  cell_id cells[MAX_NAMED];
  bool seen[SHEET_SIZE] = { false };
  int const count = read_cells (text, &view->grid, cells, MAX_NAMED);
  for (int i = 0; i < count; i++)
    if (face_is_open (view->faces[cells[i]]) && !seen[cells[i]])
      {
        seen[cells[i]] = true;
        reading.numbers[reading.count++] = cells[i];
      }
  if (strstr (text, "  Also "))
    read_also (&reading, &view->grid, strstr (text, "  Also "));
  return reading;
}

/* All that TIP's numbers settle, without the one at the index SKIP.  */
static struct sheet
settle (struct view const *view, struct reading const *tip, int skip)
{
  struct sheet sheet = sheet_make (view, tip->numbers, tip->count);
  if (skip >= 0)
    sheet.heeded[tip->numbers[skip]] = false;
  sheet_apply (&sheet, tip->skill == SKILL_COUNT ? SKILL_COUNT : SKILL_CASES);
  return sheet;
}

static bool
is_by_sight (enum skill skill)
{
  return skill == SKILL_1_2_1 || skill == SKILL_1_2_2_1;
}

/* What is wrong with TIP, or null.  */
static char const *
find_fault (struct view const *view, struct reading const *tip)
{
  struct sheet const sheet = settle (view, tip, -1);
  if (sheet.found[tip->cell] != tip->finding)
    return "incomplete";
  struct sheet named = sheet_make (view, tip->numbers, tip->count);
  sheet_apply (&named, tip->skill);
  if (named.found[tip->cell] != tip->finding)
    return "harder than its name";
  if (!is_by_sight (tip->skill)
      && (classify_cell (view, SKILL_1_2_1, tip->cell)
          || classify_cell (view, SKILL_1_2_2_1, tip->cell)))
    return "not told by sight";

  int unlisted = 0;
  for (cell_id cell = 0; cell < sheet.extent; cell++)
    if (view->faces[cell] != FACE_HIDDEN || cell == tip->cell)
      unlisted -= SHEET_SIZE * tip->also[cell];
    else if (!tip->also[cell])
      unlisted += sheet.found[cell] != FOUND_NOTHING;
    else if (tip->also[cell] != sheet.found[cell])
      return "a cell of \"Also\" does not follow";
  return unlisted == tip->unlisted ? NULL : "\"Also\" is not the rest";
}

/* How TIP, which has no fault, could be simpler, or null.  */
static char const *
find_detour (struct view const *view, struct reading const *tip)
{
  if (classify_proof (view, tip->numbers, tip->count, tip->cell) != tip->skill)
    return "easier than its name";
  for (int skip = 0; !is_by_sight (tip->skill) && skip < tip->count; skip++)
    if (settle (view, tip, skip).found[tip->cell] != FOUND_NOTHING)
      return "a number is needless";
  return NULL;
}

/* Whether the nudges toward TIP name all its numbers, and no other cell.  */
static bool
nudges_agree (struct solved const *solved, cell_id near,
              struct reading const *tip)
{
  bool agree = true;
  struct proof proof;
  proof_of_tip (&proof, solved, near);
  for (int level = NUDGE_NUMBERS; level < NUDGE_TIP; level++)
    {
      struct buffer text;
      cell_id cells[MAX_NAMED];
      bool named[SHEET_SIZE] = { false };
      buffer_open (&text);
      struct diagram diagram = { .view = solved->view };
      nudge_say (text.stream, &diagram, &proof, level == NUDGE_PATTERN);
      diagram_clear (&diagram);
      int const count = read_cells (buffer_text (&text), &solved->view->grid,
                                    cells, MAX_NAMED);
      int distinct = 0;
      for (int i = 0; i < count; i++)
        {
          distinct += !named[cells[i]];
          named[cells[i]] = true;
        }
      for (int i = 0; i < tip->count; i++)
        agree &= named[tip->numbers[i]];
      agree &= distinct == tip->count
               && !strstr (text.text, "Pattern: ") == (level == NUDGE_NUMBERS);
      buffer_close (&text);
    }
  return agree;
}

/* Check the tip about CELL, or else that for a player who is NEAR a cell.  */
static struct reading
check_tip (struct view const *view, struct solver *solver, cell_id cell,
           cell_id near, struct figures *figures)
{
  struct solved const solved = { view, solver, solver_solve (solver, view) };
  struct buffer text;
  buffer_open (&text);
  struct tip found;
  struct diagram diagram = { .view = view };
  if (cell == NO_CELL)
    {
      tip_find (&found, &solved, near, EFFORT_FAST, SCOPE_ALL);
      tip_say (text.stream, &diagram, &solved, &found);
    }
  else
    {
      tip_about (&found, &solved, cell, EFFORT_FAST, SCOPE_ALL);
      tip_say_cell (text.stream, &diagram, &solved, cell, &found);
    }
  diagram_clear (&diagram);
  struct reading const tip = read_tip (view, buffer_text (&text));
  char const *fault = find_fault (view, &tip);
  char const *detour = fault ? NULL : find_detour (view, &tip);
  /* For a given cell the aims can conflict: its proof by the fewest numbers
     may be a supposition, and that by the simplest pattern much longer.  */
  if (detour && cell == NO_CELL)
    fault = detour;
  if (!fault && cell == NO_CELL && !is_by_sight (tip.skill)
      && tip.skill > classify_position (view))
    fault = "not the simplest";
  if (!fault && cell == NO_CELL && !nudges_agree (&solved, near, &tip))
    fault = "the nudges differ";
  if (fault)
    {
      render_frame (stderr, view, &(struct style){ .ruler = true });
      fprintf (stderr, "%s%s; its numbers make %s\n\n", text.text, fault,
               skill_name (
                   classify_proof (view, tip.numbers, tip.count, tip.cell)));
    }
  figures->tips++;
  figures->faults += fault != NULL;
  figures->detours += detour != NULL;
  figures->named[tip.skill]++;
  buffer_close (&text);
  return tip;
}

/* In every other game the player also flags the mines of "Also".  */
static void
follow_game (struct game *game, uint64_t seed, struct solver *solver,
             struct figures *figures)
{
  struct move move = { MOVE_OPEN, grid_center (&game->view.grid) };
  game_restart (game);
  CHECK (deal_layout (game, START_NO_GUESS, move.cell, seed) == DEAL_DONE);
  for (game_play (game, move); game->status == GAME_PLAYING;
       game_play (game, move))
    {
      struct reading const tip
          = check_tip (&game->view, solver, NO_CELL, move.cell, figures);
      for (cell_id cell = 0; seed % 2 && cell < SHEET_SIZE; cell++)
        if (tip.also[cell] == FOUND_MINE)
          game_play (game, (struct move){ MOVE_FLAG, cell });
      move = (struct move){ tip.finding == FOUND_MINE ? MOVE_FLAG : MOVE_OPEN,
                            tip.cell };
    }
  CHECK (game->status == GAME_WON);
}

/* Ask about every cell that the classifier finds certain in a random position.
   A quarter of these do not tell their total.  */
static void
ask_about_cells (struct rng *rng, struct solver *solver,
                 struct figures *figures)
{
  struct game game = random_game (rng, 6, 6, 45);
  open_at_random (&game, rng, rng_below (rng, 20));
  if (rng_below (rng, 4) == 0)
    game.view.mines = NO_TOTAL;
  struct sheet sheet = sheet_make (&game.view, NULL, 0);
  sheet_apply (&sheet, SKILL_COUNT);
  for (cell_id cell = 0; cell < sheet.extent; cell++)
    if (game.view.faces[cell] == FACE_HIDDEN && sheet.found[cell]
        && check_tip (&game.view, solver, cell, cell, figures).finding
               == FOUND_MINE
        && rng_below (rng, 2))
      game.view.faces[cell] = FACE_FLAG;
  game_free (&game);
}

/* Positions of a kind that a short run would not meet.  */
static void
ask_about_rare_cells (struct solver *solver, struct figures *figures)
{
  static struct
  {
    int32_t rows, columns, row, column;
    char const *faces;
    enum skill skill;
  } const positions[] = {
    /* A step is needed for another cell than the one it was sought for.  */
    { 5, 5, 1, 1, ".2.3.....21..3.1111100000", SKILL_1_2 },
    /* The chain must leave (4,5) to the 2 at (5,6).  */
    { 6, 6, 4, 1, ".........12....1.?.....21...32.11...", SKILL_CHAIN },
  };
  for (size_t p = 0; p < sizeof positions / sizeof *positions; p++)
    {
      struct grid const grid
          = grid_make (positions[p].rows, positions[p].columns);
      struct view view = view_make (&grid, NO_TOTAL);
      for (int i = 0; i < grid_area (&grid); i++)
        if (positions[p].faces[i] != '.')
          view.faces[grid_cell (&grid, 1 + i / grid.columns,
                                1 + i % grid.columns)]
              = positions[p].faces[i] == '?' ? FACE_MINE
                                             : positions[p].faces[i] - '0';
      cell_id const cell
          = grid_cell (&grid, positions[p].row, positions[p].column);
      CHECK (check_tip (&view, solver, cell, cell, figures).skill
             == positions[p].skill);
      view_free (&view);
    }
}

static long
report (char const *title, struct figures const *figures)
{
  printf ("%s: %ld tips, %ld faults, %ld could be simpler;", title,
          figures->tips, figures->faults, figures->detours);
  for (enum skill skill = SKILL_SINGLE; skill < SKILL_NONE; skill++)
    printf (" %s=%ld", skill_name (skill), figures->named[skill]);
  putchar ('\n');
  return figures->faults;
}

int
main (int argc, char **argv)
{
  static struct
  {
    char const *title;
    int32_t rows, columns, mines;
  } const boards[] = { { "beginner", 9, 9, 10 },
                       { "dense", 9, 9, 22 },
                       { "expert", 16, 30, 99 } };
  CHECK (argc == 2);
  long const tips = strtol (argv[1], NULL, 10);
  long faults = 0;
  struct solver *solver = solver_new ();
  for (int i = 0; i < 3; i++)
    {
      struct grid const grid = grid_make (boards[i].rows, boards[i].columns);
      struct game game = game_make (&grid, boards[i].mines);
      struct figures figures = { 0 };
      for (uint64_t seed = 1; 3 * figures.tips < tips; seed++)
        follow_game (&game, seed, solver, &figures);
      faults += report (boards[i].title, &figures);
      game_free (&game);
    }

  struct rng rng = rng_make (1);
  struct figures figures = { 0 };
  ask_about_rare_cells (solver, &figures);
  while (figures.tips < tips)
    ask_about_cells (&rng, solver, &figures);
  faults += report ("cells", &figures);
  CHECK (1000 * figures.detours <= figures.tips);
  solver_free (solver);
  return faults != 0;
}
