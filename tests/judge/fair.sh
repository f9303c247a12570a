#!/bin/sh
# --fair at the prompt, in saves and reviews, and for the solver.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# After (1,3), the first column is a 50/50 for good, while other cells are safe.
lines '2 7' '*...*..' '....*..' >toss
for rule in --fair --fair=strict; do
  for row in 1 2; do
    play "--board=toss $rule" 'x 1 3' "x $row 1"
    shows "$row | 1 1 _ 2" 'That guess was forced, so it was free.'
  done
  play "--board=toss $rule" 'x 1 3' 'x 1 5'
  shows 'You hit a mine.'
  play "--board=toss $rule" 'x 1 5'
  lacks 'You hit a mine.' 'was forced'
done
play --board=toss 'x 1 3' 'x 1 1'
shows 'You hit a mine.'

# A needless guess is left to chance, or explodes, with the proof even in a pipe.
lines '*.*.....*....*' >row
play '--board=row --fair' 'x 1 6; x 1 10' 'x 1 1'
shows 'You hit a mine.'
play '--board=row --fair' 'x 1 6; x 1 10' 'x 1 2'
lacks 'You hit a mine.'
[ "$(grep -c free out)" = 1 ] || give_up 'only the guess at (1,10) was forced'
play '--board=row --fair=strict' 'x 1 6; x 1 10' 'x 1 2'
shows 'a needless guess' 'row 1, column 11 was safe' 'in brackets' \
  'So (1,11) is safe.'
play '--board=row --fair=strict --practice' 'x 1 6; x 1 10' 'x 1 2'
shows 'taken back' 'a needless guess' 'such a guess always explodes'

# A chord buys no more than an x.
lines '*..' ... ... >corner
sit 0 '--board=corner --fair' 'x 2 2; ? 3 3; c 2 2'
shows 'just one uncertain cell'

# The rule and the moved mines survive a save, --resume and a retry.
play '--board=toss --fair' 'x 1 3' 's before' 'x 1 1' 's after'
last_screen >expected
play --resume=before 'x 1 1'
last_screen >resumed
same expected resumed
sit 0 '--board=toss --fair' 'x 1 3' 'x 1 1' q
sit 0 --resume 'x 2 1'
shows 'a blunder: row 2, column 1'
play --review
shows 'Guesses that were free: 1.'
lacks 'surviving the start'
play --retry=2 'x 2 1'
shows 'so it was free'

sit 0 '--fair=strict 1 1 0' 'x 1 1'
sit 0 '--fair 1 1 0' 'x 1 1'
play --scores
shows '1 1 0  any, fair  ' '1 1 0  any, strict  '

play '--autoplay=200 --fair --effort=fast --seed=1 9 9 25'
shows 'Wins: 200' 'past the work budget: 0'
play '--autoplay=2 --fair=strict --board=corner --first=1,1 --format=tsv'
[ "$(grep -c won out)" = 2 ] || give_up 'a board from a file was lost'
play '--fair 2 2 4' 't' 'x 1 1'
shows 'You hit a mine.'
lacks 'Under fair play'
expect 1 mineswip --fair 3000 3000 1
complains 'fair play needs the solver'
expect 2 mineswip --fair=lax
expect 2 mineswip --fair --generate=1

# Of the guesses of one move, only the first can be free.  Here a trusts two flags
# in turn, and each time opens one cell that could be a mine.
lines '*..*...*..*.' >twice
play '--board=twice --fair' 'x 1 2' 'x 1 7' '? 1 1 1 6' a
shows '1 | X' 'You hit a mine.'
play '--board=twice --fair' 'x 1 2' 'x 1 7' '? 1 1 1 6' 'c 1 2' 'c 1 7'
lacks 'You hit a mine.'

# A board from a file moves its mines the same way every time.
yes '*.*.*.*.' | head -n 8 >dense
for game in 1 2; do
  play '--board=dense --fair' 'x 1 1' 's moved'
  grep -v ' ' moved >layout$game
done
same layout1 layout2

# Where the odds are only an estimate, no guess is spared or made to explode.
awk 'BEGIN { for (r = 0; r < 60; r++) {
  for (c = 0; c < 60; c++) printf r % 2 == 0 && c % 2 == 0 && (r + c) % 4 ? "*" : "."
  print "" } }' >lattice
play '--board=lattice --brief' "$(awk 'BEGIN { for (r = 2; r < 60; r += 2)
  for (c = 2; c < 60; c += 2) print "x", r, c }')" 's hard'
for rule in --fair --fair=strict; do
  play "--resume=hard $rule" 'x 31 29'
  shows 'left to chance' 'You hit a mine.'
  play "--resume=hard $rule" 'x 31 31'
  shows 'left to chance'
  lacks 'You hit a mine.' 'was free'
done

# A 50/50 for good is no lesson.
play --board=toss 'x 1 3' 'x 2 1' 's tossed'
play '--review tossed'
shows '1 forced' 'sound play'
lacks 'Move 2'

Exit 0
