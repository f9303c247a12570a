/* What stands above the first row of a drawing.  */

#include <config.h>

#include "formats/position/heading.h"

#include "formats/position/glyphs.h"

/* What lies between labels and whatever stands beside their drawing.  */
#define WIDE_GAP "      "

/* Labels go up in even steps, in full or by their last digit.  Those of small
   pictures that stand side by side are told by the gap between them.  */
bool
heading_is_labels (struct span line)
{
  uint64_t first = 0;
  uint64_t step = 0;
  uint64_t count = 0;
  if (strspn (line.text, "0123456789 ") == (size_t) line.length
      && strstr (line.text, WIDE_GAP))
    return true;
  for (uint64_t label; scan_number (&line, &label); count++)
    {
      first = count == 0 ? label : first;
      step = count == 1 ? label - first : step;
      if (label != first + count * step
          && label != (first + count * step) % 10)
        return false;
    }
  return scan_end (&line) && 0 < first && first <= MAX_SIDE
         && (count == 1 || step > 0);
}

bool
heading_is_border (struct span line)
{
  char const *marks = *line.text == CHART_CORNER ? "+-. " : "-";
  return line.length >= 3 && strspn (line.text, marks) == (size_t) line.length;
}

void
heading_add (struct heading *heading, struct span line, intmax_t number)
{
  bool const goes_on = heading->lines > 0 && heading->last == number - 1
                       && heading->border == BORDER_NONE;
  if (goes_on && heading_is_border (line))
    {
      heading->border = *line.text != CHART_CORNER      ? BORDER_FRAME
                        : strstr (line.text, CHART_CUT) ? BORDER_CUT_CHART
                                                        : BORDER_CHART;
      heading->last = number;
      return;
    }

  char const *gap = strstr (line.text, WIDE_GAP);
  struct span rest = { line.text, gap ? gap - line.text : line.length };
  int32_t first = 0;
  int32_t step = 0;
  int32_t count = 0;
  for (int32_t label; scan_between (&rest, 0, MAX_SIDE, &label); count++)
    {
      first = count == 0 ? label : first;
      step = count == 1 ? label - first : step;
    }
  /* A second line may run into the first row of the next drawing.  */
  bool const pure = scan_end (&rest);
  if (first == 0
      || !(pure || (goes_on && *rest.text == EXCERPT_SIDE && count > 1)))
    return;
  if (!goes_on)
    *heading
        = (struct heading){ .first = number, .label = first, .step = step };
  heading->last = number;
  heading->lines++;
  heading->labels = count;
}

/* Labels take turns on as many lines as their step, and the first of those may
   not have been pasted.  */
int32_t
heading_first_column (struct heading const *heading, idx_t columns)
{
  if (heading->step == 0 && heading->lines < columns)
    return 0;
  return MAX (0, heading->label - MAX (0, heading->step - heading->lines));
}
