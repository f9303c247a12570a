/* Gathering the reply to a line.  */

#include <config.h>

#include "prompt/reply.h"

#include <stdlib.h>

#include "board/rng.h"
#include "text/board/render.h"
#include "text/terminal.h"

/* Whether proofs are drawn with letters, and not told as lists of cells.  */
static bool
scene_draws_proofs (struct scene scene)
{
  return terminal_measure ().present && !scene.brief;
}

struct diagram
scene_picture (struct scene scene, struct view const *view)
{
  return (struct diagram){ .view = view,
                           .lettered = scene_draws_proofs (scene),
                           .pictured = !scene.brief,
                           .color = scene.color };
}

void
reply_begin (struct reply *reply, struct scene scene)
{
  *reply = (struct reply){ .preface = "", .final = true };
  buffer_open (&reply->messages);
  buffer_open (&reply->details);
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

FILE *
reply_details (struct reply *reply)
{
  reply->out = reply->postscript.stream;
  return reply->details.stream;
}

void
reply_send (struct reply *reply, struct scene scene)
{
  struct rng rng = rng_make (scene.seed);
  bool const drawn = reply->backdrop == BACKDROP_ASKED || !scene.brief;
  fit_page ((struct page){
      .preface = reply->preface,
      .view = drawn ? scene.view : NULL,
      .messages = buffer_text (&reply->messages),
      .details = buffer_text (&reply->details),
      .closing = buffer_text (&reply->postscript),
      .style = { .ruler = scene.ruler,
                 .color = scene.color,
                 .counter = scene.counted ? &scene.counter : NULL,
                 .diagram = &reply->diagram,
                 .before = scene.over ? NULL : reply->before,
                 .blast = scene.blast,
                 .dims = !scene.over,
                 .overlay = scene.debris ? render_debris : NULL,
                 .context = &rng },
      .backdrop = reply->backdrop,
      .focus = reply->focus,
      .redraws = !scene.over && !reply->waits });
  reply_drop (reply);
}

void
reply_drop (struct reply *reply)
{
  buffer_close (&reply->messages);
  buffer_close (&reply->details);
  buffer_close (&reply->postscript);
  diagram_clear (&reply->diagram);
  free (reply->before);
}
