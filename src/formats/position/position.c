/* Finding where each position begins, and in which format.

   Other text is in order only next to a screen of the game, and never if it
   resembles a position.  The labels above a screen resemble the first row of a
   grid, so they are held until the next line tells which they are.

   The small picture or the chart that comes with a screen tells nothing new.
   So one is kept aside, and is the position only if no screen turns up.  */

#include <config.h>

#include "formats/position/position.h"

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "formats/position/glyphs.h"
#include "formats/position/readers.h"

enum
{
  /* The most lines that may come before the first row of the first screen.  */
  MAX_PREAMBLE = 1000,
  /* The most lines of labels, and an edge.  */
  MAX_HELD = 4
};

struct kept_line
{
  char *text;
  idx_t length;
  intmax_t number; /* 0 if none is kept.  */
};

struct search
{
  struct position_reader *input;
  struct kept_line stray; /* The first text that no screen excuses yet.  */
  int held_count;
  struct kept_line held[MAX_HELD];
  intmax_t last_text; /* The number of the last line of such text.  */
  /* The last heading, and whether such text stands just above it.  */
  struct heading heading;
  bool captioned;
  /* The picture kept aside, if it has faces.  No other replaces a chart.  */
  struct view aside;
  bool chart_aside;
  /* The numbers of the last row that had lost its top, and of the line that
     may be the last of a pasted screen, which comes only with Enter.  */
  intmax_t last_lost_row, late_line;
};

enum finding
{
  FOUND_NOTHING,
  FOUND_POSITION,
  FOUND_FAULT
};

static struct kept_line
keep (struct span line, intmax_t number)
{
  return (struct kept_line){ ximemdup0 (line.text, line.length), line.length,
                             number };
}

static struct span
text_of (struct kept_line const *kept)
{
  return (struct span){ kept->text, kept->length };
}

static void
drop_held (struct search *search)
{
  while (search->held_count > 0)
    free (search->held[--search->held_count].text);
}

/* Fail INPUT at LINE, which begins no position, by what it most resembles.  */
static enum finding
refuse (struct position_reader *input, struct span line, intmax_t number)
{
  struct reader *reader = input->reader;
  if (screen_is_row (line))
    screen_refuse_row (reader, number, 1);
  else if (excerpt_is_row (line))
    excerpt_refuse_unlabelled (reader, number);
  else if (heading_is_border (line))
    bare_grid_refuse_dashes (reader, number);
  else
    reader_fail_at (
        reader, number,
        input->typed && !c_isdigit (*line.text)
            ? _ ("%s is neither a row of cells nor a screen of mineswip")
            : _ ("expected WIDTHxHEIGHTxMINES, a screen of the game or a "
                 "grid (see --hidden), but found %s"),
        quote_text (line.text, line.length));
  return FOUND_FAULT;
}

static enum finding
refuse_kept (struct search *search, struct kept_line const *kept)
{
  return refuse (search->input, text_of (kept), kept->number);
}

/* Whether LINE may be more of what stands above a screen's first row.  */
static bool
may_head_screen (struct search const *search, struct span line)
{
  int const held = search->held_count;
  if (held == MAX_HELD
      || (held > 0 && heading_is_border (text_of (&search->held[held - 1]))))
    return false;
  if (heading_is_border (line))
    return held > 0 || !bare_grid_is_row (search->input, line);
  /* Digits with no blank between them are cells, unless they are indented.  */
  return heading_is_labels (line)
         && (line.length == 1 || memchr (line.text, ' ', line.length)
             || search->input->indent >= HANGING_INDENT);
}

static enum finding
read_grid (struct search *search, struct span line, struct view *view)
{
  struct position_reader *input = search->input;
  intmax_t const number = input->reader->line;
  intmax_t const first = number - search->held_count;
  if (search->held_count > 0 && search->held[0].number != first)
    return refuse_kept (search, &search->held[0]);
  if (input->format == POSITION_MINE_TEXT
      && input->row_lines.items[input->row_lines.length - 1] == first - 1)
    return refuse (input, line, number);

  rows_begin (input, POSITION_GRID, first);
  bool sound = true;
  for (int i = 0; sound && i < search->held_count; i++)
    sound = bare_grid_add_row (input, text_of (&search->held[i]), first + i);
  return sound && bare_grid_add_row (input, line, number)
                 && bare_grid_finish (input, view)
             ? FOUND_POSITION
             : FOUND_FAULT;
}

/* Whether LINE begins as WIDTHxHEIGHTxMINES does.  */
static bool
resembles_header (struct span line)
{
  uint64_t number;
  return scan_number (&line, &number) && scan_char (&line, 'x')
         && scan_number (&line, &number);
}

