#!/bin/sh
# The review, the statistics and the drills lead a player to one pattern, and
# on to the next once that one is learned.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

commonest() {
  sort | uniq -c | sort -n | awk 'END { print $2 }'
}

# leads KNOWN NEXT: after games with the patterns up to KNOWN, all name NEXT.
leads() {
  mkdir -p "games/$1"
  (cd "games/$1" && simulate "$1" 60 "${JOURNEY_SEED-1}") || framework_failure_
  play "--review games/$1"
  [ "$(sed -n 's/.*--train=//p' out | commonest)" = "$2" ] ||
    give_up "the reviews do not lead to $2"
  play '--stats games'
  grep -q -e "--train=$2\$" out || give_up "--stats does not lead to $2"
  play '--train games' t
  shows "Pattern: $2."
}
leads single 1-1
leads 1-1 1-2

# So do the same games as a history.
mkdir -p state/mineswip
mv games/single state/mineswip/games
play --stats
grep -q -e '--train=1-1$' out || give_up '--stats does not lead to 1-1'
play --train t
shows 'your game before' 'Pattern: 1-1.'

Exit 0
