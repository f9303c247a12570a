# shellcheck shell=sh disable=SC2154 # bench/run sources this.

# against_sgt BOARDS ROWS COLUMNS MINES TARGET
against_sgt() {
  time_of 1 sgt-mines --generate "$1" "$3x$2n$4"
  peer=$cpu
  time_of 3 mineswip --generate="$1" --seed=1 --no-guess "$2" "$3" "$4"
  row "$2 x $3, $4 mines" "$peer / $cpu" 'x as fast' "target $5"
}

# clumping BOARDS START ROWS COLUMNS MINES: print the mean number of mines that
# have no safe neighbor, and that of pairs of mines that touch.
clumping() {
  mineswip --seed=1 --generate "$@" | awk '
    function measure(r, c, near) {
      for (r = 1; r <= rows; r++)
        for (c = 2; c <= columns + 1; c++)
          if (substr(line[r], c, 1) == "*") {
            near = substr(line[r - 1], c - 1, 3) substr(line[r], c - 1, 3)
            near = near substr(line[r + 1], c - 1, 3)
            buried += !index(near, ".")
            pairs += (gsub(/\*/, "", near) - 1) / 2
          }
    }
    NF == 2 { rows = $1; columns = $2; seen = 0; next }
    { line[++seen] = " " $0; if (seen == rows) { measure(); boards++ } }
    END { printf "%.2f %.1f\n", buried / boards, pairs / boards }'
}

# dense ROWS COLUMNS MINES SPEED BURIED PAIRS: the last two targets are from the
# boards of sgt-mines, which prints them only in a scrambled form.
dense() {
  against_sgt 100 "$1" "$2" "$3" "$4"
  clumping 1000 --start=opening "$1" "$2" "$3" >figures
  read -r random_buried random_pairs <figures
  clumping 1000 --no-guess "$1" "$2" "$3" >figures
  read -r buried pairs <figures
  row '  with no safe neighbor' "$buried" mines "target $5, random $random_buried"
  row '  touching' "$pairs" pairs "target $6, random $random_pairs"
  for tier in easy medium hard evil; do
    clumping 100 --no-guess=$tier "$1" "$2" "$3" >figures
    read -r buried pairs <figures
    row "  $tier, with no safe neighbor" "$buried" mines "target $5"
    row "  $tier, touching" "$pairs" pairs "target $6"
  done
}

yardstick
against_sgt 500 16 30 99 4
dense 9 9 35 1 1.8 54.2
dense 16 16 99 1 2.7 160.2
dense 16 30 130 1 0.1 141.0
dense 16 30 170 2 1.2 251.2
against_sgt 20 100 100 2000 2
time_of 3 mineswip --generate=20 --seed=1 --no-guess 100 100 3000
row '100 x 100, 3000 mines' "$cpu / 20 / $y" Y 'target 600'
for level in beginner intermediate expert; do
  for tier in easy medium hard evil; do
    time_of 1 mineswip --generate=200 --seed=1 --level=$level --no-guess=$tier
    row "$level, $tier" "$cpu / 200 / $y" Y 'target 25'
  done
done
