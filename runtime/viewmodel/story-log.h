/* A story's lines as rows of one width, and the part of them that is in view. */
#pragma once

#include "quest/story.h"

typedef struct {
    char *text;
    LmTone tone;
    guint line; /* of the story */
} LogRow;

typedef struct {
    const LmStory *story;
    GArray *rows;  /* LogRow */
    guint wrapped; /* how many of the story's lines have rows */
    int width;
    int height;
    gboolean ascii;
    int first;    /* the row at the top */
    guint anchor; /* the line to bring to the top, as far as there are rows below it */
    gboolean is_anchored;
} StoryLog;

void story_log_init(StoryLog *log, const LmStory *story);
void story_log_clear(StoryLog *log);
/* Shows the end of the story, or its part from `line` on if that is more than fits. */
void story_log_show_from(StoryLog *log, guint line);
/* Takes in the new lines; call before reading the rows. */
void story_log_lay_out(StoryLog *log, int width, int height, gboolean ascii);
void story_log_scroll(StoryLog *log, int rows);
int story_log_rows_below(const StoryLog *log);

/* The rows of one line. An empty row sets a new passage off, and a typed line gets its prompt. */
GPtrArray *story_line_wrap(const LmStory *story, guint index, int width, gboolean ascii);
