/* Reading saves of every version, whose events are played again; and writing
   them.  */

#include <config.h>

#include "formats/save/save.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "crc.h"
#include "formats/save/own-file.h"
#include "inttostr.h"

enum
{
  CELLS_PER_DIGIT = 4
};

/* Each is indexed by its enum, and ends with a null.  */
static char const *const rule_names[RULES + 1] = {
  [RULE_PRACTICE] = "practice", [RULE_GUARD_FLAGS] = "guard-flags",
  [RULE_ASSIST] = "assist",     [RULE_FLAGS_STOP] = "flags-stop",
  [RULE_FAIR] = "fair",         [RULE_STRICT] = "strict",
};

static char const *const past_names[PASTS + 1] = {
  [PAST_CHOSEN_SEED] = "chosen-seed", [PAST_CHOSEN_BOARD] = "chosen-board",
  [PAST_FROM_FILE] = "from-file",     [PAST_PIPED] = "piped",
  [PAST_RETRIED] = "retried",         [PAST_RESTARTED] = "restarted",
  [PAST_EXPOSED] = "exposed",
};

static char const *const event_names[EVENT_KINDS + 1] = {
  [EVENT_OPEN] = "open",   [EVENT_FLAG] = "flag",
  [EVENT_CHORD] = "chord", [EVENT_OBVIOUS] = "obvious",
  [EVENT_SLIP] = "slip",   [EVENT_ADVICE] = "advice",
  [EVENT_RULE] = "rule",
};

static char const *const preference_names[PREFERENCES + 1] = {
  [PREFER_NO_DEBRIS] = "no-debris", [PREFER_RULER] = "ruler",
  [PREFER_BRIEF] = "brief",         [PREFER_COUNTER] = "counter",
  [PREFER_FAST] = "fast",
};

static char const hex_digits[] = "0123456789abcdef";

/* Count LINE in MARK's checksum.  */
static void
add_to_check (struct save_mark *mark, struct span line)
{
  mark->checksum = crc32_update (
      crc32_update (mark->checksum, line.text, line.length), "\n", 1);
  mark->lines++;
}

struct loading
{
  struct reader *reader;
  uint64_t version;
  struct match *match;
  struct display *display;
  struct save_mark seen;
  uint64_t lines, checksum; /* As the check line has them.  */
  struct span line;

  /* Version 1 does not say when these came, so they follow its moves.  */
  bool late_rules[RULES];
  bool advised;
  VECTOR (cell_id) slips;
};

/* What the board line says.  */
struct board_line
{
  int32_t rows, columns, mines;
  int start;
  uint64_t seed;
};

uint64_t
save_read_version (struct reader *reader)
{
  struct span line;
  return reader_content (reader, MAX_LINE, &line)
             ? own_file_version (line, "save")
             : 0;
}

static bool
next_line (struct loading *loading)
{
  if (!reader_content (loading->reader, MAX_LINE, &loading->line))
    return reader_fail (loading->reader, _ ("the save is cut short"));
  add_to_check (&loading->seen, loading->line);
  return true;
}

/* Read the check line and the board line.  */
static bool
read_start (struct loading *loading, struct board_line *board)
{
  struct span *line = &loading->line;
  if (!(next_line (loading) && scan_word (line, "check")
        && scan_number (line, &loading->lines)
        && scan_number (line, &loading->checksum) && scan_end (line)))
    return false;
  loading->seen = (struct save_mark){ 0 };
  return next_line (loading) && scan_word (line, "board")
         && scan_between (line, 1, MAX_SIDE, &board->rows)
         && scan_between (line, 1, MAX_SIDE, &board->columns)
         && scan_between (line, 0, board->rows * board->columns, &board->mines)
         && scan_choice (line, own_file_start_names, &board->start)
         && scan_number (line, &board->seed) && scan_end (line);
}

bool
save_has_board_of (struct reader *reader, struct match const *match)
{
  struct view const *view = &match->game.view;
  struct board_line board;
  return read_start (&(struct loading){ .reader = reader }, &board)
         && board.rows == view->grid.rows
         && board.columns == view->grid.columns && board.mines == view->mines
         && board.start == (int) match->start && board.seed == match->seed;
}

