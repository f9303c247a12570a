#!/bin/sh
# Bare grids, and screens and boards as people really have them.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

tsv='--analyze --format=tsv'
play "$tsv" 4x4x2 01HH 01HH 01HH 01HH
mv out answer
for form in '01##|' '0 1 ? ?|' '_,1,H,H|' '_, 1, h, h,|' '.1xx|--hidden=x' \
  '01■•|--hidden=•■' '0 1 ⬜️ ⬜|--hidden=⬜' '0,1,가,#|--hidden=#가' \
  '-1..|--hidden=.' '0 1 - u|--hidden=-U'; do
  row=${form%|*}
  lines "$row" "$row" "$row" "$row" >grid
  variants grid
  awk '{ print " \t" $0 " " }' grid >variant.blanks
  for variant in grid variant.*; do
    play "$tsv --mines=2 ${form#*|} $variant"
    same answer
  done
done

# Known mines, a first row like a frame's labels, and one grid after another.
play "$tsv" 3x2x2 121 FHH 3x1x2 FFH
mv out answer
play "$tsv --mines=2" 121 '*##' '' '' 'fM?'
same answer
play "$tsv --mines=2 --hidden=." 121 'x..' '' '?X.'
same answer
play "$tsv" 3x2x2 121 HHH
mv out answer
play "$tsv --mines=2" '1 2 1' '# # #'
same answer
lines '1 2' '# #' >grid
expect 1 mineswip --analyze --mines=1 grid
complains 'grid:1: the position is impossible'
play "$tsv --mines=2" 121 '###'
same answer
play "$tsv" 3x2x2 12H HHH
mv out answer
play "$tsv --mines=2 --hidden=x" 12x xxx
same answer
sit 0 "$tsv --mines=0" '!type #' '!type ' '!await safe' '!key 4'

while IFS=';' read -r cause options text; do
  printf %b "$text" >bad
  # shellcheck disable=SC2086 # One word for each option.
  expect 1 mineswip --analyze $options bad
  complains "mineswip: bad:$cause"
done <<'END'
1: programs disagree on '.' in a grid;--mines=2;.1xx\n.1xx\n
2: programs disagree on 'x' in a grid;--mines=2;01##\n01xx\n
1: expected a cell in column 3 of the grid;--mines=2 --hidden=x;01##\n
1: expected a cell in column 2 of the grid;--mines=1;1,,#\n
2: the row has 3 cells, where 2;--mines=1;##\n###\n
3: expected WIDTHxHEIGHTxMINES;--mines=1;2x1x1\nHH\nHH\n
5: the row has 3 cells, where 5;--mines=1;1 | . . |\n---\n0 >> q\n3*2*1\n##1\n###\n
4: expected a cell in column 2 of the grid;--mines=1;1 | . . |\n---\n0 >> q\n#9#\n###\n
4: expected WIDTHxHEIGHTxMINES;--mines=1;1 | . . |\n---\n0 >> q\n1 2\n
2: put '|' on the same sides;;|##\n##\n
3: programs disagree on '-' in a grid;;|##\n|##\n----\n
1: programs disagree on '-' in a grid;;+--+\n|##|\n
3: put '|' on the same sides;;##|\n##|\n|##|\n
3: expected an empty line after the board's bottom edge;;##\n==\n##\n
1: expected WIDTHxHEIGHTxMINES;;==\n\n##\n
3: the position is impossible: no layout fits the number at row 2, column 1;;=\n|##\n|6#\n
1: this screen shows a game that is over;--mines=1;1 | X 1 |\n---\n
END
play "$tsv" 4x1x1 H1HH
mv out answer
play "$tsv --hidden=." 4x1x1 H1HH
same answer
play "$tsv --hidden=. --mines=2" 1x2x1
shows mine
play "$tsv --mines=1" '1 | X . . |' ---
shows safe
expect 2 mineswip --analyze --hidden=1
complains '--hidden takes'

# The board's own edges make a grid a part, whatever the count.
lines '1 1 - - exact' '1 2 - - exact' '1 3 0.000000000 safe exact' \
  '2 3 0.000000000 safe exact' '' | tr ' ' '\t' >answer
for text in '|###\n|11#\n====' ' | # # #\n | 1 1 #\n +=====+' '|#,#,#\n|1,1,#\n=' \
  '= = =\n|###\n|11#\n|===' '|###|\n|11#|\n====\n'; do
  printf '%b\n' "$text" >grid
  variants grid
  rm variant.blanks
  for variant in grid variant.*; do
    play "$tsv --mines=99 $variant"
    same answer
  done
done
# Each edge counts only where it is drawn.
for text in '|1#|\n=' '=\n|1#|' '=\n1#|\n=' '=\n|#1\n='; do
  printf '%b\n' "$text" >grid
  play "$tsv grid"
  lacks_data mine
