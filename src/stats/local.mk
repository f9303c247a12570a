src_libcore_a_SOURCES += \
  src/stats/stats.c \
  src/stats/stats.h \
  src/stats/summary.c \
  src/stats/summary.h \
  src/stats/trend.c \
  src/stats/trend.h \
  src/stats/weakness.c \
  src/stats/weakness.h
