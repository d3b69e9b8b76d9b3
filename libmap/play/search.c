#include "play/search.h"

enum {
    REPORTS_IN_A_SEARCH = 2000
};

gboolean lm_search_spend(LmSearch *search, guint64 ticks)
{
    const LmSolveOptions *options = &search->options;
    search->spent += ticks;
    if (options->progress.report && search->spent >= search->next_report && !search->cancelled) {
        search->next_report = search->spent + MIN(options->budget / REPORTS_IN_A_SEARCH, 50000);
        const double share = MIN((double)search->spent / (double)options->budget, 1);
        search->cancelled = !options->progress.report(share, options->progress.data);
    }
    return lm_search_goes_on(search);
}

void lm_search_keep(LmSearch *search, const LmReplay *win)
{
    lm_replay_free(search->win);
    search->win = lm_replay_copy(win);
}
