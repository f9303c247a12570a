/* The reply to a drill's answer, and the score of a round. */

#include <config.h>

#include "text/proof/drill-reply.h"

#include "common/message.h"
#include "formats/position/glyphs.h"
#include "text/lines.h"
#include "text/proof/caption.h"
#include "text/proof/guess-drill.h"
#include "text/proof/lesson.h"
#include "text/proof/sentence.h"
#include "text/proof/tip.h"
#include "text/table.h"

enum
{
  SIDE = 5 /* Of the square in which a cell's numbers have their cells. */
};

/* Whether the picture of CLAIM has all that the open CELL of VIEW counts. */
static bool
is_checkable (struct view const *view, struct claim const *claim, cell_id cell)
{
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const other = cell + view->grid.step[i];
      if (face_is_covered (view->faces[other])
          && layout_has_mine (&claim->layout, other)
          && !rectangle_has (claim->area, &view->grid, other))
        return false;
    }
  return true;
}

/* Tell the layout in which the claim CONTEXT fails.  A number with a mine
   outside the picture would seem not to fit, so it is left out.  */
static void
tell_layout (FILE *out, struct diagram *diagram, void const *context)
{
  struct claim const *claim = context;
  struct view const *view = diagram->view;
  struct grid const *grid = &view->grid;
  struct telling telling = { .out = out, .diagram = diagram };
  cell_id mines[SIDE * SIDE];
  int count = 0;
  for (int32_t row = claim->area.top; row <= claim->area.bottom; row++)
    for (cell_id cell = grid_cell (grid, row, claim->area.left);
         cell <= grid_cell (grid, row, claim->area.right); cell++)
      {
        bool const mine = view->faces[cell] == FACE_HIDDEN
                          && layout_has_mine (&claim->layout, cell);
        bool const misfit = face_is_open (view->faces[cell])
                            && !is_checkable (view, claim, cell);
        diagram_draw (diagram, cell,
                      (char) (mine     ? glyph_of (FACE_MINE)
                              : misfit ? ' '
                                       : 0));
        if (mine)
          mines[count++] = cell;
      }

  diagram->played = claim->cell;
  if (diagram->pictured)
    tell (&telling, _ ("Every number fits this layout, in which X is a mine.  "
                       "Your cell is in brackets."));
  else if (count > 0)
    tell (&telling,
          ngettext ("Every number fits if the only mine nearby, apart from "
                    "the flags, is %s.",
                    "Every number fits if the only mines nearby, apart from "
                    "the flags, are %s.",
                    count),
          telling_list (&telling, mines, count));
  tell_end_paragraph (&telling);
}

void
drill_reply_doubt (FILE *out, struct view const *view,
                   struct claim const *claim, bool draw)
{
  if (claim->answer != ANSWER_UNCERTAIN)
    return;
  if (!claim->refuted)
    {
      say (out, _ ("Not certain.  The solver finds no proof of that."));
      return;
    }
  say (out,
       claim->mine
           ? _ ("Not certain.  Row %d, column %d could also be safe.")
           : _ ("Not certain.  Row %d, column %d could also be a mine."),
       ROW_COLUMN (&view->grid, claim->cell));
  if (!view_touches_number (view, claim->cell))
    {
      say (out, _ ("No number touches that cell."));
      return;
    }
  struct diagram diagram
      = { .view = view, .lettered = draw, .pictured = draw };
  caption_say (out, &diagram, tell_layout, claim);
  diagram_clear (&diagram);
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
         subject_title (drill->subject));
  else if (credit == CREDIT_ELSEWHERE)
    say (out, _ ("It does not count, because this drill is about another part "
                 "of the board."));
}

/* Say what CLAIM about a certain cell is worth, and why.  */
static void
say_proof (FILE *out, struct diagram *diagram, struct claim const *claim,
           struct proof const *tip)
{
  struct grid const *grid = &diagram->view->grid;
  struct proof const *proof
      = claim->answer == ANSWER_UNCERTAIN ? tip : &claim->proof;
  if (claim->answer == ANSWER_UNCERTAIN)
    tip_say_headline (out, grid, proof);
  else if (claim->answer == ANSWER_RIGHT)
    say (out, _ ("Right.  Pattern: %s."), pattern_title (proof->pattern));
  else
    say (out,
         proof->mine ? _ ("Wrong.  Row %d, column %d is a mine.  Pattern: %s.")
                     : _ ("Wrong.  Row %d, column %d is safe.  Pattern: %s."),
         ROW_COLUMN (grid, proof->cell), pattern_title (proof->pattern));
  if (claim->answer != ANSWER_RIGHT)
    tip_say_reasons (out, diagram, proof);
}

void
drill_reply_say (FILE *out, struct diagram *diagram, struct drill const *drill,
                 struct claim const *claim, struct proof const *tip)
{
  bool const guessing = drill->subject == SUBJECT_GUESS;
  if (drill->played != NO_CELL)
    diagram_draw (diagram, drill->played, 0);
  if (guessing)
    guess_drill_reply (out, diagram, claim);
  else
    say_proof (out, diagram, claim, tip);
  say_credit (out, drill, claim->credit);
  if (drill->played != NO_CELL)
    say (
        out,
        guessing
            ? _ ("In your game you opened (%d,%d), which was a poor guess.")
        : drill->played == drill->near
            ? _ ("In your game you opened (%d,%d), which is certainly a mine.")
            : _ ("In your game you opened (%d,%d), which was a guess."),
        ROW_COLUMN (&drill->view.grid, drill->played));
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
  for (enum subject subject = 0; subject < SUBJECTS; subject++)
    {
      struct subject_progress const *progress = &round->subjects[subject];
      if (progress->done == 0)
        continue;
      done += progress->done;
      right += progress->right;
      table_add (&table, "%s", subject_title (subject));
      table_add (&table, "%jd", (intmax_t) progress->done);
      table_add (&table, "%jd", (intmax_t) progress->right);
      table_add (&table, _ ("%.1f s"),
                 (double) progress->milliseconds / 1000
                     / (double) progress->done);
    }
  say (out, _ ("Score: %jd of %jd."), right, done);
  table_print (out, &table);
}
