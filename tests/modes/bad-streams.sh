#!/bin/sh
# Every mode survives bad streams and bad files.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

lines 3x1x1 HHH >position
mkdir folder
cp "$abs_top_builddir/src/mineswip" binary

while read -r command; do
  if [ -w /dev/full ]; then
    expect 1 sh -c "mineswip $command >/dev/full </dev/null"
    complains 'write error'
    [ "$(wc -l <err)" -eq 1 ] || give_up 'more than one diagnostic'
  fi
  expect 1 sh -c "mineswip $command >&- </dev/null"
  complains 'write error'
done <<'END'
9 9 10
--help
--scores
--fields board
--generate=1000000000000
--analyze position
--autoplay=1
--autoplay=1000000000000 --format=tsv
END

# A closed pipe ends an endless run, by SIGPIPE or else by the error.
lines '99999999999 0' >endless
for command in --generate=1000000000000 '--fields endless' \
  '--autoplay=1000000000000 --format=tsv' '--level=expert'; do
  expect 0 sh -c "yes '' 2>/dev/null | mineswip $command | head -n 1"
  [ ! -s err ] || complains 'write error'
  expect 0 sh -c "trap '' PIPE; yes '' | mineswip $command | head -n 1"
  complains 'mineswip: write error'
done

for option in '--fields ' '--analyze ' --board= --resume=; do
  for file in folder binary missing /dev/zero; do
    expect 1 sh -c "mineswip $option$file"
    complains "mineswip: $file:"
    ! grep -q '[^ -~]' err || give_up 'a control character got through'
  done
done
for command in '' --fields --analyze; do
  expect 1 sh -c "mineswip $command <&-"
  complains 'mineswip: -: '
  expect 1 sh -c "mineswip $command <folder"
  complains 'mineswip: -: '
done
expect 1 mineswip --fields "$(printf 'a\033b')"
complains 'a\033b'

if can_limit_memory; then
  expect 1 within 30000 mineswip 10000 10000 0
  complains 'memory exhausted'
  expect 1 within 30000 mineswip --autoplay=2 2000 2000 9
  complains 'memory exhausted'
  # That costs no move, not even one on the same line.
  lines '? 1 1; t' >script
  expect 1 terminal script sh -c 'ulimit -v 30000 && exec mineswip --brief 2000 2000 9'
  shows 'memory exhausted'
  play --resume 'l 1 1'
  shows 'Row 1, column 1 has a flag'
fi

Exit 0
