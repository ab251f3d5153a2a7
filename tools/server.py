"""Serving dist/ on this machine alone."""

import errno
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools.process import Stuck

_USUAL_PORTS = range(8000, 8020)


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # A reload must show the latest build.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the address in sight by logging nothing."""


def _listen(folder: Path, port: int | None) -> ThreadingHTTPServer:
    for candidate in _USUAL_PORTS if port is None else [port]:
        try:
            return ThreadingHTTPServer(("127.0.0.1", candidate), partial(_Handler, directory=str(folder)))
        except OSError as error:
            if port is not None or error.errno != errno.EADDRINUSE:
                problem = f"Cannot serve on port {candidate}: {error.strerror}."
                raise Stuck(problem, "Choose another with --port N.") from error
    raise Stuck(f"Ports {_USUAL_PORTS[0]} to {_USUAL_PORTS[-1]} are all in use.", "Choose another with --port N.")


def serve(folder: Path, port: int | None) -> None:
    """Serves until interrupted. With no port given, takes the first free one from 8000."""
    with _listen(folder, port) as server:
        print(f"\nGlass Arcade is open at http://127.0.0.1:{server.server_port}/  (Ctrl+C closes it)", flush=True)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
