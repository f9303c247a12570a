/* The texts of --help and --version.  */

#ifndef USAGE_H
#define USAGE_H

void usage_print_help (void);
void usage_print_version (void);

#endif
