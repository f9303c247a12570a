/* Naming sets of cells, and choosing the marks that stand for them.

   Each set that is named splits the groups so far, so in the end every set is
   made of whole groups.  A sign serves as a name only where no sentence could
   mean another cell by it; any other settled cell gets a letter.  */

#include <config.h>

#include "text/proof/cell-names.h"

#include <limits.h>
#include <stdarg.h>

#include "common/message.h"
#include "formats/position/glyphs.h"
#include "solver/proof/proof.h"
#include "text/list.h"
#include "xvasprintf.h"

void
names_aim (struct diagram *diagram, cell_id cell, bool mine)
{
  struct mark *mark = diagram_add (diagram, cell);
  mark->goal = true;
  mark->sign = mine ? SIGN_MINE : SIGN_SAFE;
}

void
names_recommend (struct diagram *diagram, cell_id cell)
{
  struct mark *mark = diagram_add (diagram, cell);
  mark->goal = true;
  if (!mark->sign)
    mark->sign = SIGN_BETTER;
}

void
names_settle (struct diagram *diagram, struct cell_set set, bool mines)
{
  diagram->conclusions++;
  for (int i = 0; i < set.count; i++)
    {
      struct mark *mark = diagram_add (diagram, set.cells[i]);
      mark->sign = mines ? SIGN_MINE : SIGN_SAFE;
      if (mark->settled_at == 0)
        mark->settled_at = diagram->conclusions;
    }
}

void
names_suppose (struct diagram *diagram, struct cell_set set, bool mines)
{
  for (int i = 0; i < set.count; i++)
    {
      struct mark *mark = diagram_add (diagram, set.cells[i]);
      mark->would_be_mine |= mines;
      mark->would_be_safe |= !mines;
    }
}

bool
names_has_settled (struct diagram const *diagram, cell_id cell, bool mine)
{
  struct mark const *mark = diagram_mark (diagram, cell);
  return mark && mark->sign == (mine ? SIGN_MINE : SIGN_SAFE)
         && 0 < mark->settled_at && mark->settled_at <= diagram->conclusions;
}

/* The sign that MARK is to show, or 0.  */
static char
sign_of (struct mark const *mark)
{
  return (char) (mark->unclear && !mark->goal ? 0 : mark->sign);
}

static void
withhold_sign (struct diagram *diagram, struct mark *mark)
{
  diagram->changed |= sign_of (mark) && !mark->goal;
  mark->unclear = true;
}

/* Have the signs of SET name no other cell around NUMBER; or if that is
   NO_CELL, anywhere.  Return whether they stand on others farther off.  */
static bool
reserve_signs (struct diagram *diagram, struct cell_set set, cell_id number)
{
  bool shared = false;
  for (int i = 0; i < set.count; i++)
    {
      struct mark *own = diagram_add (diagram, set.cells[i]);
      if (own->settled_at > diagram->conclusions)
        withhold_sign (diagram, own);
      for (idx_t m = 0; sign_of (own) && m < diagram->marks.length; m++)
        {
          struct mark *other = &diagram->marks.items[m];
          if (sign_of (other) != own->sign
              || cells_include (set.cells, set.count, other->cell))
            continue;
          if (number != NO_CELL
              && !grid_adjacent (&diagram->view->grid, number, other->cell))
            shared = true;
          /* The goal keeps its sign, and else the cell settled later.  */
          else if (own->goal
                   || (!other->goal && own->settled_at > other->settled_at))
            withhold_sign (diagram, other);
          else
            withhold_sign (diagram, own);
        }
    }
  return shared;
}

/* Give the cells of SET new groups, which no other cell has.  */
static void
split_groups (struct diagram *diagram, struct cell_set set)
{
  int const last = diagram->groups;
  for (int i = 0; i < set.count; i++)
    {
      int const old = diagram_add (diagram, set.cells[i])->group;
      diagram->groups += old <= last;
      for (int j = i; old <= last && j < set.count; j++)
        if (diagram_add (diagram, set.cells[j])->group == old)
          diagram_add (diagram, set.cells[j])->group = diagram->groups;
    }
}

/* Return a letter for MARK that is not USED yet, or 0.  So that the two do not
   look alike, they begin at S for cells that would be safe, and at M for those
   that would be mines.  */
static char
take_letter (struct mark const *mark, bool used[UCHAR_MAX + 1])
{
  char const *letter = mark->would_be_mine == mark->would_be_safe
                           ? GROUP_LETTERS
                       : mark->would_be_mine ? "MNPQR" GROUP_LETTERS
                                             : "STUVWYZ" GROUP_LETTERS;
  while (*letter && used[(unsigned char) *letter])
    letter++;
  used[(unsigned char) *letter] = true;
  return *letter;
}

