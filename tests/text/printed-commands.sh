#!/bin/sh
# Every command that mineswip prints does what is said of it.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# printed PATTERN: the words of the last command shown that matches it.
printed() {
  tr -d '\r' <out | awk '{ end = sub(/ \\$/, "") ? "" : "\n"; printf "%s%s", $0, end }' |
    sed -n "s/.*mineswip \($1.*\)/\1/p" | tail -n 1 | grep . ||
    give_up "no command has $1" >&2
}
# Print what a save has of its game.
game_of() {
  sed '1,2d; /^past /d; /^time /d; /^finished /d; /^display /d' "$1" |
    sed '/^[a-z]* .* [0-9]*$/s/ [0-9]*$//'
}
layout_of() {
  grep '^[0-9a-f]*$' "$1"
}

# On a dense board, these moves have mines moved and slips taken back.
moves='x 1 1
? 6 6
x 6 6
x 1 6
x 6 1
x 4 4
x 2 5'
for seed in 1 2; do
  for chosen in --fair '--fair --assist' '--fair=strict --practice --assist' \
    '--fair --modern'; do
    for before in '' '? 1 1'; do
      play "--stay --seed=$seed $chosen 6 6 9" "$before" 'x 3 3' h "$moves" 's first'
      shows 'repeats the game'
      command=$(printed --seed=) || Exit 1
      play "--stay $command" "$before" 'x 3 3' "$moves" 's second'
      game_of first >expected && game_of second >out
      same expected
    done
  done
done

# A long one is broken between words, as the shell allows.
play '--seed=18446744073709551615 --fair=strict --practice --assist --modern' 'x 3 3' h
shows " \\"
lines_fit
expect 0 sh -c "$(sed -n '/^  mineswip/,/[^\]$/p' out) --brief"
shows 'Row 3, column 3 is blank.'

# With no rule that moves mines, it is the board that comes again.  The
# configuration file must not change it.
mkdir -p .config/mineswip
for defaults in ruler modern no-guess fair; do
  lines $defaults >.config/mineswip/config
  for chosen in '' --no-config --start=any --start=safe --no-guess --no-guess=medium; do
    sit 0 "$chosen 9 9 10" '? 9 9' 's kept' q
    sit 0 '--stay --resume=kept' 'x 4 5' 's first' q
    sit 0 '--stay --resume=kept' h q
    command=$(printed '[-a-z ]*--seed=') || Exit 1
    case $defaults$chosen in
      ruler--start* | modern--start=safe | modern--no-guess*) lacks --no-config ;;
    esac
    sit 0 "--stay $command" 'x 4 5' 's second' q
    layout_of first >expected && layout_of second >out
    same expected
  done
done
sit 0 '9 9 10' h q
shows 'mineswip --no-config --seed='
rm -r .config state

# No command repeats a game whose mines moved under other rules or other moves.
play '--seed=1 --start=opening' 'x 5 5' 's plain'
play '--resume=plain --fair' h 's late'
lacks mineswip
play '--seed=1 --fair' 'x 5 5' '? 1 1' 's fair'
play '--retry=2 fair' h
lacks mineswip

# The review's commands, whatever the file is called.
for name in lost 'my game' "it's" -dash; do
  play '--stay --board=board' 'x 4 3' 'x 1 1' "s $name"
  expect 0 mineswip --review -- "$name"
  retry=$(printed --retry) || Exit 1
  train=$(printed --train) || Exit 1
  expect 0 sh -c "mineswip $retry"
  shows 'as it stood before move 2'
  play "$train"
  shows 'Drill 1 (1-2-1)'
done
expect 0 mineswip --review - <lost
lacks --retry

# Those of a loss, of q, and of the statistics.
sit 0 '--ruler --board=board' 'x 4 3' q
resume=$(printed --resume | cut -d ' ' -f 1)
sit 0 "$resume" 'x 1 1'
shows 'mineswip --review grades each move; mineswip --retry takes the last one back.'
play --review
shows 'Lost at move 2.'
play --retry
shows 'as it stood before move 2'
play --stats
file=$(sed -n 's/^[^/]* \(.*\.save\)$/\1/p' out | tail -n 1)
play "$(printed --train | sed 's/\.$//')"
shows 'your game before move 2'
expect 0 sh -c "mineswip --review $file"
shows 'Lost at move 2.'

# Nor does one repeat a retry from before the first cell, whose mines stay.
play '--stay --seed=1 --no-guess' 'x 3 3' 's promised'
play '--retry=1 promised' h
lacks mineswip

Exit 0
