src_libio_a_SOURCES += \
  src/formats/board/boards.c \
  src/formats/board/boards.h \
  src/formats/board/boardtext.c \
  src/formats/board/boardtext.h \
  src/formats/board/mbf.c \
  src/formats/board/mbf.h
