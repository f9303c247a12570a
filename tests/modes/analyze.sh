#!/bin/sh
# --analyze, for programs and for people.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

table_is() {
  lines "$@" '' | tr ' ' '\t' >expected
  same expected
}
lines 4X2x3 '1h?m' HHHi >position
play '--analyze --format=tsv position'
table_is '1 2 0.333333333 - exact' '1 3 0.000000000 safe exact' \
  '1 4 1.000000000 mine exact' '2 1 0.333333333 - exact' \
  '2 2 0.333333333 - exact' '2 3 0.000000000 safe exact' \
  '2 4 1.000000000 mine exact'
mv expected answer
variants position
for variant in variant.*; do
  play "--analyze --format=tsv $variant"
  same answer
done
play '--analyze --format=tsv' 3x1x1 HHH
table_is '1 1 0.333333333 best exact' '1 2 0.333333333 - exact' \
  '1 3 0.333333333 - exact'
play '--analyze position'
shows '  1 :  1 33 ok  X' 'Row 1, column 3 is safe.' 'The board has 3 mines in total.'

# A pasted game gives one answer for each frame, and its flags mean nothing.
play '--analyze --format=tsv' 5x6x4 HHHHH 1211H 0001H 0001H 11011 H1000
mv out answer
for options in '' --ruler; do
  play "--board=board $options" 'x 4 3' '? 1 2' h p t
  mv out screens
  play '--analyze --format=tsv screens'
  [ "$(grep -c '^$' out)" -eq 6 ] || give_up 'not six answers'
  tail -n $(($(wc -l <answer))) out >last
  same answer last
done
play '--ruler 12 12 5' q
mv out screens
play '--analyze screens'
shows '12 : 03 03'
play '3 3 2' q
mv out screens
play '--analyze screens'
shows 'Odds need the number of mines'
play '--analyze --mines=3 screens'
shows 33.3%

sit 0 '--analyze --format=tsv' '!type 1x1x0' '!type H' '!await safe' '!key 4'

# A person is told what to type, and the example has an answer.
sit 0 --analyze '!await To quit' '!type |####' '!type |112F' '!type =====' '!type ' \
  '!await Odds need' '!type q'
screen_is <<'END'
  Type the part of the board where you are stuck, one row on each line.
  Use 0-8 for open cells, F for flags, and # for hidden cells.
  Where the board ends, put | beside the rows, or a line of = above or below.
  For example, this is a bottom left corner:
      |####
      |112F
      =====
  End with an empty line.  You can also paste a screen of mineswip.
  To quit, type q.
|####
|112F
=====

  What is certain (ok = safe, X = mine):

       1  2  3  4
    +---------...
  1 :  .  . ok  .
  2 :  1  1  2  X

  Row 1, column 3 is safe.  Pattern: 1-1.
    1 2 3      The 1 at (2,1) touches only the A cells, so they hold one mine.
1 : A A o :    The 1 at (2,2) needs one mine.
2 : 1 1 2 :      It touches the A cells, which already hold one.  So o is safe.
  Odds need the whole board and its number of mines (--mines=N).

q
END
sit 0 '--analyze --mines=2' '!await To quit' '!type ####' '!type 112F' '!type ' \
  '!await is safe' '!type Quit'
shows 'Type the whole board' 'Chance of a mine'
lacks 'Where the board ends'
sit 0 '--analyze --hidden=x' '!await To quit' '!type 0x' '!type exit'
shows 'your --hidden marks' 'column 2 is safe'
lacks 'For example'
# As in a game, the keyboard may be in Hangul mode.
sit 0 --analyze '!await To quit' '!type ㅂ'
sit 1 --analyze '!await To quit' '!type q 1' '!await neither' '!type q'
expect 0 terminal /dev/null mineswip --analyze position
lacks 'To quit'

# A mistake costs that position, is told at once, and shows in the status.
for mistake in '!type 0#;!type 0##;!type ' '!type help' '!type   ooo' '!type 0F;!type ' '!type 1 2;!type ' \
  '!type 2x1x1;!type H9' '!type 0#;!type 0z;!await Press Enter;!type 0#;!type '; do
  IFS=';'
  # shellcheck disable=SC2086 # One word for each line.
  set -- $mistake
  unset IFS
  sit 1 --analyze '!await To quit' "$@" '!await again from the first row' \
    '!type #0' '!type ' '!await column 1 is safe' '!type q'
  [ "$(grep -c '^mineswip: ' out)" = 1 ] || give_up 'not one error'
  [ "$(grep -c Pattern out)" = 1 ] || give_up 'not one answer'
done
# What is typed as soon as the error shows is not lost.
sit 1 --analyze '!await To quit' '!type help' '!await neither' '!type #0' '!type ' \
  '!await column 1 is safe' '!type q'
# The rest of a pasted grid goes with it, but not the next grid.
sit 1 --analyze '!await To quit' '!type 0#' '!type 0z' '!type 0#' '!type ' \
  '!type 1x2x0' '!type 1' '!type H' '!type 2x1x0' '!type H0' '!await is safe' '!type q'
