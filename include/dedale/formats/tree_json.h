/* A tree as flat JSON, which parses anywhere however deep the tree is. */
#pragma once

#include "dedale/bsp/tree.h"

GString *tree_json(const BspTree *tree);
