#include "ui/page.h"

#include "maze/maze.h"
#include "quest/quest.h"
#include "ui/maze/maze-page.h"
#include "ui/quest/quest-page.h"

G_DEFINE_INTERFACE(EdPage, ed_page, GTK_TYPE_WIDGET)

static const struct {
    const LmKind *kind;
    EdPage *(*create)(EdDocument *document);
} pages[] = {
    {&lm_maze_kind, ed_maze_page_new},
    {&lm_quest_kind, ed_quest_page_new},
};

static void ed_page_default_init(G_GNUC_UNUSED EdPageInterface *iface)
{
}

EdPage *ed_page_new(EdDocument *document)
{
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        if (pages[i].kind == ed_document_get_source(document)->kind)
            return pages[i].create(document);
    }
    g_return_val_if_reached(NULL);
}

void ed_page_show_problem(EdPage *self, const LmDiagnostic *problem)
{
    ED_PAGE_GET_IFACE(self)->show_problem(self, problem);
}

void ed_page_attach(EdPage *self, EdView *view)
{
    if (ED_PAGE_GET_IFACE(self)->attach)
        ED_PAGE_GET_IFACE(self)->attach(self, view);
}
