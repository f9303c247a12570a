# The manual.

info_TEXINFOS = doc/mineswip.texi
doc_mineswip_TEXINFOS = doc/boards.texi doc/coach.texi doc/figures.texi \
  doc/formats.texi doc/guessing.texi doc/invoking.texi doc/learning.texi \
  doc/minefields.texi doc/patterns.texi doc/playing.texi doc/solver.texi \
  doc/stored.texi

# Check the HTML form in place of DVI, which would need TeX.
AM_DISTCHECK_DVI_TARGET = html
