/* A row for every key of a maze's Config.txt. It follows the document, undo included. */
#pragma once

#include "model/document.h"

#include <adwaita.h>

#define ED_TYPE_SETTINGS_FORM (ed_settings_form_get_type())
G_DECLARE_FINAL_TYPE(EdSettingsForm, ed_settings_form, ED, SETTINGS_FORM, AdwBin)

GtkWidget *ed_settings_form_new(EdDocument *document);
