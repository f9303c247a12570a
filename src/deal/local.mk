src_libcore_a_SOURCES += \
  src/deal/census.c \
  src/deal/census.h \
  src/deal/deal.c \
  src/deal/deal.h \
  src/deal/fair.c \
  src/deal/fair.h \
  src/deal/repair.c \
  src/deal/repair.h \
  src/deal/spread.c \
  src/deal/spread.h \
  src/deal/tier-opening.c \
  src/deal/tier-opening.h \
  src/deal/tier.c \
  src/deal/tier.h
