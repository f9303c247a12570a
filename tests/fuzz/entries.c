/* Fuzz the entries of the history and of the drills, past their checksums.
   Whatever is accepted must survive being written again, and being used.  */

#include <config.h>

#include <string.h>

#include "common/buffer.h"
#include "formats/save/drill-entry.h"
#include "formats/save/history-entry.h"
#include "fuzz.h"
#include "prompt/quiz.h"
#include "text/report/stats.h"
#include "text/report/tsv.h"

/* The entry that LINE has been given. */
static struct span
written (struct buffer *line)
{
  char const *text = buffer_text (line);
  struct span entry = { text, (idx_t) line->length - 1 };
  CHECK (entries_check (&entry));
  return entry;
}

struct games
{
  VECTOR (struct past_game) list;
};

static bool
take (void *context, struct span text)
{
  struct games *games = context;
  struct past_game game;
  struct drill_entry entry;
  struct buffer line;
  buffer_open (&line);
  if (history_entry_read (text, &game))
    {
      history_entry_write (line.stream, &game);
      CHECK (history_entry_read (written (&line), &game));
      tsv_game (stdout, &game, NULL);
      VECTOR_PUSH (games->list, game);
    }
  else if (drill_entry_read (text, &entry))
    {
      static struct quiz quiz;
      drill_entry_write (line.stream, &entry);
      drill_free (&entry.exercise.drill);
      CHECK (drill_entry_read (written (&line), &entry));
      if (!entry.attempt.right)
        {
          struct drill turned = drill_turned (
              &entry.exercise.drill, (int) (entry.date % DRILL_TURNS));
          quiz_begin (&quiz, &turned);
          quiz_end (&quiz);
          drill_free (&turned);
        }
      drill_free (&entry.exercise.drill);
    }
  buffer_close (&line);
  return true;
}

int
LLVMFuzzerTestOneInput (uint8_t const *data, size_t size)
{
  struct games games = { 0 };
  struct reader reader;
  reader_open_memory (&reader, data, size);
  entries_read (&reader, &history_format, take, &games);
  reader_close (&reader);

  reader_open_memory (&reader, data, size);
  for (struct span line; reader_content (&reader, MAX_LINE, &line);)
    if (scan_number (&line, &(uint64_t){ 0 }))
      take (&games, line);
  reader_close (&reader);

  if (games.list.length > 0)
    {
      struct stats const stats
          = stats_of (games.list.items, games.list.length);
      stats_tell (stdout, &stats, (struct stats_style){ 0 });
      stats_tell_patterns (stdout, &stats.weakness, &(struct course){ 0 });
    }
  free (games.list.items);
  return 0;
}
