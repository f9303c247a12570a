# shellcheck shell=sh disable=SC2154 # bench/run sources this.

yardstick
guesses tips "$unseen" 2000 >results
sed -n 's/^tip //p' results | sort -n >sorted
count=$(wc -l <sorted)
row 'a tip that guesses, median' "$(sed -n "$((count / 2))p" sorted) / $y" Y 'target 30'
row 'the same, 99th percentile' "$(sed -n "$((count * 99 / 100))p" sorted) / $y" Y 'target 100'
row 'the same, slowest' "$(sed -n '$p' sorted) / $y" Y 'target 300'
awk '$1 == "game" { n++; told += $2; won += $3 }
  END { print n, 100 * told / n, 100 * won / n, 196 * sqrt(won / n * (1 - won / n) / n) }' \
  results >figures
read -r count told won margin <figures
row 'the chance told at the first guess' "$told" % "in $count games"
row 'the share of those games won' "$won" % "+- $margin"

# A corner that shows a 1, on boards of all sizes and densities.
for side in 16 30 50 70 100 150 200 1000; do
  for percent in 5 12 16 20 25 40; do
    awk -v n=$side -v p=$percent 'BEGIN { print n "x" n "x" int(n * n * p / 100)
      row = sprintf("%*s", n - 1, ""); gsub(/ /, "H", row)
      for (r = 0; r < n; r++) print (r ? "H" : 1) row }' >position
    time_of 1 mineswip --analyze position
    echo "$cpu"
  done
done | sort -n >sorted
row 'the slowest on boards up to 1000 x 1000' "$(sed -n '$p' sorted) / $y" Y 'target 300'

guesses check $((unseen + 1000)) "${CHECKED:-100}" >results
awk '{ n++; near += $2 - $3 <= 0.03 && $3 - $2 <= 0.03 }
  $1 == "other" && $4 < 0.02 { cheap++; called += $5 }
  $4 > 0.08 { dear++; passed += !$5 }
  END { print n, near, cheap, called, dear, passed }' results >figures
read -r count near cheap called dear passed <figures
row 'estimates within 3 points of a long run' "100 * $near / $count" % "of $count; at least 95"
row 'guesses under 2 points, called poor' "100 * $called / $cheap" % "of $cheap; target 1"
row 'guesses over 8 points, let pass' "100 * $passed / $dear" % "of $dear; target 1"

# Games that reach their last cell have the most guesses.
# --format=tsv does all but find their costs.
mkdir safest
seed=0
while [ "$(find safest -type f | wc -l)" -lt 120 ]; do
  seed=$((seed + 1))
  guesses safest $seed 1 >moves
  [ "$(wc -l <moves)" -lt 381 ] || echo "s safest/$seed" | cat moves - |
    mineswip --brief --stay --level=expert --start=opening --seed=$seed >/dev/null
done
time_of 3 mineswip --stats --format=tsv safest
without=$cpu
time_of 3 mineswip --stats safest
row 'the costs in --stats on whole expert games' "($cpu - $without) / $y" Y 'target 2000'
time_of 1 mineswip --review safest
row 'the review of such a game' "$cpu / 120 / $y" Y
