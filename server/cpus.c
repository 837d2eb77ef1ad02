#include "server/cpus.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/base/numbers.h"

// The first two numbers in a file. What is missing, or is a word such as "max", reads as 0.
static void read_pair(const char *folder, const char *name, long numbers[2]) {
    char text[2 * PATH_MAX];
    (void)snprintf(text, sizeof text, "%s/%s", folder, name);
    FILE *file = fopen(text, "re");
    if (!file || !fgets(text, sizeof text, file))
        text[0] = '\0';
    if (file)
        (void)fclose(file);
    char *rest;
    numbers[0] = strtol(text, &rest, 10);
    numbers[1] = strtol(rest, NULL, 10);
}

static int quota_of_group(const char *folder) {
    long share[2]; // microseconds of CPU time, in each period of so many
    read_pair(folder, "cpu.max", share);
    if (share[0] <= 0) {
        long period[2];
        read_pair(folder, "cpu.cfs_quota_us", share);
        read_pair(folder, "cpu.cfs_period_us", period);
        share[1] = period[0];
    }
    return share[0] > 0 && share[1] > 0 ? (int)((share[0] + share[1] - 1) / share[1]) : INT_MAX;
}

int cpu_quota(const char *membership, const char *root) {
    int quota = INT_MAX;
    FILE *file = fopen(membership, "re");
    if (!file)
        return quota;
    // Lines read "0::/group" under version 2, and "4:cpu,cpuacct:/group" under version 1.
    for (char line[PATH_MAX / 2]; fgets(line, sizeof line, file);) {
        char *group = line;
        strsep(&group, ":");
        const char *controllers = strsep(&group, ":");
        if (!group)
            continue;
        group[strcspn(group, "\n")] = '\0';
        for (char *cut = strchr(group, '\0'); cut; cut = strrchr(group, '/')) {
            *cut = '\0';
            char folder[PATH_MAX];
            (void)snprintf(folder, sizeof folder, "%s/%s%s", root, controllers, group);
            quota = min_int(quota, quota_of_group(folder));
        }
    }
    (void)fclose(file);
    return quota;
}

int usable_cpus(void) {
    cpu_set_t mask;
    int cpus = sched_getaffinity(0, sizeof mask, &mask) == 0 ? CPU_COUNT(&mask)
                                                             : (int)sysconf(_SC_NPROCESSORS_ONLN);
    return max_int(1, min_int(cpus, cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup")));
}
