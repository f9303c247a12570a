/* Telling the formats of a board apart.  */

#include <config.h>

#include "formats/board/boards.h"

#include "common/message.h"
#include "formats/board/boardtext.h"
#include "formats/board/mbf.h"
#include "formats/record.h"
#include "formats/save/own-file.h"

/* Move the mines of MATCH to *LAYOUT, and release it.  */
static bool
take_layout (struct reader *reader, struct match *match, struct layout *layout)
{
  bool const dealt = match->dealt;
  if (dealt)
    {
      *layout = match->game.layout;
      match->game.layout.bits = NULL;
    }
  match_free (match);
  return dealt
         || reader_fail_at (reader, 0,
                            _ ("this game was saved before its mines were "
                               "placed; use --resume"));
}

bool
boards_next (struct board_reader *input, struct layout *layout)
{
  struct reader *reader = input->reader;
  struct record record;
  struct span line;
  bool const first = !input->begun;
  if (input->ended)
    return false;
  input->begun = input->ended = true;
  if (first && record_is_replay (reader))
    return record_read (reader, &record)
           && take_layout (reader, &record.match, layout);
  if (first && mbf_detect (reader))
    return mbf_read (reader, layout);

  bool const any = reader_content (reader, MAX_BOARD_LINE, &line);
  uint64_t const version = any && first ? own_file_version (line, "save") : 0;
  if (version > 0)
    return save_read (reader, version, false, &record.match, &record.display)
           && take_layout (reader, &record.match, layout);
  input->ended = !(any && boardtext_read (reader, line, layout));
  if (input->ended && first)
    reader_fail (reader, _ ("there is no field to play on"));
  return !input->ended;
}
