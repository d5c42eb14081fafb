#include "dedale/editor/editor.h"

void editor_set_waiter(Editor *editor, Waiter waiter)
{
    editor->waiter = waiter;
}

bool chore_run(const Editor *editor, Chore chore, GError **error)
{
    return editor_has_main_loop(editor) ? editor->waiter.wait(editor->waiter.self, chore, error)
                                        : chore.work(chore.data, error);
}

bool chore_run_for_step(const Editor *editor, Chore chore, GError **error)
{
    g_autoptr(Level) before = level_ref(editor_level(editor));
    return chore_run(editor, chore, error) &&
           (editor_level(editor) == before ||
            error_set(error, DEDALE_ERROR_CANCELLED,
                      "Not done: the level was reloaded meanwhile."));
}
