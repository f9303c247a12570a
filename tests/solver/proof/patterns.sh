#!/bin/sh
# Tips bear the right names, and a guess that is not the safest says why.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

expect 0 name-tips 3000
for name in single 1-1 1-2 1-2-1 1-2-2-1 chain cases count; do
  grep -q " $name=[1-9]" out || give_up "no tip was $name"
done

# The same 1-2-1 on each side of its cells.
told() {
  play --analyze "$@"
  shows 'is safe.  Pattern: 1-2-1.'
}
told 5x2x2 HHHHH 11211
told 5x2x2 11211 HHHHH
told 2x5x2 H1 H1 H2 H1 H1
told 2x5x2 1H 1H 2H 1H 1H

Exit 0
