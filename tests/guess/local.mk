# Unit tests of the guessing strategy.

unit_tests += \
  tests/guess/test-endgame \
  tests/guess/test-lookahead \
  tests/guess/test-memo \
  tests/guess/test-playout \
  tests/guess/test-recall \
  tests/guess/test-repeat \
  tests/guess/test-signature

tests_guess_test_playout_SOURCES = tests/guess/test-playout.c \
  bench/playout.c bench/sample.c
