#!/bin/sh
# The shorter forms of commands do just what the longer ones do.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

while IFS='|' read -r short long; do
  play '--board=board --no-debris' 'x 4 3' "$long"
  mv out expected
  play '--board=board --no-debris' 'x 4 3' "$short"
  same expected
done <<'END'
1 2|x 1 2
f 1 1|? 1 1
f 1 1; 2 1|? 1 1; c 2 1
2 1|c 2 1
4 3|x 4 3
f 1 1 1 2 1 1|? 1 1; ? 1 2; ? 1 1
1 2 1 2 1 3|x 1 2; x 1 3
x 1 2 2 2 1 3|x 1 2; x 2 2; x 1 3
x 1 1 1 2|x 1 1; x 1 2
END

play --board=board 'x 4 3; f 1 1' '1 1'
shows 'That cell has a flag'
lacks '3 >>'
# The corner is walled in, so only the count of the flags can open it.
lines '.*..' '**..' '....' '....' >walled
play '--board=walled --assist' 'x 4 4; x 1 3 1 4 3 1 4 1; f 1 1; f 1 1'
shows 'type a to open the rest'
play '--board=walled --assist' 'x 4 4; x 1 3 1 4 3 1 4 1' a 's won'
shows 'You win!'
play --board=walled 'x 4 4; f 1 1 2 1 2 2; x 1 3; f 1 2 1 2'
lacks 'type a'
lines '..*..' >row
sit 0 --board=row 'f 1 1' a
shows 'You hit a mine.' 'The flag at (1,1) is wrong'
play --board=row 'f 1 1 1 2' a
shows 'Nothing is obvious'

play --board=board 'x 4 3 9 9'
lacks '1 >>'
play --board=board "x 4 3$(printf '\033[D')"
shows rlwrap
lacks '1 >>'

# The command that a game gives deals its board.
for choice in '' --start=safe --no-guess=hard '--start=opening --fair'; do
  play "--seed=2 $choice 9 10 20" 'x 4 5' h 's one'
  play "$(sed -n 's/^  .*mineswip --seed/--seed/p' out)" 'x 4 5' 's two'
  for game in one two; do
    sed -n '/^layout/,/^[or]/p' $game | grep -v ' ' >$game.layout
  done
  [ -s one.layout ] || give_up 'no layout'
  same one.layout two.layout
done
play '--seed=5 --no-guess=easy' 'x 2 3' h
shows 'mineswip --seed=5 --no-guess=easy --first=2,3 9 9 10'

Exit 0
