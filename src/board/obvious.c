/* Finding what is obvious, in time proportional to what has changed.  */

#include <config.h>

#include "board/obvious.h"

#include <stdlib.h>

#include "xalloc.h"

enum
{
  WORD_BITS = 64
};

static void
add (struct agenda *agenda, struct view const *view, cell_id cell)
{
  if (!face_is_open (view->faces[cell])
      || (view->faces[cell] == FACE_BLANK && !agenda->blanks))
    return;
  int32_t const word = cell / WORD_BITS;
  if (agenda->busy_words == 0 || word < agenda->first_word)
    agenda->first_word = word;
  agenda->busy_words += !agenda->words[word];
  agenda->words[word] |= UINT64_C (1) << cell % WORD_BITS;
}

static cell_id
take_first (struct agenda *agenda)
{
  if (agenda->busy_words == 0)
    return NO_CELL;
  while (!agenda->words[agenda->first_word])
    agenda->first_word++;
  uint64_t *bits = &agenda->words[agenda->first_word];
  cell_id const cell = agenda->first_word * WORD_BITS + lowest_bit (*bits);
  *bits &= *bits - 1;
  agenda->busy_words -= !*bits;
  return cell;
}

static void
begin_tracking (struct agenda *agenda, struct view const *view, bool blanks)
{
  int32_t const extent = grid_extent (&view->grid);
  agenda->words = xcalloc (extent / WORD_BITS + 1, sizeof *agenda->words);
  agenda->blanks = blanks;
  for (cell_id cell = 0; cell < extent; cell++)
    add (agenda, view, cell);
}

/* The chore of the open cell NUMBER, if it has one. */
static struct chore
chore_of (struct view const *view, cell_id number)
{
  int const hidden = view_count_around (view, number, FACE_HIDDEN);
  int const missing
      = hidden == 0 ? -1
                    : view->faces[number] - view_count_marks (view, number);
  return (struct chore){ missing == 0 || missing == hidden ? number : NO_CELL,
                         missing > 0 };
}

struct chore
obvious_next (struct agenda *agenda, struct view const *view, bool blanks)
{
  if (!obvious_is_tracking (agenda))
    begin_tracking (agenda, view, blanks);
  struct chore chore = { NO_CELL, false };
  for (cell_id number;
       chore.number == NO_CELL && (number = take_first (agenda)) != NO_CELL;)
    chore = chore_of (view, number);
  return chore;
}

bool
obvious_any (struct view const *view)
{
  for (cell_id cell = 0; cell < grid_extent (&view->grid); cell++)
    if (face_is_open (view->faces[cell])
        && chore_of (view, cell).number != NO_CELL)
      return true;
  return false;
}

void
obvious_note (struct agenda *agenda, struct view const *view, cell_id cell)
{
  add (agenda, view, cell);
  for (int i = 0; i < NEIGHBORS; i++)
    add (agenda, view, cell + view->grid.step[i]);
}

void
obvious_forget (struct agenda *agenda)
{
  free (agenda->words);
  *agenda = (struct agenda){ 0 };
}