[ "$(grep -c 'is safe\.  P' out):$(grep -c 'mineswip: -' out)" = 1:2 ] || give_up 'not so'
# The last line of a screen comes late, and is no mistake.
sit 0 --analyze '!await To quit' '!type Let the game begin' '!type 1 | _ . |' '!type ---' \
  '!await is safe' '!sleep 400000' '!type   So o is safe.' '!sleep 400000' '!type 0 >>' \
  '!sleep 400000' '!key 4'
# For a program, a fault still ends the run.
sit 1 '--analyze --format=tsv' '!type 1x1x0' '!type 9'
lacks 'To quit' 'again from the first row'

while IFS=';' read -r cause text; do
  printf %b "$text" >bad
  expect 1 mineswip --analyze bad
  complains "mineswip: bad:$cause"
done <<'END'
3: the position is impossible: no layout fits the number at row 2, column 1;2x2x1\nHH\n4H\n
1: the position is impossible: no layout fits its numbers;3x1x2\nH1H\n
1: the position is impossible: it has more mines;1x1x2\nH\n
2: the row has 3 cells, but the size says 2;2x1x1\nHHH\n
2: expected 0 to 8, H, ?, F, O, I or M in column 2;2x1x1\nH9\n
2: the input ends before row 2 of 2;2x2x1\nHH\n
3: expected WIDTHxHEIGHTxMINES;2x1x1\nHH\nHH\n
1: expected WIDTHxHEIGHTxMINES;2x1\nHH\n
1: expected WIDTHxHEIGHTxMINES;title\n2x1x1\nHH\n
3: the position is impossible: no layout fits the number at row 2, column 1;2x2x2\nFF\n1H\n
1: each side;0x1x0\n
1: this screen shows a game that is over;1 | X % |\n---\n
1: expected row 1 of the screen;2 | . . |\n---\n
2: the row has 1 cell, where 2 are expected;1 | . . |\n2 | . |\n---\n
1: the screen ends without;1 | . . |\n
END

# A screen excuses the text around it, but not a position with a bad header.
lines '1 | . . |' --- '0 >> q' 4,1,1 H1HH >bad
expect 1 mineswip --analyze --mines=1 bad
complains 'bad:5: the row has 4 cells, where 3'

# --mines is questioned only where it may be the cause.
while IFS=';' read -r hints options text; do
  printf %b "$text" >bad
  # shellcheck disable=SC2086 # One word for each option.
  expect 1 mineswip --analyze $options bad
  complains 'the position is impossible'
  [ "$(grep -c 'flagged ones too' err)$(grep -c 'leave out --mines' err)" = "$hints" ] ||
    give_up "the hints are not $hints"
done <<'END'
11;--mines=1;F1#F\n
11;--mines=99;#1#\n
10;--mines=1;=\n|F1#F|\n=\n
10;--mines=2;1 2 3\n---\n1 | . 1 . |\n---\n
01;--mines=1;#4#\n
00;--mines=1;0F#\n
00;--mines=2;3x1x2\nH1H\n
00;--format=tsv;#4#\n
END

# With no mine count, what is certain is told all the same.
play '--analyze --format=tsv' '####' '121#'
lines '1 1 1.000000000 mine exact' '1 2 0.000000000 safe exact' \
  '1 3 1.000000000 mine exact' '1 4 0.000000000 safe exact' \
  '2 4 0.000000000 safe exact' '' | tr ' ' '\t' >expected
same expected
play '--analyze --format=tsv' '#1##'
lines '1 1 - - exact' '1 3 - - exact' '1 4 - - exact' '' | tr ' ' '\t' >expected
same expected

lines 2x2x2 FF 1H >bad
expect 1 mineswip --analyze bad
complains 'a flag may be wrong'

# A lattice of numbers this large is past the budget.
awk 'BEGIN { print "120x120x3600"; for (r = 0; r < 120; r++) {
       for (c = 0; c < 60; c++) printf r % 2 ? "H2" : "HH"; print "" } }' >hard
play '--analyze --format=tsv hard'
shows estimate best
lacks_data exact
play '--analyze hard'
shows 'are an estimate'

# A cell that one proof has settled gets no other.
play --analyze '#####' 11211 00000
[ "$(grep -c Pattern out)" = 1 ] || give_up 'not one proof'
play '--analyze --mines=3 position'
[ ! -s err ] || give_up 'a warning, though the counts agree'

# What is wrong with an impossible position depends on what it tells.
while IFS=: read -r cause text; do
  printf %b "$text" >bad
  expect 1 mineswip --analyze --format=tsv bad
  grep -q "no layout fits $cause\$" err || give_up "the cause is not $cause"
done <<'END'
its numbers; a flag may be wrong:#2#\n3*3\n*#*\n
its numbers and its mine count, 2:3x1x2\nH1H\n
its numbers and its mine count, 3; a flag may be wrong:4x1x3\nH1HF\n
the number at row 1, column 2:1 | X _ . |\n---\n
END

Exit 0
