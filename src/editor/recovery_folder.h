/* The folder that holds one editor's copy. */
#pragma once

/* The copy is a .maze file under one more line: "# NAME PATH STAMP", escaped as in URIs. */
#define COPY_NAME "unsaved.maze"

/* Returns the descriptor that holds the lock, or -1 if another has it. */
int recovery_lock_folder(const char *folder);

/* Also closes the lock and frees the name. Does nothing if there is no folder. */
void recovery_remove_folder(char **folder, int lock);