done
play "$tsv" = '1|' '#|' '0|' = '' = '|1#' = '' '|1#' = '' = '#1|' =
keep cut -f 1,2,4
output_is '2	1	safe' '' '1	2	mine' '' '1	2	-' '' '1	1	mine' ''
play --analyze '|###' '|11#' ===
shows 'Row 1, column 3 is safe.  Pattern: 1-1.' 'and its number of mines'
lacks 'If this is'
play '--analyze --mines=9' '|###' '|11#' ===
shows 'this is only a part'
# With all four it is a whole board.
play "$tsv" 3x2x2 121 HHH
mv out answer
play "$tsv --mines=2" === '|1 2 1|' '|# # #|' ===
same answer
play --analyze === '|121|' '|###|' ===
shows 'Odds need the number of mines'
# The marks of --hidden are no edges, and nor is a line between two screens.
play "$tsv --mines=2 --hidden=|=" 121 '|=|'
same answer
play "$tsv --mines=2 --hidden==" 121 ===
same answer
play "$tsv --mines=2" '1 | 1 2 1 |' '2 | . . . |' --- ===== '' =====
same answer

# A screen with any options, colors and all, or from a web page.
play --board=board 'x 4 3'
mv out screens
play "$tsv screens"
tail -n 10 out >answer
LC_ALL=C sed "s/ /$(printf '\302\240')/g" screens >web
LC_ALL=C sed "s/ /$(printf '\240')/g" screens >latin
play '--board=board --modern --color --practice' 'x 4 3; x 1 1' h p t i 'l 3'
mv out modern
variants modern
for file in web latin modern variant.*; do
  play "$tsv $file"
  tail -n 10 out >last
  same answer last
done
play "$tsv --mines=5 screens"
complains 'is used, and not --mines=5'
tail -n 10 out >last
same answer last

# A board needs no size line, and may show its numbers.
play '--board=board --no-debris' 'x 1 1'
mv out expected
mineswip --fields board board >numbered
sed '1d; /^0 0/d' board >bare
sed -n '2,7s/./& /gp' numbered >spaced
{ lines '6 5' && sed -n 2,7p numbered; } >sized
variants numbered
awk '{ print " \t" $0 " " }' numbered | tr F f >variant.blanks
for file in bare spaced sized variant.*; do
  play "--board=$file --no-debris" 'x 1 1'
  same expected
done
for end in '0  0' 0,0; do
  lines '*.' .. "$end" >bare
  play '--brief --board=bare'
  shows 'Rows: 2.'
done
sed '3s/1211/1221/' numbered >bad
expect 1 mineswip --board=bad
complains 'bad:3: row 2, column 3 shows 2, but the mines around it make 1'
lines '*..' '..' >bad
expect 1 mineswip --board=bad
complains 'bad:2: the row has 2 cells, where 3'

while IFS=';' read -r cause text; do
  printf %b "$text" >bad
  expect 1 mineswip --board=bad
  complains "bad:$cause"
done <<'END'
2: expected '*', '.' or a number in column 3;1 3\n.*x\n
1: expected '*', '.' or a number in column 3;.*x\n...\n
1: expected '*', '.' or a number in column 3;*.x\n...\n
2: the row has 2 cells, where 3;2 3\n.*\n..\n
3: row 3, column 1 shows 2;.*\n..\n2.\n
1: each side of a board;0 3\n
1: there is no field;Field #1:\n
END
# A row may begin with a dot or hold only numbers, and "0 0" may be a row.
while IFS=';' read -r size text; do
  printf %b "$text" >bare
  play '--brief --board=bare'
  shows "Rows: ${size% *}.  Columns: ${size#* }."
done <<'END'
1 2;.*\n
2 3;1 1 1\n1 * 1\n
2 2;11\n*1\n
3 2;* 1\n1 1\n0 0\n
2 2;*1\n11\n0 0\n
2 3;* 1 0\n1 1 0\n0 0\n
1 2;1,2\n.*\n
END

# These are next to a screen, or on the limit of what a position can be.
screen='1 | . . |\n---\n0 >> q\n'
while IFS=';' read -r cause text; do
  printf %b "$text" >bad
  expect 1 mineswip --analyze --mines=2 bad
  complains "mineswip: bad:$cause"
done <<END
1: expected a cell or '|' in column 2;1 | . ! |\n---\n
6: the legend does not end;1|.|\n2|.|\n3|.|\n4|.|\n5|.|\n6|.| 4\n---\n
6: the legend does not end;1|.|\n2|.|\n3|.|\n4|.|\n5|.|\n6|.| Mines : 4 or so\n---\n
1: the position is impossible: it has more mines;#\n
2: the row has 3 cells, where 2;1 2\n1 2 3\n###\n
5: programs disagree on '.';$screen  It is\n1.\n
6: programs disagree on '.';$screen  It is\n\n    1.\n
5: programs disagree on '.';$screen  It is\n    1..\n
4: expected a cell in column 3 of the grid;$screen##a\n
END
printf %b "$screen" '  It is\n    1.\n#ab\n  It is\n    67%.\n  It is\n    13.9%.\n' >fine
play '--analyze --mines=2 fine'
play "$tsv --mines=8" '###' '#8#' '###' '' 3x3x8 HHH H8H HHH
[ "$(grep -c mine out)" = 16 ] || give_up 'an 8 is misread'
# A screen without --ruler numbers its tenth row 0.
play '--seed=1 12 3 2'
mv out screens
play "$tsv screens"
shows '12	3	'

# What looks like the labels of a screen is never dropped in silence.
for text in '1 2;hello;0#' '1;;#1;#1'; do
  lines "$text" | tr ';' '\n' >bad
  expect 1 mineswip --analyze bad
  complains 'bad:1: expected'
done

Exit 0
