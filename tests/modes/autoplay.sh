#!/bin/sh
# --autoplay: the same results for any threads, and for a referee.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

board='--start=safe 8 9 16'
play "--autoplay=150 --seed=100 --format=tsv --jobs=1 $board"
shows won lost
mv out expected
play "--autoplay=90 --seed=100 --format=tsv --jobs=7 $board"
mv out parts
play "--autoplay=60 --seed=190 --format=tsv --jobs=2 $board"
cat out >>parts
same expected parts
play "--autoplay=150 --seed=100 $board"
shows 'Games: 150' "Wins: $(grep -c won expected)" 'First seed: 100'

# Game I is the file's board I, whatever its size.
mineswip --generate=30 --seed=100 --start=safe --first=1,1 8 9 16 | sed '$d' >boards
lines '1 2' '*.' '1 3' '..*' >>boards
play '--autoplay=32 --board=boards --first=1,1 --format=tsv'
[ ! -s err ] || give_up 'a warning'
{ head -n 30 expected | cut -f 2 && lines lost won; } >results
cut -f 2 out >after
same results after
play '--autoplay=64 --board=boards --first=1,1 --format=tsv'
complains 'has only 32 boards'
cat results results >expected
cut -f 2 out >after
same expected after
lines '2 2' '..' >>boards
expect 1 mineswip --autoplay=33 --board=boards
complains 'the input ends before row 2'

# More games than the threads may run ahead.
play '--autoplay=200000 --seed=0 --format=tsv --jobs=3 1 2 1'
awk '$1 != NR - 1 { exit 1 } END { exit NR != 200000 }' out ||
  fail_ 'games are out of order'

play '--autoplay=20 --no-guess'
shows 'Win rate: 100.00% (95% interval: 83.89% to 100.00%)' 'Guesses: 0.00'
expect 1 mineswip --autoplay=9 --start=opening 3 3 8
complains 'too many mines'

# The moves shown win the same game at the prompt.
play '--autoplay=1 --seed=5 --no-guess'
grep '^x ' out | cut -d' ' -f1-3 >moves
expect 0 mineswip --seed=5 --no-guess <moves
shows 'You win'

# A referee plays at the prompt, asking --analyze about each screen.
referee() {
  lines 'x 1 1' >moves
  guesses=0
  while mineswip --seed="$1" --start=safe 10 12 26 <moves >game &&
    ! grep -q '^  You' game; do
    tail -n 14 game | mineswip --analyze --format=tsv --effort="$2" >table
    grep -q best table && guesses=$((guesses + 1))
    awk '$4 == "safe" || $4 == "best" { print "x", $1, $2 }' table >>moves
  done
  grep -q 'You win' game && result=won || result=lost
  printf '%s\t%s\t%s\n' "$1" "$result" "$guesses"
}
for effort in fast best; do
  for seed in 1 2 3 4 5 6 7 8; do
    referee $seed "$effort"
  done >expected
  play "--autoplay=8 --seed=1 --format=tsv --effort=$effort --start=safe 10 12 26"
  same expected
done

sit 130 '--autoplay=1000000000000' '!await s left' '!key 3'
shows 'Win rate'
# The line of progress is wiped out first.
grep -q "$(printf '\r') \{20,\}$(printf '\r')Games" out || give_up 'the progress stays'
# Ctrl-C is no write error, even while the reader of a pipe is busy.
lines '!await begun' '!sleep 100000' '!key 3' >script
expect 0 terminal script sh -c 'trap : INT
  mineswip --autoplay=1000000000000 --format=tsv 1 2 1 |
    { trap "" INT && read -r first && echo begun && sleep 0.3 && tail -n 1; }'
lacks error

# One game shows its moves, and the board at the end.
lines '*..*' .... '.*..' >small
play '--autoplay=1 --board=small --first=2,2 --fair'
keep sed 's/^Time: .*/Time/'
screen_is <<'END'
x 2 2
x 1 1  (a guess, with a risk of 25.0%)
x 2 3  (a guess, with a risk of 20.0%)
x 1 2
x 1 3
x 3 2
x 3 3

    1 2 3 4
  -----------
1 | 1 1 1 ? |
2 | ? 2 1 1 |
3 | ? 2 _ _ |
  -----------

Games: 1
Wins: 1
Win rate: 100.00% (95% interval: 20.65% to 100.00%)
Guesses: 2.00 a game
Guesses left to chance, past the work budget: 0
Time
END

# Two of the three games on these boards are lost at the first cell.
lines '1 3' '..*' '1 3' '*..' '1 3' '*..' >boards
play '--autoplay=3 --board=boards --first=1,1'
shows 'Win rate: 33.33% (95% interval: 6.15% to 79.23%)' 'Guesses: 1.00 a game'
lacks seed 'left to chance'
[ ! -s err ] || give_up 'a warning'
grep -Eq '^Time: [0-9]{1,2}\.' out || give_up 'that is not the time'
# Only as many boards are read as there are games, and each gets its own start.
lines '1 1' . '9 9' ......... ......... ......... ......... ......... ......... \
  ......... ......... ......... '2 2' .. .. junk >boards
play '--autoplay=3 --board=boards --format=tsv'
[ "$(cut -f 2,3 out | sort -u)" = "$(printf 'won\t0')" ] || give_up 'not three sure wins'

Exit 0
