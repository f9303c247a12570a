#!/bin/sh
# Which drills a round sets, and how hard they are.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

state=state/mineswip
mkdir -p $state

# drilled PATTERN COUNT...: so many drills of each were solved.
drilled() {
  printf '%s %s\n' "$@" | awk '{ while ($2-- > 0) print 1, $1, "right 1 new", ++id }' |
    seal drills 2 >$state/drills
}
# round 'OPTION...': answer all drills somehow, and list them in "out".
round() {
  awk 'BEGIN { for (i = 0; i < 3000; i++) print "x", i % 12 + 1, int(i / 12) % 20 + 1 }' >keys
  # shellcheck disable=SC2086 # One word for each option.
  expect 0 mineswip --brief $1 <keys
  mv out round
  sed -n 's/^  Drill [0-9]* (\(.*\)): .*/\1/p' round >out
}
columns() {
  sed -n 's/^  Rows.*Columns: \([0-9]*\).*/\1/p' "$1"
}

# The boards grow with the player's progress in that pattern alone.
drilled 1-1 6 1-2 2
play '--train=1-1 --brief'
[ "$(columns out)" -ge 13 ] || give_up 'the level has not risen'
play '--train=1-2 --brief'
[ "$(columns out)" -le 9 ] || give_up 'the level has risen too soon'

# A round with a seed is the same for everyone, and goes through the levels.
round '--train=1-1 --seed=1'
columns round >widths
rm $state/drills
round '--train=1-1 --seed=1'
columns round >out
same widths
awk 'NR <= 4 && $1 > 9 || NR > 7 && $1 < 13 { exit 1 } END { exit NR != 10 }' out ||
  give_up 'the levels do not rise within the round'

# A pattern gives way to the next once its level has risen.
drilled single 3 1-1 2
play --train
shows 'Drill 1 (1-1)'

# Two new drills in three are of the weakest pattern, though another was missed more.
rm $state/drills
lines '1 1 9 9 10 any manual plain ranked won timed 1 1 0 0 14 0 0/0 9/99 5/9 0/0 0/0 0/0 0/0 0/0' |
  seal history 2 >$state/history
round '--train --seed=1'
output_is 1-2 1-2 single 1-2 1-2 single 1-2 1-2 single 1-2
[ "$(grep -c '^  1-2: ' round) $(grep -c '^  single: ' round)" = '1 1' ] ||
  fail_ 'a new pattern does not get its rule just once'

# Of the player's own mistakes too, those of the weakest pattern come first.
write_field
rm $state/history && mkdir $state/games
play --board=field 'x 1 1' 'x 8 1' "s $state/games/2.save"
play '--stay --board=board' 'x 4 3' 'x 1 1' "s $state/games/3.save"
play --train t
shows 'your game before' 'Pattern: 1-2-1.'
lines '1 1 9 9 10 any manual plain ranked won timed 1 1 0 0 5 0 0/0 5/9 0/0 0/0 0/0 0/0 0/0 0/0' |
  seal history 2 >$state/history
play --train t
shows 'your game before' 'Pattern: 1-1.'

# Mistakes leave three places for the drills that were failed.
rm -r $state/history $state/games/*
(cd $state/games && simulate single 30 1) || framework_failure_
for id in 1 2 3 4; do
  lines "1 1-2-1 failed 1 new $id 6 5 6 1 2 .....11211_____2321_???1_..21_"
done | seal drills 2 >$state/drills
round '--train --seed=1'
[ "$(sed 's/.*before move.*/own/' out | uniq -c | tr -s ' \n' ' ')" = ' 7 own 3 1-2-1, missed before ' ] ||
  give_up 'not seven mistakes and three failed drills'

# With a pattern, only its own failed drills come back, and none with a seed.
round --train=1-2-1
[ "$(grep -c 'missed before' out)" = 4 ] || give_up 'not four failed drills'
for options in --train=1-1 '--train=1-2-1 --seed=1'; do
  play "$options"
  lacks 'missed before' 'your game'
done

# Of files, ten mistakes are set, and the latest game's come first.
rm $state/drills
round "--train=1-1 $state/games"
[ "$(grep -c 'your game' out)" = 10 ] || give_up 'not ten mistakes'
play --board=field 'x 1 1' 'x 8 1' 's early'
touch -t 202001010000 early
play '--stay --board=board' 'x 4 3' 'x 1 1' 's late'
for files in 'early late' 'late early'; do
  play "--train $files" t
  shows 'Pattern: 1-2-1.'
done

# A mistake whose proof is too long to show makes no drill.
lines '**....' '....*.' '.*...*' '***...' '...*..' '*.*...' '...*..' '**....' '....*.' >knotty
play '--stay --board=knotty' 'x 2 1 2 3 2 6 3 4 3 5 4 5 5 1 6 2 6 5 7 1 7 3 8 3 8 4 8 5 9 1 3 6' \
  's knotted' v
shows 'Move 16,' 'There are too many'
play '--train knotted'
shows 'your game before move 14'

Exit 0
