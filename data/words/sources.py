# SPDX-License-Identifier: GPL-3.0-or-later
"""Fetch and unpack the packages that the lists come from."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

# Pinned, because another version gives other lists.
DEBIAN_VERSIONS = {
    "apertium-cat-ita": "0.2.2-1",
    "hunspell-de-de-frami": "1:7.5.0-1",
    "hunspell-es": "1:7.5.0-1",
    "hunspell-fr-classical": "1:7.0-1",
    "hunspell-fr-comprehensive": "1:7.0-1",
    "hunspell-it": "1:7.5.0-1",
    "hunspell-pt-br": "1:7.5.0-1",
    "hunspell-pt-pt": "1:7.5.0-1",
    "onboard-data": "1.4.1-5",
    "scowl": "2020.12.07-2",
    "trans-de-en": "1.9-6",
    "wfrench": "1.2.7-2",
    "witalian": "1.10",
    "wngerman": "20161207-11",
    "wordnet-base": "1:3.0-37",
    "wportuguese": "20220621-1",
    "wspanish": "1.0.30",
}
NPM_VERSIONS = {
    "@zxcvbn-ts/language-de": "4.1.1",
    "@zxcvbn-ts/language-es-es": "4.1.2",
    "@zxcvbn-ts/language-fr": "4.1.2",
    "@zxcvbn-ts/language-pt-br": "4.1.1",
}


@dataclass(frozen=True)
class Sources:
    """A cache with one folder per package: the French hunspell ones share paths."""

    cache: Path

    def path(self, package: str, member: str) -> Path:
        """Return a file or folder of a package, fetching it on first use."""
        version = (DEBIAN_VERSIONS | NPM_VERSIONS)[package]
        root = self.cache / f"{package}_{version}".replace("/", "-")
        if not root.is_dir():
            self._fetch(package, version, root)
        return root / member

    def text(self, package: str, member: str) -> str:
        return self.path(package, member).read_text(encoding="utf-8")

    def words(self, package: str, name: str) -> list[str]:
        """Return the words of one of Debian's plain word lists."""
        return self.text(package, f"usr/share/dict/{name}").split()

    def _fetch(self, package: str, version: str, root: Path) -> None:
        unpack = _unpack_npm if package in NPM_VERSIONS else _unpack_debian
        self.cache.mkdir(parents=True, exist_ok=True)
        # Renamed last, so that an interrupted run leaves no half package.
        with tempfile.TemporaryDirectory(dir=self.cache) as scratch:
            unpack(package, version, Path(scratch)).rename(root)


def _run(folder: Path, *command: str) -> None:
    subprocess.run(command, cwd=folder, check=True)


def _unpack_debian(package: str, version: str, scratch: Path) -> Path:
    _run(scratch, "apt-get", "download", "-qq", f"{package}={version}")
    (archive,) = scratch.glob("*.deb")
    _run(scratch, "dpkg", "-x", archive.name, "package")
    return scratch / "package"


def _unpack_npm(package: str, version: str, scratch: Path) -> Path:
    _run(scratch, "npm", "pack", "--loglevel=error", f"{package}@{version}")
    (archive,) = scratch.glob("*.tgz")
    _run(scratch, "tar", "-xzf", archive.name)
    return scratch / "package"
