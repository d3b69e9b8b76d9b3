#include "view/maze/layout.h"

enum {
    FOOTER_ROWS = 2,
    /* Below this a terminal counts as an ordinary one, where even a tiny maze keeps its lines. */
    LARGE_WIDTH = 100,
    LARGE_HEIGHT = 30,
    SMALLEST_SIDE = 2,
    SMALLEST_PLAIN_SIDE = 6, /* without colour, letters are clearer than smaller sprites */
    LARGEST_SIDE = 12,
};

static int follow(int start, int shown, int whole, int focus)
{
    const int margin = shown * 2 / 5;
    const int kept = CLAMP(start, focus + margin + 1 - shown, focus - margin);
    return CLAMP(kept, 0, whole - shown);
}

static int choose_side(const Surface *surface, const LmGrid *grid)
{
    int side = MIN(
        MIN(surface->width / grid->width, 2 * (surface->height - FOOTER_ROWS - 1) / grid->height),
        LARGEST_SIDE);
    /* ASCII has no half rows. */
    side -= surface->glyphs->is_ascii ? side % 2 : 0;
    const int smallest = surface_mixes_colors(surface) ? SMALLEST_SIDE : SMALLEST_PLAIN_SIDE;
    return surface->width >= LARGE_WIDTH && surface->height >= LARGE_HEIGHT && side >= smallest
               ? side
               : 0;
}

static void place_rows(Layout *layout, int height)
{
    const int lines =
        layout->folds ? layout->folds[layout->view.height - 1] + 1 : layout->view.height;
    const int rows = layout->side > 0 ? (lines * layout->side + 1) / 2 : lines;
    const int spare = height - FOOTER_ROWS - rows;
    const int title = spare >= 1;
    const int gap = spare >= 3; /* below the title, and above the status line */
    const int top = (spare - title - 2 * gap) / 2;
    layout->title_row = title ? top : -1;
    layout->origin.y = top + title + gap;
    layout->status_row = layout->origin.y + rows + gap;
}

void layout_update(Layout *layout, const Surface *surface, const LmGrid *grid, const int *folds,
                   LmPoint focus)
{
    const int room = surface->height - FOOTER_ROWS;
    layout->folds = grid->height > room && folds[grid->height - 1] < room ? folds : NULL;
    Rect *view = &layout->view;
    layout->cell_width = grid->width * 2 - 1 <= surface->width ? 2 : 1;
    view->width = MIN(grid->width, surface->width);
    view->height = layout->folds ? grid->height : MIN(grid->height, room);
    view->x = follow(view->x, view->width, grid->width, focus.x);
    view->y = follow(view->y, view->height, grid->height, focus.y);
    layout->side = choose_side(surface, grid);
    const int columns =
        layout->side > 0 ? view->width * layout->side : (view->width - 1) * layout->cell_width + 1;
    layout->origin.x = (surface->width - columns) / 2;
    place_rows(layout, surface->height);
}

gboolean layout_locate(const Layout *layout, LmPoint cell, LmPoint *position)
{
    const int x = cell.x - layout->view.x;
    const int y = cell.y - layout->view.y;
    *position = (LmPoint){layout->origin.x + x * layout->cell_width,
                          layout->origin.y + (layout->folds ? layout->folds[y] : y)};
    if (layout->side > 0)
        *position = (LmPoint){layout->origin.x + x * layout->side + layout->side / 2,
                              layout->origin.y + (y * layout->side + layout->side / 2) / 2};
    return x >= 0 && y >= 0 && x < layout->view.width && y < layout->view.height;
}

gboolean layout_hides(const Layout *layout, const LmGrid *grid, LmDirection edge)
{
    const Rect view = layout->view;
    switch (edge) {
    case LM_UP:
        return view.y > 0;
    case LM_LEFT:
        return view.x > 0;
    case LM_DOWN:
        return view.y + view.height < grid->height;
    default:
        return view.x + view.width < grid->width;
    }
}
