src_libcore_a_SOURCES += \
  src/board/game.c \
  src/board/game.h \
  src/board/grid.h \
  src/board/kind.h \
  src/board/layout.c \
  src/board/layout.h \
  src/board/match.c \
  src/board/match.h \
  src/board/measure.c \
  src/board/measure.h \
  src/board/obvious.c \
  src/board/obvious.h \
  src/board/rng.c \
  src/board/rng.h \
  src/board/vector.h \
  src/board/view.c \
  src/board/view.h
