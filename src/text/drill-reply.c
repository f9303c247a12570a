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

/* A layout in which a claim fails, and the part of it that is drawn. */
struct refutation
{
  struct view const *view;
  struct layout layout;
  cell_id cell;
  struct rectangle area;
};

/* The numbers around CELL, and all the unopened cells around those. */
static struct rectangle
area_concerned (struct view const *view, cell_id cell)
{
  struct grid const *grid = &view->grid;
  struct rectangle area = rectangle_around (grid, cell, 0);
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const number = cell + grid->step[i];
      if (!face_is_open (view->faces[number]))
        continue;
      area = rectangle_join (area, rectangle_around (grid, number, 0));
      for (int j = 0; j < NEIGHBORS; j++)
        if (face_is_covered (view->faces[number + grid->step[j]]))
          area = rectangle_join (
              area, rectangle_around (grid, number + grid->step[j], 0));
    }
  return area;
}

/* Whether the picture has all that the open CELL counts. */
static bool
is_checkable (struct refutation const *refutation, cell_id cell)
{
  struct view const *view = refutation->view;
  for (int i = 0; i < NEIGHBORS; i++)
    {
      cell_id const other = cell + view->grid.step[i];
      if (face_is_covered (view->faces[other])
          && layout_has_mine (&refutation->layout, other)
          && !rectangle_has (refutation->area, &view->grid, other))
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
  bool const mine = layout_has_mine (&refutation->layout, cell);
  if (cell == refutation->cell)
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
draw_refutation (FILE *out, struct refutation *refutation,
                 struct claim const *claim)
{
  struct buffer blocks[4];
  for (int i = 0; i < 4; i++)
    buffer_open (&blocks[i]);
  if (!view_touches_number (refutation->view, claim->cell))
    say (
        out,
        claim->mine ? _ (
            "Not certain.  No number touches (%d,%d), so it may well be safe:")
                    : _ ("Not certain.  No number touches (%d,%d), so it may "
                         "well be a mine:"),
        ROW_COLUMN (&refutation->view->grid, claim->cell));
  else
    say (out,
         claim->mine ? _ ("Not certain.  Every number fits this layout, yet "
                          "your cell (%d,%d) is safe:")
                     : _ ("Not certain.  Every number fits this layout, yet "
                          "your cell (%d,%d) is a mine:"),
         ROW_COLUMN (&refutation->view->grid, claim->cell));
  render_excerpt (
      blocks[0].stream, refutation->view,
      &(struct style){ .ruler = true, .overlay = mark, .context = refutation },
      refutation->area);
  /* TRANSLATORS: The key between two pictures; keep its lines short. */
  fprintf (blocks[1].stream, _ ("%c your cell\n* a mine\no safe\n"),
           claim->mine ? 'O' : 'X');
  draw_proof (blocks[2].stream, refutation->view, claim->tip);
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
read_refutation (FILE *out, struct refutation const *refutation,
                 struct claim const *claim)
{
  struct grid const *grid = &refutation->view->grid;
  struct rectangle const area = refutation->area;
  cell_id mines[SIDE * SIDE];
  int count = 0;
  for (int32_t row = area.top; row <= area.bottom; row++)
    for (cell_id cell = grid_cell (grid, row, area.left);
         cell <= grid_cell (grid, row, area.right); cell++)
      if (refutation->view->faces[cell] == FACE_HIDDEN
          && layout_has_mine (&refutation->layout, cell))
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
say_uncertain (FILE *out, struct claim const *claim, bool draw)
{
  struct view const *view = claim->solved->view;
  struct refutation refutation
      = { .view = view,
          .cell = claim->cell,
          .area = area_concerned (view, claim->cell) };
  if (!drill_refute (&refutation.layout, view, claim->cell, claim->mine))
    say (out, _ ("Not certain.  The solver finds no proof of that."));
  else
    {
      if (draw)
        draw_refutation (out, &refutation, claim);
      else
        read_refutation (out, &refutation, claim);
      layout_free (&refutation.layout);
    }
  struct proof tip = *claim->tip;
  tip.also_safe = tip.also_mines = (struct settled){ 0 };
  tip_say_proof (out, view, &tip);
}

void
drill_reply_say (FILE *out, struct claim const *claim, enum answer answer,
                 bool draw)
{
  struct view const *view = claim->solved->view;
  if (answer == ANSWER_UNCERTAIN)
    {
      say_uncertain (out, claim, draw);
      return;
    }

  struct proof proof;
  proof_of_cell (&proof, claim->solved, claim->cell);
  if (answer == ANSWER_RIGHT)
    {
      say (out, _ ("Right.  Pattern: %s."), pattern_name (proof.pattern));
      return;
    }
  say (out,
       proof.mine ? _ ("Wrong.  Row %d, column %d is a mine.  Pattern: %s.")
                  : _ ("Wrong.  Row %d, column %d is safe.  Pattern: %s."),
       ROW_COLUMN (&view->grid, proof.cell), pattern_name (proof.pattern));
  reasons_say (out, view, &proof);
  if (draw)
    draw_proof (out, view, &proof);
}

void
drill_reply_score (FILE *out, struct course const *round)
{
  static char const *const headings[]
      = { N_ ("Pattern"), N_ ("Drills"), N_ ("Right"), N_ ("Time a drill") };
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
