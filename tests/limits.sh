#!/bin/sh
# Each stated limit, just under and just over.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# repeat COUNT CHARACTER: print such a line.
repeat() {
  head -c "$1" /dev/zero | tr '\0' "$2"
  echo
}

play '--brief 10000 1 0' 'x 10000 1'
shows '10000 cells opened'
play '1 10000 0' 'x 1 10000'
shows 'You win'
{ lines '1 10000' && repeat 10000 .; } >wide
play '--board=wide --brief' 'x 1 1'
shows 'You win'
{ lines '1 10001' && repeat 10001 .; } >wide
expect 1 mineswip --board=wide
complains 'wide:1: each side of a board must be from 1 to 10000'

{ lines '1 16777216' && repeat 16777216 .; } >wide
expect 0 mineswip --fields wide
{ lines 'Field #1:' && repeat 16777216 0; } >expected
cmp expected out || fail_ 'the widest field is wrong'

play --fields "1$(repeat 4094 ' ')1" .
lines "1$(repeat 4095 ' ')1" . >long
expect 1 mineswip --fields long
complains 'longer than 4096 bytes'
play --analyze "1x1x0$(repeat 39995 ' ')" H
lines "1x1x0$(repeat 39996 ' ')" H >long
expect 1 mineswip --analyze long
complains 'longer than 40000 bytes'

{ yes text | head -n 1000 && lines '1 | . |' ---; } >pasted
play '--analyze --mines=0 pasted'
lines text | cat - pasted >long
expect 1 mineswip --analyze --mines=0 long
complains 'long:1: expected'

play '--brief 2000 2000 1000000' 'p 1 1'
shows 25.0%
play '--brief --practice 2001 2000 4002000' t 'x 1 1' '? 1 2'
shows 'at most 4000000 cells' 'taken back' '1 >> '
sit 0 '--brief 2001 2000 4002000' 'x 1 1'
shows 'The mine was at row 1, column 1.' 'at most 4000000 cells'
lacks 'grades each move'
play '--brief --stay 2001 2000 4002000' 'x 1 1' v d q
shows 'too large to review' 'these drills are new'
for command in --analyze '--autoplay=1 2001 2000 1' '--no-guess 2001 2000 1'; do
  expect 1 sh -c "echo 2000x2001x1 | mineswip $command"
  complains 'at most 4000000 cells'
done
play '--autoplay=2 --jobs=1024'

if can_limit_memory; then
  # Two bytes a cell, the program included.
  lines 'x 5000 5000' >keys
  expect 0 within 195000 mineswip --brief 10000 10000 0 <keys
  shows '100000000 cells opened'
  expect 0 within 48750 mineswip --brief --practice 5000 5000 25000000 <keys
  shows 'taken back'
  # Neither a tall field nor a long line at the prompt needs memory.
  { lines '8000000 4' && yes '.*..' | head -n 8000000; } >tall
  expect 0 within 30000 mineswip --fields tall
  lines '40000000 0' >tall
  expect 0 within 30000 mineswip --fields tall
  repeat 40000000 x >keys
  expect 0 within 30000 mineswip <keys
fi

Exit 0
