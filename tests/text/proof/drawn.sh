#!/bin/sh
# On a terminal a proof is drawn, and nothing that it speaks of is out of sight.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# replies_fit: no reply scrolls a screen of 80 by 24 that ends with the prompt.
replies_fit() {
  awk '/ >> / { lines = 0; next } (NF || lines) && ++lines > 23 { exit 1 }' out ||
    give_up 'a reply scrolls'
  lines_fit
}

# The marks stay until the next line.  --analyze takes them for hidden cells.
game='--start=opening --seed=77'
sit 0 "$game" 'x 4 4' t '' q
shows '3 | . o 1 1 1 2' '5 | . C 3 1' '6 | . B A A' \
  'The 1 at (5,4) allows at most one mine in the A cells.' 'So o is safe.'
lacks Also '(6,3)'
[ "$(grep -c '6 | \. B' out)" = 1 ] || give_up 'the marks are drawn again'
mv out screens
play '--analyze --format=tsv screens'
awk -v RS= 'NR == 2 { plain = $0 } NR == 3 { same = $0 == plain } END { exit !same }' out ||
  give_up 'the marks change the position'

lines '1 >> t' '    27  29           3 4' '      28  30' ' 1 : A A 1 _ :  16 : o 1 :' >>screens
play '--analyze --format=tsv screens'

# With no marks to go by, the cells are listed.
for listed in "--brief:t" ":t; i" ":t; ? 9 9"; do
  sit 0 "$game ${listed%:*}" 'x 4 4' "${listed#*:}" q
  shows 'in (6,3) and (6,4).' 'Also safe'
  lacks_data 'A cells' 'A A'
done

escape=$(printf '\033')
sit 0 "$game --color" 'x 4 4' t q
shows "${escape}[38;5;33m${escape}[1mA" "${escape}[38;5;98m${escape}[1mB"
# A safe cell is green.
sit 0 '--train=count --seed=1 --color' t q
shows "${escape}[38;5;28m${escape}[1mo"

# A flag that proves nothing is not drawn as if it did.
sit 0 "$game" 'x 4 4; ? 6 3; ? 5 5; ? 5 5' 't 3 2' q
shows '6 | . B A A' 'The picture leaves out the flag at (6,3)'

# A loss has a picture of its own, as the board is debris.
lines '.*.*.' ..... ..... >wall
sit 0 --board=wall 'x 3 3' 'x 1 2'
shows '1 : .[*]A B . :' '2 : 1 1 2 1 1 :' 'Pattern: 1-2-1'
sit 0 '--board=wall --practice' 'x 3 3' 'x 1 2' '' q
shows '1 | . * + A . |' '1 | . X . . . |'

# A proof that would scroll is left to the review, except for a player who listens.
long='--start=opening --first=5,5 --seed=27'
SCREEN='12 80' sit 0 "$long" 'x 2 6'
shows 'That was a blunder' 'too long for this screen' '--retry'
keep sed '1,/>> x/d'
[ "$(wc -l <out)" -le 12 ] || give_up 'the account scrolls'
play --review
shows 'So '
SCREEN='12 80' sit 0 "--brief $long" 'x 2 6'
shows 'So ('
lacks 'too long' ' : '
# A slip's marks go with it.
SCREEN='12 80' sit 0 "--practice $long" 'x 2 6' q
shows 'too long for this screen' ' X '
! grep '^[1-9] :.*[*A]' out || give_up 'the marks stay'

# A proof is drawn with full labels.  A board that is too wide, if only for its
# legend, is cut down to what fits.
for columns in 30 31 37 38 50 1200; do
  sit 0 "--seed=1 --start=opening --first=11,29 12 $columns $((2 * columns))" t q
  keep sed '1,/>> t/d'
  replies_fit
  grep -q '^11 [|:] ' out || give_up 'a row has no full label'
  grep -q '^ [ 0-9]* 29' out || give_up 'a column has no full label'
  grep -q '^[ 0-9]* [|:].* [o*] ' out || give_up 'the proof is not drawn'
  [ "$(grep -c 'Press Enter' out)" = $((columns > 37)) ] || give_up 'the note is wrong'
done

# A count shows all of a small board, so that its flags can be counted.
lines 1x9x3 F 1 0 1 F H 1 H H >position
expect 0 terminal /dev/null mineswip --analyze position
shows '1 : X :' '9 : o :'

# The review names a flag that was a guess.
lines '*..' ... ... >corner
play '--board=corner --stay' 'x 2 2' '? 1 1' 'c 2 2' 's chorded'
play '--review chorded'
shows 'The real guess was the flag at (1,1)'

# A failed drill stays, with its proof, until Enter.
sit 0 '--train=count --seed=10' 'x 1 2' q
shows 'Not certain.' '1 : 1[X]1 :' '5 | B B 3 2' '6 | o o ? 1' \
  'Flags mark 2 mines.' 'Press Enter' 'Score: 0 of 1.'
lacks 'Drill 2'
sit 0 '--train=count --seed=10' 'x 1 2' '' 'x 1 1' q
shows 'Drill 2' 'Right.' 'Drill 3'
[ "$(grep -c 'Press Enter' out)" = 1 ] || give_up 'a right answer waits too'
play '--train=count --seed=10' 'x 1 2'
shows '6 : . . ? 1' 'So (6,1) and (6,2) are safe.' 'Drill 2'
lacks 'Press Enter'

# A lesson fits above its first drill, and so does a tip or a failure.
fitting() {
  for pattern in single 1-1 1-2 1-2-1 1-2-2-1 chain cases count; do
    sit 0 "--train=$pattern --seed=3" n n t '? 1 1' q
    replies_fit
    [ "$(sed '/ >> /q' out | grep -c '|.*|')" -ge 6 ] || give_up 'the drill has no board'
  done
  sit 0 '--level=expert --start=opening --seed=1' 'x 8 15' t 'x 7 12'
  replies_fit
  shows '1 _ 1 * . .' '7 :[*]1 _ :'
  play --review
  [ "$(wc -l <out)" -le 23 ] || give_up 'one mistake takes more than a screen'

  # So does the whole reply to a loss, on each level.
  for level in beginner intermediate expert; do
    for seed in 1 2 3 4; do
      game="--seed=$seed --start=opening --first=5,5 $level"
      # shellcheck disable=SC2086 # One word for each option.
      mine=$(mineswip --generate=1 $game |
        awk 'NR > 3 && index($0, "*") { print NR - 1, index($0, "*"); exit }')
      for ending in '' '--modern --color=never --stay'; do
        sit 0 "$game $ending" "x $mine" ${ending:+q}
        keep sed '1,/>> x/d'
        shows '['
        replies_fit
      done
    done
  done
}
fitting
need_korean
LC_ALL=ko_KR.UTF-8 fitting

Exit 0
