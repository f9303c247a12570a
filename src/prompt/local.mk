src_libio_a_SOURCES += \
  src/prompt/coach.c \
  src/prompt/coach.h \
  src/prompt/command-help.c \
  src/prompt/command-help.h \
  src/prompt/command.c \
  src/prompt/command.h \
  src/prompt/keys.c \
  src/prompt/keys.h \
  src/prompt/line.c \
  src/prompt/line.h \
  src/prompt/move.c \
  src/prompt/move.h \
  src/prompt/narrate.c \
  src/prompt/narrate.h \
  src/prompt/postgame.c \
  src/prompt/postgame.h \
  src/prompt/quiz.c \
  src/prompt/quiz.h \
  src/prompt/reply.c \
  src/prompt/reply.h \
  src/prompt/session.c \
  src/prompt/session.h \
  src/prompt/stopwatch.c \
  src/prompt/stopwatch.h
