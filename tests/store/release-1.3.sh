#!/bin/sh
# What release 1.3 stored opens whole.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

export TZ=UTC0
mkdir -p state/mineswip
for file in history-2 drills-2; do
  cp "$abs_top_srcdir/tests/fixtures/$file" "state/mineswip/${file%-*}"
done
cp "$abs_top_srcdir/tests/fixtures/save-4" save
# The first game is from release 1.2, which also put it in the scores.
lines 'mineswip scores 3' '2 2 0 any manual plain 1 1 -' end >state/mineswip/scores

play '--stats --format=tsv'
complains 'in 1 game, some grades rest on estimates'
keep tr '\t' ' '
output_is '2026-12-30 2 2 0 won 0.000 1 0 0 0 0 -' '2026-12-30 2 2 1 won 1.253 3 2 0 0 0 -' \
  '2026-12-30 6 5 4 lost 0.706 3 0 0 0 1 -' '2026-12-30 5 6 5 lost 0.004 6 1 0 0 0 -' \
  '2026-12-30 500 500 50000 lost 0.012 87357 2 0 0 0 -' '2026-12-30 5 6 5 won 0.002 7 1 0 0 0 -'
# Its forced guesses were judged by risk, and their games are gone.
play --stats
shows 'safe, unranked' ' 2 forced guess ' ' 1 blunder '
grep -q '^1-2-1  *1  *1 .* 1/2$' out || give_up 'the patterns or the drills are lost'
play --scores
keep tr -s ' '
output_is 'Board First cell Best time Won Played' '2 2 0 any - 1 1' '2 2 1 any, fair 1.25 s 1 1'

# The drill is turned, and so is the mine that was opened in its game.
play '--train --seed=1' t
shows 'from your game, missed before' 'is a mine.  Pattern: 1-2-1.'
mine=$(sed -n 's/.*Row \(.\), column \(.\) is a mine.*/\1,\2/p' out)
play '--train --seed=1' "x $mine"
shows "In your game you opened ($mine)"

# A drill in guessing is added to those of 1.3.
sit 0 '--train=guess --seed=1' 'x 1 6' q
play --stats
[ "$(grep -c -e '^1-2-1 .* 1/2$' -e '^guess .* 1/1$' out)" = 2 ] || give_up 'some drills are lost'

# This retry began with a slip, though its first cell was to be safe.
play '--review save'
shows 'Won at move 8.' 'Slips in practice: 1' '1 start, 5 safe, 1 forced' 43.1%
play '--retry=4 save'
shows '2 | X 1 _ _ 1 . |' '5 | ? 1 _ 1 . . |' '3 >> '

Exit 0
