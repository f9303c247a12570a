#!/bin/sh
# --review and --retry, on games of our own.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

for option in --review --retry; do
  expect 1 mineswip $option
  complains 'no finished game'
done

# lose 'OPTION...' LINE TEXT: the account of the loss has TEXT, and the review has
# every sentence of its verdict.
lose() {
  sit 0 "$1" "$2"
  shows "$3"
  grep -E '(That|[0-9]) was |The flag at|best guess|Your risk' out >account ||
    give_up 'the loss has no verdict'
  play --review
  ! grep -vxFf out account || give_up 'the review lacks that'
  awk 'length > 80 || NR > 48 { exit 1 }' out || give_up 'too large'
}
graded() {
  play '--review --format=tsv'
  keep cut -f 1,3-
  lines "$@" '' | tr ' ' '\t' >expected
  same expected
}

lose --board=board 'x 1 1' 'the first cell, so its risk of 13.3% was'
graded '1 x 1 1 0.133333333 0.133333333 start'
lose --board=board 'x 4 3; ? 6 1; x 1 1' 'a blunder: row 1, column 1'
shows '1 :[*]+ A . :' '3BV 3 (1 cleared), openings 2, islands 1' 'Lost at move 3.'
graded '1 x 4 3 0.133333333 0.133333333 start' '3 x 1 1 1.000000000 0.000000000 blunder'
lose --board=board 'x 4 3; ? 1 2; c 2 1' 'The flag at (1,2) is wrong'
lose --board=board 'x 4 3; ? 1 2; a' 'The flag at (1,2) is wrong'
graded '1 x 4 3 0.133333333 0.133333333 start' '3 a 0 0 1.000000000 0.000000000 blunder'

# A 50/50 for good is forced even while cells are safe; any other is not.
lines '2 7' '*...*..' '....*..' >toss
lose --board=toss 'x 1 3; x 1 1' 'a 50/50 that nothing could settle'
lacks 'better move'
graded '1 x 1 3 0.214285714 0.214285714 start' '2 x 1 1 0.500000000 0.000000000 forced'
lines '**...*.*.' >row
lose --board=row 'x 1 4; x 1 1' 'a poor guess.  Your risk was 50.0%'
lines '*.*.....*....*' >row
lose --board=row 'x 1 6; x 1 10; x 1 14' 'Farther off'
shows '(1 cleared)'
lose '--seed=1 2 2 3' 'x 1 2' 'first cell'
shows --start=safe

# A chord risks all its cells at once, and a move can go on by itself.
lines '*..' ... ... >corner
lose --board=corner 'x 2 2; ? 3 3; c 2 2' 'That move was a poor guess.  Your risk was 87.5%.'
shows 'forced guesses was 11.1%' 'The mine was at row 1, column 1.' 'with a risk of 12.5%'
lacks 'yours was'
play '--board=corner --practice' 'x 2 2; ? 3 3; c 2 2'
shows 'That move was a poor guess.  Your risk was 87.5%.'
play '--board=toss --practice' 'x 1 3; x 1 1'
shows 'a 50/50 that nothing could settle'
lacks 'better move'
lose '--seed=12 --start=opening' 'x 5 5; a; ? 8 7; c 7 8' 'risk was 100.0%'
lacks ' 0.0%' 'surviving'
lose '--seed=12 --start=opening --assist' 'x 5 5; ? 8 6; x 8 7' 'flag at (8,6)'
shows 'had gone on by itself' 'take off the flag at (8,6)'

# The 3 has its mines among 8 cells, and the only other is among 16.
lines '**...' '*....' ..... ..... '....*' >risky
lose --board=risky 'x 2 2; x 1 1' 'risk was 37.5%'
shows 'a poor guess' 'The best, +, wins' ' +' ':[A]'
graded '1 x 2 2 0.160000000 0.160000000 start' '2 x 1 1 0.375000000 0.062500000 forced'
play '--stats state/mineswip/last'
shows ' 1 poor guess '
lacks 'bad luck'
lose --board=risky 'x 2 2; x 5 5' 'a forced guess.  Your risk was 6.2%'
play '--stats state/mineswip/last'
shows ' 1 bad luck '
play '--board=risky --fair' 'x 2 2; x 1 1' 's spared'
play '--review spared'
shows 'but 1 was poor' 'for a game without fair play' 'worst: a poor guess.'
lacks 'sound play'

