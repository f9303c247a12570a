#!/bin/sh
# The examples of the README, the man page and the manual print what they show.
# An example is a line "$ COMMAND" and those after it, where "..." stands for any
# lines, and what follows a prompt is typed.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

need_korean
unset LC_ALL
# Debian often sets this, and it overrides LANG.
export LANGUAGE=en
lines '#!/bin/sh' 'exec mineswip --fields' >solution
chmod +x solution

unroff() {
  sed "s/\\\\-/-/g; s/\\\\&//; s/\\\\(aq/'/g; s/\\\\e/\\\\/g"
}

# man_examples HEADING FOLDER: print those of the page in that folder.
man_examples() {
  sed -n "/^\\.SH $1/,\$p" "$abs_top_srcdir/$2/mineswip.1" |
    sed -n '/^\.nf/,/^\.fi/p' | sed 's/^\.[nf][fi]/END/' | unroff
}

# shellcheck disable=SC2016 # The backquotes and dollars are for sed and awk.
{
  sed -n '/^```console/,/^```$/p' "$abs_top_srcdir/README.md" | sed 's/^```.*/END/'
  man_examples EXAMPLES man
  man_examples 예제 man/ko | sed 's/^\$ /$ export LANG=ko_KR.UTF-8 LANGUAGE=; /'
  # Each chapter begins with no stored games.
  for chapter in "$abs_top_srcdir"/doc/*.texi; do
    lines '$ rm -rf state'
    sed 's/verbatim$/example/' "$chapter" | sed -n '/^@example/,/^@end example/p'
  done | sed 's/^@.*example/END/; s/@dots{}/.../; s/@kbd{\(.*\)}$/\1/'
} | awk '/^\$ / { close(name); base = sprintf("example%03d", ++count)
                  print substr($0, 3) >(base ".sh"); close(base ".sh")
                  name = base ".out"; printf "" >name; next }
         /^END$/ { name = "" }
         name { print >name }'
[ "$(lines example*.sh | wc -l)" -gt 20 ] || fail_ 'too few examples found'
grep -q '^export LANG=ko' example*.sh || fail_ 'no Korean examples found'

tidy() {
  expand | sed 's/ *$//; /^$/d; /^  The game is kept/d; s/Time [0-9.]* s/Time/' |
    sed 's/시간 [0-9.]*초/시간/'
}

for example in example*.sh; do
  tidy <"${example%.sh}.out" >shown
  if grep -q '^[0-9]* >>' shown; then
    awk 'sub(/^[0-9]* >> /, ""); /^[0-9]* >>$/ { print "!await >> \n!key 4" }' \
      shown >script
    expect 0 terminal script sh "$example"
  elif grep -q -e --analyze "$example"; then
    expect 0 terminal /dev/null sh "$example"
  else
    sh "$example" >out 2>&1
  fi
  tidy <out >printed
  awk 'FILENAME == "printed" { printed[++count] = $0; next }
       $0 == "..." { skipping = 1; next }
       { while (skipping && at < count && printed[at + 1] != $0) at++
         if (printed[++at] != $0) { print "not printed: " $0; wrong = 1; exit }
         skipping = 0 }
       END { exit wrong || (at < count && !skipping) }' printed shown >err ||
    give_up "this example differs: $(cat "$example")"
done

# The man page opens with the board of the plain game, as it really looks.
unset LANGUAGE
for language in C:man ko_KR.UTF-8:man/ko; do
  LANG=${language%:*} play '6 5 1' q
  grep '^[1-6] |' out >expected
  grep '^[1-6] |' "$abs_top_srcdir/${language#*:}/mineswip.1" | sed '6q' | unroff >shown
  same expected shown
done

Exit 0
