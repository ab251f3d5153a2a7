"""Set-up, build, test and lint helpers behind serve.py, tests/run.py and tools/dev.py."""
