/* What the sentences of a proof are made of.  */

#include <config.h>

#include "text/proof/sentence.h"

#include <stdarg.h>

#include "common/message.h"
#include "text/list.h"

/* A paragraph under a second supposition is set off by a bar, and so on.  */
void
tell (struct telling *telling, char const *format, ...)
{
  if (telling->begun)
    /* TRANSLATORS: The blanks that follow a sentence.  */
    fputs (_ ("  "), telling->out);
  for (int depth = 1; !telling->begun && depth < telling->depth; depth++)
    fputs ("| ", telling->out);
  telling->begun = true;
  va_list arguments;
  va_start (arguments, format);
  vfprintf (telling->out, format, arguments);
  va_end (arguments);
}

void
tell_end_paragraph (struct telling *telling)
{
  if (telling->begun)
    putc ('\n', telling->out);
  telling->begun = false;
}

void
tell_conclusion (struct telling *telling, struct cell_set set, cell_id number,
                 bool mines)
{
  bool const supposed = telling->depth > 0;
  if (telling->terse && !mines
      && cells_include (set.cells, set.count, telling->proof->cell))
    set = (struct cell_set){ &telling->proof->cell, 1 };
  (supposed ? names_suppose : names_settle) (telling->diagram, set, mines);
  char const *name = (number != NO_CELL ? names_of : names_of_touched) (
      telling->diagram, set, number);
  /* TRANSLATORS: Here and in the other sentences of a proof, cells are named
     as "A", "the A and B cells" or "(1,2) and (1,3)".  */
  if (supposed && mines)
    tell (telling,
          ngettext ("So %s would be a mine.", "So %s would be mines.",
                    set.count),
          name);
  else if (supposed)
    tell (telling, _ ("So %s would be safe."), name);
  else if (mines)
    tell (telling,
          ngettext ("So %s is a mine.", "So %s are mines.", set.count), name);
  else
    tell (telling, ngettext ("So %s is safe.", "So %s are safe.", set.count),
          name);
}

bool
telling_trusts_flag (struct telling const *telling, cell_id cell)
{
  return telling->diagram->view->faces[cell] == FACE_FLAG
         && cells_include (telling->proof->givens, telling->proof->given_count,
                           cell);
}

char const *
telling_list (struct telling *telling, cell_id const *cells, int count)
{
  struct buffer list;
  char const *text = names_phrase (
      telling->diagram, "%s",
      list_of_cells (&list, &telling->diagram->view->grid, cells, count));
  buffer_close (&list);
  return text;
}

/* A picture shows no other flag or X around a number, so there they need no
   row and column.  MARKED are all flags, or all mines in sight.  */
static char const *
name_marked (struct telling *telling, struct cell_set marked, bool flags,
             enum mines_phrase phrase)
{
  struct diagram *diagram = telling->diagram;
  int const count = marked.count;
  if (!diagram->lettered)
    return names_phrase (diagram,
                         ngettext ("the flag at %s", "the flags at %s", count),
                         telling_list (telling, marked.cells, count));
  if (phrase == MINES_HAD)
    return flags ? ngettext ("the flag next to it", "the flags next to it",
                             count)
                 /* TRANSLATORS: X is how the picture shows a known mine.  */
                 : ngettext ("the X next to it", "the X cells next to it",
                             count);
  return names_phrase (
      diagram,
      flags ? ngettext ("%s flag", "%s flags", count)
            : ngettext ("%s known mine", "%s known mines", count),
      count_word (count));
}

char const *
telling_name_mines (struct telling *telling, struct cell_set mines,
                    cell_id number, enum mines_phrase phrase)
{
  struct diagram *diagram = telling->diagram;
  bool flags = false;
  for (int i = 0; i < mines.count; i++)
    flags |= telling_trusts_flag (telling, mines.cells[i]);
  struct cell_list marked = { 0 };
  struct cell_list others = { 0 };
  for (int i = 0; i < mines.count; i++)
    {
      cell_id const cell = mines.cells[i];
      bool const is_marked
          = flags
                ? telling_trusts_flag (telling, cell)
                : diagram->lettered && diagram->view->faces[cell] == FACE_MINE;
      list_push (is_marked ? &marked : &others, cell);
    }
  if (others.count == 0)
    return name_marked (telling, set_of (&marked), flags, phrase);

  char const *name
      = phrase == MINES_HAD
            ? names_of (diagram, set_of (&others), number)
            : names_of_touched (diagram, set_of (&others), number);
  if (phrase == MINES_TOUCHED)
    name = names_phrase (
        diagram, ngettext ("the mine at %s", "the mines in %s", others.count),
        name);
  if (marked.count == 0)
    return name;
  if (diagram->lettered)
    return names_phrase (
        /* TRANSLATORS: Other mines, and then e.g. "two flags".  */
        diagram, _ ("%s and %s"), name,
        name_marked (telling, set_of (&marked), flags, MINES_TOUCHED));
  return names_phrase (diagram,
                       /* TRANSLATORS: The first %s names other mines.  */
                       ngettext ("%s and the flag at %s",
                                 "%s and the flags at %s", marked.count),
                       name,
                       telling_list (telling, marked.cells, marked.count));
}
