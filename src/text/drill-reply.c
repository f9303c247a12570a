/* The reply to a drill's answer, and the score of a round. */

#include <config.h>

#include "text/drill-reply.h"

#include "common/message.h"
#include "minmax.h"
#include "text/excerpt.h"
#include "text/list.h"
#include "text/reasons.h"
#include "text/say.h"
#include "text/table.h"
#include "text/tip.h"

enum
{
  SIDE = 5 /* Of the square in which a cell's numbers have their cells. */
};

/* A refuted claim, and the board that it is about.  */
struct refutation
{
  struct view const *view;
  struct claim const *claim;
};

/* Whether the picture has all that the open CELL counts. */
static bool
is_checkable (struct refutation const *refutation, cell_id cell)
{
  struct view const *view = refutation->view;
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const other = cell + view->grid.step[i];
      if (face_is_covered (view->faces[other])
          && layout_has_mine (&refutation->claim->layout, other)
          && !rectangle_has (refutation->claim->area, &view->grid, other))
        return false;
    }
  return true;
}

/* A number with a mine outside the picture would seem not to fit, so it is
   left out.  */
static char
mark (void *context, cell_id cell, char glyph)
{
  struct refutation const *refutation = context;
  bool const mine = layout_has_mine (&refutation->claim->layout, cell);
  if (cell == refutation->claim->cell)
    return mine ? 'X' : 'O';
  if (refutation->view->faces[cell] == FACE_HIDDEN)
    return mine ? '*' : 'o';
  return (char) (face_is_open (refutation->view->faces[cell])
                         && !is_checkable (refutation, cell)
                     ? ' '
                     : glyph);
}

static void
draw_proof (FILE *out, struct view const *view, struct proof const *proof)
{
  struct spotlight const named = reasons_spotlight (proof);
  render_excerpt (out, view, &(struct style){ .ruler = true },
                  excerpt_area (&view->grid, &named));
}

static void
draw_refutation (FILE *out, struct view const *view, struct claim const *claim,
                 struct proof const *tip)
{
  struct buffer blocks[4];
  for (int i = 0; i < 4; i++)
    buffer_open (&blocks[i]);
  if (!view_touches_number (view, claim->cell))
    say (
        out,
        claim->mine ? _ (
            "Not certain.  No number touches (%d,%d), so it may well be safe:")
                    : _ ("Not certain.  No number touches (%d,%d), so it may "
                         "well be a mine:"),
        ROW_COLUMN (&view->grid, claim->cell));
  else
    say (out,
         claim->mine ? _ ("Not certain.  Every number fits this layout, yet "
                          "your cell (%d,%d) is safe:")
                     : _ ("Not certain.  Every number fits this layout, yet "
                          "your cell (%d,%d) is a mine:"),
         ROW_COLUMN (&view->grid, claim->cell));
  render_excerpt (
      blocks[0].stream, view,
      &(struct style){ .ruler = true,
                       .overlay = mark,
                       .context = &(struct refutation){ view, claim } },
      claim->area);
  /* TRANSLATORS: The key between two pictures; keep its lines short. */
  fprintf (blocks[1].stream, _ ("%c your cell\n* a mine\no safe\n"),
           claim->mine ? 'O' : 'X');
  draw_proof (blocks[2].stream, view, tip);
  fprintf (blocks[3].stream, "\n%s\n", _ ("<- for the tip below"));
  /* The tip's picture must not cost the next drill its room. */
  int const shown
      = buffer_lines (&blocks[2]) <= MAX (1 + SIDE, buffer_lines (blocks)) ? 4
                                                                           : 2;
  say_side_by_side (out, blocks, shown);
  for (int i = shown; i < 4; i++)
    buffer_close (&blocks[i]);
}

