#!/bin/sh
# Being killed costs no move, and being suspended costs no time.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# These mostly sleep, so they run beside the rest.
mkdir clock
(
  cd clock || framework_failure_
  XDG_STATE_HOME=$PWD/state
  sit 0 '2 2 0' '? 1 1' '!await >> ' '!sleep 300000' '!kill TSTP' \
    '!sleep 100000' '!kill CONT' '!type x 1 1'
  [ "$(milliseconds state/mineswip/last)" -ge 300 ] ||
    fail_ 'the time before Ctrl-Z was dropped'
  sit 0 '2 2 0' '? 1 1' '!await >> ' '!kill STOP' '!sleep 1200000' '!kill CONT' \
    '!type x 1 1'
  [ "$(milliseconds state/mineswip/last)" -lt 1200 ] ||
    fail_ 'the clock ran during the stop'
) &
clock=$!

# Type many moves ahead, and kill the game somewhere among them.  Each prompt
# shown vouches for the moves before it.  The board is large enough for some
# kills to strike while its file is written whole.
options='--brief --seed=1 --start=safe 700 700 200000'
sit 0 "$options" 'x 1 1' q
made=1
awk 'BEGIN { srand(1); while (n++ < 40) print int(2 ^ (15 * rand())) }' >delays
while read -r delay; do
  {
    yes '!type ? 700 700' | head -n 60
    [ $((delay % 2)) -eq 0 ] || lines '!await >> '
    lines "!sleep $delay" '!kill 9'
  } >script
  expect 137 terminal script mineswip --resume
  shown=$(grep -o '[0-9]* >>' out | sed -n '$s/ .*//p')
  play --resume q
  kept=$(last_screen | tail -n 1)
  [ "$kept" -ge "${shown:-$made}" ] || fail_ "$kept moves of $shown are kept"
  [ "$kept" -le $((made + 60)) ] || fail_ 'moves were invented'
  [ ! -s err ] || give_up 'a file was damaged'
  made=$kept
done <delays
[ "$made" -gt 60 ] || fail_ 'hardly any move was made'
sit 0 --resume q
[ "$(ls state/mineswip)" = unfinished ] || fail_ 'other games are left'

wait "$clock" || Exit $?

# Ctrl-Z gives the terminal back to the shell each time, and fg goes on.
lines '? 1 1' '!await >> ' '!key 26' '!await stopped once' '!type ? 1 1' \
  '!await >> ' '!sleep 300000' '!key 26' '!await stopped twice' '!type x 1 1' >script
expect 0 terminal script sh -mc \
  'mineswip --brief 2 2 0; echo stopped once; fg; echo stopped twice; fg'
shows 'You win'
[ "$(milliseconds state/mineswip/last)" -ge 300 ] ||
  fail_ 'the time before the second Ctrl-Z was dropped'

Exit 0
