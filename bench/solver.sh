# shellcheck shell=sh disable=SC2154 # bench/run sources this.

yardstick
positions ordinary 1 3000 >input
count=$(grep -c x input)
time_of 5 mineswip --analyze --format=tsv --effort=fast input
row 'ordinary position, with a fast guess' "$cpu / $count / $y" Y 'target 0.0125'
time_of 1 mineswip --analyze --format=tsv input
row 'ordinary position, with the best guess' "$cpu / $count / $y" Y
for seed in 1 2 3 4 5 6 7 8 9 10; do
  positions lattice $seed 1 >input
  time_of 3 mineswip --analyze --format=tsv input
  echo "$cpu $(mineswip --analyze --format=tsv input | awk 'NR == 1 { print $NF }')"
done >results
row 'slowest of 10 lattices' "$(sort -n results | sed -n '$s/ .*//p') / $y" Y \
  "$(grep -c exact results) exact"

# Lattices of 2s, from well within the budget to well past it.
for side in 15 17 19 21 23 25 31 81; do
  awk -v side=$side 'BEGIN {
    print side "x" side "x" int(side * side / 4)
    for (r = 0; r < side; r++) {
      for (c = 0; c < side; c++) printf r % 2 && c % 2 ? "2" : "H"
      print ""
    } }'
done >input
positions lattice 1 10 >>input
time_of 1 mineswip --analyze --format=tsv input
row 'memory for a run of hard positions' "$memory / 1024" MiB 'target 64'

for kind in lattice scatter; do
  estimate $kind 1 40 >figures
  read -r mean most worst answer alone <figures
  row "mean error of an estimate, $kind" "$mean" points \
    "99% within $most, worst $worst"
  row "an answer just past the budget, $kind" "$answer / $y" Y
  row "the estimate in it" "$alone / $y" Y
done
