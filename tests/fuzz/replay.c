/* Stands in for libFuzzer: plays each file in a folder. */
#include "target.h"

#include "dedale/base/file.h"

int main(int argc, char **argv)
{
    g_autoptr(GDir) folder = argc == 2 ? g_dir_open(argv[1], 0, NULL) : NULL;
    int played = 0;
    for (const char *name; folder && (name = g_dir_read_name(folder)); played++) {
        g_autofree char *path = g_build_filename(argv[1], name, NULL);
        g_autoptr(GString) bytes = file_read(path, NULL);
        LLVMFuzzerTestOneInput((const uint8_t *)bytes->str, bytes->len);
    }
    return played == 0;
}
