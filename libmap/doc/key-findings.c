#include "doc/key-findings.h"

#include <glib/gi18n-lib.h>

void lm_diagnostic_say_unknown_key(LmDiagnostic *found, const LmReport *report,
                                   const LmSuggestion *suggestion, LmSpan name)
{
    lm_diagnostic_say(found, _("unknown key '%s' is ignored"), suggestion->word);
    if (!suggestion->best)
        return;
    lm_diagnostic_help(found, _("did you mean %s?"), suggestion->best);
    if (suggestion->tied || !report->options.fixes)
        return;
    LmPatch *patch = lm_diagnostic_offer_fix(found, _("spell the key %s"), suggestion->best);
    lm_patch_add(patch, found->place.file, name, suggestion->best);
    found->fix->note =
        g_strdup(_("the setting then takes effect, and may change how the level plays"));
}

void lm_diagnostic_say_repeated_key(LmDiagnostic *found, const char *key, LmPlace earlier)
{
    lm_diagnostic_say(found, _("%s is set more than once"), key);
    lm_diagnostic_label(found, _("the later line wins"));
    lm_diagnostic_relate(found, earlier, _("this line has no effect"));
}
