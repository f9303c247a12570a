#!/bin/sh
# On a terminal, no move is ever lost.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

expect 1 mineswip --resume
complains 'no unfinished game'

resumes() {
  play --resume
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

# Neither a game merely started nor one through a pipe takes its place.
sit 0 '' h t q
sit 0 '--start=safe --first=1,1 --level=expert' q
play --level=expert '? 1 1'
resumes

# Lines that a killed game had not yet vouched for are ignored.
printf 'open 1' >>state/mineswip/unfinished
resumes

# Of two games at once, the last to move is kept.
lines '? 5 5' q >other
sit 137 --board=board 'x 4 3' '!await >> ' \
  '!run terminal other mineswip >/dev/null' '!type ? 1 1' '!await >> ' '!kill 9'
resumes

lines 'x 4 3' '? 1 1' q >other
sit 0 '' '? 5 5' '!await >> ' \
  '!run terminal other mineswip --board=board >/dev/null' '!type t' q
resumes

# If the other game has ended meanwhile, this one is the unfinished one again.
lines '? 1 1' 'x 1 1' >other
sit 0 --board=board 'x 4 3' '? 1 1' '!await >> ' \
  '!run terminal other mineswip 2 2 4 >/dev/null' '!type q'
resumes

sit 0 --resume 'x 1 2' q
sit 0 --resume 'x 1 5'
shows 'moves 4'
expect 1 mineswip --resume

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
[ -s .local/state/mineswip/scores ] || fail_ 'the default place is unused'

Exit 0
