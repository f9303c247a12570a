/* The texts of --help and --version.  */

#ifndef OPTIONS_USAGE_H
#define OPTIONS_USAGE_H

void usage_print_help (void);
void usage_print_version (void);

#endif
