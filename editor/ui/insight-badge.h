/* An insight in a word or two, for the header bar. It activates "level.show-insight". */
#pragma once

#include "model/insight.h"

#include <gtk/gtk.h>

typedef struct {
    const char *title; /* translated */
    const char *icon;
    const char *style;
} EdVerdictLook;

EdVerdictLook ed_verdict_look(const EdInsight *insight);
GtkWidget *ed_insight_badge_new(EdInsight *insight);
