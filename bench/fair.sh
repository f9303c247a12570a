# shellcheck shell=sh disable=SC2154 # bench/run sources this.

# moves LABEL GAMES MINES TARGET
moves() {
  fair-moves "$2" "$3" >figures
  read -r all guessing most moves guesses unjudged <figures
  row "$1, a move, 99th percentile" "$all / $y" Y "target $4"
  row "$1, a guess, 99th percentile" "$guessing / $y" Y
  row "$1, the slowest move" "$most / $y" Y
  row "$1, moves past the budget" "100 * $unjudged / $moves" % \
    "$unjudged of $moves, with $guesses guesses"
}

yardstick
mineswip --autoplay="$games" --fair --seed="$unseen" --level=expert >results
wins=$(sed -n 's/^Wins: //p' results)
row 'expert, games won' "100 * $wins / $games" % \
  "$wins of $games, target at least 99.9"
sed -n 's/^Guesses left/    guesses left/p' results
moves expert 2000 99 1
moves '170 mines' 500 170 10
