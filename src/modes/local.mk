src_libio_a_SOURCES += \
  src/modes/analyze.c \
  src/modes/autoplay.c \
  src/modes/coach.c \
  src/modes/coach.h \
  src/modes/crew.c \
  src/modes/crew.h \
  src/modes/fields.c \
  src/modes/generate.c \
  src/modes/levels.h \
  src/modes/play.c \
  src/modes/session.c \
  src/modes/session.h \
  src/modes/settings.h \
  src/modes/setup.c \
  src/modes/setup.h \
  src/modes/standings.c \
  src/modes/turn.c \
  src/modes/turn.h
