# Tests of the formats of replays.

shell_tests += \
  tests/replay/replays.sh

EXTRA_DIST += tests/replay/write-replays.sh
