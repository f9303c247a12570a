#!/bin/sh
# A game that is past the budget of the judge is graded roughly, and says so.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# Open 900 safe cells that are scattered all over the board, and then a mine.
play '--generate=1 --seed=1 60 60 1080'
mv out field
cells() {
  awk -v mark="$1" 'NR > 1 { for (c = 1; c <= 60; c++) if (substr($0, c, 1) == mark)
    print (NR * 1901 + c * c * 577) % 3607, "x", NR - 1, c }' field |
    sort -n | cut -d ' ' -f 2-
}
{ cells . | head -n 900 && cells '*' | head -n 1 && lines 's lost' v; } >keys
expect 0 mineswip --brief --stay --board=field <keys
shows 'Verdict: the game was lost' 'moves rest on estimates'
[ "$(grep -c "^  Move [0-9].*'" out)" -eq 3 ] || give_up 'not three moves are explained'
! grep 'rest on estimates' out | grep '.\{81\}' || give_up 'that line wraps'
! sed -n "/^  Move [0-9].*'/{n;p;}" out | grep -vE 'a blunder|guess|50/50' ||
  give_up 'a move that is explained has no verdict'

play '--review --format=tsv lost'
complains 'rest on estimates'
awk 'NF && !(0 <= $7 && $7 <= $6 && $6 <= 1) { exit 1 }' out ||
  give_up 'a risk is out of order'
grep . out | tail -n 1 >fatal
read -r move _ _ row column risk _ <fatal

# The fatal move has the odds of its position, however late it comes.
play "--retry=$move lost"
mineswip --analyze --format=tsv --effort=fast <out >table
grep -q "^$row	$column	$risk" table || fail_ "the fatal move's risk is not $risk"

play '--stats lost'
shows 'too hard to grade: 1.' ' 1 needless guess '
lacks Missed
play '--stats --format=tsv lost'
complains '1 game has no grades'

Exit 0
