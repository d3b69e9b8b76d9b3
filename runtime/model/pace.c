#include "model/pace.h"

const char *const pace_words[PACE_STEP_COUNT + 1] = {"25",  "50",  "75",  "100",
                                                     "125", "150", "200", "300"};

int pace_percent(int step)
{
    return (int)g_ascii_strtoll(pace_words[step], NULL, 10);
}
