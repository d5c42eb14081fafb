#include "table.h"

#include <stdio.h>

void table_print(bool csv, const char *const *cells)
{
    printf("%-*s", csv ? 0 : 16, cells[0]);
    for (cells++; *cells; cells++)
        printf("%s%*s", csv ? "," : " ", csv ? 0 : 10, *cells);
    putchar('\n');
    fflush(stdout);
}
