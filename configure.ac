dnl Process this file with ./bootstrap to make the configure script.

AC_PREREQ([2.71])
AC_INIT([mineswip], [1.4])
AC_CONFIG_SRCDIR([src/board/game.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.16 gnu subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
gl_EARLY
AM_PROG_AR
AC_DEFINE([GNULIB_NO_VLA], [1], [Keep variable-length arrays out of gnulib.])
dnl Our catalogs translate the messages of gnulib too.
AC_DEFINE([GNULIB_TEXT_DOMAIN], [PACKAGE], [The text domain for gnulib.])
AC_DEFINE([FTS_MAX_READDIR_ENTRIES], [500],
  [Keep gnulib's walk from holding all of a large directory at once.])
gl_INIT

AM_GNU_GETTEXT([external], [need-ngettext])
AM_GNU_GETTEXT_VERSION([0.21])
AM_MISSING_PROG([PO4A], [po4a])

dnl The tests make their Korean locales with glibc's localedef.
AC_CHECK_DECL([__GLIBC__], [GLIBC_HOST=yes], [GLIBC_HOST=no])
AC_SUBST([GLIBC_HOST])

AC_SEARCH_LIBS([log], [m])

dnl Fused multiply-add would make the solver round differently by machine.
gl_WARN_ADD([-ffp-contract=off], [FLOAT_CFLAGS])

AC_CACHE_CHECK([whether AVX2 can be chosen at run time], [mineswip_cv_avx2],
  [AC_LINK_IFELSE(
     [AC_LANG_PROGRAM(
        [[#include <immintrin.h>
          __attribute__ ((target ("avx2"))) static int
          probe (char c)
          {
            return _mm256_movemask_epi8 (_mm256_set1_epi8 (c));
          }]],
        [[return __builtin_cpu_supports ("avx2") && probe (0);]])],
     [mineswip_cv_avx2=yes], [mineswip_cv_avx2=no])])
AS_IF([test "$mineswip_cv_avx2" = yes],
  [AC_DEFINE([USE_AVX2], [1], [Define to build the AVX2 counting kernel.])])
AM_CONDITIONAL([USE_AVX2], [test "$mineswip_cv_avx2" = yes])

AC_ARG_ENABLE([gcc-warnings],
  [AS_HELP_STRING([--enable-gcc-warnings],
     [turn on many GCC warnings, as errors, for the code in src])])
AS_IF([test "$enable_gcc_warnings" = yes],
  [gl_MANYWARN_ALL_GCC([all_warnings])
   dnl These report on the optimizer or on other people's headers.
   unwanted='-Winline -Wsystem-headers'
   for attribute in cold const malloc pure; do
     unwanted="$unwanted -Wsuggest-attribute=$attribute"
   done
   dnl GCC 12's analyzer takes initialized arrays and structures for
   dnl uninitialized ones; clang-tidy's analyzer is run instead.
   unwanted="$unwanted -fanalyzer"
   dnl A cast to uintmax_t for printf is useless on some machines only, and C11
   dnl has no way but { 0 } to zero a structure that begins with a pointer.
   unwanted="$unwanted -Wuseless-cast -Wzero-as-null-pointer-constant"
   gl_MANYWARN_COMPLEMENT([warnings], [$all_warnings], [$unwanted])
   for warning in $warnings -Werror; do
     gl_WARN_ADD([$warning])
   done
   dnl gnulib's inline functions are not ours to mend.
   WARN_CFLAGS="$WARN_CFLAGS -isystem \$(top_srcdir)/lib"])
AC_SUBST([WARN_CFLAGS])

AC_CONFIG_FILES([Makefile po/Makefile.in])
AC_OUTPUT