/* Whether LINE is the last word of a message, a number or a percentage, on a
   line by itself.  */
static bool
ends_message (struct search const *search, struct span line)
{
  struct position_reader const *input = search->input;
  char const *percent = strchr (line.text, '%');
  if (percent
      && strspn (line.text, "0123456789.") == (size_t) (percent - line.text))
    span_skip (&line, percent + 1 - line.text);
  else if (!scan_number (&line, &(uint64_t){ 0 }))
    return false;
  return input->indent == HANGING_INDENT && search->last_text > 0
         && search->last_text == input->reader->line - 1
         && scan_char (&line, '.') && scan_end (&line);
}

static enum finding
pass_over (struct search *search, struct span line, intmax_t number)
{
  struct position_reader *input = search->input;
  search->last_text = number;
  if (search->held_count > 0 && !excerpt_is_row (line)
      && search->heading.last != number)
    return refuse_kept (search, &search->held[0]);
  drop_held (search);
  bool const excused
      = input->format == POSITION_SCREEN
        || (input->typed && strstr (line.text, PROMPT_SIGN))
        || (number == search->late_line && input->indent >= MESSAGE_INDENT
            && strchr (line.text, ' '));
  if (!excused && !search->stray.number)
    search->stray = keep (line, number);
  return search->stray.number
                 && search->last_text - search->stray.number >= MAX_PREAMBLE
             ? refuse_kept (search, &search->stray)
             : FOUND_NOTHING;
}

/* With --hidden, a LINE such as 4x1x1 may be a header or a row.  It is a
   header unless the grid ends there, or goes on with a row of the same length.
 */
static enum finding
read_either (struct position_reader *input, struct span line,
             struct view *view)
{
  struct kept_line const first = keep (line, input->reader->line);
  struct span const next = rows_peek (input);
  bool done;
  if (next.length == 0
      || (next.length == first.length && bare_grid_is_row (input, next)))
    {
      rows_begin (input, POSITION_GRID, first.number);
      done = bare_grid_add_row (input, text_of (&first), first.number)
             && bare_grid_finish (input, view);
    }
  else
    done = minetext_read (input, text_of (&first), first.number, view);
  free (first.text);
  return done ? FOUND_POSITION : FOUND_FAULT;
}

/* LINE is the board's top edge if a grid follows at once, and else just text.
 */
static enum finding
consider_edge (struct search *search, struct span line)
{
  struct position_reader *input = search->input;
  struct kept_line const edge = keep (line, input->reader->line);
  enum finding finding = FOUND_NOTHING;
  if (bare_grid_resembles_row (input, rows_peek (input)))
    input->top_edge = edge.number;
  else
    finding = pass_over (search, text_of (&edge), edge.number);
  free (edge.text);
  return finding;
}

/* LINE is a row of an excerpt under HEADING, which may be CAPTIONED.  One that
   stands alone or tells its total is a screen.  */
static enum finding
consider_excerpt (struct search *search, struct span line,
                  struct heading const *heading, bool captioned,
                  struct view *view)
{
  struct position_reader *input = search->input;
  bool const chart = heading->border >= BORDER_CHART;
  bool const alone = !captioned && !chart;
  enum position_format const format = input->format;
  if (!alone && (heading->lines == 0 || search->chart_aside))
    return pass_over (search, line, input->reader->line);

  struct kept_line const first = keep (line, input->reader->line);
  view_free (&search->aside);
  bool const sound = excerpt_read (input, line, heading, &search->aside);
  enum finding finding = sound ? FOUND_POSITION : FOUND_FAULT;
  /* A fault is told only if this was surely meant for a position.  */
  bool const meant = heading->lines > 0 && !captioned
                     && (!chart || format != POSITION_SCREEN);
  if (sound ? alone || input->counted : meant)
    {
      *view = search->aside;
      search->aside.faces = NULL;
    }
  else
    {
      reader_forgive (input->reader);
      input->format = format;
      if (format == POSITION_SCREEN)
        view_free (&search->aside);
      search->chart_aside = chart && search->aside.faces;
      finding = pass_over (search, text_of (&first), first.number);
      search->last_text = input->reader->line - !!input->pending.text;
    }
  free (first.text);
  return finding;
}

/* Whether LINE, which has no heading, is of a screen whose top has scrolled
   away, as a pasted window may begin with.  */
