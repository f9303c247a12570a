EXTRA_DIST += src/solver/README

src_libcore_a_SOURCES += \
  src/solver/deduce.c \
  src/solver/deduce.h \
  src/solver/effort.h \
  src/solver/estimate.c \
  src/solver/estimate.h \
  src/solver/frontier.c \
  src/solver/frontier.h \
  src/solver/graph.c \
  src/solver/graph.h \
  src/solver/knowledge.c \
  src/solver/knowledge.h \
  src/solver/odds.c \
  src/solver/odds.h \
  src/solver/order.c \
  src/solver/order.h \
  src/solver/random-layout.c \
  src/solver/random-layout.h \
  src/solver/series.c \
  src/solver/series.h \
  src/solver/solver.c \
  src/solver/solver.h \
  src/solver/tally.c \
  src/solver/tally.h \
  src/solver/tracker.c \
  src/solver/tracker.h
