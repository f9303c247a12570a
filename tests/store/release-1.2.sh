#!/bin/sh
# What release 1.2 stored opens whole.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

export TZ=UTC0
mkdir -p state/mineswip
for file in history-1 drills-1 scores-3; do
  cp "$abs_top_srcdir/tests/fixtures/$file" "state/mineswip/${file%-*}"
done
cp "$abs_top_srcdir/tests/fixtures/save-3" save

play '--stats --format=tsv'
lines '2026-12-27 2 7 3 won 0.306 3 1 0 0 0 -' '2026-12-27 6 5 6 lost 0.000 6 0 0 0 1 -' \
  '2026-12-27 4 4 1 won 0.000 1 0 0 0 0 -' '2026-12-27 1 3 1 won 0.001 1 1 0 0 0 -' |
  tr ' ' '\t' >expected
same expected
play --stats
shows 'no-guess (easy), fair, assisted' ' 1 blunder '
grep -q '^single  *2  *1 ' out || give_up 'the patterns are lost'
grep -q '^1-2-1 .* 0/1$' out || give_up 'the drills are lost'
# Its history does not tell a chosen board, but its scores lack that game.
grep -q '^2 7 3 .* -  *-  .*strict, unranked$' out || give_up 'a chosen board is ranked'
grep -q '^1 3 1 .* 1/1  *0.00 .*strict$' out || give_up 'a ranked game is not'
play --train t
shows 'missed before' 'is a mine.  Pattern: 1-2-1.'
play --scores
shows 'no-guess (easy), fair, assisted'
grep -q '^1 3 1  any, strict .* 1  *1$' out || give_up 'a game is not counted once'
play '--review save'
shows 'Won at move 3.' 'Guesses that were free: 1.'
play '--retry=2 save' 'x 2 1'
shows 'so it was free'

# New entries follow the old ones.
sit 0 '1 1 0' 'x 1 1'
sed '1s/1/3/' "$abs_top_srcdir/tests/fixtures/history-1" >expected
sed '$d' state/mineswip/history >out
same expected
same "$abs_top_srcdir/tests/fixtures/scores-3" state/mineswip/scores

# A game that is still whole is summed up again.  This one was on a chosen board,
# which neither its entry nor these scores tell.
cp "$abs_top_srcdir/tests/fixtures/history-1" state/mineswip/history
rm -r state/mineswip/games/* state/mineswip/last
cp save state/mineswip/games/1.save
lines 'mineswip scores 3' '2 7 3 any manual strict 1 1 5' end >state/mineswip/scores
# sums_up GAMES
sums_up() {
  play --stats
  grep -q '^2 7 3  *1 .*strict, unranked$' out || give_up 'not one unranked game'
  play '--stats --format=tsv'
  [ "$(wc -l <out)" -eq "$1" ] || give_up "not $1 games"
}
sums_up 4
sit 0 '1 1 0' 'x 1 1'
sums_up 5
rm state/mineswip/games/1.save
sums_up 5

# A game of 1.1 is dated by its file, which a copy of the folder changes.
rm -r state/mineswip/games/* state/mineswip/last
cp "$abs_top_srcdir/tests/fixtures/save-2" state/mineswip/games/1.save
cp "$abs_top_srcdir/tests/fixtures/history-1-of-save-2" state/mineswip/history
sit 0 '1 1 0' 'x 1 1'
play '--stats --format=tsv'
[ "$(wc -l <out)" -eq 2 ] || give_up 'not two games'
cp "$abs_top_srcdir/tests/fixtures/history-1" state/mineswip/history

# A win that is faster than the best of the scores was on a chosen seed.
sed 's/strict 1 1 1/strict 1 1 2/' "$abs_top_srcdir/tests/fixtures/scores-3" >state/mineswip/scores
play --stats
grep -q '^1 3 1 .*strict, unranked$' out || give_up 'it is ranked'

# If a crash zeroes those scores, the history still has the best time.
head -c 100 /dev/zero >state/mineswip/scores
expect 1 mineswip --scores
grep -q '^1 3 1  any, strict  *0.00 s  *1  *1$' out || give_up 'the best time is lost'
mv out expected
sit 1 --scores '!sleep 0'
play --scores
same expected
play --stats
grep -q '^1 3 1 .* 1/1  *0.00 .*strict$' out || give_up 'the statistics differ'

# A game that is still whole tells for itself whether it was ranked.
# old_win NUMBER MILLISECONDS [LINE]
old_win() {
  lines 'board 1 3 1 any 1' ${3+"$3"} layout 4 'open 1 1 0' "open 1 3 $2" "time $2" \
    'finished 5' | seal save 3 >"state/mineswip/games/$1.save"
  echo "$1 5 1 3 1 any manual plain alone won timed $2 2"
}
for scores in zeroed missing; do
  rm -r state && mkdir -p state/mineswip/games
  { old_win 1 0 && old_win 2 0 'past chosen-seed'; } | seal history 1 >state/mineswip/history
  [ $scores = missing ] || head -c 100 /dev/zero >state/mineswip/scores
  lines 'board 1 3 1 any 1' layout 4 'open 1 1 0' 'time 9000' |
    seal save 4 >state/mineswip/unfinished
  sit 0 --resume 'x 1 3'
  shows 'You win'
  lacks 'your best time'
  play --scores
  grep -q '^1 3 1  any  *0.00 s  *2  *2$' out || give_up 'not the two ranked wins'
done

# A game of 1.2 that has lost its entry is in the scores, and counts just once.
rm -r state && mkdir -p state/mineswip/games
old_win 1 500 >/dev/null
lines 'mineswip scores 3' '1 3 1 any manual plain 1 1 500' end >state/mineswip/scores
play --scores
grep -q '^1 3 1  any  *0.50 s  *1  *1$' out || give_up 'not one win'

Exit 0
