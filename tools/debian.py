"""Source archives and programs from Debian."""

import os
import platform
import re
import shlex
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tools.cache import provide
from tools.process import Stuck, run, say


@dataclass(frozen=True)
class Source:
    package: str
    archive: str
    sha256: str


SDL2 = Source(
    "libsdl2", "libsdl2_2.32.4+dfsg.orig.tar.gz", "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277"
)
IMGUI = Source(
    "imgui", "imgui_1.92.2b+ds.orig.tar.xz", "e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48"
)
ZLIB = Source(
    "zlib", "zlib_1.3.dfsg+really1.3.1.orig.tar.gz", "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb"
)


def mirror() -> str | None:
    """Returns the address of the Debian archive that this machine's apt uses, if it uses one."""
    if not shutil.which("apt-get"):
        return None
    listing = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    addresses = subprocess.run(listing, capture_output=True, text=True, check=False).stdout.split()
    return next((address for address in addresses if re.fullmatch(r"https?://.*/debian/?", address)), None)


def unpacked(source: Source) -> Path | None:
    """Returns the folder of a library's source, or None where Debian cannot supply it."""

    def fetch(folder: Path) -> None:
        address = mirror()
        if not address:
            raise Stuck("This machine does not use Debian's archive.", "")
        folder.mkdir(parents=True)
        archive = folder / source.archive
        # apt's own downloader honours the machine's proxy settings, checks the hash and needs no root.
        pool = f"{address.rstrip('/')}/pool/main/{_pool_folder(source.package)}/{source.package}"
        download = ["/usr/lib/apt/apt-helper", "-o", "APT::Sandbox::User=root", "download-file"]
        run([*download, f"{pool}/{source.archive}", archive, f"SHA256:{source.sha256}"], "", quiet=True)
        (folder / "source").mkdir()
        run(["tar", "-xf", archive, "-C", folder / "source", "--strip-components=1", "--no-same-owner"], "")
        archive.unlink()

    try:
        return provide(source.package, source.sha256, fetch) / "source"
    except Stuck as reason:
        say(f"No {source.package} from Debian, so CMake will fetch it from its makers. {str(reason).strip()}")
        return None


def cmake_settings(sources: Mapping[str, Source]) -> dict[str, str]:
    """Points CMake's FetchContent, under each name, at the sources that Debian can supply."""
    folders = {name: unpacked(source) for name, source in sources.items()}
    return {f"FETCHCONTENT_SOURCE_DIR_{name}": str(folder) for name, folder in folders.items() if folder}


def _pool_folder(package: str) -> str:
    return package[:4] if package.startswith("lib") else package[0]


def _download(package: str, folder: Path) -> list[Path]:
    """Fetches a package and whatever it needs that this machine lacks. apt gets lists of its own, so needs no root."""
    for name in ["lists", "archives"]:
        (folder / name / "partial").mkdir(parents=True)
    apt: list[str | Path] = ["apt-get", "-q", "-o", "APT::Sandbox::User=root", "-o", "Debug::NoLocking=1"]
    apt += ["-o", f"Dir::State::Lists={folder / 'lists'}", "-o", f"Dir::Cache={folder}"]
    # One unreachable third-party source fails the update, yet the download may still work.
    subprocess.run([*apt, "update"], capture_output=True, check=False)
    fetch = ["install", "-y", "--download-only", "--reinstall", "--no-install-recommends", package]
    run([*apt, *fetch], f"Check that apt can reach its archive, or install {package}, and try again.", quiet=True)
    return sorted(folder.glob("archives/*.deb"))


def _launcher(root: Path, executable: str) -> str:
    """Returns a script that runs an unpacked program with the libraries and fonts that were unpacked beside it."""
    folders = ["lib/*-linux-*", "usr/lib/*-linux-*", "usr/lib/*-linux-*/pulseaudio"]
    env = {
        "LD_LIBRARY_PATH": os.pathsep.join(str(path) for pattern in folders for path in root.glob(pattern)),
        "XDG_DATA_HOME": str(root / "usr/share"),
    }
    if (root / "etc/fonts/fonts.conf").exists():
        env["FONTCONFIG_PATH"] = str(root / "etc/fonts")
    command = ["env", *(f"{name}={value}" for name, value in env.items()), str(root / executable)]
    return f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'


def program(package: str, executable: str) -> Path:
    """Unpacks a package into the cache, leaving the system as it is, and returns what runs one of its files."""

    def unpack(folder: Path) -> None:
        for archive in _download(package, folder / "apt"):
            run(["dpkg-deb", "--extract", archive, folder / "root"], "Check that the disk has room, then try again.")
        shutil.rmtree(folder / "apt")
        (folder / package).write_text(_launcher(folder / "root", executable))
        (folder / package).chmod(0o755)

    # What had to be fetched depends on the system's own libraries.
    return provide(package, f"{executable} {platform.freedesktop_os_release().get('PRETTY_NAME')}", unpack) / package
