// How many CPUs this process can really keep busy.
#pragma once

// The CPUs in the process's affinity mask, or its control group's quota if that is less.
int usable_cpus(void);

// The tightest quota, rounded up to whole CPUs, on the groups named in `membership` (a file like
// /proc/self/cgroup) and those above them under `root`. INT_MAX if there is none.
int cpu_quota(const char *membership, const char *root);
