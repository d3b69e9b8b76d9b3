/* Holding the Files of a mazekit.ini against what is on the disk. */
#pragma once

#include "doc/report.h"

/* Adds a warning for each pattern that has no effect. The answer does not depend on which levels
 * are being checked. */
void lm_project_check_files(const LmSource *source, LmReport *report);
