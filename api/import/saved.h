// A call whose body is a file as it was saved, and not a JSON request.
#pragma once

#include "api/json/reader.h"

typedef void saved_file_job(struct call *call, struct object *fields, const void *context);

// `fields` has the route's other fields, and may be NULL. The job writes the whole reply.
struct reply answer_saved_file(const struct request *request, const json_t *fields,
                               saved_file_job *job, const void *context);
