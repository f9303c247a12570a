#!/bin/sh
# Pasting back the screens that have no frame.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

tsv='--analyze --format=tsv'
game='--seed=5 --start=opening --first=8,15 expert'
play "$game" a
tail -n 20 out >frame
play "$tsv frame"
mv out answer
grep -E 'safe|mine' answer >certain

# paste_reply 'ROWS COLUMNS' LINE: keep the reply to it as "pasted".
paste_reply() {
  SCREEN=$1 sit 0 "$game" a "$2" q
  sed -n '/^2 >>/,/^2 >> q/p' out >pasted
}
is_whole() {
  play "$tsv --mines=99 ${1-pasted}"
  same answer
}
# A part has no odds, and nothing that the whole board does not bear out.
is_part() {
  play "$tsv --mines=99 ${1-pasted}"
  shows safe '	-	-	'
  [ "$(grep -c '^$' out)" = 1 ] || give_up 'not one answer'
  ! grep -E 'safe|mine' out | grep -vxF -f certain || give_up 'those are not so'
}

paste_reply '24 80' t
grep -q '^16 : ' pasted || give_up 'the screen has a frame'
is_whole
grep '^ *[0-9]* :' pasted >rows
is_whole rows
grep . pasted >crowded
is_whole crowded
head -n 12 rows >some
is_part some
tail -n 12 rows >some
is_part some
variants pasted
rm variant.blanks
for variant in variant.*; do
  is_whole "$variant"
done

# With no room for a legend, and as charts of letters and of percentages.
for reply in '24 70:t' '24 80:p' '24 100:p'; do
  paste_reply "${reply%:*}" "${reply#*:}"
  ! grep -q 'Mines :' pasted || give_up 'the screen has a legend'
  play "$tsv --mines=99 pasted"
  keep cut -f 1-4
  cut -f 1-4 answer >expected
  same expected
done
head -n 12 pasted >some
is_part some

# Rows are cut, then columns, then both; and a chart is cut into panels.
for reply in '18 80:t' '20 80:t' '24 50:t' '22 40:t' '24 50:p'; do
  paste_reply "${reply%:*}" "${reply#*:}"
  is_part
done
paste_reply '10 30' t
play "$tsv pasted"
shows '6	12	-' '9	13	-'
paste_reply '23 80' t
grep -q '^ 1 : ' pasted || give_up 'the part does not begin at the top'
grep -q '^ 7 : .*Mines : 99' pasted || give_up 'the total is missing'
paste_reply '22 40' t
play '--analyze pasted'
shows 'Row 6, column 12 is safe.' 'The 2 at (7,13)' '   5  6  7  8' '  6 :  .  .  .  .  .  .  . ok  X'
sed 1,3d pasted >some
is_part some
sed 1,4d pasted >some
expect 1 mineswip --analyze some
complains 'some:1: the numbers of the columns are missing'

# Row 1 and column 1 are the board's edges, but not in a chart that is cut.
play "$tsv" '    1 2' '1 : 1 .:' '2 : 1 1 :' '' '    2 3' '1 : 1 . :' '2 : 1 1 :' '' \
  '    1 2' '2 : 1 . :' '3 : 1 1 :'
keep cut -f 1,2,4
output_is '1	2	mine' '' '1	3	-' '' '2	2	-' ''
play "$tsv" '       1  2' '    +---...' '  1 :  1 50' '  2 :  1  1'
lacks_data mine

# A picture is the position only if no screen comes with it.  Of pictures side
# by side the first counts, and of several in turn the last.
picture() {
  lines '  Row 3, column 11 is safe.' '     9  11           3 4      Your cell is in brackets.' \
    "      10       8 : A A :" "$1 : _[o]. :    9 : 1 o :" '              10 : 1 1 :' '  So o is safe.'
}
{ picture ' 2' && picture ' 3'; } >pictures
play "$tsv pictures"
keep cut -f 1,2,4
output_is '3	10	safe' '3	11	-' ''
for files in 'pictures frame' 'frame pictures'; do
  # shellcheck disable=SC2086 # One word for each file.
  cat $files >pasted
  is_whole
done
lines '' '12:30:45' '' '3 : not a row' '' '1 2' +------ '1 : ok no' | cat frame - >pasted
is_whole

# A window may begin with any line of the screen before.
paste_reply '24 80' t
for count in 2 3 7 9 14; do
  tail -n "$count" frame | cat - pasted >window
  is_whole window
done
tail -n 4 frame | cat - pictures >window
play "$tsv window"
shows '3	10	0.0'

# On a terminal, a picture is answered once it has all come.
sed 's/^/!type /' frame >typed
{ lines '!await To quit' && cat typed && lines '!await is safe' '!sleep 500000' &&
  picture ' 3' | sed 's/^/!type /' && lines '!await column 10 is safe' '!type q'; } >script
expect 0 terminal script mineswip --analyze

while IFS=';' read -r cause text; do
  printf %b "$text" >bad
  expect 1 mineswip --analyze bad
  complains "mineswip: bad:$cause"
done <<'END'
2: expected a cell or ':' in column 2;1 2\n1 : . ! :\n
2: expected a cell or ':' in column 2;1 2\n1 : . 50 :\n
3: the row has 1 cell, where 2;1 2\n1 : . . :\n2 : . :\n
2: this screen shows a game that is over;1 2\n1 : X % :\n
3: the position is impossible: no layout fits the number at row 6, column 4;4 5\n5 : X . :\n6 : _ . :\n
2: the numbers of the columns are missing;     14\n1 : . 1 _ :\n
3: expected a cell or ':' in column 2;1 2\n+------\n1 : ok no\n
2: the screen ends without;1 2\n1 | . . |\n
3: expected row 2 of the screen;1 2\n1 | . . |\n3 | . . |\n
END

need_korean
for screen in '20 80' '20 70'; do
  LC_ALL=ko_KR.UTF-8 paste_reply "$screen" 'p 1 1'
  ! grep -q -e --- pasted || give_up 'the screen has a frame'
  is_whole
done

Exit 0
