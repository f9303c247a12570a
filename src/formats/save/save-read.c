/* Reading saves of every version.  The events are played again.  */

#include <config.h>

#include <stdlib.h>
#include <string.h>

#include "common/message.h"
#include "formats/save/own-file.h"
#include "formats/save/save-words.h"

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
  save_add_to_check (&loading->seen, loading->line);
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
          = memchr (save_digits, line.text[i], 1 << CELLS_PER_DIGIT);
      if (!digit)
        return false;
      for (int32_t bit = 0; bit < CELLS_PER_DIGIT; bit++)
        if ((digit - save_digits) >> bit & 1)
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
scan_cell (struct span *line, struct grid const *grid, cell_id *cell)
{
  int32_t row;
  int32_t column;
  if (!scan_between (line, 1, grid->rows, &row)
      || !scan_between (line, 1, grid->columns, &column))
    return false;
  *cell = grid_cell (grid, row, column);
  return true;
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
      && !scan_cell (line, &loading->match->game.view.grid, &event.cell))
    return false;
  if (kind == EVENT_RULE)
    {
      int rule;
      if (!scan_choice (line, save_rule_names, &rule))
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
  return advised || scan_switch (line, save_rule_names, loading->late_rules)
         || scan_switch (line, save_past_names, loading->match->past)
         || scan_switch (line, save_preference_names,
                         loading->display->prefers);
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
  if (scan_choice (line, save_event_names, &kind))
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
    return scan_switch (line, save_past_names, loading->match->past)
           && scan_end (line);
  return scan_word (line, "display")
         && scan_switch (line, save_preference_names,
                         loading->display->prefers)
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
