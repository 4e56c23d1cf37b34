import resource
import subprocess
import sys
import time

TINY_RECIPE = "tiny"
QUICK = ("--size", "128x64", "--engine", "openvino")
TORCHRUN = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
MODULES = {"road-seg": "road_seg_ros.cli.main", "road-seg-train": "road_seg_training.cli"}


def command(program, *arguments):
    return [sys.executable, "-m", MODULES[program], *map(str, arguments)]


def run(program, *arguments, **options):
    return subprocess.run(command(program, *arguments), capture_output=True, text=True, timeout=400, **options)


def run_ok(program, *arguments, **options):
    result = run(program, *arguments, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def run_refused(program, *arguments, **options):
    """The one line that the command failed with."""
    result = run(program, *arguments, **options)
    assert result.returncode == 1, result.stdout + result.stderr
    (line,) = result.stderr.splitlines()
    return line


def capped(kind, most):
    """Options for a child process, with one of its resources limited."""
    return {"preexec_fn": lambda: resource.setrlimit(kind, (most, most))}


def wait_for(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)
    return found
