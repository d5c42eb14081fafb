#include "dedale/base/error.h"

#include "dedale/base/words.h"

void error_put(GError **error, DedaleError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(DEDALE_ERROR, (int)code, _(format), arguments));
    va_end(arguments);
}
