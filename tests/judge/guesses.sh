#!/bin/sh
# Every way to ask about a guess tells the same chances, and the same verdict.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# Three cells are left, with one mine.  An outer cell shows where it is, and so
# wins two layouts in three.  The middle one always shows 3, and wins one.
lines ...... ...... ...... ...... '*.**..' '.*.*..' >three
play '--brief --board=three' 'x 1 1; x 5 2' t 't 6 2' 't 6 3'
screen_is 2 <<'END'
2 >>   No cell is known to be safe.
  The best guess is row 6, column 1: its chance of a mine is 33.3%.
  Guessing (6,1) wins 67% of such games.  (6,2) is just as safe, but wins 33%.
    (6,2) can only show 3, so its number tells you nothing.
2 >>   Row 6, column 2 is not certain: its chance of a mine is 33.3%.
  Guessing (6,2) wins 33% of such games.  The best guess, (6,1), wins 67%.
    (6,2) can only show 3, so its number tells you nothing.
2 >>   Row 6, column 3 is not certain: its chance of a mine is 33.3%.
  Guessing (6,3) wins 67% of such games.  No cell wins more often.
2 >>
END
sit 0 '--board=three --practice' 'x 1 1; x 5 2' 'x 6 2' q
shows 'a poor guess' 'Your guess, A, wins 33%' 'The best, +, wins 67%' '6 | + A . . 2 _ |'
# A slip ends its line, so its cells are drawn.  Its mine then stays known.
sit 0 '--board=three --practice' 'x 1 1; x 5 2' 'x 6 2; i' 't 6 2' 'l 6 2' q
shows '6 | + A . . 2 _ |' "Not done: 'i'"
[ "$(grep -c 'Row 6, column 2 is a mine' out)" = 2 ] || give_up 'the mine is forgotten'
sit 0 --board=three 'x 1 1; x 5 2' 'x 6 2'
shows 'a poor guess' 'Your guess, A, wins 33%' 'The best, +, wins 67%' '6 : +[A]. :'
play --review
shows 'Your guess, A, wins 33%' 'The best, +, wins 67%' 'lost by a poor guess'
lacks 'bad luck' 'your worst'
play --stats
shows ' 1 poor guess ' 'guesses: 1 graded, 1 of them poor' ' 33.3 percentage points'
play --analyze 6x6x5 000000 000000 000000 122210 H3HH20 HHHH20
shows 'Guessing (6,1) wins 67%' '(6,2) is just as safe, but wins 33%'

# The other outer cell is as good as the one that the tip names.
lines ...... ...... ...... ...... '*.**..' '..**..' >other
sit 0 --board=other 'x 1 1; x 5 2' 'x 6 3'
shows 'no guess was better than yours' 'wins 67%'
play --review
shows 'lost by bad luck'

# A poor guess that is survived is named at the end.
lines ...... ...... ...... ...... '*.**..' '*..*..' >lucky
play --board=lucky 'x 1 1; x 5 2; x 6 2' 's saved'
play '--review saved'
shows 'but 1 was poor' 'Move 3 was your worst: it cut your chance of winning from 67% to 33%.'

# No chance is told under fair play, in a fast tip, or before a cell is open.
for option in --fair --effort=fast; do
  play "$option --board=three" 'x 1 1; x 5 2' t 't 6 2'
  shows 'The best guess is row 6'
  lacks 'of such games'
done
play '2 2 1' t 't 1 1'
shows 'The best guess is row'
lacks 'of such games'

# A 50/50 is named with its cells, even while another cell is safe.
lines '*...*..' '....*..' >toss
play --board=toss 'x 1 3' 't 2 1'
shows 'One of (2,1) and (1,1) is a mine, and no number' 'waiting gains nothing'
lacks 'of such games'
play --analyze 3x2x1 H10 H10
shows 'wins 50%' 'One of (' 'pure luck'
lacks 'sooner or later'

# An estimate is the same in a tip and in a review.
lines '.*.....*.' '....*....' '..*....*.' '*....*...' '...*....*' '.*....*..' '....*....' '*......*.' >wide
play '--brief --board=wide' 'x 1 1' t 't 2 2' 'x 2 2' 's estimated'
best=$(sed -n 's/.*Guessing (.,.) wins \(about [0-9]*%\).*/\1/p' out | sed -n 1p)
own=$(sed -n 's/.*Guessing (2,2) wins \(about [0-9]*%\).*/\1/p' out)
shows "wins $best." "wins $own of"
play '--brief --review estimated'
shows 'was a poor guess' "wins $best." "Your guess, (2,2), wins $own of"

# Only exact figures show that no cell is better.
cell=$(sed -n 's/.*best guess was row \(.\), column \(.\),.*/\1 \2/p' out)
play '--brief --board=wide' 'x 1 1' "t $cell"
shows "wins $best of" 'It is the best guess.'
lacks 'No cell wins more often'

# The solver can be wrong, and a tip then argues no more for its cell.
play '--brief --start=safe --seed=443 5 5 6' 'x 3 3; x 2 3' t
shows 'By these estimates, (2,2) is the better guess'
lacks 'leads to a safe cell'

# Exact figures can be too close to show a difference.
play '--start=safe --seed=364 4 4 4' 'x 4 1' 't 2 3'
shows 'wins 57% of' 'wins 57%.' 'about equal'

# A chord on both sides of a 50/50 cannot win.
lines '..*' '*..' >both
sit 0 --board=both 'x 1 1; x 1 2; ? 2 1 2 2; c 1 2'
shows 'a poor guess' 'Your move wins 0% of'
lacks 'sooner or later'

# A move that makes two guesses has no one chance of winning.
sit 0 '--start=safe --seed=41 --assist 1 9 3' 'x 1 3; ? 1 7; a'
shows 'Your risk was 66.7%'
lacks 'of such games'
play --review
lacks 'bad luck'

# On a large board the cost is unknown: the guess is neither poor nor bad luck.
awk 'BEGIN { for (r = 0; r < 150; r++) { for (c = 0; c < 150; c++)
  printf "%s", ((r * 31 + c * 8) % 7 == 2 && r + c > 2 || r * c == 1 ? "*" : "."); print "" } }' >large
sit 0 '--brief --board=large' 'x 1 1' t 'x 2 2'
shows 'The best guess is row' 'was a forced guess'
lacks 'of such games'
play --review
shows 'lost by a forced guess'
play '--brief --board=large' 'x 1 1; x 1 2' 's unknown'
play '--review unknown'
shows 'Verdict: no guess was needless.'

need_korean
LC_ALL=ko_KR.UTF-8 play --board=three 'x 1 1; x 5 2' t
shows '찍으면 승률은 67%입니다' '숫자는 3뿐이어서'
lines_fit

Exit 0
