/* The review of a game.  Good players guess to save time, so this informs and
   does not scold.  */

#include <config.h>

#include "text/report.h"

#include "board/measure.h"
#include "common/message.h"
#include "judge/pace.h"
#include "text/comment.h"
#include "text/say.h"

enum
{
  /* The most of a board that is drawn.  */
  DRAWN_ROWS = 16,
  DRAWN_COLUMNS = 30,
  MOVE_SIZE = 32
};

static struct
{
  char const *name; /* For programs.  */
  char const *meaning;
} const grades[GRADES] = {
  /* TRANSLATORS: Each follows a count of moves.  Keep the meanings aligned. */
  [GRADE_START] = { "start", N_ ("start    the first cell") },
  [GRADE_SAFE] = { "safe", N_ ("safe     provably safe") },
  [GRADE_FORCED]
  = { "forced", N_ ("forced   a guess that could not be avoided") },
  [GRADE_EARLY]
  = { "early", N_ ("early    a guess while a cell farther off was safe") },
  [GRADE_MISSED]
  = { "missed", N_ ("missed   a guess while a cell nearby was safe") },
  [GRADE_BLUNDER] = { "blunder", N_ ("blunder  a provable mine") },
};

static char const verbs[EVENT_KINDS]
    = { [EVENT_OPEN] = 'x', [EVENT_CHORD] = 'c', [EVENT_OBVIOUS] = 'a' };

void
report_line (FILE *out, struct grid const *grid,
             struct judgement const *judgement)
{
  struct event const *event = &judgement->event;
  fprintf (out, "%td\t", judgement->move);
  if (event->milliseconds == NO_TIME)
    putc ('-', out);
  else
    fprintf (out, "%jd.%03d", (intmax_t) event->milliseconds / 1000,
             (int) (event->milliseconds % 1000));
  fprintf (out, "\t%c\t%d\t%d\t%.9f\t%.9f\t%s\n", verbs[event->kind],
           ROW_COLUMN (grid, event->cell), judgement->risk, judgement->least,
           grades[judgement->grade].name);
}

/* Return EVENT as it is typed, in TEXT.  */
static char const *
typed (char text[MOVE_SIZE], struct grid const *grid,
       struct event const *event)
{
  if (!event_has_cell (event->kind))
    snprintf (text, MOVE_SIZE, "%c", verbs[event->kind]);
  else
    snprintf (text, MOVE_SIZE, "%c %d %d", verbs[event->kind],
              ROW_COLUMN (grid, event->cell));
  return text;
}

static void
tell_loss (FILE *out, struct match const *match, struct judgement const *fatal)
{
  say (out, _ ("Lost at move %td."), fatal->move);
  comment_worth (out, &match->game.view.grid, fatal);
  if (fatal->grade == GRADE_START && !match->past[PAST_CHOSEN_BOARD]
      && !match->past[PAST_RETRIED] && fatal->risk < 1)
    say (out, _ ("With --start=safe, the first cell is never a mine."));
}

static void
tell_figures (FILE *out, struct record const *record)
{
  struct match const *match = &record->match;
  struct view const *view = &match->game.view;
  double const seconds = (double) match->milliseconds / 1000;
  if (!match->dealt)
    return;
  struct measures const measures = measure_game (&match->game);
  say_wrapped (
      out, _ ("Board %d by %d, mines %d, 3BV %d, openings %d, islands %d."),
      view->grid.rows, view->grid.columns, view->mines, measures.three_bv,
      measures.openings, measures.islands);
  if (match->game.status != GAME_WON)
    say (out, _ ("Cleared: %d of that 3BV."), measures.cleared);

  struct buffer list;
  double const speed = pace_speed (match, measures);
  double const efficiency = pace_efficiency (match, measures, record->clicks);
  buffer_open (&list);
  /* TRANSLATORS: These four are items in a list of figures. */
  list_add (&list, _ ("Time %.2f s"), seconds);
  if (speed > 0)
    list_add (&list, _ ("%.2f 3BV/s"), speed);
  list_add (&list, _ ("clicks %jd"), (intmax_t) record->clicks);
  if (efficiency > 0)
    list_add (&list, _ ("efficiency %.0f%%"), 100 * efficiency);
  say_wrapped (out, "%s.", buffer_text (&list));
  buffer_close (&list);
  if (match->rules[RULE_PRACTICE])
    say (out, _ ("Slips in practice: %td"), match->counts[EVENT_SLIP]);
}

