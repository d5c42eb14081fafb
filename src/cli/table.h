/* Rows that are printed as they are measured, for people or as CSV. */
#pragma once

#include <stdbool.h>

/* `cells` ends in NULL. None may need quoting. */
void table_print(bool csv, const char *const *cells);
