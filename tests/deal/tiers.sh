#!/bin/sh
# --no-guess=TIER: in each mode, in saves and in scores.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

for names in easy:쉬움 medium:보통 hard:어려움 evil:극악; do
  tier=${names%:*} korean=${names#*:}
  play "--generate=2 --seed=1 --no-guess=$tier"
  cp out "$tier"
  for name in "$korean" "$(printf %s "$korean" | iconv -f UTF-8 -t EUC-KR)"; do
    expect 0 mineswip --generate=2 --seed=1 --no-guess="${name:-$korean}"
    same "$tier"
  done

  # The prompt deals the same board, also after a save.
  play "--board=$tier --assist" '? 1 1' '? 1 1' 'x 5 5'
  last_screen >expected
  play "--seed=1 --no-guess=$tier --assist" '? 1 1' '? 1 1' 's early' 'x 5 5'
  last_screen >after
  same expected after
  grep -qx "board 9 9 10 $tier 1" early || fail_ "no $tier in the save"
  play --resume=early 'x 5 5'
  last_screen >after
  same expected after

  # Only an easy board is won by the obvious alone.
  if [ "$tier" = easy ]; then
    shows 'You win' 'try --no-guess=medium'
  else
    lacks 'You win'
  fi
  play "--autoplay=5 --seed=1 --no-guess=$tier"
  shows '100.0'
done
[ "$(cksum easy medium hard evil | cut -d ' ' -f 1 | sort -u | wc -l)" -eq 4 ] \
  || fail_ 'two tiers gave the same boards'

play '--seed=1 --no-guess --assist 9 9 3' 'x 5 5'
shows 'moves 1' 'try --no-guess=medium'
play '--seed=1 --no-guess=easy' 'x 5 5' a
shows 'You win'
lacks_data medium
for options in '--no-guess 9 9 0' '--seed=1 --start=opening --assist 9 9 3'; do
  play "$options" 'x 5 5'
  shows 'moves 1'
  lacks_data medium
done

expect 2 mineswip --no-guess=expert
complains evil
for mode in --brief --generate=1 --autoplay=1; do
  for size in '9 9 0' '1 30 5' '4 4 1'; do
    # shellcheck disable=SC2086 # Three operands.
    expect 1 mineswip $mode --no-guess=evil $size
    complains 'no board of this size and number of mines has that tier'
    ! grep row err || fail_ 'the first cell is blamed'
  done
done
expect 1 mineswip --generate=1 --no-guess=hard 9 9 72
complains 'has that tier from row 5, column 5'
expect 1 mineswip --generate=1 --seed=0 --no-guess=hard 2 30 9
complains 'found no board of that tier'
play '--no-guess=hard 9 9 72' 'x 5 5'
shows 'Found no board of that tier'

# Each tier has its line, apart from those for one more mine.
mkdir -p state/mineswip
lines 'mineswip scores 3' '2 2 1 any manual plain 5 0 -' '2 2 0 evil manual plain 4 0 -' \
  '2 2 0 hard assisted plain 3 0 -' '2 2 0 medium manual plain 2 0 -' end \
  >state/mineswip/scores
sit 0 '--no-guess=easy 2 2 0' 'x 1 1'
sit 0 '--no-guess 2 2 0' 'x 1 1'
play --scores
output_is 'Board  First cell                 Best time  Won  Played' \
  '2 2 0  no-guess                           -    1       1' \
  '2 2 0  no-guess (easy)                    -    1       1' \
  '2 2 0  no-guess (medium)                  -    0       2' \
  '2 2 0  no-guess (hard), assisted          -    0       3' \
  '2 2 0  no-guess (evil)                    -    0       4' \
  '2 2 1  any                                -    0       5'

# Boards that are repaired or built are the same on every machine too.  These
# are the checksums of what release 1.3 dealt.
while read -r sum options; do
  play "--generate=5 --seed=1 $options"
  [ "$(cksum <out | awk '{ print $1 }')" = "$sum" ] || give_up "other boards for $options"
done <<'END'
4273393618 --no-guess 9 9 35
3185828596 --no-guess 16 30 170
610655666 --no-guess 9 9 60
2693959557 --no-guess 3 60 40
2037667291 --no-guess 90 90 2400
553304782 --no-guess=easy 16 30 130
2167976605 --no-guess=medium 9 9 4
1523481407 --no-guess=hard 16 30 160
3939445394 --no-guess=evil 9 9 10
2760140337 --no-guess=evil 40 40 100
END

Exit 0
