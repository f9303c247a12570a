/* EVF: a header of numbers and texts, a bit for each cell, the events, and a
   checksum.  It has no signature.  */

#include <config.h>

#include "formats/replay/readers.h"

#include <string.h>

#include "common/message.h"
#include "formats/replay/date.h"
#include "input/bytes.h"
#include "minmax.h"

enum
{
  NEWEST_VERSION = 4,
  LEAST_CELL_SIZE = 5,
  OLD_CHECKSUM_SIZE = 32,
  MICROSECONDS = 1000000,
  /* Bits of the summary, and one of the settings.  */
  SUMMARY_WON = 128,
  SUMMARY_UNAIDED = 32,
  SUMMARY_CONVERTED = 8,
  SUMMARY_UNUSED = 7,
  SETTING_MARKS = 128
};

enum code
{
  CODE_END,
  CODE_MOVEMENT,
  CODE_LEFT_PRESS,
  CODE_LEFT_RELEASE,
  CODE_RIGHT_PRESS,
  CODE_RIGHT_RELEASE,
  CODE_MIDDLE_PRESS,
  CODE_MIDDLE_RELEASE,
  CODE_EARLY_FLAG,
  CODE_SECOND_PRESS,
  /* From version 3: a button went the other way.  */
  CODE_LEFT,
  CODE_RIGHT,
  CODE_MIDDLE,
  /* Version 4 only.  */
  CODE_RESTARTED = 81,
  CODE_WON,
  CODE_LOST,
  CODE_ERROR = 99,
  CODE_NUMBER_MEASURE = 200,
  CODE_TEXT_MEASURE,
  CODE_GAP = 255,
  /* Before version 4.  */
  CODE_END_UNCHECKED = 255
};

struct header
{
  int version, summary, settings;
  int rows, columns, mines, cell_size, mode;
  struct span program;
  /* The start: a text before version 4, and then in microseconds.  */
  struct span start;
  uint64_t microseconds;
  struct span board;
};

struct replay
{
  struct header header;
  struct bytes bytes;
  struct mouse *mouse;
  struct reader *reader;
  bool middle;                /* Whether that button is down.  */
  int64_t milliseconds, x, y; /* Version 4 stores differences from these.  */
};

static void
skip_strings (struct bytes *bytes, int count)
{
  for (int i = 0; i < count && !bytes->cut; i++)
    bytes_until (bytes, '\0');
}

static void
skip_counted (struct bytes *bytes)
{
  bytes_take (bytes, bytes_number (bytes, 2));
}

static bool
comes_from (struct header const *header, char const *program)
{
  return header->program.length == (idx_t) strlen (program)
         && memcmp (header->program.text, program, strlen (program)) == 0;
}

/* Whether the game was played in another program.  */
static bool
is_converted (struct header const *header)
{
  return header->summary & SUMMARY_CONVERTED || comes_from (header, "Arbiter")
         || comes_from (header, "Viennasweeper");
}

static void
read_old_texts (struct bytes *bytes, struct header *header)
{
  bytes_take (bytes, 3); /* The time.  */
  header->program = bytes_until (bytes, '\0');
  skip_strings (bytes, 3); /* The player, the contest, the player's id.  */
  header->start = bytes_until (bytes, '\0');
  /* The end, the country and perhaps the device.  */
  skip_strings (bytes, header->version >= 2 ? 3 : 2);
}

static void
read_new_texts (struct bytes *bytes, struct header *header)
{
  bytes_take (bytes, 4 + 2); /* The time and the country.  */
  header->microseconds = (uint64_t) bytes_number (bytes, 4) << 32;
  header->microseconds |= bytes_number (bytes, 4);
  bytes_take (bytes, 8); /* The end.  */
  header->program = bytes_until (bytes, '\0');
  skip_strings (bytes, header->summary & SUMMARY_CONVERTED ? 5 : 3);
  skip_counted (bytes); /* The device.  */
}

/* Take all up to the end of the board, and check nothing.  */
static struct header
read_header (struct bytes *bytes)
{
  struct header header = { .version = bytes_small (bytes, 1) };
  header.summary = bytes_small (bytes, 1);
  if (header.version >= 3)
    header.settings = bytes_small (bytes, 1);
  header.rows = bytes_small (bytes, 1);
  header.columns = bytes_small (bytes, 1);
  header.mines = bytes_small (bytes, 2);
  header.cell_size = bytes_small (bytes, 1);
  header.mode = bytes_small (bytes, 2);
  bytes_take (bytes, 2); /* The 3BV.  */
  if (header.version >= 4)
    read_new_texts (bytes, &header);
  else
    read_old_texts (bytes, &header);
  header.board
      = bytes_take (bytes, (header.rows * header.columns + 7) / 8).rest;
  return header;
}

/* CELL counts from 0, row after row.  */
static bool
has_mine (struct header const *header, int cell)
{
  return (unsigned char) header->board.text[cell / 8] >> (7 - cell % 8) & 1;
}

