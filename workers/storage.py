"""Local paths and object-store URLs, behind `pyarrow.fs`."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote, unquote

import pyarrow as pa
from pyarrow import fs

from pipeline.errors import AmalgamError

STORAGE_ERRORS = (OSError, pa.ArrowException)
NOT_UTF8 = "its name is not UTF-8; rename it"


def is_utf8(path: str) -> bool:
    """Python keeps a name's stray bytes as surrogates, which Arrow cannot take."""
    return not re.search("[\ud800-\udfff]", path)


def without_credentials(text: str) -> str:
    """For anything that is shown or stored: URLs lose their user, password and options."""
    return re.sub(r"(\w+://[^\s?]*)\?[^\s']*", r"\1", re.sub(r"(\w+://)[^\s/:]*:[^\s@]*@", r"\1", text))


def cause(error: BaseException) -> str:
    return without_credentials(str(error).strip().partition("\n")[0] or type(error).__name__)[:400]


@dataclass(frozen=True)
class Place:
    """A file or folder. It can be sent to a worker."""

    filesystem: fs.FileSystem
    path: str
    scheme: str = ""  # such as "s3://"; empty on a local disk

    @classmethod
    def of(cls, location: str) -> "Place":
        """In a URL, %-escapes are decoded and every other character stands for itself, "#" too."""
        if file := re.match(r"file://(?:localhost)?(/.*)", location, re.IGNORECASE | re.DOTALL):
            location = unquote(file[1], errors="surrogateescape")
        if not re.match(r"\w+://", location):
            return cls(fs.LocalFileSystem(), os.path.abspath(location))
        url = quote(re.sub("%(?![0-9a-fA-F]{2})", "%25", location), "%/:@?&=+!$'()*,;[]", errors="surrogateescape")
        try:
            filesystem, path = fs.FileSystem.from_uri(url)
        except (*STORAGE_ERRORS, UnicodeError) as error:
            raise AmalgamError(f"{without_credentials(location)}: {cause(error)}") from None
        return cls(filesystem, path.rstrip("/"), location.partition("://")[0] + "://")

    @classmethod
    def named(cls, name: str) -> "Place":
        """A place that is only spoken of, never opened: an object store's name lacks its credentials."""
        scheme = re.match(r"(\w+://)?", name)
        assert scheme
        return cls(None, name[scheme.end() :], scheme[0])

    def __str__(self) -> str:
        return self.scheme + self.path

    def __truediv__(self, name: str) -> "Place":
        return self.at(f"{self.path}/{name}")

    def at(self, path: str) -> "Place":
        return Place(self.filesystem, path, self.scheme)

    @property
    def is_local(self) -> bool:
        return not self.scheme

    @property
    def real(self) -> str:
        """Its name without symlinks."""
        return os.path.realpath(self.path) if self.is_local else str(self)

    def info(self) -> fs.FileInfo:
        return self.filesystem.get_file_info(self.path)

    def listing(self) -> list[fs.FileInfo]:
        return self.filesystem.get_file_info(fs.FileSelector(self.path, allow_not_found=True))

    def sizes(self) -> dict[str, int]:
        """Of what is in the folder, by name."""
        if not self.is_local:
            return {info.base_name: info.size or 0 for info in self.listing()}
        sizes = {}
        with suppress(FileNotFoundError):  # Arrow's listing would fail on a name that is not UTF-8
            for entry in list(os.scandir(self.path)):
                with suppress(FileNotFoundError):  # a running job has just deleted it
                    sizes[entry.name] = entry.stat().st_size
        return sizes

    def open(self) -> pa.NativeFile:
        """For random access. A local file is mapped, so that reading a slice of it costs only that slice."""
        return pa.memory_map(self.path) if self.is_local else self.filesystem.open_input_file(self.path)

    def read(self) -> bytes | None:
        try:
            with self.filesystem.open_input_stream(self.path, compression=None) as stream:
                return stream.read()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def publish(self, data: bytes | Iterable[bytes], staging: "Place") -> None:
        """Make the file appear whole or not at all."""
        chunks = [data] if isinstance(data, bytes) else data
        if not self.is_local:  # an object appears when its stream closes, so its bytes must all exist before it opens
            with self.filesystem.open_output_stream(self.path, compression=None) as stream:
                for chunk in chunks:
                    stream.write(chunk)
            return
        draft = f"{staging.path}/{os.urandom(8).hex()}.tmp"
        with open(draft, "wb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, self.path)

    def delete(self) -> None:
        if self.info().type != fs.FileType.NotFound:
            self.filesystem.delete_file(self.path)
