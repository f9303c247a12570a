# The manual.

info_TEXINFOS = doc/mineswip.texi
doc_mineswip_TEXINFOS = doc/guessing.texi doc/no-guess.texi doc/odds.texi \
  doc/patterns.texi doc/strength.texi

# Check the HTML form in place of DVI, which would need TeX.
AM_DISTCHECK_DVI_TARGET = html
