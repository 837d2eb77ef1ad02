// MinGW has this header, and MSVC does not.
#pragma once

#include <string.h>

#define strcasecmp _stricmp
#define strncasecmp _strnicmp
