# shellcheck shell=sh disable=SC2154 # bench/run sources this.

yardstick
tips 200 >figures
read -r median percentile most <figures
row 'a tip on expert, median' "$median / $y" Y
row 'a tip on expert, 99th percentile' "$percentile / $y" Y 'target 1'
row 'a tip on expert, slowest' "$most / $y" Y

# The whole run counts, dealing and opening too.
for mines in 200000 400000 800000; do
  echo 'x 1000 1000; t; a; t' >keys
  time_of 3 mineswip --brief --seed=1 --start=opening 2000 2000 $mines <keys
  row "two tips on 2000 x 2000, $mines mines" "$cpu / 1000" s 'target 2'
done

echo 'x 1 1' >keys
time_of 3 mineswip --assist --brief --seed=1 --start=opening 3162 3162 1000000 <keys
small=$cpu
time_of 1 mineswip --assist --brief --seed=1 --start=opening 10000 10000 10000000 <keys
row '--assist on ten times the cells' "$cpu / $small" 'x time'

# The solver's games, each saved before its last move.
for seed in $(seq 100); do
  { mineswip --autoplay=1 --level=expert --start=opening --seed="$seed" |
    grep '^x' | cut -d ' ' -f 1-3 | sed '$d' && echo "s game$seed"; } |
    mineswip --brief --level=expert --start=opening --seed="$seed" >/dev/null
done
time_of 3 mineswip --review game*
row 'the review of an expert game' "$cpu / 100 / $y" Y 'target 10'
few=$memory
time_of 1 mineswip --review game* game* game* game* game* game* game* game* game* game*
row 'reviewing ten times the files' "$memory / $few" 'x memory' "$memory KiB"

# long_review SEED SIDE: time that of a square with 20% mines, opened row by row.
long_review() {
  sweep long "$1" "$2" "$2" $(($2 * $2 / 5)) 1
  time_of 3 mineswip --review long
}
small=0 large=0
for seed in 1 2 3 4 5; do
  long_review $seed 100
  small="$small + $cpu"
  long_review $seed 316
  large="$large + $cpu"
done
row 'reviewing ten times the game' "($large) / ($small)" 'x time' 'target 15'
long_review 1 1000
row 'and ten times that, 1000 x 1000' "5 * $cpu / ($large)" 'x time' "$cpu ms"

# Every other cell of every other row: each guess changes one hard component.
for seed in $(seq 150); do
  sweep long "$seed" 16 30 99 2
  time_of 1 mineswip --review long
  echo "$cpu"
done | sort -n >results
row 'the review of an expert lattice, median' "$(sed -n 75p results) / $y" Y
row 'the slowest of 150' "$(sed -n '$p' results) / $y" Y
