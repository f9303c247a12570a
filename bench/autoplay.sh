# shellcheck shell=sh disable=SC2154 # bench/run sources this.

# win_rate EFFORT TARGET
win_rate() {
  mineswip --autoplay="$games" --seed="$unseen" --level=expert \
    --start=safe --effort="$1" >results
  row "expert, $1" "$(sed -n 's/^Time.*(\([0-9.]*\).*/\1/p' results) / $y" \
    'Y a game' "target $2"
  sed -n 's/^Win rate/    wins/p' results
}

yardstick
win_rate fast 0.083
win_rate best 1.5
slowest "$unseen" "$games" >figures
read -r cpu seed <figures
row 'expert, best, the slowest game' "$cpu / $y" Y "seed $seed, target 250"
time_of 3 mineswip --autoplay=10000 --seed=1 --level=expert --effort=fast --jobs=1
alone=$elapsed
time_of 3 mineswip --autoplay=10000 --seed=1 --level=expert --effort=fast
row "on $(getconf _NPROCESSORS_ONLN) processors" "$alone / $elapsed" 'x as fast'
