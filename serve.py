#!/usr/bin/env python3
"""Fetches what is missing, builds the arcade in dist/ and serves it on this machine."""

import argparse

from tools.dist import build_dist
from tools.process import run_script, say
from tools.server import serve


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("give a number from 0 to 65535")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=port_number, metavar="N", help="default: the first free port from 8000")
    parser.add_argument("--build-only", action="store_true", help="build dist/ and stop")
    parser.add_argument("--dev", action="store_true", help="rebuild in seconds, at the cost of size and speed")
    options = parser.parse_args()

    dist = build_dist(release=not options.dev)
    say(f"Built {dist}")
    if not options.build_only:
        serve(dist, options.port)
    return 0


if __name__ == "__main__":
    run_script(main)
