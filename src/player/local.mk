src_libcore_a_SOURCES += \
  src/player/advice.c \
  src/player/advice.h \
  src/player/player.c \
  src/player/player.h \
  src/player/playout.c \
  src/player/playout.h \
  src/player/winning.c \
  src/player/winning.h
