/* Sentences, with the picture that they speak of.  */

#include <config.h>

#include "text/proof/caption.h"

#include "common/buffer.h"
#include "text/board/fit.h"
#include "text/lines.h"
#include "text/proof/cell-names.h"

/* Have WRITE put its text in OUT, once the marks of DIAGRAM are chosen.  */
static void
write_with_marks (struct diagram *diagram, FILE *out, caption_writer *write,
                  void const *context)
{
  /* Only a second trial knows of each cell when it will be settled.  */
  for (int trial = 0; diagram->lettered && (trial < 2 || diagram->changed);
       trial++)
    {
      struct buffer scratch;
      buffer_open (&scratch);
      diagram->changed = false;
      write (scratch.stream, diagram, context);
      diagram->conclusions = 0;
      buffer_close (&scratch);
    }
  if (diagram->lettered)
    names_choose_glyphs (diagram);
  write (out, diagram, context);
}

void
caption_say (FILE *out, struct diagram *diagram, caption_writer *write,
             void const *context)
{
  struct buffer text;
  buffer_open (&text);
  write_with_marks (diagram, text.stream, write, context);
  if (diagram->pictured)
    fit_picture (out, diagram, buffer_text (&text));
  else
    say_paragraphs (out, buffer_text (&text), SCREEN_WIDTH);
  buffer_close (&text);
}
