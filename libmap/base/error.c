#include "base/error.h"

GQuark lm_error_quark(void)
{
    return g_quark_from_static_string("lm-error-quark");
}
