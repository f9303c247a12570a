/* What stands above the first row of a drawing.  */

#include <config.h>

#include "formats/position/heading.h"

#include "formats/position/glyphs.h"

/* What lies between labels and whatever stands beside their drawing.  */
#define WIDE_GAP "      "

/* Some numbers in a row: the first, the step to the second, and how many.  */
struct labels
{
  int32_t first, step, count;
  bool even; /* Whether all go by that step, in full or by their last digit. */
};

static struct labels
scan_labels (struct span *line)
{
  struct labels labels = { .even = true };
  for (struct span rest = *line;; labels.count++, *line = rest)
    {
      int32_t label;
      if (!scan_between (&rest, 0, MAX_SIDE, &label))
        return labels;
      if (labels.count == 0)
        labels.first = label;
      else if (labels.count == 1)
        labels.step = label - labels.first;
      int32_t const due = labels.first + labels.count * labels.step;
      labels.even &= label == due || label == due % 10;
    }
}

/* Those of small pictures that stand side by side are told by the gap between
   them.  */
bool
heading_is_labels (struct span line)
{
  if (strspn (line.text, "0123456789 ") == (size_t) line.length
      && strstr (line.text, WIDE_GAP))
    return true;
  struct labels const labels = scan_labels (&line);
  return scan_end (&line) && labels.even && labels.first > 0
         && (labels.count == 1 || labels.step > 0);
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
  struct labels const labels = scan_labels (&rest);
  /* A second line may run into the first row of the next drawing.  */
  bool const pure = scan_end (&rest);
  if (labels.first == 0
      || !(pure
           || (goes_on && *rest.text == EXCERPT_SIDE && labels.count > 1)))
    return;
  if (!goes_on)
    *heading = (struct heading){ .first = number,
                                 .label = labels.first,
                                 .step = labels.step };
  heading->last = number;
  heading->lines++;
  heading->labels = labels.count;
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
