/* An entry of the history. */

#include <config.h>

#include "formats/save/history-entry.h"

#include "common/buffer.h"
#include "formats/save/own-file.h"

struct entry_format const history_format = { "history", 3 };

static char const *const ending_names[] = { [ENDING_UNFINISHED] = "unfinished",
                                            [ENDING_WON] = "won",
                                            [ENDING_BAD_LUCK] = "luck",
                                            [ENDING_POOR_GUESS] = "poor",
                                            [ENDING_NEEDLESS_GUESS] = "guess",
                                            [ENDING_BLUNDER] = "blunder",
                                            [ENDING_FORCED_GUESS] = "forced",
                                            [ENDING_HASTY] = "hasty",
                                            [ENDING_LOST] = "lost",
                                            NULL };
static char const *const standing_names[] = { [STANDING_UNRANKED] = "unranked",
                                              [STANDING_RANKED] = "ranked",
                                              [STANDING_SCORED] = "scored",
                                              NULL };
static char const *const outdated_names[]
    = { [false] = "helped", [true] = "alone", NULL };
static char const *const timing_names[]
    = { [false] = "untimed", [true] = "timed", NULL };

void
history_entry_write (FILE *stream, struct past_game const *game)
{
  struct summary const *summary = &game->summary;
  struct buffer entry;
  buffer_open (&entry);
  fprintf (entry.stream, "%jd %jd ", (intmax_t) game->number,
           (intmax_t) game->date);
  own_file_write_kind (entry.stream, &summary->kind);
  fprintf (entry.stream, " %s %s %s %jd %d", standing_names[summary->standing],
           ending_names[summary->ending], timing_names[summary->timed],
           (intmax_t) summary->milliseconds, summary->three_bv);
  if (summary->judged)
    fprintf (entry.stream, " %d %d %d %d", summary->forced, summary->early,
             summary->missed, summary->blunders);
  for (int i = 0; summary->judged && i < PATTERNS; i++)
    fprintf (entry.stream, " %d/%d", summary->mistakes[i], summary->needed[i]);
  if (summary->costed && summary->forced > 0)
    fprintf (entry.stream, " guesses %d/%d %d", summary->guesses.poor,
             summary->guesses.count, summary->guesses.cost);
  if (summary->estimated)
    fputs (" estimated", entry.stream);
  entries_write (stream, span_of (buffer_text (&entry)));
  buffer_close (&entry);
}

static bool
scan_count (struct span *entry, int32_t *count)
{
  return scan_between (entry, 0, INT32_MAX, count);
}

static bool
scan_standing (struct span *entry, struct summary *summary)
{
  int choice;
  summary->outdated = scan_choice (entry, outdated_names, &choice);
  if (summary->outdated)
    choice = choice ? STANDING_SCORED : STANDING_UNRANKED;
  else if (!scan_choice (entry, standing_names, &choice))
    return false;
  summary->standing = choice;
  return true;
}

static bool
scan_guesses (struct span *entry, struct guess_tally *guesses)
{
  return scan_count (entry, &guesses->poor) && scan_char (entry, '/')
         && scan_between (entry, guesses->poor, MAX_COSTED_GUESSES,
                          &guesses->count)
         && scan_between (entry, 0, guesses->count * COST_UNITS,
                          &guesses->cost);
}

static bool
scan_judgements (struct span *entry, struct summary *summary)
{
  summary->judged = true;
  if (!(scan_count (entry, &summary->forced)
        && scan_count (entry, &summary->early)
        && scan_count (entry, &summary->missed)
        && scan_count (entry, &summary->blunders)))
    return false;
  for (int i = 0; i < PATTERNS; i++)
    {
      int32_t mistakes;
      int32_t needed;
      if (!(scan_count (entry, &mistakes) && scan_char (entry, '/')
            && scan_between (entry, mistakes, UINT16_MAX, &needed)))
        return false;
      summary->mistakes[i] = mistakes;
      summary->needed[i] = needed;
    }
  summary->costed = scan_word (entry, "guesses");
  if (summary->costed && !scan_guesses (entry, &summary->guesses))
    return false;
  /* Up to release 1.3, a forced guess was judged by its risk alone.  */
  if (summary_lacks_costs (summary)
      && (summary->ending == ENDING_BAD_LUCK
          || summary->ending == ENDING_POOR_GUESS))
    summary->ending = ENDING_FORCED_GUESS;
  summary->estimated = scan_word (entry, "estimated");
  return scan_end (entry);
}

bool
history_entry_read (struct span entry, struct past_game *game)
{
  struct summary *summary = &game->summary;
  int ending;
  int timed;
  *game = (struct past_game){ 0 };
  if (!(scan_amount (&entry, &game->number)
        && scan_amount (&entry, &game->date)
        && own_file_scan_kind (&entry, KIND_WHOLE, &summary->kind)
        && scan_standing (&entry, summary)
        && scan_choice (&entry, ending_names, &ending)
        && scan_choice (&entry, timing_names, &timed)
        && scan_amount (&entry, &summary->milliseconds)
        && scan_count (&entry, &summary->three_bv)))
    return false;
  summary->ending = ending;
  summary->timed = timed;
  return scan_end (&entry) || scan_judgements (&entry, summary);
}
