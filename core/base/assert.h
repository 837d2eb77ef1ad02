// States what the code around it assumes, such as that a buffer is large enough. It is checked in
// the test, sanitizer and fuzz builds. A release does not evaluate the condition.
#pragma once

#ifdef TILEWISE_ASSERTIONS
#undef NDEBUG
#include <assert.h>
#define ASSERT(condition) assert(condition)
#else
#define ASSERT(condition) ((void)sizeof(condition))
#endif
