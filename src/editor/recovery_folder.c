#include "recovery_folder.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

int recovery_lock_folder(const char *folder)
{
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return -1;
    }
    return lock;
}

void recovery_remove_folder(char **folder, int lock)
{
    if (!*folder)
        return;
    g_autoptr(GDir) files = g_dir_open(*folder, 0, NULL);
    for (const char *name; files && (name = g_dir_read_name(files));)
        unlinkat(lock, name, 0);
    g_rmdir(*folder);
    close(lock);
    g_clear_pointer(folder, g_free);
}
