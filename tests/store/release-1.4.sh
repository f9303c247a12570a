#!/bin/sh
# What release 1.4 stored opens whole.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

export TZ=UTC0
fixtures=$abs_top_srcdir/tests/fixtures
mkdir -p state/mineswip/games
cat "$fixtures/history-3" >state/mineswip/history
cat "$fixtures/drills-3" >state/mineswip/drills

play '--stats --format=tsv'
keep tr '\t' ' '
output_is '2027-01-01 5 5 3 won 2.106 8 1 0 1 0 -' '2027-01-01 2 7 3 lost 0.203 3 1 0 0 0 -' \
  '2027-01-01 6 6 5 lost 0.203 4 1 0 0 0 -'
# The games are gone, so their costs can come only from the history.
play --stats
keep tr -s ' '
shows ' 1 bad luck ' ' 1 poor guess ' '3 graded, 1 of them poor' 'wins 11.1 percentage' \
  '1-1 1 1 100.0% - -' '1-2 0 0 - 0/1 0/1' 'guess - - - 1/2 1/2'
play --scores
keep tr -s ' '
output_is 'Board First cell Best time Won Played' '5 5 3 safe 2.11 s 1 1'

# Both failed drills come back, and the one in guessing knows its move.
play '--train=1-2 --brief'
shows 'Drill 1 (1-2, missed before)' 'Mines: 5.'
play '--train --seed=1' t
shows 'from your game, missed before' 'wins 67%'
best=$(sed -n 's/.*best guess is row \(.\), column \(.\):.*/\1 \2/p' out)
play '--train --seed=1' "x $best"
shows Right. 'which was a poor guess' 'Drill 2 (1-2, missed before)'

cat "$fixtures/save-4-of-history-3" >state/mineswip/games/3.save
play --review
shows 'Lost at move 3.' 'Your guess, A, wins 33%' 'lost by a poor guess'
play --retry
shows '5 | . 3 . . 2 _ |' '2 >> '

Exit 0
