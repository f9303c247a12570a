# Tests of the formats of replays.

shell_tests += \
  tests/replay/avf.sh \
  tests/replay/dates.sh \
  tests/replay/evf.sh \
  tests/replay/evfs.sh \
  tests/replay/replays.sh \
  tests/replay/rmv.sh \
  tests/replay/stats.sh

test_tools += tests/replay/show-record

EXTRA_DIST += tests/replay/show-record.sh tests/replay/write-replays.sh
