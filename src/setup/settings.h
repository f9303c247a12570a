/* What the command line asked for, and the modes that carry it out.  */

#ifndef SETUP_SETTINGS_H
#define SETUP_SETTINGS_H

#include "formats/match.h"
#include "solver/effort.h"

enum mode
{
  MODE_PLAY,
  MODE_FIELDS,
  MODE_GENERATE,
  MODE_ANALYZE,
  MODE_AUTOPLAY,
  MODE_SCORES
};

enum format
{
  FORMAT_TEXT,
  FORMAT_TSV,
  FORMAT_MBF
};

struct settings
{
  enum mode mode;
  bool no_arguments;
  char const *const *files; /* Not empty, and ends with a null.  */

  /* The board.  */
  int32_t rows, columns, mines;
  char const *board_file;
  uint64_t seed; /* If TRAITS has TRAIT_CHOSEN_SEED.  */
  enum start start;
  int32_t first_row, first_column; /* 0 if not given.  */
  bool resume;
  char const *resume_file;

  unsigned traits;
  enum effort effort;
  bool effort_given;
  bool color;
  enum format format;
  uint64_t count;       /* Of boards to generate or to play.  */
  int32_t screen_mines; /* Negative if not given.  */
  int32_t jobs;         /* 0 if not given.  */
};

/* Each returns the exit status.  */
int play_run (struct settings const *settings);
int fields_run (struct settings const *settings);
int generate_run (struct settings const *settings);
int analyze_run (struct settings const *settings);
int autoplay_run (struct settings const *settings);
int scores_run (struct settings const *settings);

#endif
