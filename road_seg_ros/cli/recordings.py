"""Several sources in one command, and where each one's results go."""

from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..sinks.translations import VIDEO_SUFFIXES
from ..sources.bags.finding import bags_in
from ..sources.opening import images_of


class Recording(NamedTuple):
    source: str
    name: str | None  # None if it is the command's only source

    def place(self, out: Path) -> Path:
        if self.name is None:
            return out
        return out.with_stem(f"{out.stem}-{self.name}") if out.suffix.lower() in VIDEO_SUFFIXES else out / self.name


def recordings(sources: list[str]) -> list[Recording]:
    """A folder of bags stands for each of them."""
    found = [each for source in sources for each in _expanded(source)]
    if len(found) == 1 == len(sources):
        return [Recording(found[0], None)]
    named: dict[str, Recording] = {}
    for source in found:
        path = Path(source).expanduser().absolute()
        path = path.parent if path.name == "metadata.yaml" else path
        recording = Recording(source, name := path.name if path.is_dir() else path.stem)
        if (first := named.setdefault(name.casefold(), recording)) is not recording:
            raise InputError(f"the results of {first.source} and {source} would both be named {name}; rename one")
    return list(named.values())


def _expanded(source: str) -> list[str]:
    path = Path(source).expanduser()
    bags = bags_in(path) if source and path.is_dir() and not images_of(path) else []
    return [str(bag) for bag in bags] or [source]
