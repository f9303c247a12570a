src_libio_a_SOURCES += \
  src/prompt/coach.c \
  src/prompt/coach.h \
  src/prompt/command.c \
  src/prompt/command.h \
  src/prompt/keys.c \
  src/prompt/keys.h \
  src/prompt/narrate.c \
  src/prompt/narrate.h \
  src/prompt/session.c \
  src/prompt/session.h \
  src/prompt/stopwatch.c \
  src/prompt/stopwatch.h \
  src/prompt/turn.c \
  src/prompt/turn.h
