// Makes jansson allocate from the request's arena.
#pragma once

#include "core/base/work.h"

// Until it is called again, jansson allocates from this work on this thread; NULL for the heap.
void json_use_work(struct work *work);
