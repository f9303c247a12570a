/* The odds of every cell at one mark a cell.  */

#include <config.h>

#include "text/letter-chart.h"

#include "common/message.h"
#include "minmax.h"
#include "text/advice.h"
#include "text/list.h"
#include "text/render.h"
#include "text/say.h"

enum
{
  GRADES = 10,
  CELLS_LISTED = 4
};

struct letter_chart
{
  struct view const *view;
  struct solver const *solver;
  /* The safest cells drawn so far, safest first, and a spare place.  */
  int count;
  cell_id safest[CELLS_LISTED + 1];
};

static void
rank (struct letter_chart *chart, cell_id cell, double risk)
{
  int i = chart->count;
  for (; i > 0
         && solver_chance (chart->solver, chart->safest[i - 1]).risk > risk;
       i--)
    chart->safest[i] = chart->safest[i - 1];
  chart->safest[i] = cell;
  chart->count = MIN (CELLS_LISTED, chart->count + 1);
}

static char
mark (void *context, cell_id cell, char glyph)
{
  struct letter_chart *chart = context;
  if (face_is_open (chart->view->faces[cell]))
    return glyph;
  struct chance const chance = solver_chance (chart->solver, cell);
  if (chance.mine)
    return glyph_of (FACE_MINE);
  rank (chart, cell, chance.risk);
  /* A rounding error must not put an even chance below one half.  */
  int const grade = (int) (chance.risk * GRADES + 1e-9);
  return (char) (chance.safe ? 'o' : 'a' + MIN (GRADES - 1, grade));
}

void
letter_chart_print (FILE *out, struct view const *view,
                    struct solver const *solver, bool color)
{
  struct letter_chart chart = { .view = view, .solver = solver };
  render_excerpt (
      out, view,
      &(struct style){
          .ruler = true, .color = color, .overlay = mark, .context = &chart },
      rectangle_whole (&view->grid));
  say (out, _ ("o = safe, X = mine.  The letters give the chance of a mine in "
               "steps of 10%%:"));
  say (out, _ ("a is under 10%%, b from 10%%, c from 20%%, ... f from 50%%, "
               "... j from 90%%."));

  struct buffer text;
  buffer_open (&text);
  struct list list = { .out = text.stream };
  for (int i = 0; i < chart.count; i++)
    {
      struct chance const chance = solver_chance (solver, chart.safest[i]);
      list_add (&list, "(%d,%d) %.*f%%",
                ROW_COLUMN (&view->grid, chart.safest[i]), !chance.safe,
                chance.safe ? 0 : advice_percent (chance.risk));
    }
  if (chart.count > 0)
    say_wrapped (out, _ ("The safest cells: %s"), buffer_text (&text));
  buffer_close (&text);
}
