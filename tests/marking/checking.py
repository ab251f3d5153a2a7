"""Runs `arcade check` on programs that a test has made, and replays what it reports."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

from tests.support import arcade, temporary_folder

WORKERS = min(os.cpu_count() or 1, 4)


def check_files(game, paths, *options):
    """Returns a report for each path, in order."""
    paths = list(paths)
    shares = [share for share in (paths[start::WORKERS] for start in range(WORKERS)) if share]
    with ThreadPoolExecutor(WORKERS) as pool:
        runs = list(pool.map(lambda share: arcade("check", game, *share, "--json", *options), shares))
    reports = {report["file"]: report for run in runs for report in json.loads(run.stdout)["results"]}
    return [reports[str(path)] for path in paths]


def check_texts(test, game, texts, *options):
    """Takes programs by file name, and returns their reports by file name."""
    folder = temporary_folder(test)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    return dict(zip(texts, check_files(game, [folder / name for name in texts], *options), strict=True))


def replay(path, fault):
    draws = ["--draws", ",".join(map(str, fault["draws"]))] if fault["draws"] else []
    return arcade("run", path, "--seed", 1, *draws, stdin="".join(answer + "\n" for answer in fault["answers"]))


def broken_rules(report):
    return {rule["text"]: rule["reason"]["sentence"] for rule in report["rules"] if rule["state"] == "broken"}


def assumed(report):
    return {assumption["bind"]: assumption["value"] for assumption in report["assumed"]}
