/* Laying out the reply to a line.  */

#include <config.h>

#include "prompt/reply.h"

#include <stdlib.h>
#include <string.h>

#include "board/rng.h"
#include "common/message.h"
#include "mbswidth.h"
#include "minmax.h"
#include "text/board/excerpt.h"
#include "text/lines.h"
#include "text/terminal.h"

enum
{
  MIN_EXCERPT_ROWS = 3
};

bool
scene_draws_proofs (struct scene scene)
{
  return terminal_measure ().present && !scene.brief;
}

void
reply_begin (struct reply *reply, struct scene scene)
{
  *reply = (struct reply){ .backdrop = BACKDROP_USUAL,

                           .final = true };
  buffer_open (&reply->messages);
  buffer_open (&reply->postscript);
  reply->out = reply->messages.stream;
  reply_note_board (reply, scene);
}

void
reply_note_board (struct reply *reply, struct scene scene)
{
  struct view const *view = scene.view;
  free (reply->before);
  reply->before
      = scene.color ? ximemdup (view->faces, grid_extent (&view->grid)) : NULL;
}

struct diagram *
reply_diagram (struct reply *reply, struct scene scene)
{
  diagram_clear (&reply->diagram);
  reply->diagram.view = scene.view;
  reply->diagram.lettered = reply->final && scene_draws_proofs (scene);
  reply->backdrop = BACKDROP_EXCERPT;
  return &reply->diagram;
}

/* The lines of the terminal that REPLY's messages and the prompt leave.  */
static int32_t
room_for_board (struct reply *reply)
{
  struct terminal const terminal = terminal_measure ();
  if (!terminal.present || reply->backdrop == BACKDROP_USUAL)
    return INT32_MAX;
  int32_t room = terminal.rows - 1 - reply->preface;
  for (char const *line = buffer_text (&reply->messages), *end;
       (end = strchr (line, '\n')); line = end + 1)
    {
      /* A long line is folded.  One with color belongs to a picture. */
      int const width = mbsnwidth (line, end - line, MBSW_REJECT_UNPRINTABLE);
      room -= 1 + MAX (0, width - 1) / terminal.columns;
    }
  return room;
}

/* The first of COUNT places out of TOTAL, as nearly centered on those from
   FIRST to LAST as can be.  */
static int32_t
centered (int32_t first, int32_t last, int32_t count, int32_t total)
{
  return MAX (1, MIN ((first + last - count + 2) / 2, total - count + 1));
}

/* Draw ROWS rows with the diagram of REPLY in the middle.  If that needs more,
   draw as many as it needs, or just its parts where those lie far apart.  */
static void
draw_excerpt (struct reply const *reply, struct view const *view,
              struct style const *style, int32_t rows)
{
  struct grid const *grid = &view->grid;
  struct diagram const *diagram = &reply->diagram;
  int32_t const columns
      = MAX (1, render_excerpt_columns (grid, terminal_measure ().columns));
  struct rectangle area = diagram->marks.length > 0
                              ? excerpt_area (grid, diagram)
                              : rectangle_around (grid, reply->focus, 0);
  int32_t const height = area.bottom - area.top + 1;
  if (height > MAX (rows, EXCERPT_ROWS) || area.right - area.left >= columns
      || (rows < MIN_EXCERPT_ROWS && diagram->marks.length == 0))
    {
      excerpt_draw (stdout, view, diagram, style->color);
      return;
    }

  rows = MAX (rows, height);
  area.top = centered (area.top, area.bottom, rows, grid->rows);
  area.bottom = area.top + rows - 1;
  area.left = centered (area.left, area.right, columns, grid->columns);
  area.right = MIN (grid->columns, area.left + columns - 1);
  render_excerpt (stdout, view, style, area);
  if (rows < grid->rows)
    say (stdout, _ ("(The screen has room for rows %d to %d of %d.)"),
         area.top, area.bottom, grid->rows);
}

static void
draw (struct reply *reply, struct scene scene)
{
  struct view const *view = scene.view;
  struct rng rng = rng_make (scene.seed);
  struct style const style
      = { .ruler = scene.ruler,
          .color = scene.color,
          .legend = view->grid.columns <= EXCERPT_COLUMNS
                    && terminal_measure ().columns >= SCREEN_WIDTH,
          .counter = scene.counted ? &scene.counter : NULL,
          .diagram = &reply->diagram,
          .before = scene.over ? NULL : reply->before,
          .blast = scene.blast,
          .dims = !scene.over,
          .overlay = scene.debris ? render_debris : NULL,
          .context = &rng };

  int32_t const room = room_for_board (reply);
  /* An excerpt that lacks some rows takes a line to say so. */
  int32_t rows = MIN (view->grid.rows,
                      room - render_label_height (view->grid.columns, &style));
  rows -= rows < view->grid.rows;
  if (reply->preface == 0 || render_frame_height (&view->grid, &style) < room)
    putchar ('\n');
  if (reply->backdrop == BACKDROP_ASKED
      || render_frame_height (&view->grid, &style) <= room)
    render_frame (stdout, view, &style);
  else if (reply->backdrop == BACKDROP_EXCERPT)
    draw_excerpt (reply, view, &style, rows);
}

bool
reply_fits (struct reply *reply, struct scene scene)
{
  return render_frame_height (&scene.view->grid,
                              &(struct style){ .ruler = scene.ruler })
         <= room_for_board (reply);
}

void
reply_send (struct reply *reply, struct scene scene)
{
  fputs (buffer_text (&reply->postscript), reply->out);
  if (reply->backdrop == BACKDROP_ASKED || !scene.brief)
    draw (reply, scene);
  fputs (buffer_text (&reply->messages), stdout);
  reply_drop (reply);
}

void
reply_drop (struct reply *reply)
{
  buffer_close (&reply->messages);
  buffer_close (&reply->postscript);
  diagram_clear (&reply->diagram);
  free (reply->before);
}
