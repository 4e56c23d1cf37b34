"""Process-wide memory tuning, for our own programs only: a library must not change its host's allocator."""

import ctypes
import platform

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


def reuse_large_buffers(keep_megabytes: int = 64) -> None:
    """glibc hands frame-sized blocks back to the kernel, and faulting them in again costs milliseconds a frame."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, 32 << 20)
        libc.mallopt(M_TRIM_THRESHOLD, keep_megabytes << 20)