static int
count_mines (struct header const *header)
{
  int count = 0;
  for (int cell = 0; cell < header->rows * header->columns; cell++)
    count += has_mine (header, cell);
  return count;
}

static bool
is_plausible (struct header const *header)
{
  return header->version <= NEWEST_VERSION && header->rows > 0
         && header->columns > 0 && header->cell_size >= LEAST_CELL_SIZE
         && header->mines <= header->rows * header->columns;
}

bool
evf_detect (struct span start)
{
  struct bytes bytes = { start, false };
  struct header const header = read_header (&bytes);
  return is_plausible (&header) && !bytes.cut
         && count_mines (&header) == header.mines;
}

bool
evf_resembles (struct span start)
{
  struct header const header = read_header (&(struct bytes){ start, false });
  return is_plausible (&header) && !(header.summary & SUMMARY_UNUSED);
}

/* Before version 4, a converted game has its start as its own program wrote
   it.  Arbiter's is a local time in every version.  */
static int64_t
date_of (struct header const *header)
{
  uint64_t const seconds = header->microseconds / MICROSECONDS;
  if (header->version >= 4)
    return comes_from (header, "Arbiter") ? date_from_local_seconds (seconds)
                                          : date_from_seconds (seconds);
  struct span rest = header->start;
  uint64_t number;
  if (!scan_number (&rest, &number) || !scan_end (&rest))
    return date_from_text (header->start);
  return date_from_seconds (
      comes_from (header, "Viennasweeper") ? number : number / MICROSECONDS);
}

static bool
refuse_cut (struct reader *reader)
{
  return reader_fail (reader, _ ("this EVF replay is cut short"));
}

static bool
check_header (struct replay const *replay)
{
  struct header const *header = &replay->header;
  if (header->version > NEWEST_VERSION)
    return reader_fail (replay->reader,
                        _ ("EVF version %d is not supported; 0 to 4 are"),
                        header->version);
  if (replay->bytes.cut)
    return refuse_cut (replay->reader);
  if (header->cell_size < LEAST_CELL_SIZE)
    return reader_fail (replay->reader,
                        _ ("this EVF replay is damaged: the size of its "
                           "cells, %d, is too small"),
                        header->cell_size);
  int const mines = count_mines (header);
  return mines == header->mines
         || reader_fail (replay->reader,
                         _ ("this EVF replay is damaged: its count of mines "
                            "is %d, but its board has %d"),
                         header->mines, mines);
}

/* The stored board is the final one.  Mines that moved fit all that had shown,
   so the game replays on it, but a mine that was added does not.  */
static bool
read_mode (struct header const *header, struct notes *notes,
           struct reader *reader)
{
  int const mode = header->mode;
  if (replay_mode_is_foreign (mode))
    return reader_fail (
        reader,
        _ ("this game was played in EVF's mode %d, which has other rules"),
        mode);
  if ((mode == REPLAY_NO_GUESS_PUNISH || mode == REPLAY_PUNISH_OR_SPARE)
      && !(header->summary & SUMMARY_WON))
    return reader_fail (
        reader,
        _ ("this game was played in EVF's mode %d, which adds a mine under a "
           "needless guess; only a won game can be replayed"),
        mode);
  /* The converter vouches only for a win.  */
  notes->aided = !(header->summary & SUMMARY_UNAIDED)
                 && (header->summary & SUMMARY_WON || !is_converted (header));
  notes_add_mode (notes, mode);
  return true;
}

static bool
set_up (struct replay *replay)
{
  struct header const *header = &replay->header;
  struct mouse *mouse = replay->mouse;
  mouse->cell_size = header->cell_size;
  /* The standard has this bit for no marks, but Metasweeper, which has none,
     leaves it clear.  Only in games from Arbiter does it mean any.  */
  mouse->question_marks
      = header->settings & SETTING_MARKS && comes_from (header, "Arbiter");
  bool sound = mouse_set_board (mouse, replay->reader, header->rows,
                                header->columns, header->mines);
  for (int cell = 0; sound && cell < header->rows * header->columns; cell++)
    if (has_mine (header, cell))
      sound
          = mouse_put_mine (mouse, replay->reader, cell / header->columns + 1,
                            cell % header->columns + 1);
  return sound;
}

