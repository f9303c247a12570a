# shellcheck shell=sh disable=SC2154 # bench/run sources this.

yardstick

# history COUNT: make a history of so many games, of which the latest are whole.
history() {
  XDG_STATE_HOME=$PWD/state$1
  mkdir -p "$XDG_STATE_HOME/mineswip/games"
  (cd "$XDG_STATE_HOME/mineswip/games" && simulate learner "$1" 1)
  terminal keys mineswip 1 1 0 >/dev/null
}
export XDG_STATE_HOME
echo 'x 1 1' >keys
history 10
time_of 51 terminal keys mineswip 1 1 0
few=$cpu few_elapsed=$elapsed
history 10000
time_of 5 mineswip --stats
row '--stats on 10,000 games' "$cpu / $y" Y 'target 25'
time_of 51 terminal keys mineswip 1 1 0
row 'a game after 10,000, against one after 10' "$cpu / $few" 'x time' 'target 1'
row 'the same, elapsed' "$elapsed / $few_elapsed" 'x time'

# A player who sees through the board makes every position a hard one.
XDG_STATE_HOME=$PWD/scattered
total=0
for seed in 1 2 3 4 5; do
  mineswip --generate=1 --seed=$seed 60 60 1080 >field
  awk 'NR > 1 { for (c = 1; c <= 60; c++) if ((mark = substr($0, c, 1)) ~ /[.*]/)
    print (mark == "*"), rand(), "x", NR - 1, c }' field | sort -k 1,1n -k 2,2n |
    awk '$1 ? !mines++ : NR <= 900 { print $3, $4, $5 }' >keys
  time_of 1 terminal keys mineswip --brief --board=field
  total="$total + $cpu"
done
row '900 scattered moves on 60 x 60, stored' "($total) / 5 / $y" Y 'target 250'

# The solver's expert games that got somewhere, each saved before its last move.
mkdir expert many more
for seed in $(seq 200); do
  mineswip --autoplay=1 --level=expert --start=opening --seed="$seed" |
    grep '^x' | cut -d ' ' -f 1-3 | sed '$d' >moves
  [ "$(wc -l <moves)" -lt 100 ] || echo "s expert/$seed" | cat moves - |
    mineswip --brief --level=expert --start=opening --seed="$seed" >/dev/null
done
time_of 3 mineswip --stats expert
row '--stats on files, an expert game' "$cpu / $(find expert -type f | wc -l) / $y" Y 'target 1'

# A copy takes its memory too, until all are read.
printf 'x 1 1\ns small\n' | mineswip --seed=1 --start=safe >/dev/null
fill() {
  awk -v count="$2" -v folder="$1" '{ text = text $0 "\n" } END {
    for (i = 0; i < count; i++) { name = folder "/game-" i ".save"; printf "%s", text >name; close(name) } }' small
}
fill many 10000
fill more 60000
time_of 1 mineswip --stats many
few=$memory
time_of 1 mineswip --stats more
row 'memory for each further file' "($memory - $few) * 1024 / 50000" bytes 'target 200'
