#!/bin/sh
# On a terminal, no move is ever lost.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

expect 1 mineswip --resume
complains 'no unfinished game'

resumes() {
  play --resume
  shows 'Resuming your game'
  lacks 'Let the game begin'
  last_screen >after
  same expected after
}
play --board=board 'x 4 3' '? 1 1'
last_screen >expected
for ending in '0:!type q' '0:!key 4' '130:!key 3' '129:!hangup' '137:!kill 9'; do
  rm -rf state
  sit "${ending%%:*}" --board=board 'x 4 3' '? 1 1' '!await >> ' "${ending#*:}"
  resumes
done

# That screen can be analyzed.
mv out screen
play '--analyze screen'

# Neither a game merely started nor one through a pipe takes its place.
sit 0 '' h t q
sit 0 '--start=safe --first=1,1 --level=expert' q
play --level=expert '? 1 1'
resumes

# Lines that a killed game had not yet vouched for are ignored.
printf 'open 1' >>state/mineswip/unfinished
resumes

sit 0 --resume 'x 1 2' q
sit 0 --resume 'x 1 5'
shows 'moves 4'
expect 1 mineswip --resume
expect 1 mineswip --resume=state/mineswip/last
complains 'this game is over'

# ends SEED: the latest game has that seed; finish it.
ends() {
  sit 0 --resume h 'x 1 1'
  shows "--seed=$1 "
}

# No game displaces another.
for seed in $(seq 12); do
  sit 0 "--seed=$seed 1 1 1" '? 1 1' q
done
for seed in $(seq 12); do
  ends $((13 - seed))
done
expect 1 mineswip --resume

# A new game is the latest, even after the clock was set back.
sit 0 '--seed=1 1 1 1' '? 1 1' q
touch -t 203701010000 state/mineswip/unfinished*
for seed in 11 12; do
  sit 0 "--seed=$seed 1 1 1" '? 1 1' '? 1 1' q
done
ends 12
ends 11
rm state/mineswip/unfinished*
sit 0 '1 1 1' '? 1 1' q
expect 0 mineswip --review
complains 'a later one awaits'
rm state/mineswip/unfinished*

# Two games at once are both kept, and one that is being played is not resumed.
lines '? 1 1' q >other
sit 137 '--seed=1 1 1 1' '? 1 1' '!await >> ' \
  '!run mineswip --resume 2>&1 | grep -q "played elsewhere"' \
  '!run terminal other mineswip --seed=2 1 1 1 >/dev/null' '!type ? 1 1' \
  '!await >> ' '!run echo h | mineswip --resume | grep -q "seed=2 "' '!kill 9'
ends 1
ends 2

# Files that are not ours, or are from a newer version, stay as they are.
lines 'mineswip save 99' >newer
lines 'Dear diary' >diary
for name in newer diary; do
  for make in cp 'ln -s'; do
    rm -rf state/mineswip/* target
    cp $name target
    $make "$PWD/target" state/mineswip/unfinished
    $make "$PWD/target" state/mineswip/last
    sit 0 '--seed=3 1 1 1' '? 1 1' q
    ends 3
    expect 1 mineswip --resume
    for file in target state/mineswip/unfinished state/mineswip/last; do
      same $name $file
    done
  done
done

# A link in the place of the last game is not followed, even to a save.
rm -rf state/mineswip/*
cp "$abs_top_srcdir/tests/fixtures/save-2" target
ln -s "$PWD/target" state/mineswip/last
sit 0 '1 1 0' 'x 1 1'
same "$abs_top_srcdir/tests/fixtures/save-2" target

# A game counts as being played through a pipe too.
sit 0 '1 1 1' '? 1 1' q
lines '!await >> ' '!run mineswip --resume 2>&1 | grep -q "played elsewhere"' \
  '!key 4' >script
expect 0 terminal script sh -c 'cat | mineswip --resume'

# A failed write is reported once, and tried again.
rm -rf state
: >state
sit 137 --board=board 'x 4 3' '? 1 2' '? 1 2' '!await >> ' '!run rm state' \
  '!type ? 1 1' '!await >> ' '!kill 9'
[ "$(grep -c warning out)" -eq 1 ] || give_up 'not one warning'
play --resume
shows '4 >> '
sit 137 --resume '!await >> ' '!run rm -r state' '!type ? 1 1' '!await >> ' \
  '!kill 9'
play --resume
shows '5 >> '

# A save and the unfinished game that it came from end together, unless that
# has gone further.
rm -rf state
sit 0 --board=board 'x 4 3' 's saved' q
sit 0 --resume=saved 'x 1 1'
expect 1 mineswip --resume
sit 0 --board=board 'x 4 3' 's saved' '? 1 1' q
sit 0 --resume=saved 'x 1 1'
resumes

# The same moves on other cells make another game.
rm -rf state
sit 0 --board=board 'x 4 3' 's fork' '? 1 1' q
play --resume=fork '? 1 2' 's fork'
sit 0 --resume=fork 'x 1 1'
resumes

# The unfinished game of release 1.0 opens, and goes on in the present format.
rm -rf state/mineswip/*
cp "$abs_top_srcdir/tests/fixtures/unfinished-1" state/mineswip/unfinished
sit 0 --resume '? 6 1' q
shows '3 >> ' '1 | ? 2 X . . |'
sit 0 --resume 'x 1 5'
shows 'moves 5' 'Slips in practice: 2'

# A mask that would hide the files from their owner is not obeyed in that.
rm -rf state
lines '? 1 1' q >script
expect 0 terminal script sh -c 'umask 0677 && exec mineswip 1 1 1'
[ -n "$(find state/mineswip -perm 700)" ] || fail_ 'the directory is unusable'
[ -n "$(find state/mineswip/unfinished -perm 600)" ] || fail_ 'so is the game'

# Without a home there is one warning, and the game goes on.
: >file
for place in "HOME=$PWD/missing" HOME= "XDG_STATE_HOME=$PWD/file"; do
  lines '? 1 1' '? 1 1' 'x 1 1' >script
  expect 0 env XDG_STATE_HOME= "$place" terminal script mineswip 2 2 0
  shows 'You win'
  [ "$(grep -c warning out)" -eq 1 ] || give_up 'not one warning'
done
[ ! -e missing ] || fail_ 'a home was created'
expect 0 env XDG_STATE_HOME= terminal script mineswip 2 2 0
[ -s .local/state/mineswip/history ] || fail_ 'the default place is unused'

# An empty file is no game, so one that was merely started is kept beside it.
rm -r state && mkdir -p state/mineswip
: >state/mineswip/unfinished
sit 0 '--first=1,1 --start=opening --seed=3 expert' q
play --resume
shows 'Resuming your game'

Exit 0
