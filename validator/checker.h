/* One run of checks: every level under some paths, reported on standard output. */
#pragma once

#include "report/format.h"

typedef struct {
    const ReportFormat *format;
    ReportStyle style;
    LmCheckOptions rules;
    int jobs;
} CheckerSettings;

ReportTotals checker_run(const char *const *paths, const CheckerSettings *settings);
