/* The judge's findings on a move.  Good players guess to save time, so this
   informs and does not scold.  */

#include <config.h>

#include "text/proof/move-worth.h"

#include "common/message.h"
#include "text/board/excerpt.h"
#include "text/lines.h"
#include "text/list.h"
#include "text/proof/argument.h"
#include "text/proof/caption.h"
#include "text/proof/lesson.h"
#include "text/risk.h"

double
worth_percent (double chance)
{
  return chance <= 0 || chance >= 1 ? 100 * chance : risk_percent (chance);
}

static void
say_grade (FILE *out, struct grid const *grid,
           struct judgement const *judgement)
{
  double const risk = worth_percent (judgement->danger);
  double const least = worth_percent (judgement->least);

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
worth_say_fair (FILE *out, struct judgement const *judgement)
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
    worth_say_fair (out, judgement);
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
worth_say (FILE *out, struct hindsight const *hindsight)
{
  struct judgement const *judgement = &hindsight->judgement;
  struct grid const *grid = &hindsight->seen.grid;
  struct cell_list const *guessed = &hindsight->guessed_flags;
  struct blast const *blast = &judgement->blast;
  say_grade (out, grid, judgement);
  if (judgement->estimated)
    say (out, _ ("The position was too hard to solve exactly, so that is an "
                 "estimate."));
  if (judgement->fairness != FAIR_OFF && blast->mine != NO_CELL)
    say_unspared (out, judgement);

  struct buffer list;
  if (blast->wrong_count > 0)
    say_wrapped (
        out,
        ngettext ("The flag at %s is wrong, and the move trusted it.",
                  "The flags at %s are wrong, and the move trusted them.",
                  blast->wrong_count),
        list_of_cells (&list, grid, blast->wrong_flags, blast->wrong_count));
  else if (guessed->count > 0)
    say_wrapped (
        out,
        ngettext (
            "The real guess was the flag at %s, which the move trusted.",
            "The real guess was the flags at %s, which the move trusted.",
            guessed->count),
        list_of_cells (&list, grid, guessed->cells, guessed->count));
  else
    return;
  buffer_close (&list);
}

/* Name the better move, if there is anything to say of it.  */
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
         ROW_COLUMN (grid, better), pattern_title (hindsight->safe.pattern));
  /* A mistake has one pattern, and a blunder's is that of its mine.  */
  else if (hindsight->safe.kind != PROOF_NONE
           && judgement->grade == GRADE_BLUNDER)
    say (out, _ ("A better move was row %d, column %d, which was safe."),
         ROW_COLUMN (grid, better));
  else if (hindsight->safe.kind != PROOF_NONE)
    say (out,
         _ ("A better move was row %d, column %d, which was safe.  Pattern: "
            "%s."),
         ROW_COLUMN (grid, better), pattern_title (hindsight->safe.pattern));
  /* The move opened other cells too, which made it riskier.  */
  else if (better == judgement->cell)
    say (out,
         _ ("No cell was safe.  The best guess was (%d,%d) alone, with a risk "
            "of %.1f%%."),
         ROW_COLUMN (grid, better), worth_percent (hindsight->guess_risk));
  else if (better != NO_CELL)
    say (out,
         _ ("No cell was safe.  The best guess was (%d,%d), with a risk of "
            "%.1f%%."),
         ROW_COLUMN (grid, better), worth_percent (hindsight->guess_risk));
  else if (hindsight->guess != NO_CELL)
    say (out, _ ("Yours was the best guess."));
}

/* Put in sight the move, the flags that it trusted and the better move.  */
static void
show_moves (struct telling *t, struct hindsight const *hindsight)
{
  struct diagram *diagram = t->diagram;
  struct blast const *blast = &hindsight->judgement.blast;
  cell_id const better = hindsight_better_cell (hindsight);
  bool const guess = better != NO_CELL && hindsight->safe.kind == PROOF_NONE;
  cell_id const played
      = blast->mine != NO_CELL ? blast->mine : hindsight->judgement.cell;
  diagram_show (diagram, played);
  for (int i = 0; i < blast->wrong_count; i++)
    diagram_draw (diagram, blast->wrong_flags[i], 0);
  for (int i = 0; i < hindsight->guessed_flags.count; i++)
    diagram_draw (diagram, hindsight->guessed_flags.cells[i], 0);
  diagram->subject = better;
  if (guess)
    diagram_show (diagram, better);
  if (!diagram->pictured)
    return;

  diagram->played = played;
  if (guess)
    diagram_draw (diagram, better, '+');
  tell (t, _ ("This is just before your move (in brackets)."));
  if (guess && diagram->lettered)
    tell (t, _ ("The + is the best guess."));
  tell_end_paragraph (t);
}

struct account
{
  struct hindsight const *hindsight;
  enum proving proving;
};

/* Tell PROOF if it is to be PROVED.  Otherwise only mark its cell.  */
static void
tell_proof (struct telling *t, struct proof const *proof, bool proved)
{
  if (proof->kind == PROOF_NONE)
    return;
  names_aim (t->diagram, proof->cell, proof->mine);
  if (!proved)
    return;
  t->proof = proof;
  argument_tell (t);
}

static void
tell_account (FILE *out, struct diagram *diagram, void const *context)
{
  struct account const *account = context;
  struct hindsight const *hindsight = account->hindsight;
  struct telling telling = { .out = out, .diagram = diagram };
  bool const blunder = hindsight->mine.kind != PROOF_NONE;
  bool const proved = account->proving > PROVE_NOTHING;
  show_moves (&telling, hindsight);
  if (hindsight->reflagged)
    tell (&telling, _ ("The flags here mark the obvious mines, and may differ "
                       "from yours."));
  tell_end_paragraph (&telling);
  tell_proof (&telling, &hindsight->mine, proved);
  tell_proof (&telling, &hindsight->safe,
              blunder ? account->proving == PROVE_ALL : proved);
  if (!proved && (blunder || hindsight->safe.kind != PROOF_NONE))
    tell (&telling, _ ("The proof is too long for this screen."));
  tell_end_paragraph (&telling);
  argument_tell_covered_flags (out, diagram, NO_CELL);
}

void
worth_say_better (FILE *out, struct diagram *diagram,
                  struct hindsight const *hindsight, int room,
                  enum proving least)
{
  if (hindsight->judgement.grade == GRADE_START)
    return;
  struct buffer lead;
  buffer_open (&lead);
  if (hindsight->mine.kind != PROOF_NONE)
    say (lead.stream, _ ("The pattern that shows the mine is %s."),
         pattern_title (hindsight->mine.pattern));
  say_better (lead.stream, hindsight);
  fputs (buffer_text (&lead), out);
  room -= buffer_lines (&lead);
  buffer_close (&lead);

  struct account account = { hindsight, PROVE_ALL };
  for (bool fits = false; !fits && account.proving > least;
       account.proving -= !fits)
    {
      struct diagram trial = *diagram;
      struct buffer text;
      buffer_open (&text);
      caption_say (text.stream, &trial, tell_account, &account);
      if (trial.lettered && !trial.pictured)
        excerpt_draw (text.stream, trial.view, &trial, false);
      fits = buffer_lines (&text) <= room;
      buffer_close (&text);
      diagram_clear (&trial);
    }
  caption_say (out, diagram, tell_account, &account);
}
