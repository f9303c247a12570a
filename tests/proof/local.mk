# Tests of tips and their proofs.

shell_tests += \
  tests/proof/tips.sh

test_tools += tests/proof/follow-tips

EXTRA_DIST += tests/proof/checker.h
