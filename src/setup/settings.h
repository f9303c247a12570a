/* What the command line asked for.  */

#ifndef SETUP_SETTINGS_H
#define SETUP_SETTINGS_H

#include "board/match.h"
#include "drill/subject.h"
#include "formats/save/save.h"
#include "solver/effort.h"
#include "text/redeal.h"

enum mode
{
  MODE_PLAY,
  MODE_FIELDS,
  MODE_GENERATE,
  MODE_ANALYZE,
  MODE_AUTOPLAY,
  MODE_REVIEW,
  MODE_STATS,
  MODE_TRAIN,
  MODE_SCORES
};

enum format
{
  FORMAT_TEXT,
  FORMAT_TSV,
  FORMAT_MBF,
  FORMAT_BARE
};

/* Some options can turn out wrong only when the board is set up.  These are
   the lines of the configuration FILE that gave them, or 0 where it did not.
 */
struct origins
{
  char const *file;
  intmax_t board, first, start, fair;
};

struct settings
{
  /* Not empty, and ends with a null; or null for what is stored.  */
  char const *const *files;
  /* Each of these is null if it was not given.  */
  char const *board_file, *resume_file, *answer_file;
  char const *hidden_marks;

  uint64_t count; /* Of boards to generate or to play.  */
  uint64_t seed;
  uint64_t retry_move; /* 0 if not given.  */
  int32_t rows, columns, mines;
  int32_t first_row, first_column; /* 0 if not given.  */
  int32_t position_mines;          /* NO_TOTAL if not given.  */
  int32_t jobs;                    /* 0 if not given.  */

  enum mode mode;
  enum start start;
  enum start tier; /* What --no-guess makes of START.  */
  enum effort effort;
  enum subject subject; /* To train; SUBJECTS if not given. */
  enum format format;

  bool rules[RULES];
  struct display display;
  struct configured configured;
  struct origins origins;
  bool color, modern, stay, resume, retry, assorted;
  bool seed_given, effort_given, level_given;
  bool no_arguments;
  bool board_alone; /* Just --board, which gives the screens that define the
                       game. */
  bool bare_board; /* Just ROWS COLUMNS MINES: the game with nothing added.  */
};

#endif
