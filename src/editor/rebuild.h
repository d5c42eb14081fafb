/* Keeping the editor's world up with its level, off the main thread. The caller tells the watchers.
 */
#pragma once

#include "dedale/editor/editor.h"

/* After an edit. The old world stays until the new one is ready. */
void rebuild_request(Editor *editor);

/* For another document. The world is empty until the new one is ready. */
void rebuild_from_scratch(Editor *editor);
