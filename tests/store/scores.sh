#!/bin/sh
# Scores: what counts, and that none is lost.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

scores=state/mineswip/scores
play --scores
output_is 'There are no scores yet.'

# unranked: neither the scores nor the statistics rank any game.
unranked() {
  play --scores
  output_is 'There are no scores yet.'
  play --stats
  sed -n '2,/Times/p' out | grep '^[0-9]' >rows || give_up 'no game is shown'
  ! grep -v '^[0-9 ]* -  *-  .*, unranked$' rows || give_up 'a game is ranked'
}

lines '2 2' .. .. >empty
sit 0 '--seed=1 2 2 0' 'x 1 1'
sit 0 '--practice 2 2 0' 'x 1 1'
sit 0 --board=empty 'x 1 1'
sit 0 '2 2 0' t 'x 1 1'
sit 0 '2 2 0' 'p 1 1' 'x 1 1'
sit 0 '2 2 0' '? 2 2' t q
sit 0 --resume 'x 1 1'
play '2 2 0' 'x 1 1'
sit 0 '2 2 0' '? 2 2' 's saved' q
sit 0 --resume=saved 'x 1 1'
play '2 2 0' '? 2 2' 's state/mineswip/unfinished'
sit 0 --resume 'x 1 1'
unranked

sit 0 '2 2 0' 'x 1 1'
lacks 'your best time'
sit 0 '2 2 4' 'x 1 1'
sit 0 '--start=safe 2 2 0' 'x 1 1'
for game in 1 2 3 4 5 6 7 8 9 10 11; do
  terminal script mineswip 2 2 0 >game$game &
done
wait
play --scores
output_is 'Board  First cell  Best time  Won  Played' \
  '2 2 0  any                 -   12      12' \
  '2 2 0  safe                -    1       1' \
  '2 2 4  any                 -    0       1'

# ranked_game: leave an unfinished game that counts, and that "x 1 1" wins.  Each
# try has one chance in three.
ranked_game() {
  for try in $(seq 100); do
    rm -rf state
    sit 0 '--start=opening 1 5 1' 'x 1 5' '!key 4'
    grep -q '| . . 1 _ _ |' out && return
  done
  fail_ "no such board in $try tries"
}
# finish VERDICT [COUNTS]: win that game.  It counts, and VERDICT says if it is
# the best.
finish() {
  sit 0 --resume 'x 1 1'
  "$1" 'your best time'
  play --scores
  shows "${2-1       1}"
}
ranked_game
cp -Rp state kept
finish shows
# Only a save by the game itself costs the best time.  A pipe changes nothing.
rm -rf state && cp -Rp kept state
sit 0 --resume 's copy' q
finish lacks
rm -rf state && cp -Rp kept state
play --resume 'x 1 2' 's copy'
[ -z "$(find state -perm -1000)" ] || fail_ 'a file has the sticky bit'
finish shows

# A game is ranked only under one set of rules.  Guarding the flags is none.
for rule in --fair --fair=strict --assist; do
  rm -rf state && cp -Rp kept state
  sit 0 "--resume $rule" 'x 1 1'
  unranked
done
rm -rf state && cp -Rp kept state
sit 0 '--resume --modern' 'x 1 1'
shows 'your best time'

# Both have the same time, even after a kill before the game had its entry.
rm state/mineswip/history
play --scores
best=$(awk 'NR == 2 && $7 $8 == 11 { print $5 }' out)
play --stats
grep -q "^1 5 1  *1  *1  *1/1  *$best " out || give_up "the best time is not $best"

# A slower win is not the best, and a faster one is.
for time in 0:lacks 99000:shows; do
  rm -rf state && cp -Rp kept state
  lines 'mineswip scores 2' "1 5 1 opening manual 3 2 ${time%:*}" end >$scores
  finish "${time#*:}" '3       4'
done
# A faster win with another start does not count against it.
rm -rf state && cp -Rp kept state
lines 'mineswip scores 2' '1 5 1 safe manual 1 1 0' end >$scores
# And the end of a game is no time to warn of a damaged line.
lines 'mineswip history 2' junk >state/mineswip/history
sit 0 --resume 'x 1 1'
shows 'your best time for this kind of game'
lacks damaged
rm -rf state && mkdir -p state/mineswip

# Every release opens version 1.
variants "$abs_top_srcdir/tests/fixtures/scores-1"
for variant in variant.*; do
  cp "$variant" $scores
  play --scores
  output_is 'Board              First cell  Best time  Won  Played' \
    '9 9 10 (beginner)  any           12.35 s    4       9' \
    '16 30 99 (expert)  safe                -    0       2' \
    '16 30 99 (expert)  no-guess     201.00 s    1       1'
done

sit 0 '2 2 0' 'x 1 1'
play --scores
shows '12.35 s    4       9' '201.00 s    1       1' '2 2 0'

cp "$abs_top_srcdir/tests/fixtures/scores-2" $scores
play --scores
shows 'any              12.35 s    4       9' 'any, assisted     4.50 s    2       3'

sed '$d' "$abs_top_srcdir/tests/fixtures/scores-1" >damaged
cp damaged $scores
expect 1 mineswip --scores
complains 'scores:4: the scores are damaged'
sit 0 '2 2 0' 'x 1 1'
shows 'is kept as'
same damaged $scores.damaged-*
play --scores
shows '2 2 0'

lines 'mineswip scores 4' >newer
cp newer $scores
sit 0 '2 2 0' 'x 1 1'
shows 'needs a newer mineswip' 'You win'
same newer $scores

Exit 0
