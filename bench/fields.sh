# shellcheck shell=sh disable=SC2154 # bench/run sources this.

# against_cat LABEL FILE [NOTE]
against_cat() {
  time_of 15 cat "$2"
  peer=$cpu
  time_of 15 mineswip --fields "$2"
  row "$1" "$cpu / $peer" 'x cat' "$memory KiB${3+, target $3}"
}

mineswip --generate=9900 --seed=1 100 100 2000 >input
against_cat '100 x 100' input 2.0
(export MINESWIP_PORTABLE=1 && against_cat '100 x 100, portable kernel' input)
awk '{ print $0 "\r" }' input >crlf
against_cat '100 x 100, CRLF' crlf 3.0
awk 'BEGIN { srand(1) } /^0/ { exit } /^1/ { next } { pool[NR % 997] = $0 }
     END { while (size < 1e8) {
       rows = 1 + int(100 * rand()); columns = 1 + int(100 * rand())
       print rows, columns; size += rows * (columns + 1)
       while (rows--) print substr(pool[int(997 * rand())], 1, columns) } }' \
  input >mixed
against_cat 'sides random in 1..100' mixed 2.5
mineswip --generate=6250000 --seed=1 3 3 2 >input
against_cat '3 x 3' input 6
mineswip --generate=1 --seed=1 10000 10000 20000000 |
  awk 'NR == 1 { print "10 10000000" } NR > 1 && !/^0/ {
         printf "%s%s", $0, (NR % 1000 == 1 ? "\n" : "") }' >input
against_cat 'one field, 10 x 10,000,000' input
