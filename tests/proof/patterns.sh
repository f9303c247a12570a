#!/bin/sh
# Tips bear the right names, and a guess that is not the safest says why.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

expect 0 name-tips 3000
for name in single 1-1 1-2 1-2-1 1-2-2-1 chain cases count; do
  grep -q " $name=[1-9]" out || give_up "no tip was $name"
done

Exit 0
