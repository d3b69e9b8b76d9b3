/* Asking at a terminal about what `init` is not sure of. */
#include "command.h"
#include "init/survey.h"

#include <glib/gi18n-lib.h>

/* NULL at the end of the input. */
static char *ask(const char *question)
{
    char line[256];
    printf("%s ", question);
    fflush(stdout);
    return fgets(line, sizeof line, stdin) ? g_strdup(g_strstrip(line)) : NULL;
}

int questions_ask_yes_or_no(const char *question)
{
    g_autofree char *prompt = g_strdup_printf(_("%s [y/n, or Enter if unsure]"), question);
    g_autofree char *answer = ask(prompt);
    return !answer ? -1 : (int)strcspn("yn", (const char[]){g_ascii_tolower(*answer), 0});
}

static gboolean ask_about_token(LmGuessedToken *token)
{
    g_autoptr(GString) roles = g_string_new(NULL);
    const char *guessed = NULL;
    for (LmMapsKey key = LM_MAPS_WALL; key < LM_MAPS_OTHER; key++) {
        g_string_append_printf(roles, " %s", lm_maps_keys[key].name);
        guessed = lm_maps_keys[key].cell == token->cell ? lm_maps_keys[key].name : guessed;
    }
    g_autofree char *shown = lm_printable(token->text);
    g_autofree char *question = g_strdup_printf(_("What is the token %s? [%s]"), shown, guessed);
    for (;;) {
        g_autofree char *answer = ask(question);
        if (!answer || g_str_equal(answer, "?"))
            return answer != NULL;
        for (LmMapsKey key = LM_MAPS_WALL; key < LM_MAPS_OTHER; key++) {
            if (g_ascii_strcasecmp(*answer ? answer : guessed, lm_maps_keys[key].name) == 0) {
                lm_guess_set_role(token, lm_maps_keys[key].cell, NULL, FALSE);
                return TRUE;
            }
        }
        printf(_("Choose one of:%s\n"), roles->str);
    }
}

/* An answer that is a list of cells takes the place of a pointer. */
static gboolean ask_about_key(LmGuess *guess, LmMapsKey key)
{
    g_autofree char *shown = lm_printable(guess->values[key] ? guess->values[key] : "");
    g_autofree char *question =
        g_strdup_printf(_("What is %s? [%s]"), lm_maps_keys[key].name, shown);
    for (;;) {
        g_autofree char *answer = ask(question);
        if (!answer || g_str_equal(answer, "?"))
            return answer != NULL;
        const gboolean is_listed = key >= LM_MAPS_PLAYER_FROM && key <= LM_MAPS_POWER_UPS_FROM &&
                                   g_ascii_isdigit(*answer) && !strchr(answer, '<');
        const LmMapsKey target = is_listed ? key - (LM_MAPS_PLAYER_FROM - LM_MAPS_PLAYER_AT) : key;
        const char *changes[LM_MAPS_KEY_COUNT] = {0};
        changes[key] = *answer ? "" : NULL;
        changes[target] = *answer ? answer : NULL;
        g_autoptr(GError) error = NULL;
        g_autoptr(LmDescription) before = lm_guess_describe(guess, "", &error);
        g_autoptr(LmDescription) after =
            before ? lm_description_change(before, changes, &error) : NULL;
        if (after || !before) {
            char *value = g_strdup(*answer ? answer : guess->values[key]);
            lm_guess_set(guess, key, NULL, NULL, FALSE);
            lm_guess_set(guess, target, value, NULL, FALSE);
            return TRUE;
        }
        console_complain("%s", error->message);
    }
}

static gboolean ask_about_habit(LmGuess *guess, LmMapsKey key, const char *question)
{
    const int answer =
        guess->values[key] || guess->values[LM_MAPS_FORMAT] ? 2 : questions_ask_yes_or_no(question);
    if (answer == 0 || answer == 1)
        lm_guess_set(guess, key, g_strdup(answer == 0 ? "true" : "false"), NULL, FALSE);
    return answer >= 0;
}

gboolean questions_ask(const Survey *survey, int section)
{
    const SurveyFile *first = survey->sections->pdata[section - 1];
    LmGuess *guess = first->guess;
    if (!guess)
        return TRUE;
    if (lm_map_format_of(first->source)->unconfirmed)
        puts(_("Enter accepts a guess, and ? leaves it open. Or type the right answer."));
    for (int each = 0; each < guess->token_count; each++) {
        if (guess->tokens[each].grounds.is_doubtful && !ask_about_token(&guess->tokens[each]))
            return FALSE;
    }
    for (LmMapsKey key = 0; key < LM_MAPS_KEY_COUNT; key++) {
        if (guess->grounds[key].is_doubtful && !ask_about_key(guess, key))
            return FALSE;
    }
    const char *constants = guess->values[LM_MAPS_CONSTANTS];
    const gboolean is_counted =
        constants && (strstr(constants, "<food>") || strstr(constants, "<coins>"));
    return ask_about_habit(guess, LM_MAPS_DRAWS_WALLS,
                           _("Does the game draw its walls from this grid?")) &&
           (is_counted || ask_about_habit(guess, LM_MAPS_COUNTS_COINS,
                                          _("Does the game count the coins for itself?")));
}
