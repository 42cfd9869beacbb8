"""How many workers this process can keep busy."""

import math
import os
from contextlib import suppress
from pathlib import Path

_QUOTA_FILES = (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"])  # cgroups 2 and 1


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """Ray's own count ignores cpusets, and rounds half a CPU down to none, on which no task ever runs."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in _QUOTA_FILES:
        with suppress(OSError, ValueError):  # no such file, or "max"
            quota, period = (int(word) for name in names for word in (cgroup / name).read_text().split())
            if quota > 0:
                return min(cores, math.ceil(quota / period))
    return cores
