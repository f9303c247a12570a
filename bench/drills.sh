# shellcheck shell=sh disable=SC2154 # bench/run sources this.

yardstick
drills 1000 >waits
while read -r subject level median percentile most; do
  [ "$subject" = guess ] && target=50 || target=25
  row "$subject at level $level, 99th percentile" "$percentile / $y" Y \
    "$(awk "BEGIN { printf \"target $target; median %.2f, slowest %.1f\", \
      $median / $y, $most / $y }")"
done <waits
