#!/bin/sh
# A file that may not be read is said to be that, and stops no game.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# Root may read anything, unless it gives up that right.
mkdir plain
humble=
[ "$(id -u)" != 0 ] || humble='setpriv --bounding-set=-dac_override,-dac_read_search'
lines '#!/bin/sh' "exec $humble '$(command -v mineswip)' \"\$@\"" >plain/mineswip
chmod +x plain/mineswip
PATH=$PWD/plain:$PATH
chmod 000 board
mineswip --fields board 2>&1 | grep -q 'Permission denied' || skip_ 'every file can be read'

# As after su.  A name that this locale cannot spell must not change the cause.
export HOME="$PWD/집" XDG_STATE_HOME=
mkdir -m 000 "$HOME"
sit 0 '--ruler 1 1 0' 'x 1 1'
shows 'You win' 'may not be kept'
lacks config
for option in --resume --review --scores; do
  expect 1 mineswip $option
  complains 'Permission denied'
done
chmod 700 "$HOME"

export XDG_STATE_HOME="$PWD/state"
sit 0 '1 1 0' 's saved' 'x 1 1'
chmod 000 state/mineswip/history saved
sit 0 '1 1 0' 's saved' 'x 1 1'
shows "'saved': Permission denied" 'history: Permission denied'
lacks newer 'not a saved game'
chmod 600 state/mineswip/history
play '--stats --format=tsv'
[ "$(wc -l <out)" -eq 2 ] || give_up 'not two games'

sit 0 '1 1 0' '? 1 1' q
chmod 000 state/mineswip/unfinished
expect 1 mineswip --resume
[ "$(sed 's/.*: //' err)" = 'Permission denied' ] || give_up 'not the cause alone'

Exit 0
