/* AVF: a version, the board, the player (which is skipped), a summary in
   brackets, and then records of the mouse.  */

#include <config.h>

#include "formats/replay/readers.h"

#include "board/kind.h"
#include "common/message.h"
#include "formats/replay/date.h"
#include "input/bytes.h"

enum
{
  /* The first byte is the program's version, as in 52 for 0.52.  A variant by
     another program has 0.  */
  OLDEST_VERSION = 35,
  NEWEST_VERSION = 69,
  AVF_BEGINNER = 3,
  AVF_INTERMEDIATE,
  AVF_EXPERT,
  AVF_CUSTOM,
  MARKS_ON = 17,
  MARKS_OFF = 127,
  CELL_SIZE = 16,
  LEAST_CHECK_DIGIT = 3,
  RECORD_SIZE = 8
};

bool
avf_detect (struct span start)
{
  unsigned char const *bytes = (unsigned char const *) start.text;
  return start.length >= AVF_SIGNATURE_SIZE
         && (bytes[0] == 0
             || (OLDEST_VERSION <= bytes[0] && bytes[0] <= NEWEST_VERSION))
         && AVF_BEGINNER <= bytes[5] && bytes[5] <= AVF_CUSTOM;
}

static bool
refuse_cut (struct reader *reader)
{
  return reader_fail (reader, _ ("this AVF replay is cut short"));
}

static bool
read_board (struct bytes *bytes, struct mouse *mouse, struct reader *reader)
{
  int const level = bytes_small (bytes, 1);
  struct level_size size = { 8, 8, 10 };
  if (level == AVF_CUSTOM)
    {
      size.columns = bytes_small (bytes, 1) + 1;
      size.rows = bytes_small (bytes, 1) + 1;
      size.mines = bytes_small (bytes, 2);
    }
  else if (level != AVF_BEGINNER)
    size
        = level_size (level == AVF_EXPERT ? LEVEL_EXPERT : LEVEL_INTERMEDIATE);

  struct bytes mines = bytes_take (bytes, 2 * size.mines);
  if (bytes->cut)
    return refuse_cut (reader);
  bool sound
      = mouse_set_board (mouse, reader, size.rows, size.columns, size.mines);
  while (sound && mines.rest.length > 0)
    {
      int const row = bytes_small (&mines, 1);
      sound = mouse_put_mine (mouse, reader, row, bytes_small (&mines, 1));
    }
  return sound;
}

/* The summary follows the choice of question marks and its own length.  */
static bool
begins_summary (char const *text)
{
  return (text[0] == MARKS_ON || text[0] == MARKS_OFF) && text[2] == '['
         && '0' <= text[3] && text[3] <= '3' && text[4] == '|';
}

/* Whether REST has, at OFFSET, what may be a record of the first second.  */
static bool
is_early_record (struct span rest, idx_t offset)
{
  return rest.length - offset >= RECORD_SIZE && rest.text[offset + 2] == 1
         && rest.text[offset + 6] == 0;
}

/* Check digits of no fixed number come before the first record, which is known
   by its time of one second.  But its code or the high byte of its x can be 1
   too, and pass for that time.  A check digit or a code then stands where the
   high byte should.  Only past column 48 is a true high byte as large.  */
static void
skip_check_digits (struct span *rest)
{
  while (rest->length >= RECORD_SIZE && !is_early_record (*rest, 0))
    span_skip (rest, 1);
  for (idx_t offset = 0; offset <= 2; offset++)
    if (is_early_record (*rest, offset)
        && (unsigned char) rest->text[offset + 1] < LEAST_CHECK_DIGIT)
      {
        span_skip (rest, offset);
        return;
      }
}

/* Return FILE from its summary on, or nothing if it has none.  */
static struct span
find_summary (struct span file)
{
  while (file.length > 4 && !begins_summary (file.text))
    span_skip (&file, 1);
  return (struct span){ file.text, file.length > 4 ? file.length : 0 };
}

bool
avf_has_summary (struct span file)
{
  return find_summary (file).length > 0;
}

/* The start follows the level and, in a custom game, a field like
   W8H30M30.  */
static int64_t
date_of (struct span summary)
{
  struct bytes fields = { summary, false };
  bytes_until (&fields, '|');
  if (scan_char (&fields.rest, 'W'))
    bytes_until (&fields, '|');
  return date_from_text (fields.rest);
}

/* Read the summary, and skip to the first record.  */
static bool
find_records (struct bytes *bytes, struct mouse *mouse, struct notes *notes,
              struct reader *reader)
{
  struct span *rest = &bytes->rest;
  *rest = find_summary (*rest);
  if (rest->length == 0)
    return reader_fail (
        reader,
        _ ("this AVF replay is damaged or cut short: it has no summary"));
  mouse->question_marks = rest->text[0] == MARKS_ON;
  span_skip (rest, 2);
  notes->date = date_of (bytes_until (bytes, ']'));
  skip_check_digits (rest);
  return true;
}

/* Store what CODE means in *ACTION, or return false.  */
static bool
decode (int code, enum mouse_action *action)
{
  static struct
  {
    uint8_t code;
    enum mouse_action action;
  } const codes[] = {
    { 1, MOUSE_NOTHING },           { 3, MOUSE_LEFT_PRESS },
    { 5, MOUSE_LEFT_RELEASE },      { 9, MOUSE_RIGHT_PRESS },
    { 11, MOUSE_SHIFT_LEFT_PRESS }, { 17, MOUSE_RIGHT_RELEASE },
    { 21, MOUSE_LEFT_RELEASE },     { 33, MOUSE_NOTHING },
    { 65, MOUSE_MIDDLE_RELEASE },   { 145, MOUSE_RIGHT_RELEASE },
    { 193, MOUSE_MIDDLE_RELEASE },
  };
  for (size_t i = 0; i < sizeof codes / sizeof *codes; i++)
    if (codes[i].code == code)
      {
        *action = codes[i].action;
        return true;
      }
  return false;
}

bool
avf_play (struct span file, struct mouse *mouse, struct notes *notes,
          struct reader *reader)
{
  struct bytes bytes = { file, false };
  if (*bytes_take (&bytes, AVF_SIGNATURE_SIZE - 1).rest.text == 0)
    return reader_fail (reader,
                        _ ("this kind of replay is not supported; AVF from "
                           "Minesweeper Arbiter, RMV and EVF are"));
  mouse->cell_size = CELL_SIZE;
  if (!read_board (&bytes, mouse, reader)
      || !find_records (&bytes, mouse, notes, reader))
    return false;

  for (;;)
    {
      /* The bytes of x, y and the seconds are interleaved.  */
      unsigned char const *record
          = (unsigned char const *) bytes_take (&bytes, RECORD_SIZE).rest.text;
      if (bytes.cut)
        return refuse_cut (reader);
      int const seconds = record[6] << 8 | record[2];
      enum mouse_action action;
      if (seconds == 0)
        return true;
      if (!decode (record[0], &action))
        return mouse_refuse_code (reader, record[0]);
      mouse_act (mouse, action, record[1] << 8 | record[3],
                 record[5] << 8 | record[7],
                 (seconds - 1) * 1000 + record[4] * 10);
    }
}
