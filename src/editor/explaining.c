/* Why a step of the build chose its line. Near the root of a huge tree, that takes a job. */
#include "dedale/editor/editor.h"

enum { MOST_NODES_AT_ONCE = 30000 };

typedef struct {
    World *world;
    int node;
} Question;

static void question_free(void *question)
{
    world_unref(((Question *)question)->world);
    g_free(question);
}

static void *explain(void *data, Progress *progress, GError **error)
{
    if (progress_is_cancelled(progress)) {
        error_put(error, DEDALE_ERROR_CANCELLED, "the build was cancelled");
        return NULL;
    }
    const World *world = ((Question *)data)->world;
    return bsp_explain(world->tree, world->segments, ((Question *)data)->node,
                       world->options.heuristic);
}

static void deliver(void *explanation, G_GNUC_UNUSED const GError *error, void *owner)
{
    Editor *editor = owner;
    editor->explaining = NULL;
    editor->explanation = explanation;
    editor_notify(editor, CHANGE_LESSON);
}

void lesson_forget_explanation(Editor *editor)
{
    g_clear_pointer(&editor->explaining, job_abandon);
    g_clear_pointer(&editor->explanation, bsp_explanation_free);
    editor->explained_step = 0;
}

const BspExplanation *lesson_explanation(Editor *editor)
{
    static const JobKind explaining = {explain, question_free, (GDestroyNotify)bsp_explanation_free,
                                       deliver};
    int step = editor->lesson.kind == LESSON_BUILD ? lesson_nodes_built(editor) : 0;
    if (step == editor->explained_step)
        return editor->explanation;
    lesson_forget_explanation(editor);
    editor->explained_step = step;
    if (step == 0)
        return NULL;
    Question question = {editor->world, step - 1};
    if (editor_has_main_loop(editor) &&
        question.world->tree->nodes[question.node].size > MOST_NODES_AT_ONCE) {
        world_ref(question.world);
        editor->explaining = job_start(&explaining, g_memdup2(&question, sizeof question), editor);
    } else {
        editor->explanation = explain(&question, NULL, NULL);
    }
    return editor->explanation;
}
