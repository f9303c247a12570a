/* The tables for programs.  */

#include <config.h>

#include "text/report/tsv.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/quoting.h"
#include "inttostr.h"
#include "text/report/game-names.h"
#include "xalloc.h"

enum
{
  BILLION = 1000000000,
  ODDS_SIZE = 32,
  LINE_SIZE = sizeof "10000\t10000\t" + ODDS_SIZE
};

/* Store NUMBER and a tab, and return what follows.  */
static char *
put_number (char *out, int32_t number)
{
  char digits[INT_BUFSIZE_BOUND (int)];
  for (char const *digit = inttostr (number, digits); *digit; digit++)
    *out++ = *digit;
  *out = '\t';
  return out + 1;
}

/* Store the last three columns of a line, and return what follows.  */
static char *
put_odds (char *out, struct chance chance, bool best, bool has_total,
          enum solution solution)
{
  bool const certain = chance.safe || chance.mine;
  int const risk = (int) (chance.risk * BILLION + 0.5);
  if (has_total || certain)
    {
      /* The point takes the place of the 1 that keeps the leading zeros.  */
      char *point = stpcpy (out, risk < BILLION ? "0" : "1");
      out = put_number (point, BILLION + risk % BILLION);
      *point = '.';
    }
  else
    out = stpcpy (out, "-\t");
  if (certain)
    out = stpcpy (out, chance.safe ? "safe\t" : "mine\t");
  else
    out = stpcpy (out, best ? "best\t" : "-\t");
  return stpcpy (out, solution == SOLUTION_EXACT ? "exact\n" : "estimate\n");
}

/* A printf for each cell would take twice as long as solving the position.
   But most cells have the odds of the one before, so that text is used again.
 */
void
tsv_odds (FILE *out, struct view const *view, struct solver const *solver,
          enum solution solution, cell_id best)
{
  struct grid const *grid = &view->grid;
  char *lines = xinmalloc (grid->columns, LINE_SIZE);
  char odds[ODDS_SIZE] = "";
  char const *odds_end = odds;
  double last_risk = -1; /* Of the last cell if it had no advice, else -1.  */
  for (int32_t row = grid->shown.top; row <= grid->shown.bottom; row++)
    {
      char *end = lines;
      for (int32_t column = grid->shown.left; column <= grid->shown.right;
           column++)
        {
          cell_id const cell = grid_cell (grid, row, column);
          if (face_is_open (view->faces[cell]))
            continue;
          struct chance const chance = solver_chance (solver, cell);
          bool const advised = chance.safe || chance.mine || cell == best;
          if (advised || chance.risk != last_risk)
            odds_end = put_odds (odds, chance, cell == best,
                                 view->mines != NO_TOTAL, solution);
          last_risk = advised ? -1 : chance.risk;
          end = put_number (put_number (end, row + grid->row_shift),
                            column + grid->column_shift);
          /* Copying a fixed size is faster than copying just the text.  */
          memcpy (end, odds, ODDS_SIZE);
          end += odds_end - odds;
        }
      fwrite (lines, 1, end - lines, out);
    }
  free (lines);
}

static void
print_seconds (FILE *out, int64_t milliseconds)
{
  fprintf (out, "%jd.%03d", (intmax_t) milliseconds / 1000,
           (int) (milliseconds % 1000));
}

static char const *const grade_names[GRADES]
    = { [GRADE_START] = "start",   [GRADE_SAFE] = "safe",
        [GRADE_FORCED] = "forced", [GRADE_EARLY] = "early",
        [GRADE_MISSED] = "missed", [GRADE_BLUNDER] = "blunder" };

void
tsv_move (FILE *out, struct grid const *grid,
          struct judgement const *judgement)
{
  struct event const *event = &judgement->event;
  fprintf (out, "%td\t", judgement->move);
  if (event->milliseconds == NO_TIME)
    putc ('-', out);
  else
    print_seconds (out, event->milliseconds);
  fprintf (out, "\t%c\t%d\t%d\t%.9f\t%.9f\t%s\n", event_verb (event->kind),
           ROW_COLUMN (grid, event->cell), judgement->risk, judgement->least,
           grade_names[judgement->grade]);
}

void
tsv_game (FILE *out, struct past_game const *game, char const *file)
{
  struct summary const *summary = &game->summary;
  char date[DATE_SIZE];
  char const *result = summary->ending == ENDING_WON          ? "won"
                       : summary->ending == ENDING_UNFINISHED ? "unfinished"
                                                              : "lost";
  fprintf (out, "%s\t%d\t%d\t%d\t%s\t", game_date (date, game),
           summary->kind.rows, summary->kind.columns, summary->kind.mines,
           result);
  print_seconds (out, summary->milliseconds);
  fprintf (out, "\t%d\t", summary->three_bv);
  if (summary->judged)
    fprintf (out, "%d\t%d\t%d\t%d\t", summary->forced, summary->early,
             summary->missed, summary->blunders);
  else
    fputs ("-\t-\t-\t-\t", out);
  quote_field (out, file ? file : "-");
  putc ('\n', out);
}

void
tsv_autoplay (FILE *out, uint64_t seed, bool won, int32_t guesses)
{
  fprintf (out, "%ju\t%s\t%d\n", (uintmax_t) seed, won ? "won" : "lost",
           guesses);
}
