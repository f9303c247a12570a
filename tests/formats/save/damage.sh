#!/bin/sh
# A stored file with a right checksum is still refused if it makes no sense.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

# save_of VERSION TEXT: make the file "save".  TEXT has semicolons between its lines.
save_of() {
  lines "$2" | tr ';' '\n' | seal save "$1" >sealed && mv sealed save
}

# The board has a mine at (1,5).  Each save is this one with one change.
sound='board 2 5 1 any 7;display ruler;past piped;layout;08;00;rule assist 0;open 1 4 5'
save_of 4 "$sound;time 5"
play --resume=save
while read -r change; do
  save_of 4 "$(lines "$sound;time 5" | sed "$change")"
  expect 1 mineswip --review save
  complains 'the save is damaged'
done <<'END'
s/any 7/& 7/
s/5 1 any/5 11 any/
s/board 2/board 0/
s/ruler/& x/
s/ruler/rulers/
s/piped/& x/
s/layout/& x/
s/layout;08;00/&;&/
s/;08/;8/
s/;08/;0g/
s/;00/;0g/
s/;08/;04/
s/;00/;80/
s/assist/nothing/
s/open 1 4/open 3 4/
s/open 1 4/open 1 0/
s/open 1 4 5/open 1 4/
s/open 1 4 5/& x/
s/open 1 4 5/&;&/
s/open 1 4 5/slip 1 4 5/
s/layout.*00/slip 1 5 0/
s/assist 0;open 1 4/practice 0;open 1 5/
s/time 5/& x/
s/time 5/time x/
s/time 5/time 4611686018427387904/
s/time 5/finished 5/
s/open 1 4 5.*/open 1 5 5;finished 5 x/
s/time 5/nonsense/
END
save_of 4 "$sound;time 5"
mv save intact
for change in 's/^check.*/& 1/' 's/time 5/time 6/'; do
  sed "$change" intact >save
  expect 1 mineswip --review save
  complains 'the save is damaged'
done
# Version 1 had no finished games, and told advice as an option.
for end in 'open 1 5' 'option advised x'; do
  save_of 1 "board 2 5 1 any 7;layout;08;00;$end"
  expect 1 mineswip --review save
done
for option in 'ruler:  0/0' 'advised:unranked'; do
  save_of 1 "board 2 5 1 any 7;option ${option%:*}"
  play '--stats save'
  shows "${option#*:}"
done

# passed_over KIND ENTRY: the ENTRY is read, and each change to it is passed over.
passed_over() {
  rm -rf state && mkdir -p state/mineswip
  { lines "$2" && while read -r change; do lines "$2" | sed "$change"; done; } >entries
  { seal "$1" 2 <entries && lines 0 "1 $2"; } >"state/mineswip/$1"
  play --stats
  complains "$1:3: warning: $(($(wc -l <entries) + 1)) damaged lines"
}
passed_over history '1 1 9 9 10 any manual plain ranked won timed 1 1 0 0 0 0 1/2 0/0 0/0 0/0 0/0 0/0 0/0 0/0' <<'END'
s/^1/1152921504606846975/
s/9 9 10/9 9 82/
s/any/some/
s/manual/x/
s/plain/x/
s/ranked/x/
s/won/x/
s/timed 1 1.*/timed 1/
s/ 0 1.2/ x/
s/1.2/3\/2/
s/ 0.0$//
s/$/ x/
END
passed_over drills '1 1-1 failed 1 own 5 1 3 1 1 2 1.. 1 3' <<'END'
s/1-1/3-3/
s/failed/right/
s/own/x/
s/5 1 3 1/5 1 3 4/
s/1 2 1\./1 1 1./
s/1 2 1\./2 2 1./
s/\.\. 1 3/./
s/\.\./.!/
s/1 3$/1 1/
s/1 3$/2 3/
s/$/ 1/
END

rm -r state/mineswip/drills
while read -r body; do
  lines "mineswip scores 3;2 2 1 any manual plain 1 1 5;$body" | tr ';' '\n' >state/mineswip/scores
  expect 1 mineswip --scores
  complains 'the scores are damaged'
  [ ! -s out ] || give_up 'half a table'
done <<'END'
2 2 1 any manual plain 1 1 5;end
3 3 1 any manual plain 1 2 5;end
3 3 1 any manual plain 1 1 5 x;end
3 3 1 any manual plain 18446744073709551615 1 5;end
end x
end;end
END
for first in 'mineswip scores 3 x' 'mineswip save 3'; do
  lines "$first" end >state/mineswip/scores
  expect 1 mineswip --scores
done

Exit 0
