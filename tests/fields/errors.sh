#!/bin/sh
# --fields: each mistake gets its file, line and cause.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

while IFS='|' read -r cause text; do
  printf '1 1\n*\n%b' "$text" >bad
  expect 1 mineswip --fields bad board
  complains "mineswip: bad:$cause"
  output_is 'Field #1:' '*'
done <<'END'
4: the row has 5 cells, but the size says 4|4 4\n*....\n...\n.*..\n....\n
5: the row has 1 cell, but the size says 2|2 2\r\n..\r\n.\r\n...\r\n
4: expected '*' or '.' in column 2, but found 'o.'|1 3\n.o.\n
4: expected '*' or '.' in column 2, but found '\0.'|1 3\n.\0000.\n
4: expected '*' or '.' in column 2, but found '\032.'|1 3\n.\0032.\n
5: expected row 2 of 2, made of '*' and '.', but found '0 0'|2 1\n.\n0 0\n
4: the input ends before row 2 of 99999999999|99999999999 1\n.\n
3: expected the size ROWS COLUMNS, but found one more row|*\n
3: expected the size ROWS COLUMNS, but found 'Field two'|Field two\n
3: expected the size ROWS COLUMNS, but found '2'|2\n2\n
3: expected the size ROWS COLUMNS, but found '1 1 1'|1 1 1\n.\n
3: a size cannot be negative|2 -2\n
3: the size is too large|18446744073709551616 1\n
3: a field can have at most 16777216 columns|1 16777217\n
END

expect 1 mineswip --fields missing
complains 'mineswip: missing: '
lines '0 0' >empty
expect 1 mineswip --board=empty
complains 'empty:1: there is no field'

Exit 0
