/* The judge's findings on a move.  Good players guess to save time, so this
   informs and does not scold.  */

#include <config.h>

#include "text/comment.h"

#include "common/message.h"
#include "text/advice.h"
#include "text/excerpt.h"
#include "text/list.h"
#include "text/reasons.h"
#include "text/say.h"

double
comment_percent (double chance)
{
  return chance <= 0 || chance >= 1 ? 100 * chance : advice_percent (chance);
}

static void
say_grade (FILE *out, struct grid const *grid,
           struct judgement const *judgement)
{
  double const risk = comment_percent (judgement->danger);
  double const least = comment_percent (judgement->least);

  if (judgement->grade == GRADE_START)
    say (out,
         _ ("That was the first cell: a risk of %.1f%%, which nothing could "
            "lessen."),
         risk);
  else if (judgement->grade == GRADE_BLUNDER)
    say (out, _ ("That was a blunder: (%d,%d) could be known to be a mine."),
         ROW_COLUMN (grid, judgement->cell));
  else if (judgement_is_pure_chance (judgement))
    say (out,
         _ ("That was a 50/50 that nothing could ever settle: bad luck."));
  else if (judgement->poor)
    say (out,
         _ ("That was a poor guess: a risk of %.1f%%, where the least was "
            "%.1f%%."),
         risk, least);
  else if (judgement->grade == GRADE_FORCED && risk < least + 0.05)
    say (out,
         _ ("That was a forced guess: a risk of %.1f%%, and no cell was "
            "safer."),
         risk);
  else if (judgement->grade == GRADE_FORCED)
    say (out,
         _ ("That was a forced guess: a risk of %.1f%%, where the least was "
            "%.1f%%."),
         risk, least);
  else if (judgement->grade == GRADE_MISSED)
    say (out,
         _ ("That was a guess with a risk of %.1f%%, while a cell nearby was "
            "safe."),
         risk);
  else if (judgement->grade == GRADE_EARLY)
    say (out,
         _ ("That was a guess with a risk of %.1f%%, while a cell farther off "
            "was safe."),
         risk);
}

void
comment_fair (FILE *out, struct judgement const *judgement)
{
  if (judgement->spared)
    say (out, _ ("That guess was forced, so it was free."));
  if (judgement->unjudged)
    say (out, _ ("The position was past the solver's budget, so that move was "
                 "left to chance."));
}

/* Say why fair play let the move explode. */
static void
say_unspared (FILE *out, struct judgement const *judgement)
{
  if (judgement->unjudged)
    comment_fair (out, judgement);
  else if (judgement->grade == GRADE_FORCED)
    say (
        out,
        _ ("A guess is free only if its move opens just one uncertain cell."));
  else if (judgement->grade != GRADE_MISSED && judgement->grade != GRADE_EARLY)
    return;
  else if (judgement->fairness == FAIR_STRICT)
    say (out, _ ("The guess was needless, and under --fair=strict such a "
                 "guess explodes."));
  else
    say (out, _ ("The guess was needless, so fair play left it to chance."));
}

void
comment_worth (FILE *out, struct grid const *grid,
               struct judgement const *judgement)
{
  struct blast const *blast = &judgement->blast;
  say_grade (out, grid, judgement);
  if (judgement->estimated)
    say (out, _ ("The position was too hard to solve exactly, so that is an "
                 "estimate."));
  if (judgement->fairness != FAIR_OFF && blast->mine != NO_CELL)
    say_unspared (out, judgement);
  if (blast->wrong_count == 0)
    return;

  struct buffer list;
  say_wrapped (
      out,
      ngettext ("The flag at %s is wrong, and the move trusted it.",
                "The flags at %s are wrong, and the move trusted them.",
                blast->wrong_count),
      list_of_cells (&list, grid, blast->wrong_flags, blast->wrong_count));
  buffer_close (&list);
}

