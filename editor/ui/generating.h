/* Generating a maze in a thread, behind a dialog that can cancel it. */
#pragma once

#include "generate/generate.h"
#include "ui/window.h"

void ed_generating_start(EdWindow *window, const LmGenerateOptions *options);
