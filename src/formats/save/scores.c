/* The table of scores.  */

#include <config.h>

#include "formats/save/scores.h"

#include <errno.h>
#include <string.h>

#include "common/message.h"
#include "formats/save/own-file.h"

enum
{
  SCORES_VERSION = 3
};

/* Return the entry for BOARD, adding BOARD itself if there is none.  */
static struct score *
find_score (struct scores *scores, struct score const *board)
{
  uint64_t const key = kind_key (&board->kind);
  idx_t place = scores->list.length;
  while (place > 0 && kind_key (&scores->list.items[place - 1].kind) > key)
    place--;
  if (place > 0 && kind_key (&scores->list.items[place - 1].kind) == key)
    return &scores->list.items[place - 1];

  VECTOR_PUSH (scores->list, *board);
  struct score *score = &scores->list.items[place];
  memmove (score + 1, score,
           (scores->list.length - 1 - place) * sizeof *score);
  *score = *board;
  return score;
}

static bool
scan_best (struct span *line, struct score *score)
{
  if (scan_word (line, "-"))
    return true;
  score->timed = score->won > 0;
  return scan_number (line, &score->best_milliseconds);
}

static bool
read_score (struct span line, uint64_t version, struct scores *scores)
{
  struct score score = { 0 };
  enum kind_words const words = version == 1   ? KIND_BARE
                                : version == 2 ? KIND_WITH_MANNER
                                               : KIND_WHOLE;
  if (!(own_file_scan_kind (&line, words, &score.kind)
        && scan_number (&line, &score.played)
        && scan_number (&line, &score.won) && scan_best (&line, &score)
        && scan_end (&line) && score.won <= score.played
        && score.played < UINT64_MAX))
    return false;
  idx_t const before = scores->list.length;
  find_score (scores, &score);
  return scores->list.length > before;
}

enum scores_result
scores_read (struct reader *reader, struct scores *scores)
{
  if (reader->source.errnum == ENOENT || reader->source.errnum == ENOTDIR)
    return SCORES_READ;

  struct span line;
  uint64_t const version = reader_content (reader, MAX_LINE, &line)
                               ? own_file_version (line, "scores")
                               : 0;
  bool sound = version > 0;
  if (version > SCORES_VERSION)
    {
      own_file_refuse_newer (reader, version);
      return SCORES_UNUSABLE;
    }
  while (sound && (sound = reader_content (reader, MAX_LINE, &line))
         && !scan_word (&line, "end"))
    sound = read_score (line, version, scores);
  sound
      = sound && scan_end (&line) && !reader_content (reader, MAX_LINE, &line);

  if (reader->source.errnum)
    return SCORES_UNUSABLE;
  if (sound)
    return SCORES_READ;
  scores->list.length = 0;
  reader_fail (reader, _ ("the scores are damaged or cut short at this line"));
  return SCORES_DAMAGED;
}

void
scores_write (FILE *stream, struct scores const *scores)
{
  fprintf (stream, "mineswip scores %d\n", SCORES_VERSION);
  for (idx_t i = 0; i < scores->list.length; i++)
    {
      struct score const *score = &scores->list.items[i];
      own_file_write_kind (stream, &score->kind);
      fprintf (stream, " %ju %ju ", (uintmax_t) score->played,
               (uintmax_t) score->won);
      if (score->timed)
        fprintf (stream, "%ju\n", (uintmax_t) score->best_milliseconds);
      else
        fputs ("-\n", stream);
    }
  fputs ("end\n", stream);
}

bool
scores_add (struct scores *scores, struct match const *match)
{
  struct score *score
      = find_score (scores, &(struct score){ .kind = kind_of (match) });
  score->played++;
  score->won += match->game.status == GAME_WON;
  if (match->game.status != GAME_WON || !match_is_timed (match))
    return false;

  bool const best
      = !score->timed
        || (uint64_t) match->milliseconds < score->best_milliseconds;
  score->timed = true;
  if (best)
    score->best_milliseconds = match->milliseconds;
  return best;
}
