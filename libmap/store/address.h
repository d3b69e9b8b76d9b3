/* Reading and comparing the addresses of levels. Command lines, packs and lists hold an address as
 * the text that lm_address_show() gives, and lm_source_open() opens that text. */
#pragma once

#include "doc/source.h"

/* The reverse of lm_address_show(). The result lasts as long as the text, which may be NULL. */
LmAddress lm_address_parse(const char *text);
/* A text that is the same for every way to spell the address, for use in tables. */
char *lm_address_key(LmAddress address);
/* Whether both lead to the same level. A level that was never saved equals no other. */
gboolean lm_addresses_equal(LmAddress first, LmAddress second);
