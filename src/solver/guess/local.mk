src_libcore_a_SOURCES += \
  src/solver/guess/candidates.c \
  src/solver/guess/candidates.h \
  src/solver/guess/describe.c \
  src/solver/guess/describe.h \
  src/solver/guess/endgame.c \
  src/solver/guess/endgame.h \
  src/solver/guess/guess.c \
  src/solver/guess/guess.h \
  src/solver/guess/lookahead.c \
  src/solver/guess/lookahead.h \
  src/solver/guess/region.c \
  src/solver/guess/strategy.c \
  src/solver/guess/strategy.h \
  src/solver/guess/toss.c \
  src/solver/guess/toss.h \
  src/solver/guess/traits.h \
  src/solver/guess/weights.c
