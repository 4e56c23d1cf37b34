"""The Fast DDS profiles that carry camera frames, and the shared memory that they take."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

PROFILE = Path(__file__).with_name("fastdds.xml")
LIGHT_PROFILE = PROFILE.with_name("fastdds_light.xml")  # for a process that publishes no camera-sized picture
LARGE_PROFILE = PROFILE.with_name("fastdds_large.xml")
LIGHT_CLOUD_WIDTH = 640  # the widest cloud that it carries to a best-effort subscriber
# The largest pipeline with one camera: a source, translation and segmentation, then the grid and the demo's recorder.
PIPELINE = (*[PROFILE] * 3, *[LIGHT_PROFILE] * 2)
OVERHEAD = 3 << 19  # bytes a process: the segment's bookkeeping, a small default segment, and ports
VARIABLES = ("FASTDDS_DEFAULT_PROFILES_FILE", "FASTRTPS_DEFAULT_PROFILES_FILE")  # from Kilted on; up to Jazzy
FOUND_IN_WORKING_FOLDER = ("DEFAULT_FASTDDS_PROFILES.xml", "DEFAULT_FASTRTPS_PROFILES.xml")
VARIABLE = VARIABLES[os.environ.get("ROS_DISTRO") in ("humble", "iron", "jazzy")]
SETTING = f"{VARIABLE}={PROFILE}"
FIX = f"start the camera driver with {SETTING}, or with {LARGE_PROFILE.name} beside it for 4K or several cameras"


def users_profile() -> str | None:
    """The light one does not count: the demo's nodes inherit it from their parent."""
    named = [name for name in map(os.environ.get, VARIABLES) if name != str(LIGHT_PROFILE)]
    return next(filter(None, [*named, *filter(os.path.exists, FOUND_IN_WORKING_FOLDER)]), None)


def profile_environment(profile: Path) -> dict[str, str]:
    return {} if users_profile() else {VARIABLE: str(profile)}


def shared_memory_needed(profiles: Iterable[Path]) -> int:
    return sum(int(ElementTree.parse(each).findtext(".//{*}segment_size", "")) + OVERHEAD for each in profiles)


def shared_memory_problem(profiles: Iterable[Path] = PIPELINE, folder: str = "/dev/shm") -> str | None:
    """When a segment does not fit, Fast DDS only logs it, and best-effort cameras lose every frame."""
    needed, free = shared_memory_needed(profiles), shutil.disk_usage(folder).free if os.path.isdir(folder) else 0
    if free >= needed:
        return None
    advice = "give Docker --shm-size=256m, or free what killed processes left with `fastdds shm clean`"
    return f"{folder} has {free >> 20} MB free and needs {needed >> 20}; {advice}"
