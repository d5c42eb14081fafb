#include "target.h"

#include "dedale/image/xpm.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) picture = xpm_decode(text ? text : "", &error);
    g_assert_true((picture == NULL) == (error != NULL));
    return 0;
}
