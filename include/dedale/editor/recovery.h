/* A copy of unsaved work, kept where it can be found after the program has been killed.
 *
 * Each editor has a folder of its own, which it keeps locked. The system drops the lock when the
 * process ends, however it ends: so a folder that can be locked is abandoned, whatever other
 * windows are open. */
#pragma once

#include "dedale/editor/editor.h"
#include "dedale/editor/loading.h"

typedef struct Recovery Recovery;

/* From now on keeps a copy under `root` whenever the editor has unsaved work. */
Recovery *recovery_new(Editor *editor, const char *root);

/* For an orderly end, at which the work has been saved or given up: deletes the copy. */
void recovery_free(Recovery *recovery);

/* Work that another process left. It is ours alone until it is freed. */
typedef struct {
    char *name;
    GDateTime *time;
    char *folder;
    int lock;
} Orphan;

/* A GPtrArray of Orphan, the newest first. Those not adopted or discarded stay for another time. */
GPtrArray *recovery_find_orphans(const char *root);

/* A job's work: reads an orphan's `folder` into a Loaded, whose document is unsaved. */
void *recovery_read(void *folder, Progress *progress, GError **error);

/* Makes the orphan's copy this editor's own, once the editor has opened it. */
void recovery_adopt(Recovery *recovery, Orphan *orphan);
void recovery_discard(Orphan *orphan);