lines '1 9' '*....*..*' >row
lose --board=row 'x 1 4; x 1 9' 'a forced guess.  Your risk was 33.3%'
lines '1 12' '*.*.....*..*' >row
lose --board=row 'x 1 6; x 1 10; x 1 12' 'Row 1, column 11 was safe'
lose --board=row 'x 1 6; x 1 10; x 1 1' 'Farther off, row 1, column 11 was safe'

# A figure that has no sense is left out.
lose '--seed=12 --start=opening --assist' 'x 5 5; ? 8 6; x 8 7' 'That was'
lacks efficiency 3BV/s
sit 0 --board=board 'x 4 3' '!sleep 150000' 'x 1 1'
play --review
shows 'efficiency 50%' 3BV/s

# Each risk is what --analyze gives for the screen before the move.
play '--generate=1 --seed=9 8 8 12'
awk 'NR > 1 && NR < 10 { for (c = 1; c <= 8; c++) if (substr($0, c, 1) == ".")
       print (NR * 5 + c * 3) % 11, "x", NR - 1, c }' out | sort -n |
  cut -d ' ' -f 2- | head -n 25 >moves
lines 's saved' >>moves
expect 0 mineswip --seed=9 8 8 12 <moves
mv out screens
play '--review --format=tsv saved'
mv out review
[ "$(grep -cE 'early|missed|forced' review)" -gt 3 ] || fail_ 'too few guesses'
grep . review | while read -r move _ _ row column risk least _; do
  awk -v prompt="$((move - 1))" '/^ +1 2/ { frame = "" } { frame = frame $0 "\n" }
    $1 == prompt && $2 == ">>" { printf "%s", frame; exit }' screens |
    mineswip --analyze --format=tsv --effort=fast | grep . >table
  grep -q "^$row	$column	$risk" table &&
    [ "$(cut -f 3 table | sort | head -n 1)" = "$least" ] || echo "$move"
done >out
[ ! -s out ] || give_up 'these moves have other odds'

# A retry goes back before the fatal move, with the same mines, and is unranked.
sit 0 '--board=board --guard-flags' 'x 4 3; ? 1 1' 'x 1 3'
cp state/mineswip/last lost
sit 0 --retry 'x 1 1' 'x 1 2' 'x 1 5'
shows 'before move 3' '2 >> ' 'has a flag' 'moves 4'
play --retry 'x 1 1'
shows 'before move 1' 'the first cell then was row 4, column 3' KA-BOOOOOOM
sit 0 '--seed=7 --no-guess 6 12 12' 'x 4 4; x 2 3'
play --retry=1 'x 1 1' 's anew'
play '--review --format=tsv anew'
shows 0.166666667
play '--retry=2 --practice lost' 'x 1 3'
shows '1 >> ' 'taken back'
expect 2 mineswip --retry=4 lost
complains 'last is move 3'
rm -rf state
sit 0 '2 2 0' 'x 1 1'
sit 0 --retry 'x 1 1'
play --scores
shows '1       1'
play '--board=lost --no-debris' 'x 1 1'
shows '1 | X 2 X 1 _ |'

# Saves of every version, in one run; a bad file spoils only itself.
cp "$abs_top_srcdir/tests/fixtures/save-1" old
cp "$abs_top_srcdir/tests/fixtures/save-2" new
play '--review --format=tsv old new'
lines '1 - x 4 3 0.000000000 0.000000000 start' '' \
  '1 0.000 x 4 3 0.133333333 0.133333333 start' \
  '3 2.500 c 2 1 0.000000000 0.000000000 safe' \
  '4 61.042 a 0 0 0.000000000 0.000000000 safe' '' | tr ' ' '\t' >expected
same expected
play '--retry=4 new' i
shows 'Time: 2 s'
play '--retry=2 old'
shows '1 >> '
expect 1 mineswip --review old board missing - new <lost
complains 'board: this is neither'
shows 'old:' 'Unfinished after 2 moves' 'Won at move 4' 'Total: games 3, won 1'
play '--brief 2001 2000 0' 's huge'
expect 1 mineswip --review huge
complains 'at most 4000000 cells'
expect 1 mineswip --review huge old
complains 'at most 4000000 cells'
shows 'Unfinished after 2 moves'

# The command for a retry works for a name that begins with a dash.
cp lost ./-lost
play '--review -- -lost'
shows 'mineswip --retry=3 ./-lost'

need_korean
LC_ALL=ko_KR.UTF-8 play '--review lost'
shows '실착' '3BV 3'

Exit 0
