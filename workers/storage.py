"""Local paths and object-store URLs, behind `pyarrow.fs`."""

import os
import re
from dataclasses import dataclass

import pyarrow as pa
from pyarrow import fs

from pipeline.errors import AmalgamError

STORAGE_ERRORS = (OSError, pa.ArrowException)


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
        if not re.match(r"\w+://", location):
            return cls(fs.LocalFileSystem(), os.path.abspath(location))
        try:
            filesystem, path = fs.FileSystem.from_uri(location.replace(" ", "%20"))
        except STORAGE_ERRORS as error:
            raise AmalgamError(f"{without_credentials(location)}: {cause(error)}") from None
        is_local = isinstance(filesystem, fs.LocalFileSystem)
        return cls(filesystem, path.rstrip("/"), "" if is_local else location.partition("://")[0] + "://")

    def __str__(self) -> str:
        return self.scheme + self.path

    def __truediv__(self, name: str) -> "Place":
        return self.at(f"{self.path}/{name}")

    def at(self, path: str) -> "Place":
        return Place(self.filesystem, path, self.scheme)

    @property
    def is_local(self) -> bool:
        return not self.scheme

    def info(self) -> fs.FileInfo:
        return self.filesystem.get_file_info(self.path)

    def listing(self) -> list[fs.FileInfo]:
        return self.filesystem.get_file_info(fs.FileSelector(self.path, allow_not_found=True))

    def open(self) -> pa.NativeFile:
        """For random access. A local file is mapped, so that reading a slice of it costs only that slice."""
        return pa.memory_map(self.path) if self.is_local else self.filesystem.open_input_file(self.path)

    def read(self) -> bytes | None:
        try:
            with self.filesystem.open_input_stream(self.path, compression=None) as stream:
                return stream.read()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def publish(self, data: bytes | pa.Buffer, staging: "Place") -> None:
        """Make the file appear whole or not at all."""
        if not self.is_local:  # an object appears when its stream closes, so it is written in one call
            with self.filesystem.open_output_stream(self.path, compression=None) as stream:
                stream.write(data)
            return
        draft = f"{staging.path}/{os.urandom(8).hex()}.tmp"
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, self.path)

    def delete(self) -> None:
        if self.info().type != fs.FileType.NotFound:
            self.filesystem.delete_file(self.path)
