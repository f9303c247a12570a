# Tests of tips and their proofs.

unit_tests += \
  tests/proof/test-gain \
  tests/proof/test-lessons \
  tests/proof/test-limits

shell_tests += \
  tests/proof/drawn.sh \
  tests/proof/gallery.sh \
  tests/proof/patterns.sh \
  tests/proof/tips.sh

test_tools += \
  tests/proof/follow-tips \
  tests/proof/name-tips

EXTRA_DIST += tests/proof/checker.h tests/proof/classifier.h \
  tests/proof/names.h tests/proof/sentences.h
