// Only the server's workers lower their priority, so the command needs no more than the names.
#pragma once

#define getpriority(kind, who) 0
#define setpriority(kind, who, priority) ((void)(priority))
