# The manual.

info_TEXINFOS = doc/mineswip.texi

# Check the HTML form in place of DVI, which would need TeX.
AM_DISTCHECK_DVI_TARGET = html
