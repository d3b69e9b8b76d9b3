/* With G_MESSAGES_DEBUG=mazekit-frames, logs how long each drag or scroll took to reach the
 * screen, and whether that frame showed an up-to-date check. */
#pragma once

#include "ui/maze/canvas.h"

void ed_frame_log_attach(EdCanvas *canvas);
