#include "ui/kinds.h"

#include "model/maze/presets.h"
#include "ui/maze/advice-list.h"
#include "ui/maze/overlays.h"
#include "ui/maze/play-mode.h"
#include "ui/maze/settings-form.h"
#include "ui/view-insight.h"

#include <glib/gi18n-lib.h>

#define INSIGHT_KEY "ed-insight"

static GtkWidget *create_settings(gpointer page)
{
    const EdDraft *draft = ed_canvas_get_draft(ed_maze_page_get_canvas(page));
    return ed_insight_figures_under(ed_settings_form_new(ed_draft_get_document(draft)),
                                    g_object_get_data(page, INSIGHT_KEY));
}

static GtkWidget *create_advice(gpointer page)
{
    EdCanvas *canvas = ed_maze_page_get_canvas(page);
    EdInsight *insight = g_object_get_data(page, INSIGHT_KEY);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    /* The list comes last, since it grows while the pointer is on its way. */
    gtk_box_append(GTK_BOX(column), ed_overlay_switches_new(canvas, insight));
    gtk_box_append(GTK_BOX(column), ed_advice_list_new(canvas, insight));
    return column;
}

static void show_settings(EdView *view)
{
    ed_view_show_panel(view, "settings");
}

static void apply_preset(EdView *view, GVariant *value)
{
    EdDocument *document = ed_view_get_document(view);
    const int preset = g_variant_get_int32(value);
    if (ed_document_is_locked(document))
        ed_view_toast(view, _("End the play-test first"));
    else if (!ed_presets_suit(lm_source_game(ed_document_get_source(document))))
        ed_view_toast(view, _("This game has no speeds to set"));
    else if (preset >= 0 && preset < ED_PRESET_COUNT)
        ed_preset_apply(document, (EdPreset)preset);
    /* The form shows the new values, or why there can be none. */
    show_settings(view);
}

EdView *ed_maze_view_new(EdDocument *document)
{
    GtkWidget *page = ed_maze_page_new(document);
    EdView *view = ed_view_new(document, page, ed_maze_page_show_problem);
    g_autoptr(GSimpleAction) action = g_simple_action_new("show-settings", NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(show_settings), view, G_CONNECT_SWAPPED);
    g_action_map_add_action(ed_view_get_actions(view), G_ACTION(action));
    g_autoptr(GSimpleAction) preset = g_simple_action_new("preset", G_VARIANT_TYPE_INT32);
    g_signal_connect_object(preset, "activate", G_CALLBACK(apply_preset), view, G_CONNECT_SWAPPED);
    g_action_map_add_action(ed_view_get_actions(view), G_ACTION(preset));
    ed_view_add_panel(view, "settings", _("Settings"), create_settings, page);

    EdInsight *insight = ed_view_add_insight(view, create_advice, page);
    g_object_set_data(G_OBJECT(page), INSIGHT_KEY, insight);
    ed_play_mode_attach(ED_MAZE_PAGE(page), view, insight);
    return view;
}
