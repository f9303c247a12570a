#!/bin/sh
# MBF, in and out.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

printf '\003\002\000\002\002\000\000\001' >small
play '--board=small --no-debris' 'x 1 3'
shows '1 | 1 2 X |' '2 | X 2 1 |'

# Sides over 127, and headers that look like text or like UTF-16.
for size in '200 130 900' '254 255 12336' '32 57 0' '255 255 65025'; do
  play "--generate=1 --seed=1 $size"
  mv out text
  play "--generate=1 --seed=1 --format=mbf $size"
  mv out binary
  mineswip --autoplay=1 --effort=fast --board=text | grep '|' >expected
  play '--autoplay=1 --effort=fast --board=binary'
  grep '|' out >after
  same expected after
done

# The same through a pipe, with a line end for a byte of the count; and cut
# short.
for size in '255 255 40970' '200 200 9000'; do
  play "--generate=1 --seed=1 --format=mbf $size"
  mv out binary
  expect 0 chop 4096 4096 mineswip --board=- --brief <binary
  shows "Mines: ${size##* }."
  lacks 'not a command'
done
# A board in text is played at once, though more input may come.
sit 0 '--board=- --brief' '!type 1 2' '!type *.' 'x 1 2'
shows 'You win'
mkfifo typed
lines '!await >> ' '!run echo x 1 2 >typed' >script
expect 0 terminal script sh -c '{ cat board && cat typed; } | mineswip --board=- --brief'

head -c 18000 binary >bad
expect 1 mineswip --board=bad
complains 'needs 18004 bytes'

while IFS='|' read -r cause bytes; do
  printf %b "$bytes" >bad
  expect 1 mineswip --board=bad
  complains "mineswip: bad: "
  complains "$cause"
done <<'END'
mine 1 of this MBF file, at row 1, column 4, is off the board|\03\02\0\01\03\0
row 2, column 1 twice|\03\02\0\02\0\01\0\01
needs 8 bytes|\03\02\0\02\0\01
needs 4 bytes|\03\02\0\0\0
too short|\03\02
from 1 to 255|\0\02\0\0
END
expect 1 mineswip --generate=1 --format=mbf 256 9 9
complains 'too large for MBF'
sit 1 '--generate=1 --format=mbf' '!await MBF is binary'

Exit 0
