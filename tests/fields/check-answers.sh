#!/bin/sh
# For those who solve the problem: --check, --format=bare and --assorted.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

lines '2 3' '*..' ... '1 1' . '0 0' >input
mineswip --fields input >right
variants right
for answer in right variant.crlf variant.mixed variant.bom variant.utf16le; do
  [ ! -f $answer ] || play "--fields --check=$answer input"
  output_is Accepted
done
expect 0 chop 1 1 mineswip --fields --check=- input <variant.bom

while IFS='|' read -r edit verdict place; do
  sed "$edit" right >answer
  expect 1 mineswip --fields --check=answer input
  output_is "$verdict" "$place"
done <<'END'
$G|Presentation Error|Line 7, after the last field: no empty line is due, but there is one.
4d|Presentation Error|Line 4, before field 2: an empty line is due between fields, but there is none.
4G|Presentation Error|Line 4, before field 2: the number of empty lines due is 1, but it is 2.
1G|Presentation Error|Line 2, before field 1, row 1: no empty line is due, but there is one.
4s/^/ /|Presentation Error|Line 4: an empty line is due, but it has blanks on it.
s/:/: /|Presentation Error|Line 1, heading of field 1: the blanks differ; 'Field #1:' is due, but it has 'Field #1: '.
s/ //|Presentation Error|Line 1, heading of field 1: the blanks differ; 'Field #1:' is due, but it has 'Field#1:'.
3s/./& /g|Presentation Error|Line 3, field 1, row 2, column 2: '1' is due, but it has ' '.
3s/$/ /|Presentation Error|Line 3, field 1, row 2, column 4: the end of the line is due, but it has ' '.
s/0/./|Wrong Answer|Line 2, field 1, row 1, column 3: '0' is due, but it has '.'.
s/#1/#0/|Wrong Answer|Line 1, heading of field 1: 'Field #1:' is due, but it has 'Field #0:'.
1G;6s/0/1/|Wrong Answer|Line 7, field 2, row 1, column 1: '0' is due, but it has '1'.
3s/0//|Wrong Answer|Line 3, field 1, row 2, column 3: '0' is due, but the line ends.
3s/$/0/|Wrong Answer|Line 3, field 1, row 2, column 4: the end of the line is due, but it has '0'.
$d|Wrong Answer|The answer ends where field 2, row 1 is due.
d|Wrong Answer|The answer ends where the heading of field 1 is due.
$p|Wrong Answer|Line 7, after the last field: nothing more is due, but it has '0'.
END
expect 1 mineswip --fields --check=variant.unended input
shows 'Presentation Error' 'a newline is due'
expect 1 mineswip --fields --check=missing input
complains 'missing: '
expect 1 mineswip --fields --check=right right
[ ! -s out ] || give_up 'a verdict on bad input'
expect 2 mineswip --fields --check=-

play '--fields --format=bare' '2 3' '*..' ... '2 0' '1 1' .
output_is '*10' 110 0
mv out bare
play '--fields --format=bare --check=bare input'
expect 1 mineswip --fields --format=bare --check=right input
shows "field 1, row 1, column 1: '*' is due, but it has 'F'"

if can_limit_memory; then
  { lines '3000000 4' && yes '.*..' | head -n 3000000; } >tall
  mineswip --fields tall | within 30000 mineswip --fields --check=- tall >out
  output_is Accepted
  head -c 40000000 /dev/zero | tr '\0' ' ' >answer
  expect 1 within 30000 mineswip --fields --check=answer input
  shows 'Wrong Answer'
fi

# A student's solution, with the fault that is named, if any.
solution() {
  awk -v fault="$1" '
    function mined(r, c) {
      if (fault == "wraps") return grid[int((r * m + c + m) / m) - 1, (c + m) % m]
      if (fault == "stale" || (r >= 0 && r < n && c >= 0 && c < m)) return grid[r, c]
    }
    { n = $1; m = $2
      if (n == 0 || (fault == "stops" && n == 1)) exit
      if (fault != "stale") split("", grid)
      for (r = 0; r < n; r++) {
        getline
        for (c = 0; c < m && !(fault == "small" && c == 19); c++)
          grid[r, c] = substr($0, c + 1, 1) == "*"
      }
      if (fault == "swaps") { r = n; n = m; m = r }
      if (k++ && fault != "trails") print ""
      print "Field #" k ":"
      for (r = 0; r < n; r++) {
        for (c = 0; c < m; c++) {
          count = 0
          for (i = -1; i < 2; i++) for (j = -1; j < 2; j++)
            if (fault != "straight" || i * j == 0) count += mined(r + i, c + j)
          printf "%s", (grid[r, c] ? "*" : fault == "eight" ? count % 8 : count)
        }
        print ""
      }
      if (fault == "trails") print ""
    }'
}

# Every place in the round of cases, and across the last seed.
for seed in 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 18446744073709551606; do
  mineswip --generate=20 --assorted --seed=$seed 6 20 >input
  for fault in none swaps stale wraps stops small straight eight trails; do
    solution $fault <input >answer
    [ $fault = none ] && status=0 || status=1
    expect $status mineswip --fields --check=answer input
  done
done

play '--generate=20 --assorted'
awk '/^[1-9]/ { sizes[$1 == 1, $2 == 1]; largest += $0 == "100 100"
                wrong += $1 > 100 || $2 > 100 }
     END { for (size in sizes) kinds++; exit wrong || !largest || kinds != 4 }' out ||
  give_up 'a size is missing'
play '--generate=20 --assorted 1 1'
play '--generate=2 --assorted --seed=6'
sed '1,/^[0-9]/d' out >expected
play '--generate=1 --assorted --seed=7'
sed 1d out >after
same expected after

Exit 0
