src_libio_a_SOURCES += \
  src/text/lines.c \
  src/text/lines.h \
  src/text/list.c \
  src/text/list.h \
  src/text/redeal.c \
  src/text/redeal.h \
  src/text/risk.c \
  src/text/risk.h \
  src/text/table.c \
  src/text/table.h \
  src/text/terminal.c \
  src/text/terminal.h