static void
read_refutation (FILE *out, struct view const *view, struct claim const *claim)
{
  struct grid const *grid = &view->grid;
  struct rectangle const area = claim->area;
  cell_id mines[SIDE * SIDE];
  int count = 0;
  for (int32_t row = area.top; row <= area.bottom; row++)
    for (cell_id cell = grid_cell (grid, row, area.left);
         cell <= grid_cell (grid, row, area.right); cell++)
      if (view->faces[cell] == FACE_HIDDEN
          && layout_has_mine (&claim->layout, cell))
        mines[count++] = cell;

  say (out,
       claim->mine
           ? _ ("Not certain.  Every number can fit with (%d,%d) safe.")
           : _ ("Not certain.  Every number can fit with a mine at (%d,%d)."),
       ROW_COLUMN (grid, claim->cell));
  if (count <= !claim->mine)
    return;
  struct buffer list;
  say_wrapped (out, _ ("The mines without flags nearby are then just: %s."),
               list_of_cells (&list, grid, mines, count));
  buffer_close (&list);
}

static void
say_uncertain (FILE *out, struct view const *view, struct claim const *claim,
               struct proof const *tip, bool draw)
{
  if (!claim->refuted)
    say (out, _ ("Not certain.  The solver finds no proof of that."));
  else if (draw)
    draw_refutation (out, view, claim, tip);
  else
    read_refutation (out, view, claim);
  struct proof alone = *tip;
  alone.also_safe = alone.also_mines = (struct settled){ 0 };
  tip_say_proof (out, view, &alone);
}

/* Say why a right answer to DRILL does not count, if CREDIT is such.  */
static void
say_credit (FILE *out, struct drill const *drill, enum credit credit)
{
  if (credit == CREDIT_TIPPED)
    say (out, _ ("It does not count, because you had a tip."));
  else if (credit == CREDIT_TOO_SIMPLE)
    say (out,
         _ ("It does not count, because this drill is for a harder pattern, "
            "%s."),
         pattern_name (drill->pattern));
  else if (credit == CREDIT_ELSEWHERE)
    say (out, _ ("It does not count, because this drill is about another part "
                 "of the board."));
}

void
drill_reply_say (FILE *out, struct drill const *drill,
                 struct claim const *claim, struct proof const *tip, bool draw)
{
  struct view const *view = &drill->view;
  struct proof const *proof = &claim->proof;
  if (claim->answer == ANSWER_UNCERTAIN)
    say_uncertain (out, view, claim, tip, draw);
  else if (claim->answer == ANSWER_RIGHT)
    say (out, _ ("Right.  Pattern: %s."), pattern_name (proof->pattern));
  else
    {
      say (out,
           proof->mine
               ? _ ("Wrong.  Row %d, column %d is a mine.  Pattern: %s.")
               : _ ("Wrong.  Row %d, column %d is safe.  Pattern: %s."),
           ROW_COLUMN (&view->grid, proof->cell),
           pattern_name (proof->pattern));
      reasons_say (out, view, proof);
      if (draw)
        draw_proof (out, view, proof);
    }
  say_credit (out, drill, claim->credit);
  if (drill->played != NO_CELL)
    say (
        out,
        drill->played == drill->near
            ? _ ("In your game you opened (%d,%d), which is certainly a mine.")
            : _ ("In your game you opened (%d,%d), which was a guess."),
        ROW_COLUMN (&view->grid, drill->played));
}

void
drill_reply_score (FILE *out, struct course const *round)
{
  static char const *const headings[]
      = { N_ ("Pattern"), N_ ("Drills"), N_ ("Solved"), N_ ("Time a drill") };
  struct table table = { .columns = sizeof headings / sizeof *headings,
                         .words = 1,
                         .indent = MESSAGE_INDENT };
  intmax_t done = 0;
  intmax_t right = 0;
  table_head (&table, headings);
  for (enum pattern pattern = 0; pattern < PATTERNS; pattern++)
    {
      struct pattern_progress const *progress = &round->patterns[pattern];
      if (progress->done == 0)
        continue;
      done += progress->done;
      right += progress->right;
      table_add (&table, "%s", pattern_name (pattern));
      table_add (&table, "%jd", (intmax_t) progress->done);
      table_add (&table, "%jd", (intmax_t) progress->right);
      table_add (&table, _ ("%.1f s"),
                 (double) progress->milliseconds / 1000
                     / (double) progress->done);
    }
  say (out, _ ("Score: %jd of %jd."), right, done);
  table_print (out, &table);
}