static bool
ends_earlier_screen (struct search *search, struct span line)
{
  struct position_reader const *input = search->input;
  if (input->format != POSITION_NONE || search->held_count > 0)
    return false;
  if (!screen_is_row (line))
    return bare_grid_is_border (input, line);
  if (screen_is_first_row (line)
      && search->last_lost_row + 1 != input->reader->line)
    return false;
  search->last_lost_row = input->reader->line;
  return true;
}

static enum finding
consider (struct search *search, struct span line, struct view *view)
{
  struct position_reader *input = search->input;
  intmax_t const number = input->reader->line;
  bool const headed
      = search->heading.lines > 0 && search->heading.last == number - 1;
  bool const follows_text
      = search->last_text > 0 && search->last_text == number - 1;
  struct heading const heading
      = headed ? search->heading : (struct heading){ 0 };
  if (!headed && ends_earlier_screen (search, line))
    return pass_over (search, line, number);
  if (screen_is_row (line))
    return screen_read (input, line, &heading, view) ? FOUND_POSITION
                                                     : FOUND_FAULT;
  if (excerpt_is_row (line))
    return consider_excerpt (search, line, &heading,
                             headed ? search->captioned : follows_text, view);
  heading_add (&search->heading, line, number);
  if (search->heading.first == number)
    search->captioned = follows_text;
  if (bare_grid_is_edge (input, line))
    return consider_edge (search, line);
  if (may_head_screen (search, line))
    {
      search->held[search->held_count++] = keep (line, number);
      return FOUND_NOTHING;
    }

  bool const header = resembles_header (line)
                      && !(input->hidden && bare_grid_is_row (input, line));
  if (!header
      && (ends_message (search, line)
          || !bare_grid_resembles_row (input, line)))
    return pass_over (search, line, number);
  if (search->stray.number)
    return refuse_kept (search, &search->stray);
  if (!header && search->held_count == 0 && minetext_is_header (line))
    return read_either (input, line, view);
  if (!header)
    return read_grid (search, line, view);
  if (search->held_count > 0)
    return refuse_kept (search, &search->held[0]);
  if (!minetext_is_header (line))
    return refuse (input, line, number);
  return minetext_read (input, line, number, view) ? FOUND_POSITION
                                                   : FOUND_FAULT;
}

/* Whether a person now waits to hear what was found.  Whatever is typed after
   a pause has nothing to do with the position before.  */
static bool
has_paused (struct search *search)
{
  struct position_reader *input = search->input;
  if (!rows_pause (input))
    return false;
  if (input->format == POSITION_SCREEN)
    search->late_line = input->reader->line + 1;
  input->format = POSITION_NONE;
  return search->stray.number || search->aside.faces
         || (search->held_count > 0 && input->blank);
}

/* Pass over what has come of a faulty position, unless the typist has PAUSED.
   This precedes the report, so that nothing typed in answer to it is lost.  */
static void
drop_rest (struct position_reader *input, bool paused)
{
  for (struct span line; !paused && !input->blank && !rows_pause (input)
                         && rows_next_line (input, &line);)
    continue;
  /* Whoever goes on typing rows must not be answered as if they were all.  */
  input->spoiled = input->format == POSITION_GRID && !input->blank;
  if (input->format != POSITION_SCREEN)
    input->format = POSITION_NONE;
}

bool
position_read (struct position_reader *input, struct view *view)
{
  struct search search = { .input = input, .last_lost_row = -1 };
  enum finding finding = FOUND_NOTHING;
  for (struct span line; input->spoiled && rows_next_line (input, &line);)
    input->spoiled = line.length > 0;
  if (input->format == POSITION_GRID)
    input->format = POSITION_NONE;
  bool paused = false;
  for (struct span line; finding == FOUND_NOTHING;)
    {
      paused = has_paused (&search);
      if (paused || !rows_next_line (input, &line))
        break;
      if (line.length > 0)
        finding = consider (&search, line, view);
    }
  if (finding == FOUND_NOTHING && search.aside.faces
      && !reader_failed (input->reader))
    {
      *view = view_clone (&search.aside);
      input->format = POSITION_SCREEN;
      finding = FOUND_POSITION;
    }
  view_free (&search.aside);
  if (finding == FOUND_NOTHING
      && (search.stray.number || search.held_count > 0))
    refuse_kept (&search,
                 search.stray.number ? &search.stray : &search.held[0]);
  drop_held (&search);
  free (search.stray.text);
  if (input->typed && reader_failed (input->reader))
    drop_rest (input, paused);
  return finding == FOUND_POSITION;
}

bool
position_recover (struct position_reader *input)
{
  reader_forgive (input->reader);
  return input->typed && !input->quit && !input->reader->source.ended;
}
