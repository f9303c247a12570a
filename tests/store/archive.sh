#!/bin/sh
# No finished game is lost.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

games=state/mineswip/games

# A retry leaves the original as it was.
sit 0 '--seed=3 --start=opening' 'x 5 5' 'x 2 6'
cp $games/1.save original
sit 0 --retry=1 'x 2 6'
same original $games/1.save
same $games/2.save state/mineswip/last
play --review
shows 'Lost at move 1.'
[ ! -s err ] || give_up 'there is a needless note'

# If the end cannot be written, the game stays unfinished, and counts only once.
sit 0 '2 2 0' '? 1 1' q
lines 'x 1 1' >script
expect 0 terminal script sh -c 'ulimit -f 0 && exec mineswip --resume'
shows 'You win' warning 'could not be stored'
play --review
shows 'Lost at move 1.'
complains 'a later one awaits --resume'
sit 0 --resume 'x 1 1'
play --review
shows 'Won at move 2.'
play --scores
shows '1       1'

# A game that is written but not moved, as after a kill, is finished all the
# same.  So is the last game of release 1.1.  The next game brings both in.
rm -rf state/mineswip/*
cp "$abs_top_srcdir/tests/fixtures/save-2" state/mineswip/last
play --review
shows 'Won at move 4.'
cp original state/mineswip/unfinished
play --review
shows 'Lost at move 2.'
expect 1 mineswip --resume
sit 0 '1 1 1' '? 1 1' q
sit 0 '1 1 0' 'x 1 1'
same "$abs_top_srcdir/tests/fixtures/save-2" $games/1.save
same original $games/2.save

# Games that end together each get a place.
for game in 1 2 3 4 5 6 7 8; do
  terminal script mineswip --seed=$game 1 1 0 >game$game &
done
wait
[ "$(grep -h '^board' $games/*.save | sort -u | wc -l)" -eq 11 ] ||
  fail_ 'not eleven games'

# A game that a crash damaged is reported until a run on a terminal puts it away.
rm -r state
sit 0 '1 1 0' 'x 1 1'
sit 0 --board=board 'x 4 3' 'x 1 1'
sit 0 '2 2 0' '? 1 1' q
cp -RPp state kept
# spoil FILE: in the way that $damage says, and keep a copy.
spoil() {
  rm -r state && cp -RPp kept state
  $damage "$1" >damaged
  cp damaged "$1"
}
zeroes() {
  head -c $(($(wc -c <"$1"))) /dev/zero
}
for damage in zeroes 'head -c 6' 'head -c 60' 'sed s/^time/tame/' 'sed 1s/e/X/'; do
  for first in --scores --stats '1 1 0'; do
    spoil $games/2.save
    { sed '$d' kept/mineswip/history && zeroes damaged; } >state/mineswip/history
    play --scores
    complains '2.save:'
    same damaged $games/2.save
    case $first in
      --*) sit 0 "$first" '!sleep 0' ;;
      *) sit 0 "$first" 'x 1 1' ;;
    esac
    shows 'the save is' 'damaged file is kept'
    same damaged $games/2.save.damaged-*
    play --scores
    [ ! -s err ] || give_up "the error goes on after $first"
  done

  # With its entry whole, only these need it.
  for pair in 0:--train 1:--review; do
    spoil $games/2.save
    sit "${pair%:*}" "${pair#*:}" '!type q'
    shows 'damaged file is kept'
    play "${pair#*:}" q
    ! grep save err || give_up "the error goes on in $pair"
  done

  spoil state/mineswip/unfinished
  sit 1 --resume '!sleep 0'
  shows 'the save is' 'damaged file is kept'
  same damaged state/mineswip/unfinished.damaged-*
done

Exit 0
