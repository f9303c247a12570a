# shellcheck shell=sh disable=SC2154 # bench/run sources this.

yardstick
drills 1000 >waits
while read -r pattern level median percentile most; do
  row "$pattern at level $level, 99th percentile" "$percentile / $y" Y \
    "$(awk "BEGIN { printf \"target 25; median %.2f, slowest %.1f\", \
      $median / $y, $most / $y }")"
done <waits