static void
tell_counts (FILE *out, idx_t const counts[GRADES])
{
  say (out, _ ("The moves that opened cells:"));
  for (enum grade grade = 0; grade < GRADES; grade++)
    say (out, "%6td %s", counts[grade], _ (grades[grade].meaning));
}

/* Explain POINT, and return the better cell, or NO_CELL.  */
static void
tell_point (FILE *out, struct hindsight const *point)
{
  struct judgement const *judgement = &point->judgement;
  struct grid const *grid = &point->seen.grid;
  char move[MOVE_SIZE];

  putc ('\n', out);
  if (judgement->blast.mine != NO_CELL)
    say (out, _ ("Move %td, '%s', hit the mine at (%d,%d)."), judgement->move,
         typed (move, grid, &judgement->event),
         ROW_COLUMN (grid, judgement->blast.mine));
  else
    say (out, _ ("Move %td, '%s', opened (%d,%d) on a guess."),
         judgement->move, typed (move, grid, &judgement->event),
         ROW_COLUMN (grid, judgement->cell));
  if (judgement->midway)
    say (out, _ ("The move had gone on by itself; this is about the board at "
                 "that point."));
  comment_worth (out, grid, judgement);
  comment_better (out, point, true);
}

struct marks
{
  cell_id mine, better;
};

static char
mark (void *context, cell_id cell, char glyph)
{
  struct marks const *marks = context;
  if (cell == marks->mine)
    return glyph_of (FACE_MINE);
  return (char) (cell == marks->better ? 'o' : glyph);
}

static void
draw_fatal (FILE *out, struct hindsight const *point, bool color)
{
  cell_id const better = hindsight_better_cell (point);
  struct marks marks = { point->judgement.blast.mine, better };
  putc ('\n', out);
  if (point->judgement.midway)
    say (out, _ ("During move %td (X is the mine that it hit next):"),
         point->judgement.move);
  else if (better == NO_CELL)
    say (out, _ ("Before move %td (X is the mine that it hit):"),
         point->judgement.move);
  else
    say (out,
         _ ("Before move %td (X is the mine that it hit, o the better move):"),
         point->judgement.move);
  render_excerpt (
      out, &point->seen,
      &(struct style){ .ruler = true,
                       .color = color,
                       .spotlight = &(struct spotlight){ .subject = better },
                       .overlay = mark,
                       .context = &marks },
      area_around (&point->seen.grid, marks.mine, DRAWN_ROWS, DRAWN_COLUMNS));
}

void
report_game (FILE *out, struct record const *record,
             struct review const *review, bool color)
{
  struct match const *match = &record->match;
  bool const lost = match->game.status == GAME_LOST;
  if (lost)
    tell_loss (out, match, &review->points[0]);
  else if (match->game.status == GAME_WON)
    say (out, _ ("Won at move %td."), match->moves);
  else
    say (out,
         ngettext ("Unfinished after %td move.", "Unfinished after %td moves.",
                   match->moves),
         match->moves);
  tell_figures (out, record);
  putc ('\n', out);
  tell_counts (out, review->counts);
  say (out,
       _ ("The chance of surviving the start and the forced guesses was "
          "%.1f%%."),
       comment_percent (review->forced_survival));
  say (out, _ ("The chance of surviving the other moves was %.1f%%."),
       comment_percent (review->other_survival));

  for (int i = 0; i < review->point_count; i++)
    {
      struct hindsight *point = hindsight_new (match, review->points[i].index,
                                               review->points[i].event);
      tell_point (out, point);
      if (lost && i == 0)
        draw_fatal (out, point, color);
      hindsight_free (point);
    }
}

void
report_total (FILE *out, idx_t games, idx_t won, idx_t const counts[GRADES])
{
  fprintf (out, _ ("Total: games %td, won %td\n"), games, won);
  tell_counts (out, counts);
}
