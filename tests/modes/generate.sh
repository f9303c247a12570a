#!/bin/sh
# --generate, and the boards that seeds stand for.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# These must hold on every machine and in every release.
for start in any safe opening; do
  mineswip --generate=2 --seed=18446744073709551615 --start=$start 5 12 20
done >out
same "$abs_top_srcdir/tests/fixtures/seeds"
play '--generate=40 --seed=1 --assorted 12 20'
[ "$(cksum <out)" = '2536230904 3029' ] || give_up "the sum of the test input is $(cksum <out)"

# These hold on every machine, and may change with a release.
play '--generate=3 --seed=1 --no-guess --level=expert'
mineswip --generate=3 --seed=1 --no-guess 16 30 170 >>out
[ "$(cksum <out)" = '1500215597 3020' ] || give_up "the sum is $(cksum <out)"
for tier in easy medium hard evil; do
  mineswip --generate=4 --seed=1 --no-guess=$tier
  mineswip --generate=2 --seed=1 --no-guess=$tier --first=1,1 intermediate
done >out
[ "$(cksum <out)" = '3665021819 3760' ] || give_up "the sum of the tiers is $(cksum <out)"

# Board I is the game of seed S + I, even after a flag.
for start in --start=any --start=safe --start=opening --no-guess; do
  play "--generate=2 --seed=40 $start --first=2,3 6 7 9"
  tail -n 8 out >second
  play '--board=second --no-debris' '? 6 7' 'x 2 3'
  grep '|' out >expected
  play "--seed=41 $start --no-debris 6 7 9" '? 6 7' 'x 2 3'
  grep '|' out >after
  same expected after
done

play '--generate=1 --start=opening 3 4 3'
output_is '3 4' '...*' '...*' '...*' '0 0'
play --generate=0
output_is '0 0'
mineswip --generate=1 16 30 99 >first
play '--generate=1 16 30 99'
! cmp -s first out || give_up 'the same board twice without a seed'

expect 1 mineswip --generate=1 --no-guess 9 9 75
complains 'too many mines for an opening at row 5, column 5: there is room for 72'
expect 1 mineswip --no-guess --first=1,1 2 9 13
complains 'found no board that needs no guess'
expect 1 mineswip --start=safe 3 3 9
complains 'every cell is a mine'
expect 1 mineswip --start=opening 3 3 6
complains 'too many mines'
play '--no-guess 9 9 75' 'x 5 5' 'x 1 5'
shows 'try a corner' 'moves 1'

Exit 0