static bool
read_layout_row (struct span line, struct layout *layout, int32_t row)
{
  struct grid const *grid = &layout->grid;
  if (line.length != (grid->columns + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT)
    return false;
  for (int32_t i = 0; i < line.length; i++)
    {
      char const *digit
          = memchr (hex_digits, line.text[i], 1 << CELLS_PER_DIGIT);
      if (!digit)
        return false;
      for (int32_t bit = 0; bit < CELLS_PER_DIGIT; bit++)
        if ((digit - hex_digits) >> bit & 1)
          {
            int32_t const column = (i + 1) * CELLS_PER_DIGIT - bit;
            if (column > grid->columns)
              return false;
            layout_toggle (layout, grid_cell (grid, row, column));
          }
    }
  return true;
}

static bool
read_layout (struct loading *loading)
{
  struct game *game = &loading->match->game;
  if (loading->match->dealt || !scan_end (&loading->line))
    return false;
  for (int32_t row = 1; row <= game->view.grid.rows; row++)
    if (!next_line (loading)
        || !read_layout_row (loading->line, &game->layout, row))
      return false;
  loading->match->dealt = true;
  return game->layout.mines == game->view.mines;
}

static bool
scan_time (struct span *line, int64_t *milliseconds)
{
  uint64_t number;
  if (!scan_number (line, &number) || number > INT64_MAX / 2)
    return false;
  *milliseconds = (int64_t) number;
  return true;
}

/* If one of NAMES comes next, set its entry in CHOSEN.  */
static bool
scan_switch (struct span *line, char const *const *names, bool *chosen)
{
  int index;
  if (!scan_choice (line, names, &index))
    return false;
  chosen[index] = true;
  return true;
}

/* An event must be one that a match would have recorded just so.  */
static bool
replay (struct match *match, struct event event)
{
  /* The mines come from the file, and never from its seed.  */
  if (!match->dealt
      && (event.kind == EVENT_OPEN || event.kind == EVENT_OBVIOUS))
    return false;
  struct ruling const ruling = match_apply (match, event, NULL);
  return ruling.refusal == REFUSAL_NONE
         && (ruling.blast.mine == NO_CELL || match->game.status == GAME_LOST);
}

static bool
read_event (struct loading *loading, enum event_kind kind)
{
  struct span *line = &loading->line;
  struct event event = { .kind = kind, .milliseconds = NO_TIME };
  if (event_has_cell (kind)
      && !own_file_scan_cell (line, &loading->match->game.view.grid,
                              &event.cell))
    return false;
  if (kind == EVENT_RULE)
    {
      int rule;
      if (!scan_choice (line, rule_names, &rule))
        return false;
      event.rule = rule;
    }

  if (loading->version > 1)
    return (scan_word (line, "-") || scan_time (line, &event.milliseconds))
           && replay (loading->match, event);
  if (kind != EVENT_SLIP)
    return replay (loading->match, event)
           && loading->match->game.status == GAME_PLAYING;
  VECTOR_PUSH (loading->slips, event.cell);
  return true;
}

static bool
read_old_option (struct loading *loading)
{
  struct span *line = &loading->line;
  bool const advised = scan_word (line, "advised");
  loading->advised |= advised;
  return advised || scan_switch (line, rule_names, loading->late_rules)
         || scan_switch (line, past_names, loading->match->past)
         || scan_switch (line, preference_names, loading->display->prefers);
}

static bool
add_late_events (struct loading *loading)
{
  struct match *match = loading->match;
  match_adopt (match, loading->late_rules);
  bool sound
      = !loading->advised
        || replay (match,
                   (struct event){ EVENT_ADVICE, { NO_CELL }, NO_TIME });
  for (idx_t i = 0; sound && i < loading->slips.length; i++)
    sound = replay (
        match,
        (struct event){ EVENT_SLIP, { loading->slips.items[i] }, NO_TIME });
  return sound;
}

/* Carry out the statement that begins at the current line.  */
static bool
read_statement (struct loading *loading)
{
  struct span *line = &loading->line;
  int kind;
  if (scan_choice (line, event_names, &kind))
    return read_event (loading, kind) && scan_end (line);
  if (scan_word (line, "layout"))
    return read_layout (loading);
  if (scan_word (line, "time"))
    return scan_time (line, &loading->match->milliseconds) && scan_end (line);
  if (loading->version == 1)
    return scan_word (line, "option") && read_old_option (loading)
           && scan_end (line);
  if (scan_word (line, "finished"))
    return loading->match->game.status != GAME_PLAYING
           && scan_time (line, &loading->match->finished_at)
           && scan_end (line);
  if (scan_word (line, "past"))
    return scan_switch (line, past_names, loading->match->past)
           && scan_end (line);
  return scan_word (line, "display")
         && scan_switch (line, preference_names, loading->display->prefers)
         && scan_end (line);
}

static bool
read_body (struct loading *loading, bool growing)
{
  struct reader *reader = loading->reader;
  struct board_line board;
  bool sound = read_start (loading, &board);
  if (sound)
    {
      struct grid const grid = grid_make (board.rows, board.columns);
      *loading->match = (struct match){ .game = game_make (&grid, board.mines),
                                        .start = board.start,
                                        .seed = board.seed };
    }
  while (sound && loading->seen.lines < loading->lines)
    sound = next_line (loading) && read_statement (loading);

  if (!sound || !add_late_events (loading))
    return reader_fail (reader,
                        _ ("the save is damaged or cut short at this line"));
  if (loading->seen.lines != loading->lines
      || loading->seen.checksum != loading->checksum)
    return reader_fail_at (
        reader, 0,
        _ ("the save is damaged or cut short: its checksum is wrong"));
  if (!growing && reader_content (reader, MAX_LINE, &loading->line))
    return reader_fail (
        reader, _ ("the save is damaged: there is text after its end"));
  return !reader_failed (reader);
}

bool
save_read (struct reader *reader, uint64_t version, bool growing,
           struct match *match, struct display *display)
{
  if (version == 0)
    return reader_fail (reader, _ ("this is not a saved game of mineswip"));
  if (version > SAVE_VERSION)
    return own_file_refuse_newer (reader, version);

  struct loading loading = {
    .reader = reader, .version = version, .match = match, .display = display
  };
  *match = (struct match){ 0 };
  *display = (struct display){ 0 };
  bool const done = read_body (&loading, growing);
  free (loading.slips.items);
  if (!done)
    match_free (match);
  return done;
}

bool
save_ends_finished (char const *end)
{
  return strstr (end, "\nfinished ");
}

/* Writing saves.  */

ATTRIBUTE_FORMAT ((printf, 3, 4))
static void
put_line (FILE *stream, struct save_mark *mark, char const *format, ...)
{
  char line[MAX_LINE];
  va_list arguments;
  va_start (arguments, format);
  int const length = vsnprintf (line, sizeof line, format, arguments);
  va_end (arguments);
  add_to_check (mark, (struct span){ line, length });
  fprintf (stream, "%s\n", line);
}

static void
put_layout (FILE *stream, struct save_mark *mark, struct layout const *layout)
{
  struct grid const *grid = &layout->grid;
  char digits[MAX_SIDE / CELLS_PER_DIGIT];
  put_line (stream, mark, "layout");
  for (int32_t row = 1; row <= grid->rows; row++)
    {
      int length = 0;
      for (int32_t left = 1; left <= grid->columns; left += CELLS_PER_DIGIT)
        {
          int value = 0;
          for (int32_t column = left; column < left + CELLS_PER_DIGIT;
               column++)
            value = 2 * value
                    + (column <= grid->columns
                       && layout_has_mine (layout,
                                           grid_cell (grid, row, column)));
          digits[length++] = hex_digits[value];
        }
      put_line (stream, mark, "%.*s", length, digits);
    }
}

/* Its length never changes.  */
static void
put_heading (FILE *stream, struct save_mark const *mark)
{
  fprintf (stream, "mineswip save %d\ncheck %012ju %010ju\n", SAVE_VERSION,
           mark->lines, (uintmax_t) mark->checksum);
}

static void
put_preamble (FILE *stream, struct save_mark *mark, struct match const *match,
              struct display const *display)
{
  struct view const *view = &match->game.view;
  put_heading (stream, mark);
  put_line (stream, mark, "board %d %d %d %s %ju", view->grid.rows,
            view->grid.columns, view->mines,
            own_file_start_names[match->start], (uintmax_t) match->seed);
  for (int i = 0; i < PREFERENCES; i++)
    if (display->prefers[i])
      put_line (stream, mark, "display %s", preference_names[i]);
}

static void
put_event (FILE *stream, struct save_mark *mark, struct grid const *grid,
           struct event event)
{
  char digits[INT_BUFSIZE_BOUND (intmax_t)];
  char const *name = event_names[event.kind];
  char const *time = event.milliseconds == NO_TIME
                         ? "-"
                         : imaxtostr (event.milliseconds, digits);
  if (event_has_cell (event.kind))
    put_line (stream, mark, "%s %d %d %s", name, ROW_COLUMN (grid, event.cell),
              time);
  else if (event.kind == EVENT_RULE)
    put_line (stream, mark, "%s %s %s", name, rule_names[event.rule], time);
  else
    put_line (stream, mark, "%s %s", name, time);
}

bool
save_write (FILE *stream, struct match const *match,
            struct display const *display, struct save_mark *mark)
{
  if (mark->lines == 0)
    put_preamble (stream, mark, match, display);
  for (int i = 0; i < PASTS; i++)
    if (match->past[i] && !mark->past[i])
      {
        put_line (stream, mark, "past %s", past_names[i]);
        mark->past[i] = true;
      }
  if (match->dealt && !mark->dealt)
    {
      put_layout (stream, mark, &match->game.layout);
      mark->layout_changes = match->layout_changes;
    }
  mark->dealt = match->dealt;
  for (; mark->events < match->events.length; mark->events++)
    put_event (stream, mark, &match->game.view.grid,
               match->events.items[mark->events]);
  put_line (stream, mark, "time %jd", (intmax_t) match->milliseconds);
  if (match->game.status != GAME_PLAYING)
    put_line (stream, mark, "finished %jd", (intmax_t) match->finished_at);

  if (fflush (stream) != 0 || ferror (stream)
      || fseek (stream, 0, SEEK_SET) != 0)
    return false;
  put_heading (stream, mark);
  return fflush (stream) == 0 && fseek (stream, 0, SEEK_END) == 0;
}
