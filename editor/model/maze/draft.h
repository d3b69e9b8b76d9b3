/* A document seen as a maze: a grid that follows the text, and cell changes that become patches. */
#pragma once

#include "maze/format/rewrite.h"
#include "model/document.h"
#include "model/maze/tools/paint.h"

typedef struct EdDraft EdDraft;

/* Make it before connecting to "edited", so that handlers see the new grid. */
EdDraft *ed_draft_new(EdDocument *document);
void ed_draft_free(EdDraft *draft);

EdDocument *ed_draft_get_document(const EdDraft *draft);
/* The pointer lasts as long as the draft; what it points to changes with each edit. */
const LmMap *ed_draft_get_map(const EdDraft *draft);

/* Makes the maze equal to `wanted`, of any size, as part of the open undo step. A file cannot hold
 * a blank outer row or column, so such an edge keeps walls at its ends. Returns a translated
 * reason, and changes nothing, if the text would still read as another maze. */
const char *ed_draft_apply(EdDraft *draft, const LmGrid *wanted);
/* The same for a maze whose cells have moved. The reason lasts until the next change. */
const char *ed_draft_rewrite(EdDraft *draft, const LmRewrite *rewrite);
/* The same for what a brush has painted, with the token that was chosen for it. */
const char *ed_draft_paint(EdDraft *draft, const EdPaint *paint);
void ed_draft_end_step(EdDraft *draft);

/* The ways in which the format writes a cell. */
GStrv ed_draft_list_tokens(const EdDraft *draft, char cell);
/* NULL leaves the choice to the maze's own example. */
const char *ed_draft_get_token(const EdDraft *draft, char cell);
void ed_draft_set_token(EdDraft *draft, char cell, const char *token);

/* Whether the map is text with no maze in it. */
gboolean ed_draft_is_empty(const EdDraft *draft);
/* Adds a blank maze below whatever an empty map holds. */
void ed_draft_add_blank_maze(EdDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EdDraft, ed_draft_free)
