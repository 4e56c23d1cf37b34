"""road-seg-train adapt: from a bundle and a recording to an adapted bundle, within a time budget."""

import hashlib
import os
import shutil
import time
from pathlib import Path
from typing import Any

from accelerate import PartialState

from road_seg_ros import Segmenter
from road_seg_ros.architecture import BiSeNetShape, LibraryShape
from road_seg_ros.bundle import shipped_models
from road_seg_ros.errors import InputError, RoadSegError
from road_seg_ros.evaluation.accuracy import score
from road_seg_ros.evaluation.speed import milliseconds
from road_seg_ros.sources.builtin import BuiltinDrive
from road_seg_ros.sources.images import images_in, read_rgb
from road_seg_ros.storage import is_taken

from ..data import labelled_choice, open_choice, spread
from ..export import export_bundle
from ..loading import load_recipe
from ..loop import on_cpu
from ..recipe import DataChoice
from .comparison import Behaviour, signs_of_collapse
from .footage import CUT_SHORT, keep_sample
from .report import write_report
from .restraint import write_restrained

FRAMES_A_MINUTE, LEAST_FRAMES, MOST_FRAMES = 20, 16, 2000
MOST_SCALE = 1.3
READING_SHARE = 0.2  # of the budget
COMPARED_FRAMES = 40
# What follows the training takes this many seconds, and as long as this many frames do in INT8.
FINISH_SECONDS, FINISH_FRAMES = 15, 1000
EARLY_PARTS = ["backbone.conv1", "backbone.bn1", "backbone.layer1"]


class Job:
    def __init__(
        self,
        model: str,
        source: str,
        topic: str,
        out: Path,
        labelled: dict[str, Any] | None,
        check: Path | None,
        began: float,
        seconds: float,
        overrides: list[str],
    ) -> None:
        self._out, self._source, self._began = out.expanduser().resolve(), Path(source).expanduser().resolve(), began
        self._run, self._report = (Path(f"{self._out}-{ending}") for ending in ("run", "report.html"))
        if is_taken(self._out):
            raise InputError(f"{out} already exists; a bundle is never overwritten")
        if is_taken(self._run) and not [*self._run.glob("frames-*"), *self._run.glob(".partial-*")]:
            raise InputError(f"{self._run} is no unfinished run of adapt; choose another --out")
        self._before = Segmenter.load(model, "openvino")
        start = self._before.manifest
        if not isinstance(start.network, BiSeNetShape | LibraryShape):
            raise InputError(f"{model} is a label generator, which cannot be adapted")
        self._check = None
        if check:
            self._check = open_choice(DataChoice(**labelled_choice(check, "", "", "test")), Path())
            self._check.loaders[0]()

        self._frames = self._run / f"frames-{hashlib.sha256(os.fsencode(f'{self._source} {topic}')).hexdigest()[:8]}"
        model = model if model in shipped_models() else str(Path(model).expanduser().resolve())
        self._start = Path(model)
        target = {"layout": "unlabelled", "path": str(self._frames), "title": self._source.name}
        given = {
            "name": f"{start.name.removesuffix('-adapted')}-adapted",
            "out": str(self._run),
            "init": model,
            "teacher": model,
            "train": [target, labelled | {"taught": False, "share": 2}] if labelled else [target],
            "target": [target],
            "class_file": start.class_file,
            "frozen": EARLY_PARTS,
        }
        self.recipe = load_recipe("adapt", ["recolour_share=0.5"] * bool(labelled) + overrides, given)

        rgb, checked = BuiltinDrive().view(0).rgb, 2 * len(self._check.loaders) if self._check else 0
        frame_seconds = min(milliseconds(self._before, rgb) for _ in range(5)) / 1000
        finishing = FINISH_SECONDS + frame_seconds * (FINISH_FRAMES + 1.5 * checked)
        if seconds < 2 * finishing:
            raise InputError(
                f"the export alone takes about {finishing:.0f} s; give --minutes {finishing / 30 + 0.1:.1f} or more"
            )
        self.training_deadline = began + seconds - finishing
        with PartialState(cpu=on_cpu()).main_process_first():
            if not self._frames.exists():
                count = min(max(round(FRAMES_A_MINUTE * seconds / 60), LEAST_FRAMES), MOST_FRAMES)
                pixels = start.preprocessing.pixels * MOST_SCALE**2
                keep_sample(source, topic, self._frames, count, pixels, time.monotonic() + READING_SHARE * seconds)

    def finish(self) -> str:
        """Exports the model unless it has collapsed, and says what happened."""
        paths, restrained = images_in(self._frames), self._run / "restrained"
        frames = [read_rgb(path) for path in spread(paths, COMPARED_FRAMES)]
        before = Behaviour.of(self._before, frames)
        shutil.rmtree(restrained, ignore_errors=True)
        kept = write_restrained(self._start, self._run, frames[::2], before.masks[::2], restrained)
        candidate = export_bundle(restrained, restrained / "bundle").folder
        models = self._before, Segmenter.load(candidate, "openvino")
        after = Behaviour.of(models[1], frames)
        scores = [score(lambda rgb, m=m: m(rgb).mask, m.class_names, self._check) for m in models if self._check]  # type: ignore[misc]
        signs = signs_of_collapse(before, after)
        notes = [f"It learnt from {len(paths)} frames, in {(time.monotonic() - self._began) / 60:.1f} minutes in all."]
        if kept < 1:
            notes.append(f"Few pixels changed, so the model may know this camera: {kept:.0%} of the change was kept.")
        notes += [path.read_text() for path in self._frames.glob(CUT_SHORT)]
        names = {"model": self._before.manifest.name, "source": self._source.name}
        write_report(
            self._report, models, frames, before=before, after=after, scores=scores, signs=signs, notes=notes, **names
        )
        if not signs:
            candidate.rename(self._out)
        shutil.rmtree(self._run)
        if signs:
            raise RoadSegError(f"the model collapsed, and nothing was exported: {'; '.join(signs)}. See {self._report}")
        notes.append(f"{100 - before.agreement(after):.1f}% of the pixels changed class.")
        if scores:
            notes.append(f"mIoU went from {scores[0].miou:.2f} to {scores[1].miou:.2f}.")
        return "\n".join([*notes, f"Wrote {self._out} and {self._report}"])