/* Letters go in the order of first mention.  If they run out, the remaining
   cells are named by row and column.  */
void
names_choose_glyphs (struct diagram *diagram)
{
  bool used[UCHAR_MAX + 1] = { false };
  struct mark *marks = diagram->marks.items;
  for (idx_t i = 0; i < diagram->marks.length; i++)
    {
      if ((marks[i].group == 0 && !marks[i].goal)
          || !face_is_covered (diagram->view->faces[marks[i].cell]))
        continue;
      marks[i].glyph = sign_of (&marks[i]);
      for (idx_t j = 0; j < i && !marks[i].glyph; j++)
        if (marks[j].group == marks[i].group && !sign_of (&marks[j]))
          marks[i].glyph = marks[j].glyph;
      if (!marks[i].glyph)
        marks[i].glyph = take_letter (&marks[i], used);
    }
}

char const *
names_phrase (struct diagram *diagram, char const *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  VECTOR_PUSH (diagram->phrases, xvasprintf (format, arguments));
  va_end (arguments);
  return diagram->phrases.items[diagram->phrases.length - 1];
}

char const *
count_word (int count)
{
  /* TRANSLATORS: How many mines, flags or cells, as in "needs two mines".  */
  static char const *const words[NEIGHBORS + 1]
      = { N_ ("zero"), N_ ("one"), N_ ("two"),   N_ ("three"), N_ ("four"),
          N_ ("five"), N_ ("six"), N_ ("seven"), N_ ("eight") };
  return _ (words[count]);
}

/* NAME, which stands for COUNT cells.  */
static char const *
with_count (struct diagram *diagram, char const *name, int count)
{
  return names_phrase (
      diagram,
      /* TRANSLATORS: A mark or a list, and then how many cells it stands for,
         as a word.  Give that if your language has no plural to show it.  */
      _ ("%s%.0s"), name,
      count <= NEIGHBORS ? count_word (count)
                         : names_phrase (diagram, "%d", count));
}

/* Write the glyphs of SET as a list, and then its cells that have none.
   Return whether a glyph stands for several cells.  */
static bool
list_glyphs (FILE *out, struct diagram *diagram, struct cell_set set)
{
  int counts[UCHAR_MAX + 1] = { 0 };
  struct list list = { .out = out };
  for (int i = 0; i < set.count; i++)
    {
      unsigned char const glyph = diagram_add (diagram, set.cells[i])->glyph;
      list.total += counts[glyph]++ == 0 || glyph == 0;
    }
  bool const grouped = list.total < set.count;
  for (char const *glyph = PROOF_MARKS; *glyph; glyph++)
    {
      char const name[] = { *glyph, '\0' };
      int const count = counts[(unsigned char) *glyph];
      if (count > 0)
        list_add (&list, "%s",
                  grouped ? with_count (diagram, name, count) : name);
    }
  for (int i = 0; i < set.count; i++)
    if (!diagram_add (diagram, set.cells[i])->glyph)
      {
        char const *name
            = names_phrase (diagram, "(%d,%d)",
                            ROW_COLUMN (&diagram->view->grid, set.cells[i]));
        list_add (&list, "%s", grouped ? with_count (diagram, name, 1) : name);
      }
  return grouped;
}

static char const *
name (struct diagram *diagram, struct cell_set set, cell_id number,
      bool touched)
{
  struct buffer list;
  split_groups (diagram, set);
  bool const shared = diagram->lettered && (number != NO_CELL || !touched)
                      && reserve_signs (diagram, set, number);
  buffer_open (&list);
  bool const grouped = list_glyphs (list.stream, diagram, set);
  char const *text = buffer_text (&list);
  if (set.count == 1)
    /* TRANSLATORS: The mark of a cell, such as A or *, or its (1,2).  */
    text = names_phrase (diagram, _ ("%s"), text);
  else if (!grouped)
    text = with_count (diagram, text, set.count);
  text = names_phrase (
      diagram,
      shared && !touched
          /* TRANSLATORS: %s names cells in one of those two ways.  "It" is the
             number that the sentence is about.  */
          ? ngettext ("the %s next to it", "the %s cells next to it",
                      set.count)
          : grouped ? _ ("the %s cells") : "%s",
      text);
  buffer_close (&list);
  return text;
}

char const *
names_of (struct diagram *diagram, struct cell_set set, cell_id number)
{
  return name (diagram, set, number, false);
}

char const *
names_of_touched (struct diagram *diagram, struct cell_set set, cell_id number)
{
  return name (diagram, set, number, true);
}
