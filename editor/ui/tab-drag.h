/* On X11, GTK 4.8 never ends a drag that is dropped on the bare desktop. The tab would hang there
 * with its unsaved changes, in no window. */
#pragma once

/* Gives such a tab a window of its own. Call it once. */
void ed_tab_drag_guard(void);
