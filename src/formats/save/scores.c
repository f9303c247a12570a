/* The table of scores.  */

#include <config.h>

#include "formats/save/scores.h"

#include <errno.h>

#include "common/message.h"
#include "formats/save/own-file.h"

enum
{
  SCORES_VERSION = 3
};

struct score *
scores_find (struct scores const *scores, struct kind const *kind)
{
  uint64_t const key = kind_key (kind);
  for (idx_t i = scores->list.length - 1;
       i >= 0 && kind_key (&scores->list.items[i].kind) >= key; i--)
    if (kind_key (&scores->list.items[i].kind) == key)
      return &scores->list.items[i];
  return NULL;
}

/* Put SCORE, whose kind is new, in its place, and return that.  */
static struct score *
insert (struct scores *scores, struct score score)
{
  struct score *place = VECTOR_EXTEND (scores->list, 1);
  for (; place > scores->list.items
         && kind_key (&place[-1].kind) > kind_key (&score.kind);
       place--)
    place[0] = place[-1];
  *place = score;
  return place;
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
        && score.played < UINT64_MAX && !scores_find (scores, &score.kind)))
    return false;
  insert (scores, score);
  return true;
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

bool
scores_add (struct scores *scores, struct summary const *game)
{
  struct score *score = scores_find (scores, &game->kind);
  if (!score)
    score = insert (scores, (struct score){ .kind = game->kind });
  score->played += score->played < UINT64_MAX;
  score->won += game->ending == ENDING_WON && score->won < UINT64_MAX;
  bool const best = score_is_beaten (score, game);
  if (best)
    {
      score->timed = true;
      score->best_milliseconds = game->milliseconds;
    }
  return best;
}
