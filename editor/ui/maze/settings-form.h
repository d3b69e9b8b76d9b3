/* A row for each key of Config.txt that a maze's game uses. It follows the document, undo included.
 */
#pragma once

#include "model/document.h"
#include "model/maze/settings.h"

#include <adwaita.h>

#define ED_TYPE_SETTINGS_FORM (ed_settings_form_get_type())
G_DECLARE_FINAL_TYPE(EdSettingsForm, ed_settings_form, ED, SETTINGS_FORM, AdwBin)

GtkWidget *ed_settings_form_new(EdDocument *document);

/* Its items activate "level.preset" with an EdPreset. */
GMenuModel *ed_presets_menu_new(void);

/* The row that edits one key of Config.txt, with a control that suits its type.
 * What is typed takes effect at once, and is one undo step until Enter or until the focus leaves.
 */
GtkWidget *ed_setting_row_new(EdDocument *document, LmKey key);
void ed_setting_row_show(GtkWidget *row, const LmConfig *config);
