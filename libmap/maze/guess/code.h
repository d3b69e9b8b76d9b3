/* What a game's code says about its mazes: the names of tokens, starts, sizes and counts. These are
 * only leads. A guess takes those that fit its maze. */
#pragma once

#include "doc/text.h"
#include "maze/described/lexer.h"

typedef struct LmCodeFile LmCodeFile;

enum {
    LM_CLUE_USE = 1, /* the weight of a name that merely follows a token */
    LM_CLUE_NAME = 3,
};

/* A name that stands beside a token, as in `WALL = 1` or `case 'o': powerUp()`. */
typedef struct {
    const LmCodeFile *file;
    LmSpan token;
    LmSpan name;
    char role; /* as an LmNamed has it */
    int weight;
    gboolean draws; /* the code goes on to draw something */
} LmClue;

typedef struct {
    LmSpan span;
    double value;
    gboolean has_factor; /* the code turns it into pixels, so that it counts cells itself */
    gboolean is_lowered; /* by a few pixels, and thus into the cell before */
} LmCodeNumber;

/* Two numbers that may be a place in the maze. */
typedef struct {
    const LmCodeFile *file;
    LmCodeNumber numbers[2];
    char first_axis; /* 'x', 'y', or 0 if no name says */
    char role;       /* of what stands there; or 0 */
    int weight;
    gsize start;   /* of the words that lead up to it */
    LmSpan item;   /* with its brackets */
    LmSpan owner;  /* the name that gave the role; empty if that is in a comment or a path */
    LmSpan parent; /* the start of the line that it stands under */
} LmCodePlace;

/* A whole number with a name, as in `ROWS = 31` or `eaten == 182`. */
typedef struct {
    LmSpan name;
    LmSpan span;
    int value;
} LmCodeConstant;

struct LmCodeFile {
    char *path; /* inside the project */
    GString *text;
    GString *code; /* without its comments */
    gboolean holds_maze;
    GArray *clues;       /* LmClue */
    GArray *places;      /* LmCodePlace */
    GArray *constants;   /* LmCodeConstant */
    LmSpan counts_coins; /* a name that shows this; or empty */
    LmSpan draws_walls;
};

typedef struct {
    GPtrArray *files; /* LmCodeFile */
} LmCode;

LmCode *lm_code_new(void);
/* A file that `holds_maze` speaks only for its own mazes. A path is added once. */
void lm_code_add(LmCode *code, const char *path, const LmText *text, gboolean holds_maze);
void lm_code_free(LmCode *code);
/* The file with that text, or NULL. */
const LmCodeFile *lm_code_find(const LmCode *code, const LmText *text);
/* Whether a file has a say about the mazes of `own`, which may be NULL. */
gboolean lm_code_speaks_for(const LmCodeFile *file, const LmCodeFile *own);
/* 2 for the maze's own file, 1 for one in or under its folder, else 0. */
int lm_code_nearness(const LmCodeFile *file, const LmCodeFile *own);
/* Removes the files that a build has joined from others, and returns their paths. */
GPtrArray *lm_code_drop_bundles(LmCode *code);
/* "NAME at FILE:LINE", printable and translated. */
char *lm_code_cite(const LmCodeFile *file, LmSpan name);

typedef gboolean (*LmSuitsToken)(int token, const LmClue *clue, const void *data);
/* Fills `clues` with the best that suits each of `tokens`, which ends with NULL. */
void lm_code_find_legend(const LmCode *code, const LmText *text, const char *const *tokens,
                         LmSuitsToken suits, const void *data, LmClue *clues);

/* A file's lexemes, while it is read. An index may be out of range. */
typedef struct {
    LmCodeFile *file;
    const char *text;
    const LmLexeme *lexemes;
    int count;
    gboolean is_text; /* and no language */
} LmScan;

static inline gboolean lm_scan_is(const LmScan *scan, int at, LmLexemeType type)
{
    return at >= 0 && at < scan->count && scan->lexemes[at].type == type;
}

static inline gboolean lm_scan_is_sign(const LmScan *scan, int at, const char *signs)
{
    return lm_scan_is(scan, at, LM_LEXEME_SIGN) &&
           strchr(signs, scan->text[scan->lexemes[at].span.start]);
}

static inline gboolean lm_scan_is_number(const LmScan *scan, int at)
{
    return lm_scan_is(scan, at, LM_LEXEME_WORD) &&
           g_ascii_isdigit(scan->text[scan->lexemes[at].span.start]);
}

/* A word that is no number, or a short string. */
static inline gboolean lm_scan_is_name(const LmScan *scan, int at)
{
    return (lm_scan_is(scan, at, LM_LEXEME_WORD) && !lm_scan_is_number(scan, at)) ||
           (lm_scan_is(scan, at, LM_LEXEME_STRING) &&
            scan->lexemes[at].span.end - scan->lexemes[at].span.start < 32);
}

/* Whether an expression ends before that lexeme. */
static inline gboolean lm_scan_ends(const LmScan *scan, int at)
{
    return at >= scan->count || scan->lexemes[at].starts_line || lm_scan_is_sign(scan, at, ",;)]}");
}

/* Each of these adds to the scan's file. */
void lm_scan_clues(const LmScan *scan);
void lm_scan_legend_in_prose(const LmScan *scan, LmSpan prose);
void lm_scan_places(const LmScan *scan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmCode, lm_code_free)
