// How many CPUs this process can really keep busy.
#pragma once

// The least of its affinity mask and its control group's quota.
int usable_cpus(void);

// The tightest quota, rounded up to whole CPUs, on the groups named in `membership` (a file like
// /proc/self/cgroup) and those above them under `root`. INT_MAX if there is none.
int cpu_quota(const char *membership, const char *root);
