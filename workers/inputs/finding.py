"""Finding the input files, and telling a file that is gone from one that is only out of sight."""

import heapq
import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pyarrow import fs

from workers.inputs.partitions import partition_of
from workers.inputs.source import READ_ERRORS, Source
from workers.storage import NOT_UTF8, Place, cause, is_utf8

ABSENT = "no such file or folder"
EMPTIED = "the folder held inputs and is now empty"


@dataclass
class Found:
    sources: list[Source] = field(default_factory=list)  # with an error, also a folder or link that cannot be read
    folders: set[str] = field(default_factory=set)
    occupied: set[str] = field(default_factory=set)  # the folders with an input somewhere below them

    @property
    def problems(self) -> dict[str, str]:
        return {source.name: source.error for source in self.sources if source.error}

    @property
    def is_all_absent(self) -> bool:
        return not self.folders and all(source.error == ABSENT for source in self.sources)

    def doubts(self, names: Sequence[str]) -> dict[str, tuple[str, str]]:
        """Those of these earlier inputs that are not known to be gone, each with the place and cause of the doubt."""
        problems, doubts = self.problems, {}
        # A mistyped argument must not cost the rows of the one that was meant.
        absent = next((place for place, problem in problems.items() if problem == ABSENT), None)
        for name in names:
            nearest = next((one for one in _upwards(name) if one in problems or one in self.folders), absent)
            if nearest and nearest not in self.occupied:
                doubts[name] = (nearest, problems.get(nearest, EMPTIED))
        return doubts


@dataclass(order=True)
class _Step:
    """Steps are taken in order, so of several ways to a file the one with the fewest symlinks gives it its name."""

    links: int
    real: str
    path: str
    location: Place = field(compare=False)  # the argument that led here
    listed: fs.FileInfo | None = field(default=None, compare=False)  # saves an object store a request

    @property
    def place(self) -> Place:
        return self.location.at(self.path)


def search(locations: Sequence[str], excluding: Place | None = None) -> Found:
    """Each file once. In folders, what is hidden or starts with "_" is passed over, and so is the output."""
    found, seen = Found(), set[str]()
    output = excluding.real if excluding else None
    steps = sorted(_Step(int(one.real != str(one)), one.real, one.path, one) for one in map(Place.of, locations))
    while steps:
        step = heapq.heappop(steps)
        if step.real == output:
            continue
        if step.real not in seen:
            seen.add(step.real)
            try:
                if (source := _file(step)) is None:
                    for inner in _entries(step):
                        heapq.heappush(steps, inner)
                    found.folders.add(str(step.place))
                    continue
            except READ_ERRORS as error:
                source = Source(step.place, error=getattr(error, "strerror", None) or cause(error))
            found.sources.append(source)
        if step.path != step.location.path:
            found.occupied.update(_upwards(str(step.place).rpartition("/")[0]))
    found.occupied -= found.problems.keys()
    found.sources.sort(key=lambda source: source.name.split("/"))
    return found


def find_sources(locations: Sequence[str]) -> list[Source]:
    return search(locations).sources


def _upwards(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition("/")[0]


def _file(step: _Step) -> Source | None:
    """None for a folder."""
    if not is_utf8(step.path):
        raise OSError(NOT_UTF8)
    if step.place.is_local:
        if not os.path.exists(step.path) and os.path.islink(step.path):
            raise OSError(f"a symlink to {Source(step.place.at(os.readlink(step.path))).name}, which is not there")
        try:
            about = os.stat(step.path)
        except FileNotFoundError:
            raise OSError(ABSENT) from None
        is_folder, is_file = stat.S_ISDIR(about.st_mode), stat.S_ISREG(about.st_mode)
        size, modified = about.st_size, about.st_mtime_ns
    else:
        info = step.listed or step.place.info()
        if info.type == fs.FileType.NotFound:
            raise OSError(ABSENT)
        is_folder, is_file = info.type == fs.FileType.Directory, info.is_file
        size, modified = info.size or 0, info.mtime_ns or 0
    if is_folder:
        return None
    if not is_file:
        raise OSError("not a regular file")
    return Source(step.place, size, modified, partition_of(step.path, step.location.path))


def _entries(folder: _Step) -> list[_Step]:
    steps = []
    if folder.place.is_local:  # Arrow's listing fails as a whole on one name that is not UTF-8, and hides symlinks
        for entry in list(os.scandir(folder.path)):
            real = os.path.realpath(entry) if entry.is_symlink() else os.path.join(folder.real, entry.name)
            if real == folder.real:  # `self -> .` must not make an emptied folder look occupied
                continue
            steps.append(_Step(folder.links + entry.is_symlink(), real, entry.path, folder.location))
    else:
        for info in folder.place.listing():
            steps.append(_Step(0, folder.place.at(info.path).real, info.path, folder.location, info))
    return [step for step in steps if not os.path.basename(step.path).startswith((".", "_"))]
