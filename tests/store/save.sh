#!/bin/sh
# Saves: whole or not at all.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

play '--board=board --guard-flags --practice' 'x 4 3' '? 1 1' 'x 1 3' \
  's 내 게임.save' 's 내 게임.save'
last_screen >expected
mv '내 게임.save' saved
variants saved
for file in saved variant.*; do
  play "--resume=$file" 'x 1 1'
  shows 'has a flag'
  last_screen >after
  same expected after
done
play --resume=saved 'x 1 2' 'x 1 5'
shows 'moves 4' 'Slips in practice: 1'

# Before the mines are placed, a save keeps the promise and the seed.
play '--no-guess --seed=3' '? 9 9' 's early' 'x 2 2'
last_screen >expected
play --resume=early 'x 2 2'
last_screen >after
same expected after

# Every release opens version 1.
cp "$abs_top_srcdir/tests/fixtures/save-1" old
play --resume=old 'x 1 1' h 'x 1 2' 'x 1 5'
shows '2 >> ' '1 | ? . X . . |' 'has a flag' '--seed=77 ' \
  'Time 61.' 'moves 4' 'Slips in practice: 1'

# Cut anywhere but in the last line end, or changed in any line, it is refused.
length=$(($(wc -c <saved) - 1))
while [ $((length -= 1)) -ge 0 ]; do
  first_bytes $length saved >bad
  expect 1 mineswip --resume=bad
  [ ! -s out ] || give_up 'half loaded'
done
line=$(($(wc -l <saved)))
while [ "$line" -gt 1 ]; do
  sed "${line}y/0123456789t/1234567890x/" saved >bad
  expect 1 mineswip --resume=bad
  complains 'the save is'
  line=$((line - 1))
done
# A flag needs no layout, but no move may make one up from the seed.
lines 'mineswip save 3' 'check 000000000003 2553891835' \
  'board 2 2 1 any 1' 'flag 1 1 0' 'time 0' >flagged
play --resume=flagged
lines 'mineswip save 3' 'check 000000000003 1076951506' \
  'board 2 2 1 any 1' 'open 1 1 0' 'time 0' >opened
lines 'mineswip save 3' 'check 000000000004 1132547105' \
  'board 2 2 1 any 1' 'flag 1 1 0' 'obvious 0' 'time 0' >finished
for file in opened finished; do
  expect 1 mineswip --review $file
  complains 'the save is'
done

cat saved saved >bad
expect 1 mineswip --resume=bad
complains 'text after its end'
sed '1s/4/5/' saved >bad
expect 1 mineswip --resume=bad
complains 'needs a newer mineswip'
expect 1 mineswip --resume=board
complains 'board:1: this is not a saved game'

cp board expected
lines 'mineswip save 99' | tee newer >newer.copy
play --board=board 's newer' 's ~'
shows "'newer' is from a newer mineswip" 'exists and is not'
same newer.copy newer
HOME='' play --board=board 's ~' 's ~/x'
shows 'HOME is not set'
[ ! -e ./~ ] || fail_ 'a file is named ~'

# No save is deleted, even if its name is like that of a temporary file.
mkdir -p state/mineswip
for name in .mineswip-backup .mineswip-temporary-abcdef; do
  play --board=board "s $name" "s state/mineswip/$name"
done
sit 0 --board=board '? 1 1' 's other' 's state/mineswip/other' q
for name in .mineswip-backup .mineswip-temporary-abcdef; do
  rm $name state/mineswip/$name || fail_ 'a save was deleted'
done
! ls state/mineswip/.mineswip-* 2>/dev/null || fail_ 'a temporary file stays'

mkdir folder
mkfifo pipe
ln -s saved link
play --board=board 's board' 's folder' 's pipe' 's none/x' 'x 4 3' \
  's link' 's ~/home'
shows "'board' exists and is not" "'folder' exists" "'pipe' exists" \
  "Cannot save as 'none/x'" '1 >> '
same expected board
play --resume=home
shows '1 >> '
play --resume=saved
shows '1 >> '
[ -h link ] || fail_ 'the link was replaced'

# The shell leaves a tilde after = alone.  A folder named ~ is still found.
play '--resume=~/home'
shows '1 >> '
play '--board=~/home'
mineswip --fields board >answer
play '--fields --check=~/answer board'
shows Accepted
mkdir ./~ && lines . >./~/home
play '--board=~/home --brief'
shows 'Rows: 1.'

# A save that cannot be written leaves the old one, and nothing else.  The
# pipe keeps the limit off the screen, which this seed's opening makes long.
cp saved expected
lines 'x 1 1' 's saved' q >keys
(ulimit -f 1 && exec mineswip --brief --seed=26 --start=opening 200 200 9000) \
  <keys | cat >out
shows "Cannot save as 'saved'"
same expected saved
! ls .mineswip-* 2>/dev/null || fail_ 'a temporary file is left'

Exit 0
