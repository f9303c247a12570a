# shellcheck shell=sh disable=SC2154 # bench/run sources this.

echo 'x 1 1' >keys
time_of 5 mineswip 3162 3162 0 <keys
small=$cpu
time_of 3 mineswip 10000 10000 0 <keys
row 'ten times the cells' "$cpu / $small" 'x time' 'target 13'
row '10000 x 10000' "$memory * 1024 / 1e8" 'B a cell' 'target 2'
