"""The Fast DDS profile that carries camera frames."""

import os
import shutil
from pathlib import Path
from xml.etree import ElementTree

PROFILE = Path(__file__).with_name("fastdds.xml")
VARIABLES = ("FASTDDS_DEFAULT_PROFILES_FILE", "FASTRTPS_DEFAULT_PROFILES_FILE")  # from Kilted on; up to Jazzy
FOUND_IN_WORKING_FOLDER = ("DEFAULT_FASTDDS_PROFILES.xml", "DEFAULT_FASTRTPS_PROFILES.xml")
PIPELINE_PROCESSES = 3
VARIABLE = VARIABLES[os.environ.get("ROS_DISTRO") in ("humble", "iron", "jazzy")]
FIX = f"start the camera driver with {VARIABLE}={PROFILE}"


def users_profile() -> str | None:
    named = [os.environ.get(variable) for variable in VARIABLES]
    return next(filter(None, [*named, *filter(os.path.exists, FOUND_IN_WORKING_FOLDER)]), None)


def profile_environment() -> dict[str, str]:
    return {} if users_profile() else {VARIABLE: str(PROFILE)}


def shared_memory_problem(processes: int = PIPELINE_PROCESSES, folder: str = "/dev/shm") -> str | None:
    """When a segment does not fit, Fast DDS only logs it, and best-effort cameras lose every frame."""
    # Each process also has its small default segment and its ports.
    needed = processes * (int(ElementTree.parse(PROFILE).findtext(".//{*}segment_size", "")) + (2 << 20))
    free = shutil.disk_usage(folder).free if os.path.isdir(folder) else 0
    if free >= needed:
        return None
    return f"{folder} has {free >> 20} MB free and needs {needed >> 20}; free some, or give Docker --shm-size=256m"
