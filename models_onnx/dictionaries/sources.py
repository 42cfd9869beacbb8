"""Where the dictionaries come from: Python packages of the `lexicons` extra, and packages of Debian 12."""

import subprocess
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from pipeline.errors import AmalgamError


class Sources:
    """Finds each source, and notes its version for the manifest."""

    def __init__(self, downloads: Path) -> None:
        self._downloads = downloads
        self.used: dict[str, str] = {}

    def python(self, package: str) -> Path:
        """The folder that a package is installed in."""
        try:
            found = distribution(package)
        except PackageNotFoundError:
            raise AmalgamError(f"{package} is missing: `make lexicons` installs it") from None
        self.used[package] = found.version
        return Path(str(found.locate_file("")))

    def debian(self, package: str, version: str) -> Path:
        """The folder that a package is unpacked in. Nothing is installed."""
        folder = self._downloads / f"{package}_{version.replace(':', '_')}"
        if not (folder / "usr").exists():
            folder.mkdir(parents=True, exist_ok=True)
            try:
                subprocess.run(["apt-get", "download", "-qq", f"{package}={version}"], cwd=folder, check=True)
                subprocess.run(["dpkg", "--extract", next(folder.glob("*.deb")), folder], check=True)
            except (OSError, subprocess.CalledProcessError) as error:
                raise AmalgamError(f"unpack Debian 12's {package} {version} in {folder}, since: {error}") from None
        self.used[package] = version
        return folder
