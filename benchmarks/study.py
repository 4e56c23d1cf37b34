"""What the studies share. Each trains its runs in turn, and continues where it was stopped."""

import argparse
import itertools
import json
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any


class Study:
    def __init__(self, description: str | None) -> None:
        parser = argparse.ArgumentParser(description=description)
        parser.add_argument("--data", type=Path, required=True, help="The folder with camvid and carla_idda.")
        parser.add_argument("--out", type=Path, required=True, help="For the runs.")
        parser.add_argument("overrides", nargs="*", help="key=value for every run, such as steps=10000.")
        arguments = parser.parse_args()
        self.data, self.out, self.overrides = arguments.data.resolve(), arguments.out.resolve(), arguments.overrides
        self.out.mkdir(parents=True, exist_ok=True)

    def command(self, *words: object) -> str:
        program = [sys.executable, "-m", "road_seg_training.cli", *map(str, words)]
        return subprocess.run(program, check=True, stdout=subprocess.PIPE, text=True).stdout

    def scores(self, name: str, recipe: str, *overrides: str, attacker: str = "") -> dict[str, Any]:
        """Of the run's last checkpoint."""
        run = self.out / name
        if not (kept := run / "scores.json").exists():
            print(f"training {name}", file=sys.stderr)
            places = f"data={json.dumps(str(self.data))}", f"out={json.dumps(str(run))}"
            self.command("run", recipe, *places, *overrides, *self.overrides)
            kept.write_text(self.command("score", run, *["--attacker", self.out / attacker] * bool(attacker)))
        return next(iter(json.loads(kept.read_text()).values()))


def print_table(heads: list[str], rows: Iterable[list[Any]]) -> None:
    for row in itertools.chain([heads, ["---"] * len(heads)], rows):
        print("|", " | ".join(f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in row), "|", flush=True)
    print()
