#include "server/cpus.h"

#include <limits.h>
#include <sched.h>

#include "tests/support/process.h"

// The quota of a process with this membership, in a tree of groups that the script makes.
static int quota_in(const char *membership, const char *script) {
    char root[] = "/tmp/tilewise-groups-XXXXXX";
    cr_assert(mkdtemp(root));
    cr_assert_eq(shell(format_text("cd %s && cat >own && %s", root, script), membership).status, 0);
    int quota = cpu_quota(format_text("%s/own", root), root);
    shell(format_text("rm -r %s", root), "");
    return quota;
}

Test(cpus, a_quota_is_rounded_up_to_whole_cpus) {
    cr_assert_eq(quota_in("0::/\n", "echo 200000 100000 >cpu.max"), 2);
    cr_assert_eq(quota_in("0::/\n", "echo 250000 100000 >cpu.max"), 3);
    cr_assert_eq(quota_in("0::/\n", "echo 1000 100000 >cpu.max"), 1);
}

Test(cpus, the_tightest_group_above_counts) {
    const char *tree = "mkdir -p pod/app other && echo 1 1 >other/cpu.max && echo 8 1 >cpu.max && "
                       "echo 3 1 >pod/cpu.max && echo max 1 >pod/app/cpu.max";
    cr_assert_eq(quota_in("0::/pod/app\n", tree), 3);
}

Test(cpus, version_1_is_read_where_a_container_mounts_it) {
    const char *tree = "mkdir cpu,cpuacct && cd cpu,cpuacct && "
                       "echo 150000 >cpu.cfs_quota_us && echo 100000 >cpu.cfs_period_us";
    cr_assert_eq(quota_in("5:memory:/docker/1f\n4:cpu,cpuacct:/docker/1f\n", tree), 2);
}

Test(cpus, there_may_be_no_quota) {
    cr_assert_eq(quota_in("0::/\n", "echo max 100000 >cpu.max"), INT_MAX);
    cr_assert_eq(quota_in("1:cpu:/\n", "mkdir cpu && echo -1 >cpu/cpu.cfs_quota_us"), INT_MAX);
    cr_assert_eq(quota_in("nonsense\n", "true"), INT_MAX);
    cr_assert_eq(cpu_quota("/no/such/file", "/"), INT_MAX);
}

Test(cpus, affinity_counts) {
    cpu_set_t mask;
    CPU_ZERO(&mask);
    CPU_SET(sched_getcpu(), &mask);
    cr_assert_eq(sched_setaffinity(0, sizeof mask, &mask), 0);
    cr_assert_eq(usable_cpus(), 1);
}
