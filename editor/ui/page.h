/* The part of a window that edits one kind of level. The window knows pages only through this. */
#pragma once

#include "ui/view.h"

#define ED_TYPE_PAGE (ed_page_get_type())
G_DECLARE_INTERFACE(EdPage, ed_page, ED, PAGE, GtkWidget)

struct _EdPageInterface {
    GTypeInterface parent_interface;
    void (*show_problem)(EdPage *self, const LmDiagnostic *problem);
    /* Optional, and called once: the time to add panels, actions and a badge. The view owns the
     * page. */
    void (*attach)(EdPage *self, EdView *view);
};

/* The page for the document's kind. */
EdPage *ed_page_new(EdDocument *document);
void ed_page_show_problem(EdPage *self, const LmDiagnostic *problem);
void ed_page_attach(EdPage *self, EdView *view);