static void
say_better (FILE *out, struct hindsight const *hindsight)
{
  struct judgement const *judgement = &hindsight->judgement;
  struct grid const *grid = &hindsight->seen.grid;
  cell_id const better = hindsight_better_cell (hindsight);

  if (judgement->midway && judgement->blast.wrong_count > 0)
    say (out, _ ("A better move was to take off the flag at (%d,%d) first."),
         ROW_COLUMN (grid, judgement->blast.wrong_flags[0]));
  if (judgement->midway && hindsight->safe.kind != PROOF_NONE)
    say (out, _ ("At that point row %d, column %d was safe.  Pattern: %s."),
         ROW_COLUMN (grid, better), pattern_name (hindsight->safe.pattern));
  /* A mistake has one pattern, and a blunder's is that of its mine.  */
  else if (hindsight->safe.kind != PROOF_NONE
           && judgement->grade == GRADE_BLUNDER)
    say (out, _ ("A better move was row %d, column %d, which was safe."),
         ROW_COLUMN (grid, better));
  else if (hindsight->safe.kind != PROOF_NONE)
    say (out,
         _ ("A better move was row %d, column %d, which was safe.  Pattern: "
            "%s."),
         ROW_COLUMN (grid, better), pattern_name (hindsight->safe.pattern));
  else if (better != NO_CELL)
    say (out,
         _ ("No cell was safe.  The best guess was (%d,%d), with a risk of "
            "%.1f%%."),
         ROW_COLUMN (grid, better), comment_percent (hindsight->guess_risk));
  else if (hindsight->guess != NO_CELL)
    say (out, _ ("Yours was the best guess."));
}

static void
add_evidence (struct spotlight *spotlight, struct proof const *proof)
{
  struct spotlight const more = reasons_spotlight (proof);
  for (int i = 0; i < more.count && spotlight->count < MAX_EVIDENCE; i++)
    spotlight->evidence[spotlight->count++] = more.evidence[i];
}

struct spotlight
comment_better (FILE *out, struct hindsight const *hindsight, bool prove)
{
  struct spotlight spotlight
      = { .subject = hindsight_better_cell (hindsight) };
  struct view const *seen = &hindsight->seen;
  bool const blunder = hindsight->mine.kind != PROOF_NONE;
  if (blunder)
    say (out, _ ("The pattern that shows the mine is %s."),
         pattern_name (hindsight->mine.pattern));
  if (prove && hindsight->reflagged)
    say (out,
         _ ("This proof has flags on the obvious mines, in place of yours."));
  if (blunder && prove)
    {
      reasons_say (out, seen, &hindsight->before_mine);
      reasons_say (out, seen, &hindsight->mine);
    }
  say_better (out, hindsight);
  if (!prove)
    return spotlight;

  reasons_say (out, seen, &hindsight->before_safe);
  reasons_say (out, seen, &hindsight->safe);
  add_evidence (&spotlight, &hindsight->mine);
  add_evidence (&spotlight, &hindsight->safe);
  add_evidence (&spotlight, &hindsight->before_safe);
  return spotlight;
}

void
comment_draw (FILE *out, struct hindsight const *hindsight,
              struct spotlight const *named, bool color)
{
  struct judgement const *judgement = &hindsight->judgement;
  cell_id const mine = judgement->blast.mine;
  cell_id const better = hindsight_better_cell (hindsight);
  if (mine != NO_CELL)
    say (out, "%s",
         better == NO_CELL ? _ ("Just before (X is the mine that was hit):")
                           : _ ("Just before (X is the mine that was hit, o "
                                "the better move):"));
  else
    say (out, "%s",
         better == NO_CELL
             ? _ ("Just before (! is the guess):")
             : _ ("Just before (! is the guess, o the better move):"));
  struct cell_mark const marks[EXCERPT_MARKS]
      = { mine != NO_CELL ? (struct cell_mark){ mine, glyph_of (FACE_MINE) }
                          : (struct cell_mark){ judgement->cell, '!' },
          { better, 'o' } };
  excerpt_draw (out, &hindsight->seen, named, marks, color);
}
