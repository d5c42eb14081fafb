/* The words that people read. Only the window asks for them in another language than English. */
#pragma once

#define GETTEXT_PACKAGE "dedale"

#include <glib/gi18n-lib.h>
