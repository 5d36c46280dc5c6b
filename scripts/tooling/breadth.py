"""Describes the option `--all`, which makes the checks broader."""

# `--all` sets this environment variable, for tests that cannot see the command line.
SWITCH = "UBONGO_WIDE"
# Every run without `--all` ends by printing this list of what it left out.
LEFT_TO_ALL = (
    "Firefox and WebKit, every language at every size, the longer random runs, "
    "Vitest with the engine in Pyodide, and an install from git"
)
