#!/bin/sh
# The examples of the README, the man page and the manual print what they show.
# An example is a line "$ COMMAND" and those after it, where "..." stands for any
# lines, and what follows a prompt is typed.  Those of bench/ take too long.

# shellcheck source=tests/common.sh
. "${abs_top_srcdir:?}/tests/common.sh"

need_korean
unset LC_ALL
lines '#!/bin/sh' 'exec mineswip --fields' >solution
chmod +x solution

# shellcheck disable=SC2016 # The backquotes and dollars are for sed and awk.
{
  sed -n '/^```console/,/^```$/p' "$abs_top_srcdir/README.md" | sed 's/^```.*/END/'
  sed -n '/^\.SH EXAMPLES/,$p' "$abs_top_srcdir/man/mineswip.1" |
    sed -n '/^\.nf/,/^\.fi/p' |
    sed "s/^\\.[nf][fi]/END/; s/\\\\-/-/g; s/\\\\&//; s/\\\\(aq/'/g; s/\\\\e/\\\\/g"
  # Each chapter begins with no stored games.
  for chapter in "$abs_top_srcdir"/doc/*.texi; do
    lines '$ rm -rf state'
    sed -n '/^@example/,/^@end example/p' "$chapter"
  done | sed 's/^@.*example/END/; s/@dots{}/.../; s/@kbd{\(.*\)}$/\1/'
} | awk '/^\$ bench\// { name = ""; next }
         /^\$ / { close(name); base = sprintf("example%03d", ++count)
                  print substr($0, 3) >(base ".sh"); close(base ".sh")
                  name = base ".out"; printf "" >name; next }
         /^END$/ { name = "" }
         name { print >name }'
[ "$(lines example*.sh | wc -l)" -gt 20 ] || fail_ 'too few examples found'

tidy() {
  expand | sed 's/ *$//; /^$/d; /^  The game is kept/d; s/Time [0-9.]* s/Time/'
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

Exit 0
