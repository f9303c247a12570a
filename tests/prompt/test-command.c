/* The prompt's parser: what is forgiven, and what is refused.  */

#include <config.h>

#include <string.h>

#include "../check.h"
#include "input/reader.h"
#include "prompt/command.h"
#include "prompt/keys.h"

static struct grid grid;

/* TEXT must be one command.  */
static struct command
parse_span (struct span text)
{
  struct command const command = command_take (&text, &grid);
  CHECK (text.length == 0);
  return command;
}

static struct command
parse (char const *line)
{
  return parse_span ((struct span){ line, (idx_t) strlen (line) });
}

/* Check that each of the LINES, which '|' separates, gives MISTAKE, or else
   VERB and CELL.  */
static void
check_lines (char const *lines, enum mistake mistake, enum verb verb,
             cell_id cell)
{
  for (;; lines++)
    {
      int const length = (int) strcspn (lines, "|");
      struct command const command
          = parse_span ((struct span){ lines, length });
      fprintf (stderr, "%.*s\n", length, lines);
      CHECK (command.mistake == mistake);
      CHECK (mistake != MISTAKE_NONE
             || (command.verb == verb && command.cell == cell));
      lines += length;
      if (!*lines)
        return;
    }
}

static void
accepts (char const *lines, enum verb verb, cell_id cell)
{
  check_lines (lines, MISTAKE_NONE, verb, cell);
}

static void
refuses (char const *lines, enum mistake mistake)
{
  check_lines (lines, mistake, VERB_REDRAW, NO_CELL);
}

static void
check_file (char const *line, char const *name)
{
  struct command const command = parse (line);
  CHECK (command.mistake == MISTAKE_NONE && command.verb == VERB_SAVE);
  CHECK (command.file.length == (idx_t) strlen (name)
         && memcmp (command.file.text, name, strlen (name)) == 0);
}

/* Each Hangul letter stands for its key on the standard keyboard.  */
static void
check_hangul (void)
{
  struct span letters = span_of ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ"
                                 "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ"
                                 "ㅋㅌㅊㅍㅠㅜㅡ"
                                 "ㅃㅉㄸㄲㅆㅒㅖ");
  for (char const *key = "qwertyuiopasdfghjklzxcvbnmqwertop"; *key; key++)
    CHECK (keys_next (&letters) == *key);
  CHECK (keys_next (&letters) == KEY_END);
}

int
main (void)
{
  grid = grid_make (6, 5);
  cell_id const cell = grid_cell (&grid, 1, 3);
  accepts (
      "x 1 3|X 1 3|x1 3|x 1,3|x 1 , 3|x 01 03| \tx\t1  3 |x "
      "000000000000000000001 3|ㅌ 1 3|ㅌ1 3|Ｘ　１　３|ｘ１，３|\xe3\x85x 1 "
      "3|\xe3\x85\xe3\x85ㅌ 1 3|\xef\xbb\xbfx 1 3",
      VERB_OPEN, cell);
  accepts (
      "x (1,3)|x(1, 3) |x ( 1 3 )|ㅌ （１，３）|x 1 3;|;x 1 3 ; ;|x 1 3；",
      VERB_OPEN, cell);
  accepts ("a|A|ㅁ", VERB_OBVIOUS, NO_CELL);
  accepts ("i|ㅑ", VERB_INFO, NO_CELL);
  accepts ("l 6|ㅣ6", VERB_LOOK, NO_CELL);
  refuses ("x (1,3|x 1,3)|x ((1,3))|x (1)|l (1)|l|a 1|i 1", MISTAKE_ARGUMENTS);
  accepts ("1 3|1,3|(1,3)| １ ３|1 3 2 2", VERB_CLICK, cell);
  accepts ("f 1 3|ㄹ 1 3|f 1 3 2 2|f (1,3), (2,2)|f 1,3 2,2", VERB_FLAG, cell);
  refuses ("x 1 3 2 2 1|x 9 9 1|x 1 3 (2,2|p 1 3 2 2|l 1 3 2 2",
           MISTAKE_ARGUMENTS);
  refuses ("x 1 3 7 1|7 1 1 3", MISTAKE_OFF_BOARD);
  refuses ("\033[A|x 1\033OD 3|x 1 3; \033[1;5D", MISTAKE_ARROW);
  refuses ("l 0|l 7", MISTAKE_OFF_BOARD);
  check_file ("s a; b", "a; b");
  accepts ("? 1 3|?1 3|？ 1 3", VERB_FLAG, cell);
  accepts ("c 1 3|ㅊ 1 3", VERB_CHORD, cell);
  accepts ("l 1 3|ㅣ 1 3", VERB_LOOK, cell);
  accepts ("p 1 3|ㅔ 1 3", VERB_ODDS, cell);
  accepts ("p|ㅔ|ㅖ", VERB_ODDS, NO_CELL);
  accepts ("t|ㅅ|ㅆ", VERB_TIP, NO_CELL);
  accepts ("t 1 3", VERB_TIP, cell);
  accepts ("n|ㅜ", VERB_NUDGE, NO_CELL);
  accepts ("h|help|HELP|?|？ |ㅗ", VERB_HELP, NO_CELL);
  accepts ("q|Q|quit|exit|ㅂ|ㅃ| q ", VERB_QUIT, NO_CELL);
  accepts ("| \t|　", VERB_REDRAW, NO_CELL);

  refuses ("x|x 1|x 1 2 3|x -1 1|x +1 1|x 1.5 2|x 1 2abc|x 1,,2|x 1 "
           "2,|x,1,2|x 13|x 1 \xe3\x85 3|p 1|q 1|t t|s|s1|s -|s a\033b|?? 1 1",
           MISTAKE_ARGUMENTS);
  refuses ("x 0 1|x 1 0|x 7 1|x 1 6|x 4294967297 1|x 1 18446744073709551617",
           MISTAKE_OFF_BOARD);
  refuses (
      "qwerty|quits|xx 1 1|1|1 1 1|1.5 2|가x 1 3|ㅌㅌ 1 3|%s%n|\033|save a",
      MISTAKE_UNKNOWN);
  CHECK (parse_span ((struct span){ "x 1 3\0", 6 }).mistake
         == MISTAKE_ARGUMENTS);
  CHECK (parse_span ((struct span){ "\0q", 2 }).mistake == MISTAKE_UNKNOWN);

  char line[MAX_LINE + 2];
  snprintf (line, sizeof line, "%*s", MAX_LINE, "x 1 3");
  CHECK (parse (line).mistake == MISTAKE_NONE);
  snprintf (line, sizeof line, "%*s", MAX_LINE + 1, "x 1 3");
  CHECK (parse (line).mistake == MISTAKE_TOO_LONG);

  check_hangul ();
  check_file ("s  My Game ", "My Game");
  check_file ("ㄴ ㅌ 내 게임", "ㅌ 내 게임");
  check_file ("s \"a b\"", "a b");
  return 0;
}
