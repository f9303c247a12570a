#!/bin/sh
# The day on which a replay was played, in any time zone.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"
# shellcheck source=tests/replay/show-record.sh
. "$abs_top_srcdir/tests/replay/show-record.sh"

# dated DAY SECOND WRITER...
dated() {
  day=$1 second=$2
  shift 2
  "$@" >replay
  for zone in WEST12 EAST-14; do
    export TZ=$zone
    show replay
    shows "date $day, second $second."
  done
}

lines 'L 1 1 0' 'l 1 1 0' >game
flags=0

while read -r start day second; do
  dated "$day" "$second" avf
done <<'END'
24.8.2024.16:38:59:6687 2024-8-24 59939
W5H6M4|05.06.2021.00:00:09:0 2021-6-5 9
29.2.2000.23:59:59 2000-2-29 86399
31.12.1999 1999-12-31 0
1.1.2010.24:00:01 2010-1-1 0
29.2.2100.1:1:1 0-0-0 0
31.4.2020.1:1:1 0-0-0 0
0.1.2020 0-0-0 0
1.13.2020 0-0-0 0
1.1.1969 0-0-0 0
1.1.10000 0-0-0 0
W5H6M4 0-0-0 0
END

while read -r epoch day second; do
  dated "$day" "$second" rmv 1 16 12 56
  dated "$day" "$second" rmv 2 16 0 0
  dated "$day" "$second" evf 0
  dated "$day" "$second" evf 4
done <<'END'
0 0-0-0 0
1 1970-1-1 1
951868799 2000-2-29 86399
1735689599 2024-12-31 86399
1735689600 2025-1-1 0
4107542400 2100-3-1 0
4294967295 2106-2-7 23295
END

for version in 3 4; do
  epoch=253402300799
  dated 9999-12-31 86399 evf $version
  epoch=253402300800
  dated 0-0-0 0 evf $version
done
epoch=99999999999999999999
dated 0-0-0 0 evf 3
epoch=1000000000x
dated 0-0-0 0 evf 3

show "$abs_top_srcdir/tests/fixtures/save-2"
shows 'date 0-0-0, second 0.' 'mines moved 0, no guess 0.'

Exit 0
