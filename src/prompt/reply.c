/* Laying out the reply to a line.  */

#include <config.h>

#include "prompt/reply.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "mbswidth.h"
#include "minmax.h"
#include "text/say.h"
#include "text/terminal.h"

enum
{
  MIN_EXCERPT_ROWS = 3
};

void
reply_begin (struct reply *reply, struct session const *session)
{
  *reply = (struct reply){ .backdrop = BACKDROP_USUAL };
  buffer_open (&reply->messages);
  reply->out = reply->messages.stream;
  reply_note_board (reply, session);
}

void
reply_note_board (struct reply *reply, struct session const *session)
{
  struct view const *view = &session->match.game.view;
  free (reply->before);
  reply->before = session->color
                      ? ximemdup (view->faces, grid_extent (&view->grid))
                      : NULL;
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

/* At most ROWS by COLUMNS cells of GRID, as nearly centered on CELL as can be.
 */
static struct rectangle
rectangle_centered (struct grid const *grid, cell_id cell, int32_t rows,
                    int32_t columns)
{
  int32_t const top = MAX (
      1, MIN (grid_row (grid, cell) - (rows - 1) / 2, grid->rows - rows + 1));
  int32_t const left
      = MAX (1, MIN (grid_column (grid, cell) - (columns - 1) / 2,
                     grid->columns - columns + 1));
  return (struct rectangle){ top, MIN (grid->rows, top + rows - 1), left,
                             MIN (grid->columns, left + columns - 1) };
}

/* Draw ROWS rows, with those of SPOTLIGHT in the middle if they all fit.  */
static void
draw_excerpt (struct view const *view, struct style const *style,
              cell_id focus, int32_t rows)
{
  struct spotlight const *spotlight = style->spotlight;
  if (spotlight->subject != NO_CELL || spotlight->count > 0)
    focus = spotlight->subject != NO_CELL ? spotlight->subject
                                          : spotlight->evidence[0];
  int32_t const subject = grid_row (&view->grid, focus);
  int32_t first = subject;
  int32_t last = subject;
  for (int i = 0; i < spotlight->count; i++)
    {
      first = MIN (first, grid_row (&view->grid, spotlight->evidence[i]));
      last = MAX (last, grid_row (&view->grid, spotlight->evidence[i]));
    }
  int32_t const middle = last - first < rows ? (first + last) / 2 : subject;
  cell_id const center
      = grid_cell (&view->grid, middle, grid_column (&view->grid, focus));
  int32_t const columns
      = render_excerpt_columns (&view->grid, terminal_measure ().columns);
  struct rectangle const area
      = rectangle_centered (&view->grid, center, rows, MAX (1, columns));
  render_excerpt (stdout, view, style, area);
  if (rows < view->grid.rows)
    say (stdout, _ ("(The screen has room for rows %d to %d of %d.)"),
         area.top, area.bottom, view->grid.rows);
}

static void
draw (struct reply *reply, struct session const *session)
{
  struct match const *match = &session->match;
  struct view const *view = &match->game.view;
  struct rng rng = rng_make (~match->seed);
  struct counter const counter = session_counter (session);
  bool const playing = match->game.status == GAME_PLAYING;
  bool const debris = match->game.status == GAME_LOST && !session->stays
                      && !session_prefers (session, PREFER_NO_DEBRIS);
  struct style const style
      = { .ruler = session_prefers (session, PREFER_RULER),
          .color = session->color,
          .counter
          = session_prefers (session, PREFER_COUNTER) ? &counter : NULL,
          .spotlight = &reply->spotlight,
          .before = playing ? reply->before : NULL,
          .blast = session->blast,
          .dims = playing,
          .overlay = debris ? render_debris : NULL,
          .context = &rng };

  int32_t const room = room_for_board (reply);
  /* An excerpt that lacks some rows takes a line to say so. */
  int32_t rows = MIN (view->grid.rows,
                      room - render_label_height (&view->grid, &style));
  rows -= rows < view->grid.rows;
  if (reply->preface == 0 || render_frame_height (&view->grid, &style) < room)
    putchar ('\n');
  if (reply->backdrop == BACKDROP_ASKED
      || render_frame_height (&view->grid, &style) <= room)
    render_frame (stdout, view, &style);
  else if (reply->backdrop == BACKDROP_EXCERPT && rows >= MIN_EXCERPT_ROWS)
    draw_excerpt (view, &style, reply->focus, rows);
}

bool
reply_fits (struct reply *reply, struct session const *session)
{
  return render_frame_height (&session->match.game.view.grid,
                              &(struct style){ .ruler = session_prefers (
                                                   session, PREFER_RULER) })
         <= room_for_board (reply);
}

void
reply_send (struct reply *reply, struct session const *session)
{
  if (reply->backdrop == BACKDROP_ASKED
      || !session_prefers (session, PREFER_BRIEF))
    draw (reply, session);
  fputs (buffer_text (&reply->messages), stdout);
  reply_drop (reply);
}

void
reply_drop (struct reply *reply)
{
  buffer_close (&reply->messages);
  free (reply->before);
}
