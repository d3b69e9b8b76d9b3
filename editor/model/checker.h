/* Keeps a source's report up to date: between two frames if that is quick, else in a thread. */
#pragma once

#include "play/kind.h"

typedef struct EdChecker EdChecker;

/* Borrows `source`, and checks a small one at once. `on_report` is for each later report. */
EdChecker *ed_checker_new(const LmSource *source, void (*on_report)(gpointer data), gpointer data);
void ed_checker_free(EdChecker *checker);

/* Call whenever the source has changed. A result for older text is dropped. */
void ed_checker_restart(EdChecker *checker);
const LmReport *ed_checker_get_report(const EdChecker *checker);
/* False until the first check has ended; the report is then empty. */
gboolean ed_checker_has_report(const EdChecker *checker);
gboolean ed_checker_is_current(const EdChecker *checker);
/* Runs a check that is waiting only for the main loop. */
void ed_checker_hurry(EdChecker *checker);
