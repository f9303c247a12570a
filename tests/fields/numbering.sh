#!/bin/sh
# --fields: exact output, forgiven forms, and streaming.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

lines '3 4' '*..*' '....' '.**.' '1 1' . '2 3' '***' '*.*' >clean
lines 'Field #1:' '*11*' 2332 '1**1' '' 'Field #2:' 0 '' 'Field #3:' '***' \
  '*5*' >answer
variants clean
sed 's/ /, /; s/[*.]/& /g' clean >variant.spaced
lines '0 0 and so on' 'more text' | cat clean - >variant.trailer
for input in clean variant.*; do
  expect 0 mineswip --fields "$input"
  same answer
  expect 0 chop 1 1 mineswip --fields <"$input"
  same answer
  [ ! -s err ] || give_up 'a diagnostic'
done
for input in clean variant.crlf variant.ctrl-z variant.utf16le; do
  [ -f $input ] || continue
  cut=$(wc -c <$input)
  while [ $((cut -= 1)) -gt 0 ]; do
    expect 0 chop $cut 4096 mineswip --fields <$input
    same answer
  done
done

play --fields
[ ! -s out ] || give_up 'output for no field'
play --fields '0 5' '3 0' '1 2' '*.'
output_is 'Field #1:' '' 'Field #2:' '' '' '' '' 'Field #3:' '*1'
lines '1 1' '*' '0 0' '1 1' . >one
play '--fields one - one' '1 1' .
output_is 'Field #1:' '*' '' 'Field #2:' 0 '' 'Field #3:' '*'

# Each answer comes before the next field is typed.
sit 0 --fields '!type 1 2' '!type *.' '!await *1' '!type 0 0'
shows 'finished normally'

# Generated fields, small, tall, wide and tiny, against a count in awk.
for size in '7 33 60' '10000 19 40000' '23 10000 50000' '--generate=1200 --assorted 17 17'; do
  play "--generate=3 --seed=5 $size"
  mv out input
  awk '/^[0-9]/ { rows = $1; if (rows) printf "%sField #%d:\n", k ? "\n" : "", k + 1
                  k++; n = 0; split("", text); next }
       { text[++n] = "." $0 "." }
       n == rows { for (r = 1; r <= n; r++) {
         for (c = 2; c < length(text[r]); c++) {
           near = substr(text[r - 1], c - 1, 3) substr(text[r], c - 1, 3) \
                  substr(text[r + 1], c - 1, 3)
           printf "%s", (substr(text[r], c, 1) == "*" ? "*" : gsub(/\*/, "", near)) }
         print "" } }' input >answer
  expect 0 mineswip --fields input
  same answer
  expect 0 env MINESWIP_PORTABLE=1 chop 4093 4093 mineswip --fields <input
  same answer
done

Exit 0
