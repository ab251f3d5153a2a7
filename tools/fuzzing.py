"""Running a libFuzzer target from tests/fuzz."""

import subprocess

from tools.native import build_native
from tools.process import ROOT


def fuzz(name: str, seconds: int, arguments: list[str]) -> int:
    """Grows the corpus in build/fuzz/corpus/<name>, and leaves any failing input in build/fuzz."""
    folder = build_native("fuzz", [f"fuzz_{name}"])
    corpus = folder / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    seeds = [path for path in [ROOT / "tests/fuzz/seeds" / name, ROOT / "assets/games"] if path.is_dir()]
    options = [f"-max_total_time={seconds}", "-timeout=20", "-max_len=8192", f"-artifact_prefix={folder}/{name}-"]
    if (dictionary := ROOT / "tests/fuzz" / f"{name}.dict").is_file():
        options.append(f"-dict={dictionary}")
    return subprocess.call(
        ["nice", "-n", "19", folder / f"fuzz_{name}", *options, corpus, *seeds, *arguments], cwd=ROOT
    )