/* Play the mouse's event CODE at the current time and place.  */
static void
act (struct replay *replay, int code)
{
  static enum mouse_action const actions[CODE_SECOND_PRESS + 1] = {
    [CODE_LEFT_PRESS] = MOUSE_LEFT_PRESS,
    [CODE_LEFT_RELEASE] = MOUSE_LEFT_RELEASE,
    [CODE_RIGHT_PRESS] = MOUSE_RIGHT_PRESS,
    [CODE_RIGHT_RELEASE] = MOUSE_RIGHT_RELEASE,
    [CODE_MIDDLE_RELEASE] = MOUSE_MIDDLE_RELEASE,
    [CODE_EARLY_FLAG] = MOUSE_SET_FLAG,
    [CODE_SECOND_PRESS] = MOUSE_SECOND_PRESS,
  };
  struct mouse *mouse = replay->mouse;
  if (code == CODE_LEFT)
    code = mouse->left ? CODE_LEFT_RELEASE : CODE_LEFT_PRESS;
  else if (code == CODE_RIGHT)
    code = mouse->right ? CODE_RIGHT_RELEASE : CODE_RIGHT_PRESS;
  else if (code == CODE_MIDDLE)
    code = replay->middle ? CODE_MIDDLE_RELEASE : CODE_MIDDLE_PRESS;
  if (code == CODE_MIDDLE_PRESS || code == CODE_MIDDLE_RELEASE)
    replay->middle = code == CODE_MIDDLE_PRESS;
  /* Differences can add up to any distance from the board.  */
  mouse_act (
      mouse, actions[code], (int32_t) MAX (-1, MIN (replay->x, INT32_MAX)),
      (int32_t) MAX (-1, MIN (replay->y, INT32_MAX)), replay->milliseconds);
}

/* This and the next succeed on a file that is cut; their caller asks.  */
static bool
play_old_events (struct replay *replay)
{
  struct bytes *bytes = &replay->bytes;
  int const last
      = replay->header.version >= 3 ? CODE_MIDDLE : CODE_SECOND_PRESS;
  for (int code; (code = bytes_small (bytes, 1)) != CODE_END;)
    {
      if (code == CODE_END_UNCHECKED)
        return true;
      if (code > last)
        return mouse_refuse_code (replay->reader, code);
      replay->milliseconds = bytes_number (bytes, 3);
      replay->x = bytes_small (bytes, 2);
      replay->y = bytes_small (bytes, 2);
      act (replay, code);
    }
  bytes_take (bytes, OLD_CHECKSUM_SIZE);
  return true;
}

static bool
check_result (struct replay *replay, enum game_status stated)
{
  return replay->mouse->match.game.status == stated
         || reader_fail (replay->reader, "%s", notes_other_result (stated));
}

/* Whether CODE says that a cell changed its look.  */
static bool
is_look (int code)
{
  return (100 <= code && code <= 108) || code == 110 || code == 111
         || (114 <= code && code <= 116) || code == 118 || code == 120
         || code == 121;
}

static bool
play_new_events (struct replay *replay)
{
  struct bytes *bytes = &replay->bytes;
  skip_strings (bytes, bytes_small (bytes, 2)); /* The names of measures.  */
  for (int code; (code = bytes_small (bytes, 1)) != CODE_END;)
    {
      replay->milliseconds += bytes_small (bytes, code == CODE_GAP ? 2 : 1);
      if (code <= CODE_MIDDLE)
        {
          replay->x += bytes_signed (bytes);
          replay->y += bytes_signed (bytes);
          act (replay, code);
        }
      else if (code == CODE_WON || code == CODE_LOST)
        return check_result (replay, code == CODE_WON ? GAME_WON : GAME_LOST);
      else if (code == CODE_RESTARTED || code == CODE_ERROR)
        return true;
      else if (is_look (code))
        bytes_take (bytes, 2);
      else if (code == CODE_NUMBER_MEASURE)
        bytes_take (bytes, 2 + 8);
      else if (code == CODE_TEXT_MEASURE)
        {
          bytes_take (bytes, 2);
          skip_strings (bytes, 1);
        }
      else if (code != CODE_GAP)
        return mouse_refuse_code (replay->reader, code);
    }
  skip_counted (bytes); /* The checksum.  */
  return true;
}

static bool
play (struct span file, struct mouse *mouse, struct notes *notes,
      struct reader *reader)
{
  struct replay replay
      = { .bytes = { file, false }, .mouse = mouse, .reader = reader };
  struct header const *header = &replay.header;
  replay.header = read_header (&replay.bytes);
  notes->date = date_of (header);
  if (!(check_header (&replay) && read_mode (header, notes, reader)
        && set_up (&replay)
        && (header->version >= 4 ? play_new_events (&replay)
                                 : play_old_events (&replay))))
    return false;
  if (replay.bytes.cut)
    return refuse_cut (reader);
  if (header->summary & SUMMARY_WON)
    return check_result (&replay, GAME_WON);
  return mouse->match.game.status != GAME_WON
         || reader_fail (reader, _ ("the replay states that the game was not "
                                    "won, but its events win it"));
}

/* Metasweeper's left button sticks, and that of the programs whose games it
   converts does not.  If a game cannot be read in its own way, the other is
   tried, as a converter may have followed either.  */
bool
evf_play (struct span file, struct mouse *mouse, struct notes *notes,
          struct reader *reader)
{
  struct header const header = read_header (&(struct bytes){ file, false });
  bool const converted = is_converted (&header);
  mouse->left_sticks = !converted;
  if (play (file, mouse, notes, &(struct reader){ 0 }))
    return true;
  mouse_finish (mouse);
  match_free (&mouse->match);
  *mouse = (struct mouse){ .left_sticks = converted };
  return play (file, mouse, notes, reader);
}
