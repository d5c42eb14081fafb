/* The desktop's clipboard, for text that may run to tens of megabytes. */
#pragma once

/* Takes the text, which must come from g_malloc. */
void pasteboard_take(char *text);

/* A copy, or NULL if it holds no text. */
char *pasteboard_text(void);
