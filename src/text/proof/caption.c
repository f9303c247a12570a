/* Sentences, with the picture that they speak of.  */

#include <config.h>

#include "text/proof/caption.h"

#include "common/buffer.h"
#include "text/board/excerpt.h"
#include "text/lines.h"
#include "text/proof/cell-names.h"

enum
{
  /* Sentences go beside a picture only if they get so many columns.  */
  MIN_TEXT_WIDTH = 44
};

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
  struct buffer blocks[2];
  buffer_open (&text);
  buffer_open (&blocks[0]);
  buffer_open (&blocks[1]);
  write_with_marks (diagram, text.stream, write, context);
  if (diagram->pictured)
    excerpt_draw (blocks[0].stream, diagram->view, diagram, diagram->color);

  /* Sentences go beside a picture if they use its marks and save lines.  */
  struct buffer under;
  int const room = SCREEN_WIDTH - say_block_width (&blocks[0]) - BLOCK_GAP;
  buffer_open (&under);
  fputs (buffer_text (&blocks[0]), under.stream);
  say_paragraphs (under.stream, buffer_text (&text), SCREEN_WIDTH);
  say_paragraphs (blocks[1].stream, buffer_text (&text),
                  MAX (room, MIN_TEXT_WIDTH));
  if (diagram->lettered && room >= MIN_TEXT_WIDTH
      && MAX (buffer_lines (&blocks[0]), buffer_lines (&blocks[1]))
             < buffer_lines (&under))
    say_side_by_side (out, blocks, 2);
  else
    fputs (buffer_text (&under), out);
  buffer_close (&under);
  buffer_close (&blocks[1]);
  buffer_close (&blocks[0]);
  buffer_close (&text);
}
