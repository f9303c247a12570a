#!/bin/sh
# The shorter forms of commands do just what the longer ones do.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

while IFS='|' read -r short long; do
  play '--board=board --no-debris' 'x 4 3' "$long"
  mv out expected
  play '--board=board --no-debris' 'x 4 3' "$short"
  same expected
done <<'END'
1 2|x 1 2
f 1 1|? 1 1
f 1 1; 2 1|? 1 1; c 2 1
2 1|c 2 1
4 3|x 4 3
f 1 1 1 2 1 1|? 1 1; ? 1 2; ? 1 1
1 2 1 2 1 3|x 1 2; x 1 3
x 1 2 2 2 1 3|x 1 2; x 2 2; x 1 3
x 1 1 1 2|x 1 1; x 1 2
END

play --board=board 'x 4 3; f 1 1' '1 1'
shows 'That cell has a flag'
lacks '3 >>'
play --board=board 'x 4 3 9 9'
lacks '1 >>'
play --board=board "x 4 3$(printf '\033[D')"
shows rlwrap
lacks '1 >>'

Exit 0
