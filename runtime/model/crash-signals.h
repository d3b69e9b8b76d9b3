/* The signals that mean a fault in the program itself. */
#pragma once

#include <signal.h>

static const int crash_signals[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};
